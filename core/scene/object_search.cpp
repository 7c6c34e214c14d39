#include "core/scene/object_search.h"

#include <map>
#include <numeric>

#include "core/base/text.h"

namespace hullwalk {
namespace {

bool contains(std::string_view text, std::string_view word) {
    return text.size() >= word.size() && lowercase(text).find(word) != std::string::npos;
}

/// For each of the model's nodes. A short word is not looked for in GlobalIds, which spell many by chance.
std::vector<bool> nodesWith(const Model& model, std::string_view word) {
    std::vector<bool> sets;
    for (const PropertySet& set : model.propertySets)
        sets.push_back(std::ranges::any_of(set.properties,
                                           [&](const Property& property) { return contains(property.value, word); }));
    constexpr std::size_t kShortestId = 8;
    std::vector<bool> underId;
    std::vector<bool> nodes;
    for (const Node& node : model.nodes) {
        underId.push_back((word.size() >= kShortestId && contains(node.id, word)) ||
                          (node.parent != kNone && underId[node.parent]));
        nodes.push_back(underId.back() || contains(node.typeName, word) || contains(node.material, word) ||
                        std::ranges::any_of(node.propertySets, [&](std::uint32_t set) { return sets[set]; }));
    }
    return nodes;
}

}  // namespace

std::vector<std::uint32_t> searchObjects(const Scene& scene, std::string_view words) {
    std::vector<std::uint32_t> found(scene.objects().size());
    std::iota(found.begin(), found.end(), 0);
    const std::string wanted = lowercase(words);
    for (const std::string_view word : split(wanted)) {
        std::map<const Model*, std::vector<bool>> nodes;
        for (const std::shared_ptr<const Model>& model : scene.models())
            nodes[model.get()] = nodesWith(*model, word);
        std::erase_if(found, [&](std::uint32_t index) {
            const SceneObject& object = scene.objects()[index];
            const Object& source = *object.source;
            return !contains(source.name, word) && !contains(source.kind, word) && !contains(source.storey, word) &&
                   (source.node == kNone || !nodes[object.model][source.node]);
        });
    }
    return found;
}

}  // namespace hullwalk
