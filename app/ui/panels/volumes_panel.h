#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// How many of a selected volume's farthest vertices are joined to its centroid in the view.
inline constexpr std::size_t kFarthestShown = 4;

/// In the order of IndexKind.
inline constexpr std::array<const char*, kIndexKindNames.size()> kIndexLabels{"BVH", "Octree"};

/// The settings of the volumes, their overlays, and the selected one.
class VolumesPanel {
public:
    void draw(const Workspace& workspace, OverlayOptions& overlays, Commands& commands);

private:
    VolumeSettings known_;   // the document's, when last seen
    VolumeSettings wanted_;  // as they are being edited, until a rebuild takes them
};

}  // namespace hullwalk
