#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/io/load_model.h"
#include "core/motion/route.h"
#include "core/scene/passable.h"

namespace hullwalk {

// What a scene file holds. Points are in world coordinates. Each `stored` is the JSON that an item was read from,
// which lets keys that this version does not know survive a save.

struct ProjectModel {
    std::filesystem::path file;
    std::optional<double> unit;  // m; what the file declares, if absent
    std::optional<UpAxis> up;
    ModelPlacement placement;
    std::string stored;

    /// Stands in for the file, for a model made in the viewer. Such a project cannot be saved.
    std::shared_ptr<const Model> made;
};

struct Viewpoint {
    std::string name;
    glm::dvec3 eye{0};
    glm::vec3 forward{0, 0, -1};
    MoveMode mode = MoveMode::Fly;
    std::string stored;
};

struct Route {
    std::string name;
    std::vector<glm::dvec3> points;  // of the eye
    float speed = 1.4f;              // m/s
    bool loop = false;
    MoveMode mode = MoveMode::Fly;
    std::string stored;
};

struct Project {
    std::vector<ProjectModel> models;
    VolumeSettings volumes;
    WalkSettings body;
    std::vector<PassRule> passRules;
    std::vector<Viewpoint> viewpoints;
    std::vector<Route> routes;
    std::string stored;
};

/// Reads the project's models, unless `known` has one already at the same index. Throws LoadError or Cancelled.
[[nodiscard]] Scene loadScene(const Project& project, const ImportLimits& limits, Progress& progress,
                              std::span<const std::shared_ptr<const Model>> known = {});

[[nodiscard]] RouteCurve curveOf(const Route& route, const Scene& scene);

/// Where a visit begins: the first viewpoint, or else a maze's start, or else a place found by looking.
[[nodiscard]] Camera startOf(const Project& project, const Scene& scene, const Sweeper& sweeper,
                             const MoveSettings& settings);

}  // namespace hullwalk
