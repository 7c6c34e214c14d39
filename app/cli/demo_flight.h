#pragma once

#include "app/cli/model_flags.h"

namespace hullwalk {

/// What the program does with no display and no model: flies a short path through the demo, prints what it hit and
/// how long that took, and writes a picture to the current folder, under a name that is not yet taken.
void flyThroughDemo(ModelFlags flags);

}  // namespace hullwalk
