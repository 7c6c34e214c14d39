#include "app/ui/panels/export_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {

bool exportPanel(ExportSettings& settings) {
    constexpr std::array kTargets{"As they are: OBJ, GLB or JSON",
                                  "Any engine: OBJ, GLB or JSON",
                                  "Unreal: FBX with UCX_ nodes",
                                  "Godot: GLB with -convcolonly",
                                  "URDF",
                                  "MuJoCo: MJCF"};
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (int choice = settings.target ? 1 + static_cast<int>(*settings.target) : 0;
        ImGui::Combo("##target", &choice, kTargets.data(), kTargets.size()))
        settings.target = choice > 0 ? std::optional(static_cast<ExportTarget>(choice - 1)) : std::nullopt;
    tooltip("For an engine, each hull is closed, has real thickness and has at most 32 vertices");
    int most = settings.mostVolumes.value_or(16);
    bool few = settings.mostVolumes.has_value();
    ImGui::Checkbox("Few", &few);
    tooltip("Cut each object into a few solid pieces that enclose it, as engines want for a prop");
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    few |= bareSlider("##most", most, {1, 256}, "at most %d an object", ImGuiSliderFlags_Logarithmic);
    settings.mostVolumes = few ? std::optional(most) : std::nullopt;
    ImGui::Checkbox("Leave out passable objects", &settings.skipPassable);
    tooltip("Doors with colliders seal their rooms");
    return ImGui::Button("Export…");
}

}  // namespace hullwalk
