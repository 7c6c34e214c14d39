#include "app/ui/panels/clashes_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {

void clashesPanel(const Workspace& workspace, float& leastDepth, Commands& commands) {
    const Findings& findings = workspace.findings();
    if (!findings.clashes) {
        if (ImGui::Button("Find clashes"))
            commands.emplace_back(FindClashes());
        hint("Lists the objects that touch or overlap.");
        return;
    }
    float millimetres = 1000 * leastDepth;
    if (slider("At least", millimetres, {0, 500}, "%.0f mm deep", ImGuiSliderFlags_Logarithmic))
        leastDepth = millimetres / 1000;
    tooltip("Tight volumes may stand off by their tolerance, so a shallower clash may be only a touch");
    const std::vector<Clash>& clashes = *findings.clashes;
    const auto deep = static_cast<std::size_t>(
        std::ranges::partition_point(clashes, [&](const Clash& clash) { return clash.depth >= leastDepth; }) -
        clashes.begin());
    hint(fmt::format("{} of {} pairs. Click one to go there.", grouped(deep), grouped(clashes.size())));
    ImGui::BeginChild("clashes");
    longList(deep, [&](std::size_t index) {
        const Clash& clash = clashes[index];
        const std::string line = fmt::format("{:.0f} mm  {}\n      with {}", 1000 * clash.depth,
                                             workspace.scene().objects()[clash.first].source->name,
                                             workspace.scene().objects()[clash.second].source->name);
        if (selectableText(line, findings.shownClash == index))
            commands.insert(commands.end(), {ShowClash{index}, LookAtPoint{clash.point}});
        tooltip(line);
    });
    ImGui::EndChild();
}

}  // namespace hullwalk
