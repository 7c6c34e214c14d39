// What the viewer works out about a scene on request, beside the frame loop.
#include "app/viewer/viewer.h"
#include "core/export/plan_picture.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "core/navigation/places.h"

namespace hullwalk {
namespace {

/// What a job needs to query the world as the walker meets it. It owns all of that.
struct WalkersWorld {
    std::shared_ptr<const CollisionWorld> world;
    std::vector<std::uint8_t> ignored;
    WalkSettings body;

    [[nodiscard]] Sweeper sweeper() const {
        Sweeper made(*world);
        made.ignore(ignored);
        return made;
    }
};

/// As a curve, these keep to the straight lines.
std::vector<glm::vec3> closelySpaced(std::span<const glm::vec3> corners, float spacing) {
    std::vector points{corners[0]};
    for (std::size_t leg = 1; leg < corners.size(); ++leg) {
        const float pieces = std::ceil(glm::distance(corners[leg - 1], corners[leg]) / spacing);
        for (int piece = 1; piece <= static_cast<int>(pieces); ++piece)
            points.push_back(glm::mix(corners[leg - 1], corners[leg], static_cast<float>(piece) / pieces));
    }
    return points;
}

}  // namespace

void Viewer::inquire(std::string title, std::function<Finish(Progress&)> work) {
    inquiry_.start(std::move(title), std::move(work));
}

void Viewer::carryOutInquiries(const Requests& requests) {
    const Scene& scene = workspace_.scene;
    const std::shared_ptr<const CollisionWorld>& world = workspace_.world;
    const VolumeSettings& volumes = workspace_.project.volumes;
    if (requests.findClashes)
        inquire("Finding clashes", [this, world](Progress& progress) -> Finish {
            std::vector<Clash> clashes = findClashes(*world, progress);
            std::ranges::stable_sort(clashes, std::greater(), &Clash::depth);
            return [this, clashes] { workspace_.findings.clashes = clashes; };
        });
    if (requests.audit)
        inquire("Auditing the volumes", [this, scene, world, volumes](Progress& progress) -> Finish {
            const auto audit = std::make_shared<const Audit>(
                auditVolumes(scene, *world, measuringTolerance(scene, volumes), progress));
            return [this, audit] { workspace_.findings.audit = audit; };
        });
    if (const std::optional<std::uint32_t> object = requests.compare) {
        VolumeSettings settings = volumes;
        settings.tolerance = measuringTolerance(scene, volumes);
        const std::string subject = object == kNone ? "The whole scene" : scene.objects()[*object].source->name;
        inquire("Comparing the kinds of volume",
                [this, subject, settings,
                 part = object == kNone ? scene : scene.only(std::array{*object})](Progress& progress) -> Finish {
                    return [this, found = Comparison{subject, compareKinds(part, settings, progress)}] {
                        workspace_.findings.comparison = found;
                    };
                });
    }
    if (requests.takeMeTo)
        takeMeTo(*requests.takeMeTo);
    if (requests.reachFromHere) {
        reachAsked_.reset();
        workspace_.findings.reach.reset();
    }
    carryOutExports(requests);
}

void Viewer::carryOutExports(const Requests& requests) {
    const Scene& scene = workspace_.scene;
    if (const std::optional<std::filesystem::path>& file = requests.exportTo) {
        for (const ProjectModel& model : workspace_.project.models)
            refuseSameFile(model.file, *file);
        const ExportSettings settings = settledFor(interface_.exportSettings, *file);
        const float tolerance = measuringTolerance(scene, workspace_.project.volumes);
        writing_.start("Exporting the volumes",
                       [=, this, file = *file, world = workspace_.world,
                        passable = workspace_.passable](Progress& progress) -> Finish {
                           const auto volumes = [&]() -> const VolumeSet& { return world->volumes(); };
                           const std::string summary =
                               exportVolumes(scene, passable, volumes, tolerance, settings, file, progress);
                           return [=, this] { interface_.notify("Saved " + file.string() + ": " + summary); };
                       });
    }
    if (const std::shared_ptr<const Reach> reach = workspace_.findings.reach; reach && requests.savePlan) {
        const WalkSettings& body = reachAsked_ ? reachAsked_->first : workspace_.project.body;
        writeFile(*requests.savePlan,
                  encodePng(planPicture(storeysOf(*reach, scene, sweeper_), reach->start, scene, sweeper_, body)));
        interface_.notify("Saved " + requests.savePlan->string());
    }
}

void Viewer::followReach() {
    const WalkSettings& body = workspace_.project.body;
    if (!interface_.overlays.reach) {
        reachAsked_.reset();
        mapping_.cancel();
    }
    if (!interface_.overlays.reach || (reachAsked_ && reachAsked_->first == body && reachAsked_->second == ignored_))
        return;
    reachAsked_ = {body, ignored_};
    // From the air, or from outside, it starts where it last did, or else where a visit begins.
    const std::shared_ptr<const Reach>& last = workspace_.findings.reach;
    std::optional<glm::vec3> eye =
        standingNear(sweeper_, body, last ? last->start + 0.5f * body.height * kUp : pilot_.camera().eye);
    eye = eye ? eye : standingNear(sweeper_, body, start_.eye);
    if (!eye) {
        interface_.overlays.reach = false;
        interface_.notify("There is no room for this body to stand here");
        return;
    }
    mapping_.start("Finding where you can go",
                   [this, walkers = WalkersWorld{workspace_.world, ignored_, body},
                    feet = *eye - body.eyeHeight * kUp](Progress& progress) -> Finish {
                       const auto reach = std::make_shared<const Reach>(
                           NavMesh(walkers.sweeper(), walkers.body, feet, {}, progress).reach());
                       return [this, reach] { workspace_.findings.reach = reach; };
                   });
}

void Viewer::takeMeTo(glm::vec3 point) {
    leaveVehicle();
    interface_.tools.click = ClickTool::Select;
    const WalkSettings& body = workspace_.project.body;
    const std::optional<glm::vec3> from = standingNear(sweeper_, body, pilot_.exactCamera().eye);
    const std::optional<glm::vec3> to = standingNear(sweeper_, body, point);
    if (!from || !to) {
        interface_.notify(from ? "There is no room for you there" : "There is no ground under you to start from");
        return;
    }
    inquire(
        "Finding a way",
        [this, walkers = WalkersWorld{workspace_.world, ignored_, body}, from = *from,
         to = *to](Progress& progress) -> Finish {
            const glm::vec3 down = -walkers.body.eyeHeight * kUp;
            try {
                return [this, path = findFootpath(walkers.sweeper(), walkers.body, from + down, to + down, progress)] {
                    workspace_.findings.footpath = path;
                    Camera camera = pilot_.camera();
                    camera.eye = path.eyes[0];
                    jumpTo(camera, MoveMode::Walk);
                    errandCurve_ = RouteCurve(closelySpaced(path.eyes, 0.4f * workspace_.project.body.radius), false);
                    errand_ = {.playing = errandCurve_.length() > 0};
                };
            } catch (const Error& error) {
                // To be told no is an answer, and needs no dialog.
                return [this, answer = std::string(error.what())] {
                    workspace_.findings.footpath.reset();
                    interface_.notify(answer);
                };
            }
        });
}

}  // namespace hullwalk
