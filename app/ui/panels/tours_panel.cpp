#include "app/ui/panels/tours_panel.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

template <class Items>
std::string freeName(const Items& items, const char* word) {
    for (std::size_t number = items.size() + 1;; ++number)
        if (std::string name = fmt::format("{} {}", word, number);
            std::ranges::none_of(items, [&](const auto& item) { return item.name == name; }))
            return name;
}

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

template <class Items>
void removeAt(Items& items, std::optional<std::size_t> index) {
    if (index)
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(*index));
}

void drawViewpoints(Project& project, const Viewpoint& here, Requests& requests) {
    std::optional<std::size_t> removed;
    longList(project.viewpoints.size(), [&](std::size_t index) {
        if (ImGui::Button("Go"))
            requests.viewpoint = index;
        tooltip(index < 9 ? fmt::format("Or press {}. A saved scene opens at its first viewpoint.", index + 1)
                          : "Go there");
        removed = nameAndRemove(project.viewpoints[index].name) ? index : removed;
    });
    removeAt(project.viewpoints, removed);
    if (ImGui::Button("Keep this viewpoint"))
        keepViewpoint(project, here);
}

void drawPlayer(Route& route, TourState& tour) {
    ImGui::BeginDisabled(tour.length == 0);
    if (ImGui::Button(tour.playing ? "Pause###play" : "Play###play", {ems(5), 0}))
        tour.togglePlay();
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    tour.jumped |=
        ImGui::SliderFloat("##along", &tour.distance, 0, tour.length,
                           fmt::format("%.1f of {:.1f} m", tour.length).c_str(), ImGuiSliderFlags_AlwaysClamp);
    ImGui::EndDisabled();
    ImGui::Checkbox("Loop", &route.loop);
    ImGui::SameLine(ems(6.2f));
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::SliderFloat("##speed", &route.speed, 0.05f, 30, "%.2f m/s",
                       ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
    label("Travel");
    choose(kMoveModeNames, route.mode);
    for (const std::string& blocked : tour.blocked)
        paragraph(blocked, kContactInk);
}

void drawPoints(Route& route, TourState& tour, const Viewpoint& here) {
    if (ImGui::Button("Add a point here"))
        route.points.push_back(here.eye);
    ImGui::SameLine();
    if (ImGui::Checkbox("Record", &tour.recording))
        tour.playing = false;
    tooltip("Add points as you move");
    std::optional<std::size_t> removed;
    std::optional<std::size_t> split;
    longList(route.points.size(), [&](std::size_t index) {
        ImGui::SetNextItemWidth(-ems(6.6f));
        ImGui::DragScalarN("##point", ImGuiDataType_Double, &route.points[index].x, 3, 0.01f, nullptr, nullptr, "%.2f");
        tooltip("Drag, or Ctrl+click to type");
        route.points[index] = glm::clamp(route.points[index], -1e11, 1e11);
        ImGui::SameLine(0, 2);
        route.points[index] = ImGui::Button("Here") ? here.eye : route.points[index];
        tooltip("Move this point to the camera");
        ImGui::SameLine(0, 2);
        split = ImGui::Button("+") ? index : split;
        tooltip("Insert a point after this one, at the camera");
        ImGui::SameLine(0, 2);
        removed = ImGui::Button("×") ? index : removed;
        tooltip("Remove this point");
    });
    if (split)
        route.points.insert(route.points.begin() + static_cast<std::ptrdiff_t>(*split) + 1, here.eye);
    removeAt(route.points, removed);
}

}  // namespace

std::string keepViewpoint(Project& project, Viewpoint viewpoint) {
    viewpoint.name = freeName(project.viewpoints, "Viewpoint");
    return project.viewpoints.emplace_back(std::move(viewpoint)).name;
}

void toursPanel(Project& project, TourState& tour, const Viewpoint& here, Requests& requests) {
    heading("Viewpoints");
    ImGui::PushID("viewpoints");
    drawViewpoints(project, here, requests);
    ImGui::PopID();

    heading("Routes");
    std::optional<std::size_t> removed;
    ImGui::PushID("routes");
    longList(project.routes.size(), [&](std::size_t index) {
        if (ImGui::RadioButton("##chosen", tour.route == index))
            tour = {.route = tour.route == index ? std::nullopt : std::optional(index)};
        tooltip("Show this route, to edit or play it");
        removed = nameAndRemove(project.routes[index].name) ? index : removed;
    });
    ImGui::PopID();
    if (removed)
        tour = {};
    removeAt(project.routes, removed);
    if (ImGui::Button("Start a route here")) {
        project.routes.push_back({.name = freeName(project.routes, "Route"), .points = {here.eye}, .mode = here.mode});
        tour = {.route = project.routes.size() - 1};
    }
    if (tour.route) {
        ImGui::Separator();
        drawPlayer(project.routes[*tour.route], tour);
        drawPoints(project.routes[*tour.route], tour, here);
    }
}

}  // namespace hullwalk
