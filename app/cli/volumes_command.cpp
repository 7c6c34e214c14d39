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
    Opened opened(flags.model);
    opened.refuseToOverwrite(flags.output);
    exportVolumes(opened.scene, opened.world().volumes(), flags.output);
}

}  // namespace

void declareVolumes(const Arguments& program) {
    const auto flags = std::make_shared<VolumesFlags>();
    const Arguments volumes = program.command("volumes", "Export a model's volumes", [flags] { runVolumes(*flags); });
    volumes.required().text("-o,--output", "OUT.{json,obj}", flags->output, "The file to write");
    declareModel(volumes, flags->model);
}

}  // namespace hullwalk
