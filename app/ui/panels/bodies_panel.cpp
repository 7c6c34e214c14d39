#include "app/ui/panels/bodies_panel.h"

#include "app/ui/widgets/widgets.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

void drawClock(const BodyReadout& readout, BodyOptions& options, Commands& commands) {
    if (ImGui::Button(options.paused ? "Play###pause" : "Pause###pause", {ems(4), 0}))
        options.paused = !options.paused;
    ImGui::SameLine();
    if (ImGui::Button("Step"))
        commands.emplace_back(StepBodies());
    tooltip("Pause, and go on by a sixtieth of a second");
    ImGui::SameLine();
    if (ImGui::Button("Reset"))
        commands.emplace_back(ResetBodies());
    tooltip("Put each body back as it was added");
    ImGui::SameLine();
    if (ImGui::Button("Clear"))
        commands.emplace_back(ClearBodies());
    tooltip("Remove all bodies");
    if (!readout.isSwarm)
        return;
    label("Hulls");
    bareSlider("##hulls", options.swarmSize, {100, 50000}, "%d", ImGuiSliderFlags_Logarithmic);
    tooltip("The corridor grows with their number. Only those within 90 m are drawn.");
}

void offerAsBody(const std::string& name, const std::function<std::vector<std::uint32_t>()>& objects,
                 Commands& commands) {
    if (ImGui::Button("Drop"))
        commands.emplace_back(MakeSolid{objects()});
    tooltip("Drop a copy in front of you, as a body");
    ImGui::SameLine();
    if (ImGui::Button("Drive"))
        commands.emplace_back(MakeSolid{objects(), true});
    tooltip("Steer it, or send it along a route with Play. Its front is the side that you now look towards.");
    ImGui::SameLine();
    text(name);
}

void drawModelsAsBodies(const Workspace& workspace, Commands& commands) {
    heading("Models as bodies");
    if (const VehicleController* vehicle = workspace.navigator().vehicle()) {
        if (ImGui::Button("Get out"))
            commands.emplace_back(LeaveVehicle());
        ImGui::SameLine();
        text("of " + vehicle->solid()->name);
        return;
    }
    const Scene& scene = workspace.scene();
    if (const std::uint32_t object = workspace.selection().object; object != kNone)
        offerAsBody(
            scene.objects()[object].source->name, [&] { return std::vector{object}; }, commands);
    else
        hint("Click an object to drop or drive it.");
    for (const std::shared_ptr<const Model>& model : scene.models()) {
        ImGui::PushID(model.get());
        offerAsBody(
            printable(model->file.filename().string()), [&] { return scene.objectsOf(*model); }, commands);
        ImGui::PopID();
    }
}

void drawFunnel(const BodyReadout& readout) {
    constexpr std::array<const char*, kStageNames.size()> kMeanings{
        "Pairs in neighbouring cells of the grid. The time is that of boxing the bodies and sorting them into cells.",
        "Pairs whose axis-aligned boxes overlap, and whose layers meet",
        "Pairs that the last frame's separating axis no longer parts, or that have none",
        "Pairs that are left after the fifteen axes of their oriented boxes",
        "Pairs that touch, by GJK or a closed form",
        "Contacts, with their depth and normal by EPA or SAT"};
    const std::size_t all = readout.colliders * (readout.colliders - 1) / 2;
    const auto row = [&](const char* name, std::size_t pairs, glm::vec3 ink, const std::string& time) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float share = std::log1p(static_cast<float>(pairs)) / std::log1p(static_cast<float>(all + 1));
        ImGui::GetWindowDrawList()->AddRectFilled(
            corner, {corner.x + share * ImGui::GetContentRegionAvail().x, corner.y + ems(1.1f)},
            ImGui::ColorConvertFloat4ToU32(colourOf({ink, 0.4f})));
        ImGui::BeginGroup();
        text(name);
        rightAligned(grouped(pairs), column(13.4f));
        rightAligned(time, column(18));
        ImGui::EndGroup();
    };
    row("All pairs", all, glm::vec3(0.4f), "");
    double seconds = 0;
    for (std::size_t stage = 0; stage < kStageNames.size(); ++stage) {
        const StageReport& report = readout.detector->stages()[stage];
        row(kStageNames[stage], report.passed, kStageInks[stage], fmt::format("{:.2f} ms", 1e3 * report.seconds));
        tooltip(kMeanings[stage]);
        seconds += report.seconds;
    }
    fact("Detection", fmt::format("{:.2f} ms, of {:.2f} a step", 1e3 * seconds, 1e3 * readout.stepSeconds));
    if (readout.isSwarm)
        hint("A hull has the colour of the last stage that one of its pairs passed.");
}

}  // namespace

