#include "app/cli/commands.h"
#include "app/cli/demo_flight.h"
#include "app/cli/model_flags.h"
#include "app/viewer/launch.h"
#include "app/viewer/window.h"
#include "core/io/files.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 1> kViewerModes{"fly"};

struct ViewerFlags {
    ModelFlags model;
    std::vector<std::string> files;
    int mode = 0;
    std::string trace;
    Launch launch;
};

void startViewer(ViewerFlags flags) {
    if (flags.files.empty() && !hasDisplay()) {
        flyThroughDemo(flags.model);
        return;
    }
    for (const std::string& file : flags.files) {
        (void)readableSize(file);  // a mistyped name is better told here than in a window
        refuseToOverwrite({file}, flags.trace);
        flags.launch.files.emplace_back(file);
    }
    flags.launch.load = flags.model.load;
    flags.launch.volumes = flags.model.volumes;
    flags.launch.trace = flags.trace;
    withThreads(flags.model, [&] { runViewer(flags.launch); });
}

}  // namespace

std::function<void()> declareViewer(const Arguments& program) {
    const auto flags = std::make_shared<ViewerFlags>();
    program.list("FILE", "", flags->files, "The models to open (default: the demo gallery)");
    program.choice("--mode", kViewerModes, flags->mode, "How to move (default: fly)");
    program.point("--from", flags->launch.from, "The eye at the start (default: a roomy spot indoors)");
    program.point("--to", flags->launch.to, "The point looked at");
    program.number("--radius", "METRES", flags->launch.radius, {0, 1000},
                   "The probe's radius (default: 0.25, less for small models)");
    program.choice("--probe", kProbeKindNames, flags->launch.probe,
                   "A ball slides; a point ahead of the eye stops it (default: ball)");
    program.text("--trace", "OUT.csv", flags->trace, "Write the time and the eye at each step");
    declareModelOptions(program, flags->model);
    return [flags] { startViewer(*flags); };
}

}  // namespace hullwalk
