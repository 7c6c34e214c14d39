#pragma once

#include "app/workspace/options.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// The small things that change often: the chosen clash, the way on foot, measurements and what blocks the camera.
void drawFindings(DebugDraw& draw, DebugDraw& onTop, const Workspace& workspace, const ToolOptions& tools,
                  const Telemetry& telemetry, glm::vec3 eye);

void drawReach(DebugDraw& draw, const Reach& reach, float lift);

/// The volumes of the objects that are seen, coloured by their gaps, and the triangles that are bare.
void drawGaps(DebugDraw& draw, const Workspace& workspace, const Audit& audit, std::span<const std::uint8_t> unseen);

/// One recorded step: the probe, the octree's cells, the candidates, and the planes of the chosen one.
void drawRecordedStep(DebugDraw& draw, DebugDraw& onTop, const CollisionWorld& world, const RecordedStep& step,
                      VolumeId chosen, glm::vec3 eye);

}  // namespace hullwalk
