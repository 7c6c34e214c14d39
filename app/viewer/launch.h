#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "core/io/load_model.h"
#include "core/motion/fly.h"
#include "core/volumes/build_volumes.h"

namespace hullwalk {

/// How the command line asks the viewer to begin.
struct Launch {
    std::vector<std::filesystem::path> files;  // the demo, if there are none
    LoadOptions load;                          // the unit and axis are for these files alone
    VolumeSettings volumes;
    ProbeKind probe = ProbeKind::Ball;
    std::optional<float> radius;  // m; by the scene's size if absent
    std::optional<glm::dvec3> from;
    std::optional<glm::dvec3> to;
    std::filesystem::path trace;  // none if empty
};

/// Opens the window, and returns when it is closed. Throws Error if it cannot begin.
void runViewer(Launch launch);

}  // namespace hullwalk
