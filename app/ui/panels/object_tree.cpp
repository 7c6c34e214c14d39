#include "app/ui/panels/object_tree.h"

#include <map>

#include "core/files/unicode.h"
#include "core/scene/object_search.h"

namespace hullwalk {
namespace {

/// The tree while it is gathered, with each item's children in a list.
class Branches {
public:
    explicit Branches(const Scene& scene) : scene_(scene) {}

    void add(std::uint32_t index) {
        const SceneObject& object = scene_.objects()[index];
        const Object& source = *object.source;
        std::uint32_t parent = ofNode(*object.model, source.kind.empty() ? source.node : kNone);
        if (!source.kind.empty()) {
            parent = named(parent, source.storey.empty() ? "No storey" : source.storey);
            items_[parent].level = std::min(items_[parent].level, object.bounds.centre().y);
            parent = named(parent, source.kind);
        }
        items_[addItem(parent, source.name)].object = index;
    }

    /// Appends the item's children, depth first.
    void list(std::uint32_t item, std::uint32_t depth, std::vector<ObjectTree::Entry>& entries) {
        std::vector<std::uint32_t>& children = items_[item].children;
        // Storeys go from the top down, and their classes by name.
        std::ranges::stable_sort(children, std::greater(), [&](std::uint32_t child) { return items_[child].level; });
        if (items_[item].level < kInfinity)
            std::ranges::sort(children, {},
                              [&](std::uint32_t child) -> const std::string& { return items_[child].name; });
        for (std::uint32_t child : children) {
            // A node that holds only one other, or only one object, says nothing of its own.
            while (items_[child].isNode && items_[child].children.size() == 1)
                child = items_[child].children[0];
            const std::size_t entry = entries.size();
            entries.push_back({items_[child].name, depth, 0, items_[child].object});
            list(child, depth + 1, entries);
            entries[entry].end = count(entries);
        }
    }

private:
    struct Item {
        std::string name;
        std::vector<std::uint32_t> children;
        std::uint32_t object = kNone;
        float level = kInfinity;  // of a storey: the lowest middle of its objects
        bool isNode = false;
    };

    std::uint32_t addItem(std::uint32_t parent, std::string name) {
        items_[parent].children.push_back(count(items_));
        items_.push_back({std::move(name)});
        return count(items_) - 1;
    }

    std::uint32_t named(std::uint32_t parent, const std::string& name) {
        const auto [entry, isNew] = byName_.try_emplace({parent, name});
        return isNew ? entry->second = addItem(parent, name) : entry->second;
    }

    /// For no node, that of the model itself.
    std::uint32_t ofNode(const Model& model, std::uint32_t node) {
        const auto [entry, isNew] = byNode_.try_emplace({&model, node});
        if (isNew && node == kNone) {
            entry->second = addItem(0, printable(model.file.filename().string()));
        } else if (isNew) {
            const std::string& name = model.nodes[node].name;
            entry->second = addItem(ofNode(model, model.nodes[node].parent), name.empty() ? "Group" : name);
            items_[entry->second].isNode = true;
        }
        return entry->second;
    }

    const Scene& scene_;
    std::vector<Item> items_{1};  // the first is the root
    std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> byName_;
    std::map<std::pair<const Model*, std::uint32_t>, std::uint32_t> byNode_;
};

}  // namespace

ObjectTree::ObjectTree(const Scene& scene, std::string_view search) {
    Branches branches(scene);
    for (const std::uint32_t object : searchObjects(scene, search))
        branches.add(object);
    branches.list(0, 0, entries_);
    for (const Entry& entry : entries_) {
        firstObject_.push_back(count(objects_));
        if (entry.object != kNone)
            objects_.push_back(entry.object);
    }
    firstObject_.push_back(count(objects_));
}

}  // namespace hullwalk
