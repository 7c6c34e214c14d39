#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// Viewpoints and routes: keep, name, edit and play them. `here` is the camera's own place as a viewpoint.
void toursPanel(Project& project, TourState& tour, const Viewpoint& here, Requests& requests);

/// Adds it under the first number that is free, and returns its name.
std::string keepViewpoint(Project& project, Viewpoint viewpoint);

}  // namespace hullwalk
