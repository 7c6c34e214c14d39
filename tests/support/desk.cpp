#include "tests/support/desk.h"

#include <thread>

#include "core/base/stopwatch.h"

namespace hullwalk::test {

void Desk::open(std::vector<std::filesystem::path> files, const ProjectFlags& flags) {
    execute(Open{std::move(files), flags});
    settle();
}

void Desk::execute(const Command& command) {
    workspace.execute(command);
    takeEvents();
}

void Desk::update() {
    workspace.update();
    takeEvents();
}

void Desk::settle() {
    const Stopwatch watch;
    // One update may end a job, and only the next start the one that follows from that.
    for (int quiet = 0; quiet < 2; quiet = workspace.jobs().empty() ? quiet + 1 : 0) {
        if (watch.seconds() > 120)
            throw Error("waited in vain for the jobs to end");
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        update();
    }
}

void Desk::advance(double seconds, const Steering& steering) {
    for (long step = std::lround(seconds / kStepSeconds); step > 0; --step)
        workspace.advance(kStepSeconds, steering);
    takeEvents();
}

bool Desk::isRunning(Activity activity) const {
    return std::ranges::count(workspace.jobs(), activity, &JobStatus::activity) > 0;
}

void Desk::takeEvents() {
    for (const WorkspaceEvent& event : workspace.takeEvents()) {
        if (const Notice* notice = std::get_if<Notice>(&event))
            notices += notice->text + '\n';
        else if (const Failure* failure = std::get_if<Failure>(&event))
            failures += failure->text + '\n';
        else if (const NameWanted* name = std::get_if<NameWanted>(&event))
            nameWanted = *name;
    }
}

}  // namespace hullwalk::test
