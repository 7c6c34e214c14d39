#pragma once

#include "core/scene/scene.h"
#include "tests/bench/results.h"

namespace hullwalk::bench {

/// A frame of 1280 by 720 pixels, from where a visit begins and towards the middle, beside F3D's where that is
/// installed. Neither has ambient occlusion or anti-aliasing; ours has shadows.
void timeFrames(const Model& model, const Report& report);

}  // namespace hullwalk::bench
