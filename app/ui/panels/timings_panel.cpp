#include "app/ui/panels/timings_panel.h"

#include "app/ui/panels/volumes_panel.h"
#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

void plot(const char* name, const Series& series, const char* unit, std::string_view help, float height) {
    std::vector<float> sorted(series.values.begin(),
                              series.values.begin() + static_cast<std::ptrdiff_t>(series.filled));
    std::sort(sorted.begin(), sorted.end());
    const auto at = [&](std::size_t percent) {
        return sorted.empty() ? 0 : sorted[(sorted.size() - 1) * percent / 100];
    };
    fact(name, sorted.empty() ? "no steps yet" : fmt::format("{:.1f} {}, at most {:.1f}", at(50), unit, at(100)));
    tooltip(fmt::format("{} The first figure is the median of the plot.", help));
    ImGui::PushID(name);
    ImGui::PlotLines("##plot", series.values.data(), Series::kLength, static_cast<int>(series.next), nullptr, 0,
                     std::max(1.6f * at(95), 1e-3f), {ImGui::GetContentRegionAvail().x, height});
    ImGui::PopID();
}

void drawIndexCosts(const Workspace& workspace, Commands& commands) {
    constexpr std::uint32_t kQuickToMeasure = 100'000;  // volumes
    constexpr std::array kEnds{7.4f, 11.0f, 14.4f, 18.0f};
    const std::optional<IndexCosts>& costs = workspace.findings().indexCosts;
    if (!costs) {
        if (workspace.areVolumesFinal() &&
            (workspace.world().volumeCount() < kQuickToMeasure || ImGui::Button("Measure both indices")))
            commands.emplace_back(CompareIndices());
        return;
    }
    const auto row = [&](const char* name, const std::array<std::string, 4>& cells, ImVec4 colour) {
        ImGui::PushStyleColor(ImGuiCol_Text, colour);
        ImGui::BeginGroup();
        text(name);
        for (std::size_t cell = 0; cell < cells.size(); ++cell)
            rightAligned(cells[cell], column(kEnds[cell]));
        ImGui::EndGroup();
        ImGui::PopStyleColor();
        tooltip(
            "The time to build each index, its memory, and the nodes and the time of one sweep, as the mean of the "
            "same "
            "4,000 random ones. The index in use is blue; choose it in the Volumes panel.");
    };
    row("Index", {"Build ms", "kB", "Nodes", "ns"}, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    for (std::size_t kind = 0; kind < costs->size(); ++kind) {
        const IndexCost& cost = (*costs)[kind];
        const bool inUse = workspace.session().loaded().sources.volumes.index == static_cast<IndexKind>(kind);
        row(kIndexLabels[kind],
            {fmt::format("{:.1f}", 1e3 * cost.buildSeconds), grouped((cost.bytes + 500) / 1000),
             fmt::format("{:.1f}", cost.nodesPerSweep), fmt::format("{:.0f}", 1e9 * cost.sweepSeconds)},
            inUse ? colourOf(kAccentInk) : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    }
    ImGui::Separator();
}

}  // namespace

void timingsPanel(const Workspace& workspace, Commands& commands) {
    drawIndexCosts(workspace, commands);
    const Telemetry& telemetry = workspace.telemetry();
    const QueryLog& last = telemetry.queries;
    fact("Last step", fmt::format("{} nodes, {} volumes, {} planes", last.nodes, last.volumes, last.planes));
    tooltip("What the last moving step tested. A node is a block of eight boxes.");
    const float height =
        std::max(ems(1.2f), ImGui::GetContentRegionAvail().y / 4 - ImGui::GetTextLineHeightWithSpacing() -
                                ImGui::GetStyle().ItemSpacing.y);
    plot("Frame", telemetry.frameMilliseconds, "ms", "Frames in which the view moved.", height);
    plot("Broad phase", telemetry.broadPhaseMicroseconds, "µs", "Finding the volumes near the probe, in one step.",
         height);
    plot("Plane tests", telemetry.planeMicroseconds, "µs", "Sweeping the probe against those volumes.", height);
    plot("Slide", telemetry.slideMicroseconds, "µs", "Solving the contacts for the motion that is left.", height);
}

}  // namespace hullwalk
