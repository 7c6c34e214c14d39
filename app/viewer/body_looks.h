#pragma once

#include <map>

#include "app/render/view.h"
#include "app/workspace/body_options.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// The meshes that stand for solids in the picture.
class BodyLooks {
public:
    BodyLooks();

    /// Gives a solid the look of the objects that it was made from, in the same coordinates.
    void dress(const std::shared_ptr<const Solid>& solid, const Scene& scene, std::span<const std::uint32_t> objects);

    /// Balls and boxes need no dressing.
    void addBodies(std::span<const RigidBody> bodies, std::vector<PropBatch>& batches) const;
    void addDressed(const std::shared_ptr<const Solid>& solid, const glm::mat4& transform,
                    std::vector<PropBatch>& batches) const;

    /// Call for each new swarm.
    void adopt(const Swarm& swarm);

    /// Those within sight of the eye, coloured by their stage.
    void addSwarm(const Swarm& swarm, glm::vec3 eye, std::vector<PropBatch>& batches) const;

private:
    std::shared_ptr<const Model> plain_;  // a ball and a cube, each reaching 1 from the origin
    std::shared_ptr<const Model> swarm_;
    std::map<std::shared_ptr<const Solid>, std::vector<PropBatch>> dressed_;
};

/// The chosen overlays near the eye. Those that would be hidden inside the bodies go `onTop`.
void drawPairs(DebugDraw& draw, DebugDraw& onTop, const Colliders& colliders, const Detector& detector,
               const PairOverlays& overlays, glm::vec3 eye);

/// The same, for contacts with the scene.
void drawSceneContacts(DebugDraw& onTop, const Simulation& simulation, const PairOverlays& overlays);

}  // namespace hullwalk
