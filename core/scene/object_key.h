#pragma once

#include <compare>

#include "core/scene/scene.h"

namespace hullwalk {

/// An object's identity outside one loaded scene: in a scene file, or across a reload. With an id, it finds the object
/// whatever else changes. Without, it still does when others of other names are added to its file or removed.
struct ObjectKey {
    std::string name;
    std::uint32_t occurrence = 0;  // which of the scene's objects so named, from 0
    std::string id;                // an IFC GlobalId, or empty

    auto operator<=>(const ObjectKey&) const = default;  // NOLINT(modernize-use-nullptr): clang 14 sees a 0 here

    /// Also where only one of the two has the id.
    [[nodiscard]] bool isSameAs(const ObjectKey& other) const {
        return occurrence == other.occurrence && (id.empty() || other.id.empty() ? name == other.name : id == other.id);
    }
};

[[nodiscard]] ObjectKey keyOf(const Scene& scene, std::uint32_t object);

/// One for each object, in one pass.
[[nodiscard]] std::vector<ObjectKey> keysOf(const Scene& scene);

/// Each key's object, or kNone where there is none, in one pass. Where an id is gone, as after an export that makes new
/// ones, the name serves if only one object has it.
[[nodiscard]] std::vector<std::uint32_t> findObjects(const Scene& scene, std::span<const ObjectKey> keys);

[[nodiscard]] std::uint32_t findObject(const Scene& scene, const ObjectKey& key);

}  // namespace hullwalk
