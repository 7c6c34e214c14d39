#pragma once

#include "core/scene/object_set.h"

namespace hullwalk {

/// Which objects a query passes through. It owns its data, so a background job may keep a copy.
struct CollisionFilter {
    ObjectSet ignored;

    bool operator==(const CollisionFilter&) const = default;

    [[nodiscard]] bool ignores(std::uint32_t object) const { return ignored.contains(object); }
    [[nodiscard]] CollisionFilter alsoIgnoring(const ObjectSet& objects) const { return {ignored | objects}; }
};

}  // namespace hullwalk
