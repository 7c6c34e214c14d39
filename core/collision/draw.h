#pragma once

#include "core/base/debug_draw.h"
#include "core/collision/sweeper.h"

namespace hullwalk {

void drawBox(DebugDraw& draw, const Box& box, Ink ink);
void drawOutline(DebugDraw& draw, const Polytope& polytope, Ink ink);
void drawSolid(DebugDraw& draw, const Polytope& polytope, Ink ink);

/// Three short lines through the point.
void drawMark(DebugDraw& draw, glm::vec3 point, float size, Ink ink);

void drawCircle(DebugDraw& draw, glm::vec3 centre, glm::vec3 normal, float radius, Ink ink);
void drawArrow(DebugDraw& draw, glm::vec3 from, glm::vec3 to, Ink ink);

/// Shaded, with only the side that faces the eye.
void drawProbe(DebugDraw& draw, const Probe& probe, glm::vec3 eye, Ink ink);

/// The contact's point, its normal, and a patch of the plane that stopped the probe.
void drawContact(DebugDraw& draw, const CollisionWorld& world, const Contact& contact, float size, Ink ink);

/// The centroid, and a line from it to each of the first few vertices: the farthest.
void drawFarthest(DebugDraw& draw, const Polytope& polytope, std::size_t vertices, Ink ink);

/// Each of the volumes that overlap the region in a colour of its own, as an outline and, if asked, a solid.
void drawVolumes(DebugDraw& draw, const QueryContext& context, const Box& region, bool solid);

/// The bounds of the nodes from `shallowest` to `deepest`, coloured by their depth.
void drawBvh(DebugDraw& draw, const BoxTree& bvh, std::uint32_t shallowest, std::uint32_t deepest);

/// The cubes of the cells from `shallowest` to `deepest`, coloured by their level.
void drawOctree(DebugDraw& draw, const Octree& octree, std::uint32_t shallowest, std::uint32_t deepest);

}  // namespace hullwalk
