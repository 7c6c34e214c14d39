#include "app/viewer/draw_findings.h"

#include "app/ui/widgets.h"
#include "core/collision/draw.h"

namespace hullwalk {
namespace {

void drawClash(DebugDraw& draw, DebugDraw& onTop, const CollisionWorld& world, const Clash& clash) {
    const float size = std::max(clash.depth, 0.1f);
    world.octree().forEachIn(Box{clash.point, clash.point}.padded(size), [&](VolumeId id) {
        const std::uint32_t object = world.objectOf(id);
        if (object != clash.first && object != clash.second)
            return;
        const Ink ink = object == clash.first ? kAccentInk : kWarningInk;
        drawOutline(onTop, world.volumes().polytope(id), ink);
        drawSolid(draw, world.volumes().polytope(id), {glm::vec3(ink), 0.3f});
    });
    drawCircle(onTop, clash.point, clash.normal, 0.5f * size, kContactInk);
    drawArrow(onTop, clash.point, clash.point + size * clash.normal, kContactInk);
}

}  // namespace

void drawFindings(DebugDraw& draw, DebugDraw& onTop, const Workspace& workspace) {
    const Findings& findings = workspace.findings;
    if (findings.clashes && findings.shownClash)
        drawClash(draw, onTop, *workspace.world, (*findings.clashes)[*findings.shownClash]);
}

}  // namespace hullwalk
