#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/workspace/demos.h"
#include "core/project/project_flags.h"

namespace hullwalk {

/// How the command line asks the viewer to begin.
struct Launch {
    std::vector<std::filesystem::path> files;  // a demo, if there are none
    Demo demo = Demo::Gallery;
    ProjectFlags flags;  // all but the limits and the probe are for these files alone
    std::optional<glm::dvec3> from;
    std::optional<glm::dvec3> to;
    std::filesystem::path trace;  // none if empty
};

/// Opens the window, and returns when it is closed. Throws Error if it cannot begin.
void runViewer(const Launch& launch);

}  // namespace hullwalk