void bodiesPanel(const Workspace& workspace, BodyOptions& options, Commands& commands) {
    drawClock(workspace.playground().readout, options, commands);
    slider("Gravity", options.simulation.gravity, {0, 30}, "%.2f m/s²");
    slider("Restitution", options.restitution, {0, 1}, "%.2f");
    tooltip("The share of its speed that a body keeps in a bounce");
    slider("Friction", options.friction, {0, 1.5f}, "%.2f");
    slider("Mass", options.mass, {0.05f, 200}, "%.2f kg", ImGuiSliderFlags_Logarithmic);
    tooltip("Of new bodies, and of the one that you last added or took");
    slider("Ball", options.radius, {0.01f, 1}, "radius %.2f m", ImGuiSliderFlags_Logarithmic);
    slider("Throw", options.speed, {0.5f, 400}, "%.1f m/s", ImGuiSliderFlags_Logarithmic);
    if (ImGui::Button("Throw a ball"))
        commands.emplace_back(ThrowBall());
    tooltip("Or press R");
    ImGui::SameLine();
    if (ImGui::Button("Stack ten boxes"))
        commands.emplace_back(StackBoxes());
    hint("Click a body to kick it, or drag it.");
    drawModelsAsBodies(workspace, commands);
}

void pairsPanel(const BodyReadout& readout, BodyOptions& options) {
    if (readout.detector != nullptr)
        drawFunnel(readout);
    else
        hint("Throw some balls, or open Demos > Swarm of hulls.");

    heading("Switch off to see what it is worth");
    DetectorSettings& settings = options.simulation.detector;
    ImGui::Checkbox("Grid", &settings.grid);
    tooltip("Without it, every box is tested against every other, which takes seconds for the largest swarm");
    ImGui::SameLine();
    ImGui::Checkbox("Cache", &settings.cache);
    tooltip("Each pair's separating axis or simplex from the last frame");
    ImGui::SameLine();
    ImGui::Checkbox("Threads", &settings.threads);
    label("Data");
    choose(kDataPathNames, settings.path);
    tooltip("Boxes and vertices one at a time from structs, one at a time from arrays, or eight at a time");

    heading("Draw nearby");
    PairOverlays& overlays = options.overlays;
    ImGui::Checkbox("Grid cells", &overlays.cells);
    ImGui::SameLine();
    ImGui::Checkbox("Candidate pairs", &overlays.candidates);
    tooltip("Join the bodies whose boxes overlap");
    ImGui::Checkbox("Points", &overlays.points);
    ImGui::SameLine();
    ImGui::Checkbox("Normals", &overlays.normals);
    ImGui::SameLine();
    ImGui::Checkbox("Depths", &overlays.depths);
    tooltip("A line and a ring, each as large as the depth");
}

void energyPanel(const BodyReadout& readout) {
    fact("Bodies", fmt::format("{}, {} asleep", grouped(readout.bodies), grouped(readout.totals.asleep)));
    const float height = std::max(ems(1.2f), ImGui::GetContentRegionAvail().y / 3 - ems(1.7f));
    const auto plot = [&](const char* name, const Series& series, double now, const char* unit, const char* help) {
        fact(name, fmt::format("{:.4g} {}", now, unit));
        tooltip(help);
        const auto [least, most] = std::ranges::minmax(series.values);
        ImGui::PushID(name);
        ImGui::PlotLines("##plot", series.values.data(), Series::kLength, static_cast<int>(series.next), nullptr,
                         std::min(1.1f * least, 0.0f), std::max(1.1f * most, 1e-3f),
                         {ImGui::GetContentRegionAvail().x, height});
        ImGui::PopID();
    };
    const Totals& totals = readout.totals;
    plot("Energy", readout.energy, totals.kinetic + totals.potential, "J", "Of motion and of height together");
    plot("Kinetic", readout.kinetic, totals.kinetic, "J", "Of motion alone, with spin");
    plot("Momentum", readout.momentum, glm::length(totals.momentum), "kg m/s", "The length of the sum over all bodies");
}

}  // namespace hullwalk
