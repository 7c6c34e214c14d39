#pragma once

#include "app/workspace/workspace.h"
#include "core/navigation/plan.h"

namespace hullwalk {

/// The plan around the camera, cut at its level, with a fan of rays; and under it what those rays see.
class MapPanel {
public:
    void draw(const Workspace& workspace, Commands& commands);

    /// Call when the scene is another.
    void refresh(const Box& scene);
    void forgetCuts() { cutReach_ = 0; }

private:
    void drawPlan(const Workspace& workspace, const Camera& camera, glm::vec3 centre, std::span<const FanRay> rays,
                  Commands& commands);
    void drawColumns(const Workspace& workspace, std::span<const FanRay> rays) const;

    FanSettings fan_;
    float reach_ = 10;  // m from the middle of the map to its side

    /// The cuts are kept until the camera nears their edge or changes its level.
    std::vector<PlanCut> cuts_;
    glm::vec3 cutCentre_{0};
    float cutReach_ = 0;
};

}  // namespace hullwalk
