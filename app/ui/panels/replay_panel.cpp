#include "app/ui/panels/replay_panel.h"

#include "app/ui/widgets/widgets.h"
#include "core/collision/replay.h"

namespace hullwalk {
namespace {

void drawPlaneTests(const Polytope& volume, const RecordedStep& step) {
    const std::vector<PlaneTest> tests = testPlanes(volume, step.probe, step.wanted);
    hint("Distance before, and after");
    tooltip(
        "N·T + d less the radius, for the wanted motion. One plane that it stays in front of is enough to keep it "
        "out.");
    longList(tests.size(), [&](std::size_t index) {
        const PlaneTest& test = tests[index];
        const char* verdict = test.keepsOut() ? "keeps out" : (test.before > 0 ? "crossed" : "behind");
        ImGui::PushStyleColor(ImGuiCol_Text, colourOf(planeInk(test)));
        text(fmt::format("{} {}", index < volume.faceCount ? "face" : "rim", index));
        rightAligned(fmt::format("{:+.3f}", test.before), column(7.8f));
        rightAligned(fmt::format("{:+.3f}", test.after), column(11.6f));
        rightAligned(verdict, column(16.8f));
        ImGui::PopStyleColor();
    });
}

}  // namespace

void replayPanel(const Workspace& workspace, StepReplay& replay) {
    const std::deque<RecordedStep>& steps = workspace.telemetry().steps;
    ImGui::BeginDisabled(steps.empty());
    if (ImGui::Button(replay.frozen ? "Go on###freeze" : "Freeze###freeze", {ems(4.5f), 0}))
        replay = {!replay.frozen};
    ImGui::EndDisabled();
    replay.frozen &= !steps.empty();
    if (!replay.frozen) {
        hint("Go back through your last ten seconds of moving, step by step, and see them from outside.");
        return;
    }
    const int oldest = static_cast<int>(steps.size()) - 1;
    ImGui::PushButtonRepeat(true);
    ImGui::SameLine();
    replay.back += ImGui::ArrowButton("earlier", ImGuiDir_Left) ? 1 : 0;
    ImGui::SameLine();
    replay.back -= ImGui::ArrowButton("later", ImGuiDir_Right) ? 1 : 0;
    ImGui::PopButtonRepeat();
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    bareSlider("##back", replay.back, {oldest, 0}, "%d steps back");
    tooltip("Hold the right button in the view to look from another side");
    replay.back = std::clamp(replay.back, 0, oldest);

    const RecordedStep& step = steps[static_cast<std::size_t>(replay.back)];
    fact(fmt::format("{:.2f} s", step.time),
         fmt::format("went {:.1f} of {:.1f} mm", 1000 * glm::length(step.gone), 1000 * glm::length(step.wanted)));
    ImGui::BeginChild("candidates");
    if (step.candidates.empty())
        hint("No volume was near enough to test.");
    const VolumeId opened = replay.volumeIn(step);
    for (const VolumeId id : step.candidates) {
        const bool touched = std::ranges::count(step.contacts.all(), id, &MoveContact::volume) > 0;
        ImGui::PushID(static_cast<int>(id));
        if (selectableText(fmt::format("{}: {}", touched ? "Stopped by" : "Tested", workspace.ownerOf(id)),
                           id == opened))
            replay.volume = id;
        if (id == opened)
            drawPlaneTests(workspace.world().volumes().polytope(id), step);
        ImGui::PopID();
    }
    ImGui::EndChild();
}

}  // namespace hullwalk
