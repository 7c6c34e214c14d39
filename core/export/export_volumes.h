#pragma once

#include <filesystem>

#include <functional>
#include "core/decomposition/export_hulls.h"
#include "core/scene/object_set.h"
#include "core/volumes/build_volumes.h"

namespace hullwalk {

enum class ExportTarget : std::uint8_t { Any, Unreal, Godot, Urdf, Mjcf };

/// In the order of ExportTarget.
inline constexpr std::array<const char*, 5> kExportTargetNames{"any", "unreal", "godot", "urdf", "mjcf"};

/// With neither a target nor a most, the volumes are written as they are.
struct ExportSettings {
    std::optional<ExportTarget> target;
    std::optional<int> mostVolumes;  // for each object
    std::optional<float> thickness;  // m; by default half the tolerance
    bool skipPassable = false;
};

/// The endings that a target's file may have; the usual one first.
[[nodiscard]] std::span<const std::string_view> endingsFor(ExportTarget target);

/// Fills in the target where the file's name leaves no doubt. Throws SaveError if the two disagree.
[[nodiscard]] ExportSettings settledFor(ExportSettings settings, const std::filesystem::path& file);

/// Writes in world coordinates, atomically, and returns a line that says what was written. `volumes` is not called if
/// there is a most. Throws SaveError, or Cancelled if asked to.
std::string exportVolumes(const Scene& scene, const ObjectSet& passable,
                          const std::function<const VolumeSet&()>& volumes, float tolerance,
                          const ExportSettings& settings, const std::filesystem::path& file, Progress& progress);

}  // namespace hullwalk
