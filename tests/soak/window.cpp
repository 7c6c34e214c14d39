#include <fmt/core.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <fstream>

#include "core/files/files.h"
#include "tests/soak/soak.h"
#include "tests/support/desktop.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

double residentMegabytes(pid_t process) {
    double pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// A room with a rough floor, whose far wall tells which version of it is open.
std::string roomText(float depth) {
    Random random(1);
    return objText({box({0, -1, -depth}, {4, 3, 4}), terrain(random, 4, 70, 0.03f)});
}

/// The reader of a small file ends too soon to be seen among the processes.
void rewriteAndAwaitReading(Desktop& desktop, const std::string& name, const std::string& text) {
    const int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    inotify_add_watch(watch, std::filesystem::path(desktop.sandbox / name).parent_path().c_str(), IN_ACCESS);
    writeFile(desktop.sandbox / name, text);
    desktop.await("the reading of the changed file", [&] {
        std::string events(4096, '\0');
        return read(watch, events.data(), events.size()) > 0 && events.find(name) != std::string::npos;
    });
    close(watch);
}

}  // namespace

bool soakWindow(int actions) {
    Desktop desktop;
    Random random(2);
    const std::string slow = desktop.sandbox.write("slow.obj", objText({terrain(random, 100, 600, 0.1f)}));
    desktop.launch({desktop.sandbox.write("room-0.obj", roomText(1)), "--no-cache", "--mode", "fly"}, "room-0.obj");
    std::vector<double> memory;
    for (int round = 1; 3 * (round - 1) < actions; ++round) {
        const std::string name = fmt::format("room-{}.obj", round);
        desktop.choose("ctrl+o", desktop.sandbox.write(name, roomText(1)));
        desktop.awaitTitle(name);

        desktop.press("ctrl+o");
        desktop.xdotool({"type", "--delay", "4", slow});
        desktop.press("Return");
        const std::string children = fmt::format("/proc/{}/task", desktop.viewer().id());
        const auto isReading = [&] {
            std::error_code gone;
            return std::any_of(std::filesystem::directory_iterator(children, gone), {}, [](const auto& thread) {
                return std::ifstream(thread.path() / "children").peek() != EOF;
            });
        };
        desktop.await("the reader", isReading);
        desktop.await("the end of the reader", [&] { return desktop.press("Escape"), !isReading(); });
        desktop.awaitSteps();
        desktop.awaitTitle(name);

        // A changed file is read and built again.
        rewriteAndAwaitReading(desktop, name, roomText(2));
        desktop.awaitSteps(90);
        memory.push_back(residentMegabytes(desktop.viewer().id()));
        if (round % 10 == 0)
            fmt::print("  after {} actions: {:.0f} MB\n", 3 * round, memory.back());
    }
    const auto quarter = std::ssize(memory) / 4;
    const double early = *std::max_element(memory.begin(), memory.begin() + 2 * quarter + 1);
    const double late = *std::max_element(memory.end() - quarter - 1, memory.end());
    fmt::print("  at most {:.0f} MB in the first half, and {:.0f} MB in the last quarter\n", early, late);
    return desktop.quit() == 0 && late < 1.1 * early;
}

}  // namespace hullwalk::test
