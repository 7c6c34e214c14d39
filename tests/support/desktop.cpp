#include "tests/support/desktop.h"

#include <thread>

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/files/files.h"

namespace hullwalk::test {

Desktop::Desktop()
    : server_(sandbox, "server",
              {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1200x800x24"}) {
    await("a display", [&] { return readFile(sandbox / "server.out").ends_with('\n'); });
    sandbox.display = std::string(":").append(trimmed(readFile(sandbox / "server.out")));
}

void Desktop::launch(Words arguments, const std::string& title) {
    arguments.insert(arguments.begin(), {HULLWALK_PROGRAM, "--trace", sandbox.write("trace.csv", "")});
    viewer_.emplace(sandbox, "viewer", arguments);
    awaitTitle(title);
    xdotool({"windowfocus", "--sync", window_});
    awaitSteps();
}

void Desktop::awaitTitle(const std::string& title) {
    await("the title " + title, [&] {
        window_ = trimmed(xdotool({"search", "--onlyvisible", "--name", title}));
        return !window_.empty();
    });
}

void Desktop::await(const std::string& what, const std::function<bool()>& condition) {
    constexpr double kPatience = 90;
    for (const Stopwatch watch; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(40))) {
        if (viewer_ && viewer_->wait(0))
            throw Error("the viewer ended before " + what + ": " + readFile(sandbox / "viewer.err"));
        if (watch.seconds() > kPatience)
            throw Error("waited in vain for " + what);
    }
}

void Desktop::awaitSteps(std::size_t steps) {
    const std::size_t due = trace().size() + steps;
    await("more steps", [&] { return trace().size() >= due; });
}

std::string Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return sandbox.run(arguments).out;
}

void Desktop::holdUntil(const std::string& key, const std::string& what, const std::function<bool()>& condition) {
    xdotool({"keydown", key});
    await(what, condition);
    xdotool({"keyup", key});
    awaitSteps();
}

void Desktop::pointAt(glm::ivec2 point) const {
    xdotool({"mousemove", "--window", window_, std::to_string(point.x), std::to_string(point.y)});
}

void Desktop::click(glm::ivec2 point) {
    pointAt(point);
    xdotool({"click", "1"});
    awaitSteps();
}

void Desktop::choose(const std::string& keys, const std::string& file) {
    press(keys);
    xdotool({"type", "--delay", "4", file});
    press("Return");
    awaitSteps(90);
}

std::vector<std::vector<double>> Desktop::trace() const {
    const std::string text = readFile(sandbox / "trace.csv");
    std::string_view wholeLines = std::string_view(text).substr(0, text.rfind('\n') + 1);
    (void)takeLine(wholeLines);
    return numberRows(wholeLines);
}

glm::dvec3 Desktop::eye() const {
    const std::vector<double> last = trace().back();
    return {last[1], last[2], last[3]};
}

int Desktop::quit() {
    press("ctrl+q");
    return viewer_->wait(60).value_or(-1);
}

}  // namespace hullwalk::test
