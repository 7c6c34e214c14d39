#include "app/ui/panels/tools_panel.h"

#include <map>

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

void drawSection(const Scene& scene, Section& section, glm::dvec3 eye) {
    const glm::dvec3 low = scene.toWorld(scene.bounds().low);
    const glm::dvec3 high = scene.toWorld(scene.bounds().high);
    const bool isFirstUse = section == Section();
    const bool switched = ImGui::Checkbox("Section", &section.on);
    tooltip("Cut the picture by a plane. What is cut away still collides.");
    ImGui::SameLine(ems(6.2f));
    const bool turned = choose(kSectionAxisNames, section.axis);
    // A plan is cut a little below the eye, where that is indoors.
    const bool atEye = section.axis == 1 && eye == glm::clamp(eye, low, high);
    if (turned || (switched && isFirstUse))
        section = {true, section.axis, atEye ? eye.y - 0.3 : 0.5 * (low + high)[section.axis], section.flipped};
    ImGui::Checkbox("Flip", &section.flipped);
    tooltip("Cut the other side away");
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    section.on |= bareSlider("##at", section.at, {low[section.axis], high[section.axis]}, "at %.2f m");
}

void drawStoreys(const Scene& scene, std::string& chosen) {
    label("Storey");
    const bool open = ImGui::BeginCombo("##storey", "");
    if (open) {
        std::map<std::string, float> lowest;
        for (const SceneObject& object : scene.objects())
            if (const auto entry = lowest.try_emplace(object.source->storey, kInfinity).first; !entry->first.empty())
                entry->second = std::min(entry->second, object.bounds.centre().y);
        lowest[""] = kInfinity;
        std::vector<std::pair<std::string, float>> storeys(lowest.begin(), lowest.end());
        std::ranges::stable_sort(storeys, std::greater(), &std::pair<std::string, float>::second);
        longList(storeys.size(), [&](std::size_t index) {
            const std::string& name = storeys[index].first;
            chosen = selectableText(name.empty() ? "All" : name, name == chosen) ? name : chosen;
        });
        ImGui::EndCombo();
    }
    tooltip("Draw only one storey of an IFC model. The rest still collides.");
    ImGui::SameLine(ems(6.6f));
    text(chosen.empty() ? "All" : chosen);
}

}  // namespace

void toolsPanel(const Workspace& workspace, ToolOptions& tools, Commands& commands) {
    if (workspace.project().models.empty())
        return;
    Section section = workspace.project().section;
    drawSection(workspace.scene(), section, workspace.navigator().here().eye);
    if (section != workspace.project().section)
        commands.emplace_back(SetSection{section});
    std::string storey = workspace.project().storey;
    drawStoreys(workspace.scene(), storey);
    if (storey != workspace.project().storey)
        commands.emplace_back(SetStorey{storey});

    heading("Measure");
    clickButton("Pick two points", ClickTool::Measure, tools.click);
    ImGui::SameLine();
    ImGui::Checkbox("Snap", &tools.snap);
    tooltip("To a corner near the pointer");
    const std::vector<Measurement>& all = workspace.project().measurements;
    longList(all.size(), [&](std::size_t index) {
        if (ImGui::SmallButton("×"))
            commands.emplace_back(RemoveMeasurement{index});
        tooltip("Remove");
        ImGui::SameLine();
        const glm::dvec3 apart = all[index].to - all[index].from;
        text(fmt::format("{:.3f} m, of which {:.3f} up", glm::length(apart), std::abs(apart.y)));
        tooltip(fmt::format("From {} to {}", triple(all[index].from), triple(all[index].to)));
    });
}

}  // namespace hullwalk
