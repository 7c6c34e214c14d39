#include "app/viewer/scene_view.h"

#include "app/render/glimpse.h"
#include "app/render/snapshots.h"
#include "app/ui/panels/volumes_panel.h"
#include "app/ui/widgets/widgets.h"
#include "app/viewer/draw_findings.h"
#include "core/collision/draw.h"
#include "core/collision/replay.h"

namespace hullwalk {
namespace {

constexpr double kStillSeconds = 0.35;
constexpr double kGlimpseSeconds = 1;  // between two, while the eye moves
constexpr Ink kCandidateInk{1, 0.85f, 0.15f, 1};
constexpr Ink kSelectedInk{0.1f, 0.95f, 1, 1};
constexpr Ink kFarthestInk{1, 1, 1, 1};

bool looksTheSame(const View& a, const View& b) {
    return a.camera == b.camera && a.size == b.size && a.nearPlane == b.nearPlane && a.quality == b.quality &&
           a.creases == b.creases && a.selected == b.selected && a.culprit == b.culprit && a.section == b.section &&
           a.pair == b.pair && a.propsRevision == b.propsRevision;
}

/// A scan or a level is often one object, and to tint all of the picture would point at nothing.
std::uint32_t worthTinting(const Scene& scene, std::uint32_t object) {
    return scene.objects().size() > 1 ? object : kNone;
}

}  // namespace

void SceneView::followScene() {
    const Scene& scene = workspace_.scene();
    const bool isNew = std::exchange(firstModel_, scene.models()[0]).lock() != scene.models()[0];
    stage_ = isNew && needsGlimpse(scene) ? Stage::GlimpseDue : Stage::Whole;
    if (showsGlimpse())
        takeGlimpse();
    else
        renderer_.setScene(scene);
    outlined_ = kNone;
    clustering_.start("", [models = showsGlimpse() ? std::vector(scene.models().begin(), scene.models().end())
                                                   : renderer_.uncut()](Progress& progress) {
        std::vector<LodClusters> all;
        all.reserve(models.size());
        for (const std::shared_ptr<const Model>& model : models)
            all.push_back(buildLodClusters(model, progress));
        return all;
    });
}

void SceneView::takeDetail() {
    std::optional<std::vector<LodClusters>> all = clustering_.poll();
    // Without the clusters, a software renderer would take seconds for each frame.
    if (!clustering_.isRunning() || (stage_ == Stage::GlimpseDrawn && !isSoftwareRenderer()))
        showWhole();
    else if (showsGlimpse() && sinceGlimpse_.seconds() > kGlimpseSeconds && shown_.camera.eye != glimpseEye_)
        takeGlimpse();
    if (all)
        for (LodClusters& clusters : *all)
            renderer_.adopt(std::move(clusters));
}

void SceneView::takeGlimpse() {
    glimpseEye_ = workspace_.navigator().shownCamera().eye;
    renderer_.setScene(glimpseOf(workspace_.scene(), glimpseEye_, workspace_.navigator().unseen()));
    sinceGlimpse_ = {};
    redraw();
}

void SceneView::showWhole() {
    if (std::exchange(stage_, Stage::Whole) == Stage::Whole)
        return;
    renderer_.setScene(workspace_.scene());
    redraw();
}

void SceneView::complete(View& view) {
    const Navigator& navigator = workspace_.navigator();
    const Scene& scene = workspace_.scene();
    view.camera = navigator.shownCamera();
    view.nearPlane = view.camera.nearWithin(navigator.roomAroundEye(), view.aspect());
    view.hidden = navigator.unseen();
    view.section = navigator.shownSection();
    if (const Findings& findings = workspace_.findings(); findings.clashes && findings.shownClash) {
        const Clash& clash = (*findings.clashes)[*findings.shownClash];
        view.pair = {clash.first, clash.second};
        view.section = navigator.plan ? view.section : View().section;
    }
    view.selected = worthTinting(scene, workspace_.selection().object);
    if (const std::optional<Obstacle>& obstacle = workspace_.telemetry().obstacle; obstacle && contacts.explain)
        view.culprit = worthTinting(scene, workspace_.world().objectOf(obstacle->volume));
    if (showsGlimpse()) {
        view.hidden = {};
        view.selected = view.culprit = kNone;
        view.pair = View().pair;
    }
    view.props = props_ = looks.propsOf(workspace_);
    drivenFrames_ += navigator.vehicle() != nullptr && navigator.vehicle()->isMoving() ? 1 : 0;
    view.propsRevision = workspace_.playground().revision() + drivenFrames_;
}

bool SceneView::update(View view, bool refine) {
    complete(view);
    const OverlayOptions& options = workspace_.overlays;
    const float grid = options.nearby / 4;
    const bool follows = options.nearbyOnly && options.volumes != VolumeOverlay::None;
    FixedKey key{options,
                 follows ? glm::round(view.camera.eye / grid) * grid : glm::vec3(0),
                 workspace_.navigator().unseen(),
                 options.reach && !view.hasGhosts() ? workspace_.surveys().reach() : nullptr,
                 options.traps && !view.hasGhosts() ? workspace_.surveys().faults() : nullptr,
                 options.gaps ? workspace_.findings().audit : nullptr,
                 workspace_.exportPreview()};
    bool changed = !looksTheSame(view, shown_);
    if (key != fixedKey_) {
        drawFixed(key);
        fixedKey_ = std::move(key);
        changed = true;
    }
    const std::size_t before = marks_.digest() + onTop_.digest();
    drawMarks(view.camera.eye);
    changed |= marks_.digest() + onTop_.digest() != before;

    shown_ = view;
    if (changed) {
        stillFor_ = {};
        wantsRefining_ = refine && view.quality == Quality::Light;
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
    stage_ = showsGlimpse() ? Stage::GlimpseDrawn : stage_;
    return changed;
}

Image SceneView::bestPicture() {
    View view = shown_;
    if (showsGlimpse()) {
        showWhole();
        complete(view);
    }
    view.quality = Quality::High;
    renderer_.render(view, std::array{&fixed_, &marks_, &onTop_});
    return renderer_.capture();
}

std::string SceneView::snapshot(const Topic& topic) {
    showWhole();
    redraw();
    return snapshotOf(topic, workspace_.scene(), workspace_.visibility().hidden, renderer_);
}

void SceneView::drawFixed(const FixedKey& key) {
    const CollisionWorld& world = workspace_.world();
    fixed_.clear();
    if (key.reach)
        drawReach(fixed_, *key.reach, 0.08f * workspace_.project().body.radius);
    if (key.faults)
        drawFaults(fixed_, *key.faults, workspace_.project().body);
    if (key.preview)
        drawPreview(fixed_, *key.preview);
    else if (key.audit)
        drawGaps(fixed_, workspace_, *key.audit, key.hidden);
    if (key.options.volumes != VolumeOverlay::None) {
        const Box region =
            key.options.nearbyOnly ? Box{key.centre, key.centre}.padded(key.options.nearby) : world.bounds();
        drawVolumes(fixed_, {&world, {key.hidden}}, region, key.options.volumes == VolumeOverlay::Solids);
    }
    const auto depth = static_cast<std::uint32_t>(key.options.indexDepth);
    if (key.options.index && world.octree() != nullptr)
        drawOctree(fixed_, *world.octree(), depth, depth);
    else if (key.options.index)
        drawBvh(fixed_, world.tree(), depth, depth);
}

void SceneView::drawMarks(glm::vec3 eye) {
    marks_.clear();
    onTop_.clear();
    drawNavigation(marks_, onTop_, workspace_, eye);
    drawBodyOverlays(marks_, onTop_, workspace_.playground(), eye);
    drawFindings(marks_, onTop_, workspace_, eye);
    if (const StepReplay& replay = workspace_.navigator().controller.options.replay; replay.frozen) {
        const RecordedStep& step = workspace_.telemetry().steps[static_cast<std::size_t>(replay.back)];
        drawRecordedStep(marks_, onTop_, workspace_.world(), step, replay.volumeIn(step), eye);
        return;
    }
    drawContacts();
    drawSelection(eye);
}

void SceneView::drawContacts() {
    const CollisionWorld& world = workspace_.world();
    const Telemetry& telemetry = workspace_.telemetry();
    const float radius = workspace_.navigator().controller.body().radius;
    if (contacts.candidates) {
        for (const VolumeId id : telemetry.queries.candidates())
            drawOutline(marks_, world.volumes().polytope(id), kCandidateInk);
        drawMark(onTop_, telemetry.move.probe, 0.03f * radius, kCandidateInk);
    }
    const Ink ink{glm::vec3(kContactInk), workspace_.navigator().vehicle() != nullptr ? 1 : telemetry.contactOpacity()};
    if (!contacts.contacts || ink.a == 0)
        return;
    // The last one stays for a moment, so that one can back away and look at it.
    std::span<const MoveContact> shown = telemetry.move.contacts.all();
    if (shown.empty() && telemetry.contactOpacity() > 0)
        shown = {&telemetry.log[0].contact, 1};
    for (const MoveContact& contact : shown) {
        drawContact(marks_, world, contact, radius, ink);
        drawOutline(marks_, world.volumes().polytope(contact.volume), ink);
    }
}

void SceneView::drawSelection(glm::vec3 eye) {
    const Selection& selection = workspace_.selection();
    if (selection.object == kNone || workspace_.navigator().unseen().contains(selection.object))
        return;
    if (selection.volume == kNone) {
        if (std::exchange(outlined_, selection.object) != selection.object)
            outline_.emplace(workspace_.scene().objects()[selection.object]);
        outline_->draw(marks_, eye, kSelectedInk);
        outline_->draw(onTop_, eye, {glm::vec3(kSelectedInk), 0.25f});
        return;
    }
    const Polytope volume = workspace_.world().volumes().polytope(selection.volume);
    if (const GrowthReplay& growth = workspace_.tools.growth; growth.shown) {
        drawGrowth(onTop_, volume, static_cast<std::size_t>(growth.vertices));
        return;
    }
    drawSolid(marks_, volume, {glm::vec3(kSelectedInk), 0.2f});
    drawOutline(onTop_, volume, kSelectedInk);
    drawFarthest(onTop_, volume, kFarthestShown, kFarthestInk);
}

}  // namespace hullwalk
