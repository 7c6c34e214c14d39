// The viewer's undo, its reloading, and its measuring.
#include "app/viewer/viewer.h"
#include "core/base/text.h"
#include "core/collision/pick.h"

#include <imgui.h>

namespace hullwalk {

void Viewer::keepUp() {
    if (loader_.progress() != nullptr || workspace_.project.models.empty())
        return;
    if (!ImGui::IsAnyItemActive() && !tour_.recording && !requests_.changesTheScene())
        history_.note(workspace_);
    if (const std::vector<std::filesystem::path> changed = watch_.changed(workspace_.project.models); !changed.empty())
        load(workspace_.project, {.title = "Reloading " + printable(changed[0].filename().string()),
                                  .isNewScene = false,
                                  .amends = true,
                                  .stale = changed});
    if (!workspace_.previewed)
        followReach();
}

void Viewer::restore(Edits edits) {
    const Project& now = workspace_.project;
    const bool rebuilds = edits.project.models != now.models || edits.project.volumes != now.volumes;
    // The models and the volumes follow when they have been built.
    Project wanted = edits.project;
    edits.project.models = now.models;
    edits.project.volumes = now.volumes;
    workspace_.project = std::move(edits.project);
    workspace_.applyPassRules();
    if (edits.hidden.size() == workspace_.hidden.size())
        workspace_.hidden = edits.hidden;
    if (tour_.route && *tour_.route >= workspace_.project.routes.size())
        tour_ = {};
    loader_.cancel();
    if (!rebuilds) {
        history_.amend(workspace_);
        return;
    }
    workspace_.maze = edits.maze;
    load(std::move(wanted), {.title = "Rebuilding the scene", .isNewScene = false, .amends = true, .maze = edits.maze});
}

std::optional<glm::vec3> Viewer::pointToMeasure() const {
    constexpr float kSnapPixels = 14;
    if (!pointsAtView())
        return std::nullopt;
    const Ray ray = pointerRay();
    const float pixel = 2 * currentView().camera.spread(1).y / interface_.view().size.y;
    return pickSurface(workspace_.scene, unseen_, ray.from, ray.displacement,
                       interface_.tools.snap ? kSnapPixels * pixel : 0);
}

void Viewer::measure() {
    ToolOptions& tools = interface_.tools;
    const std::optional<glm::vec3> point = pointToMeasure();
    if (point && tools.firstPoint)
        workspace_.project.measurements.push_back(
            {workspace_.scene.toWorld(*tools.firstPoint), workspace_.scene.toWorld(*point)});
    if (point)
        tools.firstPoint = tools.firstPoint ? std::nullopt : point;
}

}  // namespace hullwalk
