#include "app/ui/panels/walk_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

void drawBodyParameters(WalkSettings& body) {
    chooseBody(body);
    const float eyeShare = body.eyeHeight / body.height;
    if (slider("Height", body.height, {body.stepHeight + 2 * body.radius, 3}, "%.2f m"))
        body.eyeHeight = eyeShare * body.height;
    slider("Eye", body.eyeHeight, {0.05f, body.height - 0.02f}, "%.2f m");
    slider("Radius", body.radius, {0.05f, (body.height - body.stepHeight) / 2}, "%.2f m");
    slider("Step", body.stepHeight, {0, body.height - 2 * body.radius}, "%.2f m");
    tooltip("The highest step or kerb that it walks up");
    slider("Slope", body.slope, {0, 75}, "%.0f°");
    tooltip("Anything steeper is a wall to it");
    ImGui::Checkbox("Duck under low beams", &body.autoCrouch);
}

void drawPassRules(Workspace& workspace, Requests& requests) {
    heading("Passable");
    if (const std::uint32_t object = workspace.selection.object; object == kNone) {
        hint("IFC doors are. Click any object to choose for it.");
    } else {
        bool passable = workspace.passable[object] != 0;
        requests.togglePassable |= ImGui::Checkbox("##passable", &passable);
        tooltip("Pass through the selected object and its children");
        ImGui::SameLine();
        text(workspace.scene.objects()[object].source->name);
    }
    std::vector<PassRule>& rules = workspace.project.passRules;
    std::optional<std::size_t> removed;
    longList(rules.size(), [&](std::size_t rule) {
        removed = ImGui::SmallButton("×") ? rule : removed;
        tooltip("Remove this rule");
        ImGui::SameLine();
        text(fmt::format("{}: {}", rules[rule].passable ? "Passable" : "Solid", rules[rule].pattern));
    });
    if (removed) {
        rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(*removed));
        workspace.applyPassRules();
    }
}

}  // namespace

bool chooseBody(WalkSettings& body) {
    WalkSettings plain = body;
    plain.autoCrouch = false;
    auto preset = static_cast<std::size_t>(std::ranges::find(kBodies, plain) - kBodies.begin());
    if (!chooseIndex(kBodyNames, preset))
        return false;
    plain = kBodies[preset];
    plain.autoCrouch = body.autoCrouch;
    body = plain;
    return true;
}

void walkPanel(Workspace& workspace, MoveOptions& movement, Requests& requests) {
    if (CameraMode mode = movement.mode(); choose(kCameraModeNames, mode))
        requests.mode = mode;
    ImGui::Checkbox("See the body from behind", &movement.thirdPerson);
    heading("Body");
    drawBodyParameters(workspace.project.body);
    drawPassRules(workspace, requests);
}

}  // namespace hullwalk
