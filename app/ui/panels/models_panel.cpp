#include "app/ui/panels/models_panel.h"

#include "app/ui/widgets/widgets.h"
#include "core/base/text.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 2> kAxisLabels{"Y up", "Z up"};
constexpr std::array<const char*, 5> kUnitLabels{kUnits[0].name, kUnits[1].name, kUnits[2].name, kUnits[3].name,
                                                 kUnits[4].name};

/// Volumes are built again for a new place, so a drag takes effect when it ends.
void drawPlacement(const Workspace& workspace, std::size_t index, ModelPlacement& wanted, Requests& requests) {
    constexpr std::array kTurns{-360.0, 360.0};
    constexpr std::array kScales{1e-6, 1e6};
    constexpr std::array kPlaces{-1e11, 1e11};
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
        requests.reload.emplace(workspace.project.models)[index].placement = wanted;
}

void drawModel(const Workspace& workspace, std::size_t index, ModelPlacement& wanted, Requests& requests) {
    const Model& model = *workspace.scene.models()[index];
    Box bounds;
    std::size_t triangles = 0;
    for (const SceneObject& object : workspace.scene.objects()) {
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
        requests.reload.emplace(workspace.project.models)[index].unit = kUnits[unit].metres;
    tooltip(fmt::format("One unit of the file is taken for {:g} m. Choose another if the size above is wrong.",
                        model.unit));
    label("File's axis");
    if (UpAxis up = model.up; choose(kAxisLabels, up))
        requests.reload.emplace(workspace.project.models)[index].up = up;
    tooltip("Choose the other if the model lies on its side");
    drawPlacement(workspace, index, wanted, requests);

    if (workspace.project.models.size() > 1 && ImGui::Button("Remove from the scene")) {
        requests.reload = workspace.project.models;
        requests.reload->erase(requests.reload->begin() + static_cast<std::ptrdiff_t>(index));
    }
    for (const std::string& warning : model.warnings)
        paragraph(warning, kWarningInk);
}

}  // namespace

void modelsPanel(const Workspace& workspace, std::span<ModelPlacement> wanted, Requests& requests) {
    if (workspace.project.models.empty())
        hint("No model is open. Press Ctrl+O, or drop a file on the window.");
    for (std::size_t index = 0; index < workspace.project.models.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        drawModel(workspace, index, wanted[index], requests);
        ImGui::PopID();
    }
}

}  // namespace hullwalk
