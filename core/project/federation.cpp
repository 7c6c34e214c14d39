#include "core/project/federation.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/files/unicode.h"

namespace hullwalk {

ModelPlacement placementInWorld(const Project& project, std::size_t index, const Model& first, const Model& model) {
    const ProjectModel& entry = project.models[index];
    if (index == 0 || !entry.georeferenced || !first.georeference || !model.georeference)
        return entry.placement;
    const ModelPlacement& from = model.georeference->toMap;
    const ModelPlacement& to = first.georeference->toMap;
    return entry.placement * project.models[0].placement * (from == to ? ModelPlacement() : to.inverse() * from);
}

std::optional<Warning> federationWarning(const Model& first, const Model& further) {
    const auto nameOf = [](const Model& model) { return printable(model.file.filename().string()); };
    if (first.georeference && further.georeference) {
        const std::string& own = further.georeference->system;
        const std::string& other = first.georeference->system;
        if (own.empty() || other.empty() || lowercase(own) == lowercase(other))
            return std::nullopt;
        return Warning{WarningKind::Guessed,
                       fmt::format(R"({} is on the map "{}" and {} on "{}", which were taken for the same)",
                                   nameOf(further), own, nameOf(first), other)};
    }
    const Model& placed = first.georeference ? first : further;
    const Model& unplaced = first.georeference ? further : first;
    const bool isIfc = !unplaced.objects.empty() && !unplaced.objects[0].kind.empty();
    if (!placed.georeference || placed.georeference->toMap == ModelPlacement() || !isIfc)
        return std::nullopt;
    return Warning{WarningKind::Guessed,
                   fmt::format("{} has a map conversion and {} has none, so both keep their own coordinates",
                               nameOf(placed), nameOf(unplaced))};
}

}  // namespace hullwalk
