#pragma once

#include <memory>
#include <optional>

#include "app/workspace/findings.h"
#include "core/collision/collision_world.h"
#include "core/import/maze/maze.h"
#include "core/project/project.h"

namespace hullwalk {

struct Selection {
    std::uint32_t object = kNone;
    VolumeId volume = kNone;

    bool operator==(const Selection&) const = default;
};

/// What is open. A load or a rebuild makes a new one beside the frame loop, so a failure leaves the old one whole.
struct Workspace {
    Project project;
    Scene scene;
    std::shared_ptr<const CollisionWorld> world = std::make_shared<CollisionWorld>();
    double buildSeconds = 0;
    std::optional<Box> previewed;  // while the world is only a draft, the region in which it is whole
    std::optional<Maze> maze;      // if the first model is one

    std::vector<std::uint8_t> hidden;    // nonzero for each object that is neither drawn nor solid
    std::vector<std::uint8_t> passable;  // nonzero for each that is drawn and not solid
    Selection selection;
    Findings findings;

    /// Call when the project's rules have changed.
    void applyPassRules() { passable = passableObjects(scene, project.passRules); }
};

}  // namespace hullwalk
