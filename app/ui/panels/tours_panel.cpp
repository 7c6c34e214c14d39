#include "app/ui/panels/tours_panel.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

/// A name to edit, and a button after it. Returns whether the item is to be removed.
bool nameAndRemove(std::string& name) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ems(2));
    ImGui::InputText("##name", &name);
    ImGui::SameLine();
    const bool remove = ImGui::Button("×");
    tooltip("Remove");
    return remove;
}

void drawViewpoints(std::span<const Viewpoint> viewpoints, const Viewpoint& here, Commands& commands) {
    std::optional<std::size_t> removed;
    longList(viewpoints.size(), [&](std::size_t index) {
        if (ImGui::Button("Go"))
            commands.emplace_back(GoToViewpoint{index});
        tooltip(index < 9 ? fmt::format("Or press {}. A saved scene opens at its first viewpoint.", index + 1)
                          : "Go there");
        std::string name = viewpoints[index].name;
        removed = nameAndRemove(name) ? index : removed;
        if (name != viewpoints[index].name)
            commands.emplace_back(RenameViewpoint{index, name});
    });
    if (removed)
        commands.emplace_back(RemoveViewpoint{*removed});
    if (ImGui::Button("Keep this viewpoint"))
        commands.emplace_back(AddViewpoint{here});
}

void drawPlayer(const Workspace& workspace, Route& route, Commands& commands) {
    const RoutePreview& preview = workspace.navigator().route;
    const float length = preview.player().curve().length();
    ImGui::BeginDisabled(length == 0);
    if (ImGui::Button(preview.player().isPlaying() ? "Pause###play" : "Play###play", {ems(5), 0}))
        commands.emplace_back(PlayOrPauseRoute());
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (float distance = preview.player().distance();
        bareSlider("##along", distance, {0, length}, fmt::format("%.1f of {:.1f} m", length).c_str()))
        commands.emplace_back(SeekRoute{distance});
    ImGui::EndDisabled();
    ImGui::Checkbox("Loop", &route.loop);
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    bareSlider("##speed", route.speed, {0.05f, 30}, "%.2f m/s", ImGuiSliderFlags_Logarithmic);
    label("Travel");
    choose(kMoveModeNames, route.mode);
    for (const RouteStretch& stretch : preview.blocked())
        paragraph(fmt::format("Blocked at {:.1f} m by {}", stretch.from,
                              stretch.volume == kNone ? "missing ground" : workspace.ownerOf(stretch.volume)),
                  kContactInk);
}

void drawPoints(std::vector<glm::dvec3>& points, bool recording, glm::dvec3 eye, Commands& commands) {
    if (ImGui::Button("Add a point here"))
        points.push_back(eye);
    ImGui::SameLine();
    if (ImGui::Checkbox("Record", &recording))
        commands.emplace_back(RecordRoute{recording});
    tooltip("Add points as you move");
    std::optional<std::ptrdiff_t> removed;
    std::optional<std::ptrdiff_t> split;
    longList(points.size(), [&](std::size_t index) {
        ImGui::SetNextItemWidth(-ems(6.6f));
        if (ImGui::DragScalarN("##point", ImGuiDataType_Double, &points[index].x, 3, 0.01f, nullptr, nullptr, "%.2f"))
            points[index] = glm::clamp(points[index], -1e11, 1e11);
        tooltip("Drag, or Ctrl+click to type");
        ImGui::SameLine(0, 2);
        points[index] = ImGui::Button("Here") ? eye : points[index];
        tooltip("Move this point to the camera");
        ImGui::SameLine(0, 2);
        split = ImGui::Button("+") ? static_cast<std::ptrdiff_t>(index) : split;
        tooltip("Insert a point after this one, at the camera");
        ImGui::SameLine(0, 2);
        removed = ImGui::Button("×") ? static_cast<std::ptrdiff_t>(index) : removed;
        tooltip("Remove this point");
    });
    if (split)
        points.insert(points.begin() + *split + 1, eye);
    else if (removed)
        points.erase(points.begin() + *removed);
}

}  // namespace

void toursPanel(const Workspace& workspace, Commands& commands) {
    const Viewpoint here = workspace.navigator().here();
    heading("Viewpoints");
    ImGui::PushID("viewpoints");
    drawViewpoints(workspace.project().viewpoints, here, commands);
    ImGui::PopID();

    heading("Routes");
    const std::vector<Route>& routes = workspace.project().routes;
    const std::optional<std::size_t> chosen = workspace.navigator().route.chosen();
    std::optional<std::size_t> removed;
    ImGui::PushID("routes");
    longList(routes.size(), [&](std::size_t index) {
        if (ImGui::RadioButton("##chosen", chosen == index))
            commands.emplace_back(ChooseRoute{chosen == index ? std::nullopt : std::optional(index)});
        tooltip("Show this route, to edit or play it");
        Route route = routes[index];
        removed = nameAndRemove(route.name) ? index : removed;
        if (route.name != routes[index].name)
            commands.emplace_back(SetRoute{index, route});
    });
    ImGui::PopID();
    if (ImGui::Button("Start a route here"))
        commands.insert(commands.end(),
                        {AddRoute{{.points = {here.eye}, .mode = here.mode}}, ChooseRoute{routes.size()}});
    if (chosen) {
        ImGui::Separator();
        Route route = routes[*chosen];
        drawPlayer(workspace, route, commands);
        drawPoints(route.points, workspace.navigator().route.isRecording(), here.eye, commands);
        if (route != routes[*chosen])
            commands.emplace_back(SetRoute{*chosen, route});
    }
    if (removed)
        commands.emplace_back(RemoveRoute{*removed});
}

}  // namespace hullwalk
