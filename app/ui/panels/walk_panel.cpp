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

void drawPassRules(const Workspace& workspace, Commands& commands) {
    heading("Passable");
    if (const std::uint32_t object = workspace.selection().object; object == kNone) {
        hint("The leaves of IFC doors are passable. Click any object to choose for it.");
    } else {
        bool passable = workspace.visibility().passable.contains(object);
        if (ImGui::Checkbox("##passable", &passable))
            commands.emplace_back(TogglePassable{object});
        tooltip("Pass through the selected object and its children");
        ImGui::SameLine();
        text(workspace.scene().objects()[object].source->name);
    }
    const std::vector<PassRule>& rules = workspace.project().passRules;
    longList(rules.size(), [&](std::size_t rule) {
        if (ImGui::SmallButton("×"))
            commands.emplace_back(RemovePassRule{rule});
        tooltip("Remove this rule");
        ImGui::SameLine();
        text(fmt::format("{}: {}", rules[rule].passable ? "Passable" : "Solid", rules[rule].name()));
    });
}

}  // namespace

bool chooseBody(WalkSettings& body) {
    WalkSettings plain = body;
    plain.autoCrouch = false;
    auto preset = static_cast<std::size_t>(std::ranges::find(kBodies, plain) - kBodies.begin());
    const std::size_t before = preset;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::BeginCombo("##body", preset < kBodies.size() ? kBodyNames[preset] : "a body of your own")) {
        for (std::size_t index = 0; index < kBodies.size(); ++index)
            preset = ImGui::Selectable(kBodyNames[index], index == preset) ? index : preset;
        ImGui::EndCombo();
    }
    if (preset == before)
        return false;
    plain = kBodies[preset];
    plain.autoCrouch = body.autoCrouch;
    body = plain;
    return true;
}

void walkPanel(const Workspace& workspace, MoveOptions& movement, Commands& commands) {
    if (CameraMode mode = movement.mode(); choose(kCameraModeNames, mode))
        commands.emplace_back(SetMode{mode});
    ImGui::Checkbox("See the body from behind", &movement.thirdPerson);
    heading("Body");
    WalkSettings body = workspace.project().body;
    drawBodyParameters(body);
    if (body != workspace.project().body)
        commands.emplace_back(SetBody{body});
    drawPassRules(workspace, commands);
}

}  // namespace hullwalk
