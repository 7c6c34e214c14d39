#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "app/cli/number_lines.h"
#include "core/review/comparison.h"

namespace hullwalk {
namespace {

struct CompareFlags {
    ModelFlags model;
    std::string object;
    bool json = false;
};

Scene partToCompare(const Scene& scene, const CompareFlags& flags) {
    std::vector<std::uint32_t> chosen;
    for (std::uint32_t index = 0; index < scene.objects().size(); ++index)
        if (!scene.objects()[index].collider &&
            (flags.object.empty() || scene.objects()[index].source->name == flags.object))
            chosen.push_back(index);
    if (chosen.empty())
        throw Error(fmt::format("{} has no object named \"{}\"; the viewer's Scene panel lists the names",
                                flags.model.fileNames(), flags.object));
    return scene.only(chosen);
}

void runCompare(const CompareFlags& flags) {
    Opened opened(flags.model);
    const Scene part = partToCompare(opened.scene, flags);
    const bool hasCompact = comparesCompact(part, opened.project.volumes);
    const VolumeSettings settings = hasCompact ? opened.compactSettings() : opened.project.volumes;
    std::vector<KindReport> reports;
    opened.work([&](Progress& progress) { reports = compareKinds(part, settings, progress); });
    nlohmann::ordered_json list = nlohmann::ordered_json::array();
    if (!flags.json)
        std::cout << "kind        volumes    planes    spare m³  widest gap mm  false contacts  ns a test\n";
    for (const KindReport& kind : reports) {
        list.push_back({{"kind", kind.name},
                        {"volumes", kind.volumes},
                        {"planes", kind.planes},
                        {"spareSpace", kind.spare},
                        {"widestGap", inMicrometres(kind.widestGap)},
                        {"falseContacts", kind.falseContacts},
                        {"seconds", kind.seconds}});
        if (!flags.json)
            std::cout << fmt::format("{:<9} {:9} {:9} {:11.4g} {:14.1f} {:13.1f} % {:10.0f}\n", kind.name, kind.volumes,
                                     kind.planes, kind.spare, 1000 * kind.widestGap, 100 * kind.falseContacts,
                                     1e9 * kind.seconds);
    }
    if (flags.json)
        std::cout << nlohmann::ordered_json{{"kinds", list}}.dump(1) << '\n';
    else if (!hasCompact)
        std::cout
            << "Compact volumes are slow to build for so large a model. To compare them too, add --volume compact.\n";
}

}  // namespace

void declareCompare(const Arguments& program) {
    const auto flags = std::make_shared<CompareFlags>();
    const Arguments compare =
        program.command("compare", "Measure each kind of volume on a model", [flags] { runCompare(*flags); });
    compare.text("--object", "NAME", flags->object, "Only the objects of this name");
    compare.flag("--json", flags->json, "Print JSON");
    declareModel(compare, flags->model);
}

}  // namespace hullwalk
