#pragma once

#include <compare>

#include "core/scene/scene.h"

namespace hullwalk {

/// An object's identity outside one loaded scene: in a scene file, or across a reload. It still finds the object when
/// others of other names are added to its file or removed.
struct ObjectKey {
    std::string name;
    std::uint32_t occurrence = 0;  // which of the scene's objects so named, from 0

    auto operator<=>(const ObjectKey&) const = default;
};

[[nodiscard]] ObjectKey keyOf(const Scene& scene, std::uint32_t object);

/// One for each object, in one pass.
[[nodiscard]] std::vector<ObjectKey> keysOf(const Scene& scene);

/// Each key's object, or kNone where there is none, in one pass.
[[nodiscard]] std::vector<std::uint32_t> findObjects(const Scene& scene, std::span<const ObjectKey> keys);

[[nodiscard]] std::uint32_t findObject(const Scene& scene, const ObjectKey& key);

}  // namespace hullwalk
