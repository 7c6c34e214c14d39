#pragma once

#include <map>

#include "app/render/view.h"
#include "app/workspace/workspace.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// The meshes that stand for solids in the picture.
class BodyLooks {
public:
    BodyLooks();

    /// Gives a solid the look of the objects that it was made from, in the same coordinates. Balls and boxes need none.
    void dress(const std::shared_ptr<const Solid>& solid, const Scene& objects);

    /// The rigid bodies, the swarm and the vehicle, where they are shown.
    [[nodiscard]] std::vector<PropBatch> propsOf(const Workspace& workspace);

private:
    void addBodies(std::span<const RigidBody> bodies, std::vector<PropBatch>& batches) const;
    void addDressed(const std::shared_ptr<const Solid>& solid, const glm::mat4& transform,
                    std::vector<PropBatch>& batches) const;

    /// Those within sight of the eye, coloured by their stage.
    void addSwarm(std::span<const Pose> poses, glm::vec3 eye, std::vector<PropBatch>& batches) const;

    std::shared_ptr<const Model> plain_;  // a ball and a cube, each reaching 1 from the origin
    std::shared_ptr<const Swarm> swarm_;
    std::shared_ptr<const Model> swarmShapes_;
    std::map<std::shared_ptr<const Solid>, std::vector<PropBatch>> dressed_;
};

/// The chosen overlays of pairs and contacts near the eye. Those that would be hidden inside the bodies go `onTop`.
void drawBodyOverlays(DebugDraw& draw, DebugDraw& onTop, const Playground& playground, glm::vec3 eye);

}  // namespace hullwalk
