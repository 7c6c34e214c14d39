#pragma once

#include <functional>

#include "app/workspace/workspace.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {

/// A workspace with no window, whose background jobs are taken only when a test asks for that.
class Desk {
public:
    /// Opens the files, and waits for them.
    void open(std::vector<std::filesystem::path> files, const ProjectFlags& flags = {});

    void execute(const Command& command);

    /// Once, as a frame would.
    void update();

    /// Until no job runs.
    void settle();

    /// In frames of one step.
    void advance(double seconds, const Steering& steering = {});

    [[nodiscard]] bool isRunning(Activity activity) const;
    [[nodiscard]] glm::dvec3 eye() const { return workspace.navigator().here().eye; }

    Sandbox sandbox;
    Workspace workspace{{.noCache = true}};
    std::string notices;  // all so far, a line each
    std::string failures;
    std::optional<NameWanted> nameWanted;

private:
    void takeEvents();
};

}  // namespace hullwalk::test
