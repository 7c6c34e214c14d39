#pragma once

#include <Jolt/Jolt.h>
// Jolt's other headers need that one first.
#include <Jolt/Core/Factory.h>
#include <Jolt/RegisterTypes.h>

#include "core/base/math.h"

namespace hullwalk::bench {

/// As a base, it runs before any member that needs Jolt's allocator.
struct NeedsJolt {
    NeedsJolt() {
        if (JPH::Factory::sInstance != nullptr)
            return;
        JPH::RegisterDefaultAllocator();
        static JPH::Factory factory;
        JPH::Factory::sInstance = &factory;
        JPH::RegisterTypes();
    }
};

[[nodiscard]] inline JPH::Vec3 toJolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

}  // namespace hullwalk::bench
