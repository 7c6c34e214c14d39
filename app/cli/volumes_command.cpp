#include "app/cli/commands.h"
#include "app/cli/model_flags.h"
#include "core/io/export_volumes.h"

namespace hullwalk {
namespace {

struct VolumesFlags {
    ModelFlags model;
    std::string output;
};

void runVolumes(const VolumesFlags& flags) {
    checkVolumeFormat(flags.output);
    refuseToOverwrite(flags.model, flags.output);
    const Scene scene = openScene(flags.model);
    exportVolumes(scene, openWorld(scene, flags.model).volumes(), flags.output);
}

}  // namespace

void declareVolumes(const Arguments& program) {
    const auto flags = std::make_shared<VolumesFlags>();
    const Arguments volumes = program.command("volumes", "Export a model's volumes", [flags] { runVolumes(*flags); });
    volumes.required().text("-o,--output", "OUT.{json,obj}", flags->output, "The file to write");
    declareModel(volumes, flags->model);
}

}  // namespace hullwalk
