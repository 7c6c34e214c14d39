#pragma once

#include <functional>

#include "core/base/math.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {

/// The real viewer on a display of its own, driven by real key presses. Nothing here waits for a fixed time: each
/// wait is for something that the viewer shows or writes, and throws if that never comes.
class Desktop {
public:
    Desktop();

    /// Starts the viewer with a trace, and waits until its title holds `title`.
    void launch(Words arguments, const std::string& title);

    void awaitTitle(const std::string& title);
    void await(const std::string& what, const std::function<bool()>& condition);

    /// Until the viewer has taken this many more steps, and so has drawn some frames.
    void awaitSteps(std::size_t steps = 45);

    /// Returns what xdotool prints.
    std::string xdotool(Words arguments) const;

    void press(const std::string& keys) const { xdotool({"key", keys}); }
    void holdUntil(const std::string& key, const std::string& what, const std::function<bool()>& condition);

    /// In the window's own coordinates.
    void pointAt(glm::ivec2 point) const;
    void click(glm::ivec2 point);

    /// Types a path into the dialog that the keys open.
    void choose(const std::string& keys, const std::string& file);

    /// Rows of time, x, y, z and contacts.
    [[nodiscard]] std::vector<std::vector<double>> trace() const;
    [[nodiscard]] glm::dvec3 eye() const;

    /// Presses Ctrl+Q, and returns the exit status.
    [[nodiscard]] int quit();

    [[nodiscard]] Process& viewer() { return *viewer_; }
    [[nodiscard]] const std::string& window() const { return window_; }

    Sandbox sandbox;

private:
    Process server_;
    std::optional<Process> viewer_;
    std::string window_;
};

}  // namespace hullwalk::test
