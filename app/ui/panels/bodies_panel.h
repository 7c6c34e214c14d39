#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// What to add, how it behaves, and the clock.
void bodiesPanel(const Workspace& workspace, BodyOptions& options, Commands& commands);

/// The funnel of pairs, the switches of detection, and its overlays.
void pairsPanel(const BodyReadout& readout, BodyOptions& options);

void energyPanel(const BodyReadout& readout);

}  // namespace hullwalk
