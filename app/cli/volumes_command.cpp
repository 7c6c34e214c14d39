#include <iostream>
#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "core/export/export_volumes.h"

namespace hullwalk {
namespace {

struct VolumesFlags {
    ModelFlags model;
    std::string output;
    ExportSettings settings;
};

void runVolumes(const VolumesFlags& flags) {
    const ExportSettings settings = settledFor(flags.settings, flags.output);
    Opened opened(flags.model);
    opened.refuseToOverwrite(flags.output);
    std::string summary;
    opened.work([&](Progress& progress) {
        std::shared_ptr<const CollisionWorld> world;
        const auto build = [&]() -> const VolumeSet& {
            return (world = opened.cache.world(opened.scene, opened.project.volumes, progress))->volumes();
        };
        summary =
            exportVolumes(opened.scene, opened.visibility().passable, build,
                          measuringTolerance(opened.scene, opened.project.volumes), settings, flags.output, progress);
    });
    if (const std::size_t doors = opened.visibility().passable.size();
        doors > 0 && settings.target && !settings.skipPassable)
        std::cerr << "hullwalk: warning: " << doors
                  << " passable objects, such as doors, have colliders too; --skip-passable leaves them out\n";
    if (settings.mostVolumes)
        std::cout << summary << '\n';
}

}  // namespace

void declareVolumes(const Arguments& program) {
    const auto flags = std::make_shared<VolumesFlags>();
    const Arguments volumes = program.command("volumes", "Export a model's volumes", [flags] { runVolumes(*flags); });
    volumes.required().text("-o,--output", "OUT", flags->output,
                            "The file to write: .json, .obj, .glb, .fbx, .urdf or .xml");
    volumes.choice("--for", kExportTargetNames, flags->settings.target,
                   "Make each hull closed, thick and of at most 32 vertices, and name it as this engine wants");
    volumes.number("--max-volumes", "N", flags->settings.mostVolumes, {1, 1024},
                   "Cut each object into at most this many solid hulls, and print the gap reached");
    volumes.number("--thickness", "METRES", flags->settings.thickness, {1e-4, 1000},
                   "The least of such a hull (default: half the tolerance)");
    volumes.flag("--skip-passable", flags->settings.skipPassable, "Leave out doors and other passable objects");
    declareModel(volumes, flags->model);
}

}  // namespace hullwalk
