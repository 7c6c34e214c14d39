#include "app/ui/panels/growth_panel.h"

#include "app/ui/widgets/widgets.h"
#include "core/collision/replay.h"

namespace hullwalk {

void growthPanel(const Workspace& workspace, GrowthReplay& replay, Commands& commands) {
    if (workspace.selection().volume == kNone) {
        hint("Click an object in the view, and then click it again, to see how the volume there grew.");
        return;
    }
    const Polytope polytope = workspace.world().volumes().polytope(workspace.selection().volume);
    const auto last = static_cast<int>(polytope.vertices.size());
    replay.shown = true;
    if (ImGui::Button(replay.playing ? "Pause###play" : "Play###play", {ems(4), 0})) {
        replay.playing = !replay.playing;
        replay.vertices = replay.vertices >= static_cast<float>(last) ? 0 : replay.vertices;
    }
    if (replay.playing)
        replay.vertices += std::min(ImGui::GetIO().DeltaTime, 0.5f) * std::max(1.5f, static_cast<float>(last) / 10);
    replay.playing &= replay.vertices < static_cast<float>(last);
    int taken = std::min(static_cast<int>(replay.vertices), last);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ems(3.6f));
    if (bareSlider("##taken", taken, {0, last}, "%d vertices"))
        replay = {true, false, static_cast<float>(taken)};
    ImGui::SameLine();
    if (ImGui::Button("Look")) {
        const Box box = workspace.world().volumes().bounds(workspace.selection().volume);
        commands.emplace_back(Frame{box.padded(0.1f * box.diagonal())});
    }
    tooltip("Bring the volume into view");

    const GrowthStep step = growthAfter(polytope, static_cast<std::size_t>(taken));
    constexpr std::array kFirstSteps{"The centroid, and each vertex's distance from it.",
                                     "The farthest vertex comes first.", "Then the one farthest from that.",
                                     "The next gives a triangle with two sides."};
    paragraph(taken < 4 ? kFirstSteps[static_cast<std::size_t>(taken)]
                        : fmt::format("The next farthest sees {} of the faces, and {} new ones take their place.",
                                      step.replaced, step.newFaces.size()));
    ImGui::BeginChild("vertices");
    longList(polytope.vertices.size(), [&](std::size_t index) {
        if (selectableText(
                fmt::format("{}.  {:.3f} m from the centroid", index + 1, glm::length(polytope.vertices[index])),
                static_cast<int>(index) + 1 == taken))
            replay = {true, false, static_cast<float>(index + 1)};
    });
    ImGui::EndChild();
}

}  // namespace hullwalk
