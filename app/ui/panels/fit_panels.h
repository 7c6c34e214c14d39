#pragma once

#include "app/workspace/options.h"

// How well the volumes fit.

namespace hullwalk {

void comparePanel(const Workspace& workspace, Requests& requests);
void auditPanel(Workspace& workspace, OverlayOptions& overlays, Requests& requests);

/// The colour of a gap, from blue for none to red for `widest` and beyond.
[[nodiscard]] glm::vec3 gapInk(float gap, float widest);

/// m; the gap that the colour map shows as red.
[[nodiscard]] float gapScale(const Audit& audit);

}  // namespace hullwalk
