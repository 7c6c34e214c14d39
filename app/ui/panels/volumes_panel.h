#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// How many of a selected volume's farthest vertices are joined to its centroid in the view.
inline constexpr std::size_t kFarthestShown = 4;

/// `wanted` holds the settings as they are being edited, until a rebuild takes them.
void volumesPanel(const Workspace& workspace, VolumeSettings& wanted, OverlayOptions& overlays, Requests& requests);

}  // namespace hullwalk
