#include "app/ui/panels/models_panel.h"

#include "app/ui/widgets/widgets.h"
#include "core/files/unicode.h"
#include "core/project/federation.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 2> kAxisLabels{"Y up", "Z up"};
constexpr std::array<const char*, 5> kUnitLabels{kUnits[0].name, kUnits[1].name, kUnits[2].name, kUnits[3].name,
                                                 kUnits[4].name};

void drawPlacement(const Workspace& workspace, std::size_t index, std::optional<PlaceModel>& dragged,
                   Commands& commands) {
    constexpr std::array kTurns{-360.0, 360.0};
    constexpr std::array kScales{1e-6, 1e6};
    constexpr std::array kPlaces{-1e11, 1e11};
    const ModelPlacement& present = workspace.project().models[index].placement;
    ModelPlacement wanted = dragged && dragged->index == index ? dragged->placement : present;
    label("Move by");
    ImGui::DragScalarN("##position", ImGuiDataType_Double, &wanted.position.x, 3, 0.02f, &kPlaces[0], &kPlaces[1],
                       "%.2f", ImGuiSliderFlags_AlwaysClamp);
    bool done = ImGui::IsItemDeactivatedAfterEdit();
    tooltip("Metres in x, y and z. Drag, or double-click to type.");
    label("Turn, scale");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x / 2);
    ImGui::DragScalar("##turn", ImGuiDataType_Double, &wanted.degrees, 0.5f, &kTurns[0], &kTurns[1], "%.1f°",
                      ImGuiSliderFlags_AlwaysClamp);
    done |= ImGui::IsItemDeactivatedAfterEdit();
    tooltip("Anticlockwise from above, around the model's origin");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::DragScalar("##scale", ImGuiDataType_Double, &wanted.scale, 0.005f, &kScales[0], &kScales[1], "× %.3f",
                      ImGuiSliderFlags_AlwaysClamp);
    if (done || ImGui::IsItemDeactivatedAfterEdit())
        commands.emplace_back(PlaceModel{index, wanted});
    else if (wanted != present)
        dragged = {index, wanted};
}

void drawModel(const Workspace& workspace, std::size_t index, std::optional<PlaceModel>& dragged, Commands& commands) {
    const Model& model = *workspace.scene().models()[index];
    const ProjectModel& entry = workspace.project().models[index];
    Box bounds;
    std::size_t triangles = 0;
    for (const SceneObject& object : workspace.scene().objects()) {
        if (object.model == &model) {
            bounds.grow(object.bounds);
            triangles += object.mesh->triangles.size();
        }
    }
    heading(printable(model.file.filename().string()));
    tooltip(printable(model.file.string()));
    fact("Size", fmt::format("{:.4g} × {:.4g} m, {:.4g} m high", bounds.size().x, bounds.size().z, bounds.size().y));
    fact("Triangles", grouped(triangles));

    const auto isUnit = [&](const NamedUnit& unit) { return std::abs(unit.metres / model.unit - 1) < 1e-6; };
    auto unit = static_cast<std::size_t>(std::find_if(kUnits.begin(), kUnits.end(), isUnit) - kUnits.begin());
    label("File's unit");
    if (chooseIndex(kUnitLabels, unit))
        commands.emplace_back(ReadModelAs{index, kUnits[unit].metres, entry.up});
    tooltip(fmt::format("One unit of the file is taken for {:g} m. Choose another if the size above is wrong.",
                        model.unit));
    label("File's axis");
    if (UpAxis up = model.up; choose(kAxisLabels, up))
        commands.emplace_back(ReadModelAs{index, entry.unit, up});
    tooltip("Choose the other if the model lies on its side");
    const std::span<const std::shared_ptr<const Model>> models = workspace.scene().models();
    if (index > 0 && canBeFederated(*models[0], model)) {
        if (bool wanted = entry.georeferenced; ImGui::Checkbox("Place by its map conversion", &wanted))
            commands.emplace_back(PlaceModel{index, entry.placement, wanted});
        tooltip("Beside the first model, as both lie on the map. The figures below are applied after that.");
    }
    drawPlacement(workspace, index, dragged, commands);

    if (models.size() > 1 && ImGui::Button("Remove from the scene"))
        commands.emplace_back(RemoveModel{index, {models.begin(), models.end()}});
    // A warning may name thousands of elements.
    for (const Warning& warning : model.warnings) {
        paragraph(fmt::format("{:.1500}{}", warning.text, warning.text.size() > 1500 ? "…" : ""), kWarningInk);
        if (ImGui::IsItemClicked())
            ImGui::SetClipboardText(warning.text.c_str());
        tooltip("Click to copy all of it");
    }
}

}  // namespace

void ModelsPanel::draw(const Workspace& workspace, Commands& commands) {
    const std::vector<ProjectModel>& models = workspace.project().models;
    if (models.empty())
        hint("No model is open. Press Ctrl+O, or drop a file on the window.");
    if (!std::ranges::equal(models, workspace.session().loaded().sources.models, {}, &ProjectModel::file,
                            &ProjectModel::file)) {
        hint("The models are being read.");
        return;
    }
    for (const Warning& warning : workspace.scene().ownWarnings())
        paragraph(warning.text, kWarningInk);
    for (std::size_t index = 0; index < models.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        drawModel(workspace, index, dragged_, commands);
        ImGui::PopID();
    }
    if (!ImGui::IsAnyItemActive())
        dragged_.reset();
}

}  // namespace hullwalk
