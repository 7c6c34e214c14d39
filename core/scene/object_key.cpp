#include "core/scene/object_key.h"

#include <unordered_map>

namespace hullwalk {

ObjectKey keyOf(const Scene& scene, std::uint32_t object) {
    const std::string& name = scene.objects()[object].source->name;
    const auto earlier = std::ranges::count_if(scene.objects().first(object),
                                               [&](const SceneObject& other) { return other.source->name == name; });
    return {name, static_cast<std::uint32_t>(earlier)};
}

std::vector<ObjectKey> keysOf(const Scene& scene) {
    std::unordered_map<std::string_view, std::uint32_t> namesakes;
    std::vector<ObjectKey> keys;
    keys.reserve(scene.objects().size());
    for (const SceneObject& object : scene.objects())
        keys.push_back({object.source->name, namesakes[object.source->name]++});
    return keys;
}

std::vector<std::uint32_t> findObjects(const Scene& scene, std::span<const ObjectKey> keys) {
    std::unordered_map<std::string_view, std::vector<std::uint32_t>> named;
    for (const ObjectKey& key : keys)
        named.try_emplace(key.name);
    for (std::uint32_t object = 0; object < scene.objects().size() && !keys.empty(); ++object)
        if (const auto entry = named.find(scene.objects()[object].source->name); entry != named.end())
            entry->second.push_back(object);
    std::vector<std::uint32_t> found;
    found.reserve(keys.size());
    for (const ObjectKey& key : keys) {
        const std::vector<std::uint32_t>& namesakes = named[key.name];
        found.push_back(key.occurrence < namesakes.size() ? namesakes[key.occurrence] : kNone);
    }
    return found;
}

std::uint32_t findObject(const Scene& scene, const ObjectKey& key) {
    return findObjects(scene, {&key, 1})[0];
}

}  // namespace hullwalk
