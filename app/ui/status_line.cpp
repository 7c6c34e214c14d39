#include "app/ui/status_line.h"

#include "app/ui/widgets/side_panel.h"
#include "app/ui/widgets/widgets.h"

namespace hullwalk {

std::string movementStatus(const Navigator& navigator) {
    MoveOptions options = navigator.controller.options;
    if (options.replay.frozen)
        return "Frozen for the replay; Esc goes on";
    if (navigator.vehicle() != nullptr)
        return "Driving; Esc gets out";
    if (options.mode() == CameraMode::Orbit)
        return "Orbiting";
    return fmt::format("{} at {:.3g} m/s", options.mode() == CameraMode::Walk ? "Walking" : "Flying", options.speed());
}

void statusLine(const UiContext& ui, const Rectangle& place) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        ImVec2(ImGui::GetStyle().WindowPadding.x, ImGui::GetStyle().FramePadding.y));
    beginFixed("status", place);
    ImGui::PopStyleVar();
    const auto show = [](const std::string& words, bool warns) {
        ImGui::TextColored(warns ? colourOf(kWarningInk) : ImGui::GetStyleColorVec4(ImGuiCol_Text), "%s",
                           words.c_str());
        ImGui::SameLine(0, ems(1.5f));
    };
    const Navigator& navigator = ui.workspace.navigator();
    show(movementStatus(navigator), ui.movement.replay.frozen);
    show(ui.movement.collide ? "Collision on" : "Collision off", !ui.movement.collide);
    show("Eye at " + triple(ui.workspace.scene().toWorld(navigator.controller.camera().eye), 2), false);

    const auto first = [&](Action action) { return ui.keyNames(action).substr(0, ui.keyNames(action).find(", ")); };
    const std::string keys =
        fmt::format("{} {} {} {} move  ·  hold the right button to look  ·  {} {}  ·  F1 help", first(Action::Forward),
                    first(Action::Left), first(Action::Back), first(Action::Right), first(Action::Mode),
                    ui.movement.mode() == CameraMode::Walk ? "flies" : "walks");
    if (const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(keys.c_str()).x; spare > 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
        ImGui::TextDisabled("%s", keys.c_str());
    }
    ImGui::End();
}

}  // namespace hullwalk
