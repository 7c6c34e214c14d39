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
    section.on |= ImGui::SliderScalar("##at", ImGuiDataType_Double, &section.at, &low[section.axis],
                                      &high[section.axis], "at %.2f m", ImGuiSliderFlags_AlwaysClamp);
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

void toolsPanel(Workspace& workspace, ToolOptions& tools, glm::dvec3 eye) {
    if (workspace.project.models.empty())
        return;
    drawSection(workspace.scene, workspace.project.section, eye);
    drawStoreys(workspace.scene, workspace.project.storey);

    heading("Measure");
    clickButton("Pick two points", ClickTool::Measure, tools.click);
    ImGui::SameLine();
    ImGui::Checkbox("Snap", &tools.snap);
    tooltip("To a corner near the pointer");
    std::vector<Measurement>& all = workspace.project.measurements;
    std::optional<std::size_t> removed;
    longList(all.size(), [&](std::size_t index) {
        removed = ImGui::SmallButton("×") ? index : removed;
        tooltip("Remove");
        ImGui::SameLine();
        const glm::dvec3 apart = all[index].to - all[index].from;
        text(fmt::format("{:.3f} m, of which {:.3f} up", glm::length(apart), std::abs(apart.y)));
        tooltip(fmt::format("From {} to {}", triple(all[index].from), triple(all[index].to)));
    });
    if (removed)
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(*removed));
}

}  // namespace hullwalk
