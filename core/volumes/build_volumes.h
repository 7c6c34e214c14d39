#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/base/progress.h"
#include "core/scene/scene.h"
#include "core/volumes/volume_set.h"

namespace hullwalk {

enum class VolumeKind : std::uint8_t { Tight, Single, Hull, Obb, Box, Sphere };

/// In the order of VolumeKind.
inline constexpr std::array<const char*, 6> kVolumeKindNames{"tight", "single", "hull", "obb", "box", "sphere"};

struct VolumeSettings {
    VolumeKind kind = VolumeKind::Tight;
    std::optional<float>
        tolerance;       // m, for tight volumes; by the scene's size if absent. 0 keeps every triangle apart
    int maxPlanes = 32;  // for single volumes; at least kLeastPlaneBudget
};

[[nodiscard]] float toleranceFor(const Scene& scene, const VolumeSettings& settings);

/// Runs on TBB's threads; the result does not depend on how many there are. Throws Cancelled if asked to.
[[nodiscard]] VolumeSet buildVolumes(const Scene& scene, const VolumeSettings& settings, Progress& progress);

}  // namespace hullwalk
