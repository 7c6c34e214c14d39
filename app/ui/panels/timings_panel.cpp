#include "app/ui/panels/timings_panel.h"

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

}  // namespace

void timingsPanel(const Telemetry& telemetry) {
    const QueryLog& last = telemetry.queries;
    fact("Last step", fmt::format("{} nodes, {} volumes, {} planes", last.nodes, last.volumes, last.planes));
    tooltip("What the last moving step tested. A node is a block of eight boxes.");
    const float height =
        std::max(ems(1.2f), ImGui::GetContentRegionAvail().y / 4 - ImGui::GetTextLineHeightWithSpacing() -
                                ImGui::GetStyle().ItemSpacing.y);
    plot("Frame", telemetry.frameMilliseconds, "ms", "Frames in which the view moved.", height);
    plot("Octree", telemetry.broadPhaseMicroseconds, "µs", "Finding the volumes near the probe, in one step.", height);
    plot("Plane tests", telemetry.planeMicroseconds, "µs", "Sweeping the probe against those volumes.", height);
    plot("Slide", telemetry.slideMicroseconds, "µs", "Solving the contacts for the motion that is left.", height);
}

}  // namespace hullwalk
