#include "app/cli/commands.h"
#include "app/cli/demo_flight.h"
#include "app/cli/model_flags.h"
#include "app/viewer/launch.h"
#include "app/viewer/window.h"
#include "core/files/files.h"

namespace hullwalk {
namespace {

struct ViewerFlags {
    ModelFlags model;
    std::string trace;
    std::optional<Demo> demo;
    Launch launch;
};

void startViewer(ViewerFlags flags) {
    if (flags.demo && !flags.model.files.empty())
        throw Error("a demo cannot be opened together with a file; leave out --demo or " + flags.model.files[0]);
    flags.launch.demo = flags.demo.value_or(Demo::Gallery);
    if (flags.model.files.empty() && flags.launch.demo == Demo::Gallery && !hasDisplay()) {
        flyThroughDemo(flags.model);
        return;
    }
    for (const std::string& file : flags.model.files) {
        (void)readableSize(file);  // a mistyped name is better told here than in a window
        refuseSameFile(file, flags.trace);
        flags.launch.files.emplace_back(file);
    }
    flags.launch.flags = flags.model.project;
    flags.launch.trace = flags.trace;
    withThreads(flags.model, [&] { runViewer(flags.launch); });
}

}  // namespace

std::function<void()> declareViewer(const Arguments& program) {
    const auto flags = std::make_shared<ViewerFlags>();
    program.list("FILE", "", flags->model.files, "The models, or one scene file (default: the demo gallery)");
    program.choice("--demo", kDemoNames, flags->demo, "Open a demo, in place of any file");
    program.point("--from", flags->launch.from, "The eye at the start (default: a roomy spot indoors)");
    program.point("--to", flags->launch.to, "The point looked at");
    program.text("--trace", "OUT.csv", flags->trace, "Write the time and the eye at each step");
    declareMovement(program, flags->model.project);
    declareModelOptions(program, flags->model);
    return [flags] { startViewer(*flags); };
}

}  // namespace hullwalk
