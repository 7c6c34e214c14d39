#include "app/ui/models_panel.h"

#include "app/ui/widgets.h"
#include "core/base/text.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 2> kAxisLabels{"Y up", "Z up"};
constexpr std::array<const char*, 5> kUnitLabels{kUnits[0].name, kUnits[1].name, kUnits[2].name, kUnits[3].name,
                                                 kUnits[4].name};

void drawModel(const Workspace& workspace, std::size_t index, Requests& requests) {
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

    if (workspace.project.models.size() > 1 && ImGui::Button("Remove from the scene")) {
        requests.reload = workspace.project.models;
        requests.reload->erase(requests.reload->begin() + static_cast<std::ptrdiff_t>(index));
    }
    for (const std::string& warning : model.warnings)
        paragraph(warning, kWarningInk);
}

}  // namespace

void modelsPanel(const Workspace& workspace, Requests& requests) {
    if (workspace.project.models.empty())
        hint("No model is open. Press Ctrl+O, or drop a file on the window.");
    for (std::size_t index = 0; index < workspace.project.models.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        drawModel(workspace, index, requests);
        ImGui::PopID();
    }
}

}  // namespace hullwalk
