#include "app/viewer/scene_view.h"

#include "app/ui/panels/volumes_panel.h"
#include "app/ui/widgets/widgets.h"
#include "app/viewer/draw_findings.h"
#include "core/collision/draw.h"
#include "core/collision/replay.h"

namespace hullwalk {
namespace {

constexpr double kStillSeconds = 0.35;
constexpr Ink kCandidateInk{1, 0.85f, 0.15f, 1};
constexpr Ink kSelectedInk{0.1f, 0.95f, 1, 1};
constexpr Ink kFarthestInk{1, 1, 1, 1};

bool looksTheSame(const View& a, const View& b) {
    return a.camera == b.camera && a.size == b.size && a.nearPlane == b.nearPlane && a.quality == b.quality &&
           a.creases == b.creases && a.selected == b.selected && a.culprit == b.culprit && a.section == b.section &&
           a.propsRevision == b.propsRevision;
}

}  // namespace

void SceneView::adopt(const Workspace& workspace) {
    renderer_.setScene(workspace.scene);
    fixedKey_.reset();
}

bool SceneView::update(const Contents& contents) {
    const OverlayOptions& options = contents.overlays;
    const float grid = options.nearby / 4;
    const bool follows = options.nearbyOnly && options.volumes != VolumeOverlay::None;
    FixedKey key{options,
                 follows ? glm::round(contents.view.camera.eye / grid) * grid : glm::vec3(0),
                 {contents.view.hidden.begin(), contents.view.hidden.end()},
                 options.reach ? contents.workspace.findings.reach : nullptr,
                 options.gaps ? contents.workspace.findings.audit : nullptr};
    bool changed = !looksTheSame(contents.view, shown_);
    if (key != fixedKey_) {
        drawFixed(contents, key);
        fixedKey_ = std::move(key);
        changed = true;
    }
    const std::size_t before = marks_.digest() + onTop_.digest();
    drawMarks(contents);
    changed |= marks_.digest() + onTop_.digest() != before;

    View view = shown_ = contents.view;
    if (changed) {
        stillFor_ = {};
        wantsRefining_ = contents.refine && view.quality == Quality::Light;
    } else if (wantsRefining_ && stillFor_.seconds() > kStillSeconds) {
        wantsRefining_ = false;
        view.quality = Quality::Standard;
        view.asBefore = true;
    } else {
        return false;
    }
    if (isSoftwareRenderer())
        view.mostOverlayPoints = view.quality == Quality::Light ? 50'000 : 200'000;
    renderer_.render(view, std::array{&fixed_, &marks_, &onTop_});
    return changed;
}

Image SceneView::bestPicture(View view) {
    view.quality = Quality::High;
    renderer_.render(view, std::array{&fixed_, &marks_, &onTop_});
    return renderer_.capture();
}

void SceneView::drawFixed(const Contents& contents, const FixedKey& key) {
    const CollisionWorld& world = *contents.workspace.world;
    fixed_.clear();
    if (key.reach)
        drawReach(fixed_, *key.reach, 0.08f * contents.workspace.project.body.radius);
    if (key.audit)
        drawGaps(fixed_, contents.workspace, *key.audit, key.hidden);
    if (key.options.volumes != VolumeOverlay::None) {
        const Box region =
            key.options.nearbyOnly ? Box{key.centre, key.centre}.padded(key.options.nearby) : world.bounds();
        drawVolumes(fixed_, {&world, key.hidden}, region, key.options.volumes == VolumeOverlay::Solids);
    }
    if (const auto depth = static_cast<std::uint32_t>(key.options.octreeDepth); key.options.octree)
        drawBvh(fixed_, world.tree(), depth, depth);
}

void SceneView::drawMarks(const Contents& contents) {
    const CollisionWorld& world = *contents.workspace.world;
    const Telemetry& telemetry = contents.telemetry;
    marks_.clear();
    onTop_.clear();
    contents.drawMore(marks_, onTop_);
    const glm::vec3 eye = contents.view.camera.eye;
    drawFindings(marks_, onTop_, contents.workspace, contents.tools, telemetry, eye);
    if (const StepReplay& replay = contents.tools.replay; replay.frozen) {
        const RecordedStep& step = telemetry.steps[static_cast<std::size_t>(replay.back)];
        drawRecordedStep(marks_, onTop_, world, step, replay.volumeIn(step), eye);
        return;
    }
    if (contents.contacts.candidates) {
        for (const VolumeId id : telemetry.queries.candidates())
            drawOutline(marks_, world.volumes().polytope(id), kCandidateInk);
        drawMark(onTop_, telemetry.move.probe, 0.03f * contents.probeRadius, kCandidateInk);
    }
    if (contents.contacts.contacts) {
        // The last one stays, so that one can back away and look at it.
        std::span<const MoveContact> contacts = telemetry.move.contacts.all();
        if (contacts.empty() && !telemetry.log.empty())
            contacts = {&telemetry.log[0].contact, 1};
        for (const MoveContact& contact : contacts) {
            drawContact(marks_, world, contact, contents.probeRadius, kContactInk);
            drawOutline(marks_, world.volumes().polytope(contact.volume), kContactInk);
        }
    }
    if (const VolumeId id = contents.workspace.selection.volume; id != kNone && contents.tools.growth.shown) {
        drawGrowth(onTop_, world.volumes().polytope(id), static_cast<std::size_t>(contents.tools.growth.vertices));
    } else if (id != kNone) {
        const Polytope body = world.volumes().polytope(id);
        drawSolid(marks_, body, {glm::vec3(kSelectedInk), 0.2f});
        drawOutline(onTop_, body, kSelectedInk);
        drawFarthest(onTop_, body, kFarthestShown, kFarthestInk);
    }
}

}  // namespace hullwalk
