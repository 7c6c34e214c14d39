#include "core/scene/object_key.h"

#include <unordered_map>

namespace hullwalk {
namespace {

using Objects = std::vector<std::uint32_t>;

/// Calls `visit(name, object)` in the order that numbers namesakes. A FormerObject keeps its number, and is kNone.
template <class Visit>
void forEachName(const Scene& scene, const Visit& visit) {
    std::span<const FormerObject> formers;
    const std::span<const SceneObject> objects = scene.objects();
    for (std::uint32_t index = 0; index <= objects.size(); ++index) {
        const SceneObject* object = index < objects.size() ? &objects[index] : nullptr;
        const auto visitBefore = [&](std::ptrdiff_t place) {
            for (; !formers.empty() && formers[0].before <= place; formers = formers.subspan(1))
                visit(formers[0].name, kNone);
        };
        if (object == nullptr || index == 0 || object->model != object[-1].model ||
            object->source <= object[-1].source) {
            visitBefore(kNone);
            if (object == nullptr)
                break;
            formers = object->model->formerObjects;
        }
        visitBefore(object->source - object->model->objects.data());
        if (!object->source->isNew)
            visit(object->source->name, index);
    }
    for (std::uint32_t index = 0; index < objects.size(); ++index)
        if (objects[index].source->isNew)
            visit(objects[index].source->name, index);
}

/// The objects that have each of the wanted texts.
class Lookup {
public:
    void want(std::string_view text) { lists_.try_emplace(text); }

    void offer(std::string_view text, std::uint32_t object) {
        if (const auto entry = text.empty() ? lists_.end() : lists_.find(text); entry != lists_.end())
            entry->second.push_back(object);
    }

    [[nodiscard]] const Objects& operator[](std::string_view text) const { return lists_.at(text); }

private:
    std::unordered_map<std::string_view, Objects> lists_;
};

std::uint32_t objectFor(const ObjectKey& key, const Objects& namesakes, const Objects& withId) {
    const std::uint32_t named = key.occurrence < namesakes.size() ? namesakes[key.occurrence] : kNone;
    if (withId.empty())
        return key.id.empty() || namesakes.size() == 1 ? named : kNone;
    // A file may be in the scene twice.
    return std::ranges::find(withId, named) != withId.end() ? named : withId[0];
}

}  // namespace

ObjectKey keyOf(const Scene& scene, std::uint32_t object) {
    const SceneObject& own = scene.objects()[object];
    ObjectKey key{own.source->name, 0, std::string(own.id())};
    std::uint32_t earlier = 0;
    forEachName(scene, [&](const std::string& name, std::uint32_t index) {
        key.occurrence = index == object ? earlier : key.occurrence;
        earlier += name == key.name ? 1U : 0U;
    });
    return key;
}

std::vector<ObjectKey> keysOf(const Scene& scene) {
    std::unordered_map<std::string_view, std::uint32_t> namesakes;
    std::vector<ObjectKey> keys(scene.objects().size());
    forEachName(scene, [&](const std::string& name, std::uint32_t object) {
        const std::uint32_t occurrence = namesakes[name]++;
        if (object != kNone)
            keys[object] = {name, occurrence, std::string(scene.objects()[object].id())};
    });
    return keys;
}

std::vector<std::uint32_t> findObjects(const Scene& scene, std::span<const ObjectKey> keys) {
    if (keys.empty())
        return {};
    Lookup names;
    Lookup formerNames;
    Lookup ids;
    for (const ObjectKey& key : keys) {
        names.want(key.name);
        formerNames.want(key.name);
        ids.want(key.id);
    }
    forEachName(scene, [&](const std::string& name, std::uint32_t object) {
        names.offer(name, object);
        if (object != kNone) {
            formerNames.offer(scene.objects()[object].source->formerName, object);
            ids.offer(scene.objects()[object].id(), object);
        }
    });
    Objects found;
    found.reserve(keys.size());
    for (const ObjectKey& key : keys)
        found.push_back(objectFor(key, (names[key.name].empty() ? formerNames : names)[key.name], ids[key.id]));
    return found;
}

std::uint32_t findObject(const Scene& scene, const ObjectKey& key) {
    return findObjects(scene, {&key, 1})[0];
}

}  // namespace hullwalk
