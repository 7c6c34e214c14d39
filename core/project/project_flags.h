#pragma once

#include "core/project/project.h"

namespace hullwalk {

/// What the command line says about a project. Whatever is given overrides a scene file.
struct ProjectFlags {
    LoadOptions load;
    bool noCache = false;
    double cacheAfter = Cache::Settings().leastSeconds;
    std::optional<VolumeKind> kind;
    std::optional<float> tolerance;
    std::optional<float> clearance;
    std::vector<glm::dvec3> keepFree;
    std::optional<int> maxPlanes;
    std::optional<IndexKind> index;
    std::vector<PassRule> passRules;
    std::string colliders;     // a file
    LoadOptions colliderLoad;  // where it differs from the models

    std::optional<MoveMode> mode;
    ProbeKind probe = ProbeKind::Ball;
    std::optional<std::size_t> body;                                      // among kBodies
    std::array<std::optional<float>, kBodyParameters.size()> parameters;  // the first is the radius, of the ball too
    bool autoCrouch = false;
};

/// Of one scene file, or of any number of models. Throws LoadError.
[[nodiscard]] Project projectFor(std::span<const std::filesystem::path> files, const ProjectFlags& flags);

[[nodiscard]] MoveSettings movementFor(const ProjectFlags& flags, const Project& project);

/// The same, but where the flags give no radius, the ball shrinks to suit a model that is smaller than a room.
[[nodiscard]] MoveSettings movementIn(const Scene& scene, const ProjectFlags& flags, const Project& project);

[[nodiscard]] Cache::Settings cacheFor(const ProjectFlags& flags);

}  // namespace hullwalk
