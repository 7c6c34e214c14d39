#include "app/ui/panels/scene_panel.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "app/ui/widgets/widgets.h"
#include "core/base/text.h"

namespace hullwalk {

void ScenePanel::list(const Scene& scene) {
    listedFor_ = search_;
    listed_.clear();
    const std::string wanted = lowercase(search_);
    const std::vector<std::string_view> words = split(wanted);
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index) {
        const Object& object = *scene.objects()[index].source;
        const std::string all = lowercase(fmt::format("{} {} {}", object.name, object.kind, object.storey));
        if (std::all_of(words.begin(), words.end(),
                        [&](std::string_view word) { return all.find(word) != std::string::npos; }))
            listed_.push_back(index);
    }
}

void ScenePanel::draw(Workspace& workspace, Requests& requests) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search by name, class or storey", &search_);
    if (listedFor_ != search_)
        list(workspace.scene);

    const auto setListed = [&](std::uint8_t hidden) {
        for (const std::uint32_t object : listed_)
            workspace.hidden[object] = hidden;
    };
    if (ImGui::Button("Show"))
        setListed(0);
    tooltip("Show all the objects listed below");
    ImGui::SameLine();
    if (ImGui::Button("Hide"))
        setListed(1);
    tooltip("Hide all the objects listed below. What is hidden does not collide.");
    ImGui::SameLine();
    const auto hidden = static_cast<std::size_t>(std::count(workspace.hidden.begin(), workspace.hidden.end(), 1));
    hint(fmt::format("{} of {}{}", grouped(listed_.size()), grouped(workspace.hidden.size()),
                     hidden > 0 ? fmt::format(", {} hidden", grouped(hidden)) : " objects"));

    ImGui::BeginChild("objects");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, 0));
    if (std::exchange(scrolledTo_, workspace.selection.object) != workspace.selection.object) {
        const auto row = std::find(listed_.begin(), listed_.end(), scrolledTo_);
        if (row != listed_.end())
            ImGui::SetScrollY(static_cast<float>(row - listed_.begin()) * ImGui::GetFrameHeightWithSpacing() -
                              ImGui::GetWindowHeight() / 2);
    }
    longList(listed_.size(), [&](std::size_t row) { drawRow(listed_[row], workspace, requests); });
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void ScenePanel::drawRow(std::uint32_t index, Workspace& workspace, Requests& requests) {
    const SceneObject& object = workspace.scene.objects()[index];
    if (bool shown = workspace.hidden[index] == 0; ImGui::Checkbox("##shown", &shown))
        workspace.hidden[index] = shown ? 0 : 1;
    tooltip("Shown and solid");
    ImGui::SameLine();
    if (selectableText(object.source->name, workspace.selection.object == index,
                       ImGuiSelectableFlags_AllowDoubleClick)) {
        workspace.selection = {index, kNone};
        scrolledTo_ = index;
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            requests.frame = object.bounds;
    }
    if (ImGui::IsItemHovered()) {
        std::string about;
        for (const std::string& line : {object.source->name, object.source->kind, object.source->storey})
            about += line.empty() ? "" : line + '\n';
        tooltip(
            fmt::format("{}{} triangles. Double-click to look at it.", about, grouped(object.mesh->triangles.size())));
    }
}

}  // namespace hullwalk
