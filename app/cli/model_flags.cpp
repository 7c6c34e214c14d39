#include "app/cli/model_flags.h"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <unistd.h>

#include <future>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/unicode.h"
#include "core/geometry/bounding.h"
#include "core/navigation/footpath.h"
#include "core/project/free_places.h"

namespace hullwalk {
namespace {

constexpr std::array<const char*, 2> kAxisNames{"y", "z"};

double readUnit(const std::string& text) {
    for (const NamedUnit& unit : kUnits)
        if (lowercase(text) == unit.name)
            return unit.metres;
    const std::optional<double> metres = parseNumber(text);
    if (!metres || !(*metres >= 1e-12 && *metres <= 1e12))
        throw Error("m, cm, mm, in, ft or a positive number of metres");
    return *metres;
}

Scene loadWithProgress(const Project& project, const LoadOptions& options, Cache& cache) {
    Scene scene;
    withProgress([&](Progress& progress) { scene = loadScene(project, options, cache, progress); });
    return scene;
}

}  // namespace

std::string ModelFlags::fileNames() const {
    return printable(fmt::format("{}", fmt::join(files, " + ")));
}

void declareModelOptions(const Arguments& arguments, ModelFlags& flags) {
    const Arguments model = arguments.group("Model");
    model.value("--units", "m|cm|mm|in|ft|NUMBER", "One unit of the file (default: what it declares, else m)",
                [&flags](const std::string& text) { flags.project.load.unit = readUnit(text); });
    model.choice("--up", kAxisNames, flags.project.load.up,
                 "The file's up axis (default: what it declares, else its format's custom)");
    model.choice("--volume", kVolumeKindNames, flags.project.kind, "The kind of volume (default: tight)");
    model.number("--tolerance", "METRES", flags.project.tolerance, {0, 1000},
                 "How far a volume may stand off the surface (default: 0.02, less for small models)");
    model.number("--clearance", "METRES", flags.project.clearance, {kLeastClearance, 1000},
                 "The radius of the smallest ball for which compact volumes are right (default: 0.2)");
    model.each("--keep-free", "X,Y,Z", "A place where such a ball can be, besides outside and at the start",
               [&flags](const std::string& text) { flags.project.keepFree.push_back(Arguments::readPoint(text)); });
    model.number("--planes", "N", flags.project.maxPlanes, {kLeastPlaneBudget, 256},
                 "The most planes of a single volume (default: 32)");
    model.choice("--index", kIndexKindNames, flags.project.index,
                 "What finds the volumes nearby; the answers are the same (default: bvh, the faster)");
    model.number("--threads", "N", flags.project.load.limits.threads, {1, 4096}, "Worker threads (default: all cores)");

    model.flag("--no-cache", flags.project.noCache, "Neither read nor write the cache of models and volumes");
    model.number("--cache-after", "SECONDS", flags.project.cacheAfter, {0, 1e6},
                 "Cache only the models and volumes that took this long (default: 0.1)");
    model.text("--colliders", "FILE", flags.project.colliders,
               "Convex hulls made elsewhere, to use in place of our own");
    model.value("--collider-units", "m|cm|mm|in|ft|NUMBER", "One unit of that file (default: as for the model)",
                [&flags](const std::string& text) { flags.project.colliderLoad.unit = readUnit(text); });
    model.choice("--collider-up", kAxisNames, flags.project.colliderLoad.up,
                 "That file's up axis (default: as for the model)");

    for (const bool passable : {true, false})
        model.each(passable ? "--passable" : "--solid", "GLOB",
                   passable ? "Objects to pass through, by name or IFC class; doors are by default"
                            : "Objects to make solid again",
                   [&flags, passable](const std::string& glob) {
                       flags.project.passRules.push_back({glob, passable});
                   });

    ImportLimits& limits = flags.project.load.limits;
    const Arguments bounded = arguments.group("Limits on a model");
    bounded.number("--max-bytes", "N", limits.bytes, {1, 1e15}, "Of one file (default: 16e9)");
    bounded.number("--max-triangles", "N", limits.triangles, {1, 1.4e9}, "With each instance counted (default: 200e6)");
    bounded.number("--max-nesting", "N", limits.nesting, {1, 1e4}, "Nodes within nodes (default: 1000)");
    bounded.number("--max-texture", "PIXELS", limits.textureSide, {1, 1e5}, "A texture's longer side (default: 16384)");
    bounded.number("--max-seconds", "S", limits.seconds, {0.001, 1e6},
                   "To read it (default: 15, and 3 more for each megabyte)");
    bounded.number("--max-memory", "BYTES", limits.memory, {1, 1e15},
                   "To read it (default: two thirds of the machine's)");
}

void declareModel(const Arguments& arguments, ModelFlags& flags) {
    arguments.required().list("FILE", "", flags.files, "The models, as one scene; or a maze, or a scene file");
    declareModelOptions(arguments, flags);
}

void declareMovement(const Arguments& arguments, ProjectFlags& flags) {
    const Arguments movement = arguments.group("Movement");
    movement.choice("--mode", kMoveModeNames, flags.mode,
                    "How to move (default: as the scene file says; walk in a maze; else fly)");
    movement.choice("--probe", kProbeKindNames, flags.probe,
                    "In flight, a ball slides and a point ahead stops (default: ball)");
    declareBody(arguments, flags);
}

void declareBody(const Arguments& arguments, ProjectFlags& flags) {
    const Arguments movement = arguments.group("Movement");
    movement.choice("--body", kBodyNames, flags.body,
                    "The walker, whose parameters the flags below change (default: adult)");
    for (std::size_t index = 0; index < kBodyParameters.size(); ++index) {
        const BodyParameter& parameter = kBodyParameters[index];
        // A ball may have no radius, though a walker needs some.
        movement.number(fmt::format("--{}", parameter.name), "N", flags.parameters[index],
                        {index == 0 ? 0 : parameter.least, parameter.most},
                        fmt::format("{} (default: {})", parameter.meaning, WalkSettings().*parameter.value));
    }
    movement.flag("--auto-crouch", flags.autoCrouch, "Duck under low beams");
}

void declareSurvey(const Arguments& arguments, ModelFlags& flags) {
    arguments.point("--from", flags.from, "The eye at the start (default: where the viewer starts)");
    declareBody(arguments, flags.project);
    declareModel(arguments, flags);
}

void withThreads(const ModelFlags& flags, const std::function<void()>& job) {
    std::optional<tbb::global_control> limit;
    if (const std::optional<std::size_t> threads = flags.project.load.limits.threads)
        limit.emplace(tbb::global_control::max_allowed_parallelism, *threads);
    job();
}

void withProgress(const std::function<void(Progress&)>& job) {
    Progress progress;
    if (isatty(STDERR_FILENO) == 0) {
        job(progress);
        return;
    }
    std::future<void> result = std::async(std::launch::async, job, std::ref(progress));
    while (result.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        const float done = progress.fraction();
        fmt::print(stderr, "\r\033[K{}{}", progress.stage(), done < 0 ? "..." : fmt::format(": {:.0f} %", 100 * done));
    }
    fmt::print(stderr, "\r\033[K");
    result.get();
}

Opened::Opened(const ModelFlags& flags, Purpose purpose)
    : cache(cacheFor(flags.project)),
      project(projectFor(std::vector<std::filesystem::path>(flags.files.begin(), flags.files.end()), flags.project)),
      scene(
          loadWithProgress(project, {.limits = flags.project.load.limits, .forDrawing = purpose == ForDrawing}, cache)),
      flags_(flags) {
    for (const Warning& warning : scene.warnings())
        fmt::print(stderr, "hullwalk: warning: {}\n", warning.text);
    std::vector<std::string> unmatched;
    visibility_ = visibilityOf(project, scene, &unmatched);
    for (const std::string& pattern : unmatched)
        fmt::print(stderr, "hullwalk: warning: no object matches \"{}\"\n", printable(pattern));
}

void Opened::refuseToOverwrite(const std::filesystem::path& output) const {
    for (const ProjectModel& model : project.models)
        refuseSameFile(model.file, output);
}

const std::shared_ptr<const CollisionWorld>& Opened::sharedWorld() {
    if (!world_)
        world_ = worldFor(volumeSettings());
    return world_;
}

std::shared_ptr<const CollisionWorld> Opened::worldFor(const VolumeSettings& settings) {
    std::shared_ptr<const CollisionWorld> built;
    work([&](Progress& progress) { built = cache.world(scene, settings, progress); });
    return built;
}

Sweeper Opened::tightSweeper() {
    if (!tightWorld_)
        tightWorld_ = worldFor(settingsForStart(project.volumes));
    return Sweeper(*tightWorld_, visibility_.filter);
}

Camera Opened::start(const MoveSettings& settings) {
    return startOf(project, scene, project.volumes.uses(VolumeKind::Compact) ? tightSweeper() : sweeper(), settings);
}

VolumeSettings Opened::volumeSettings() {
    return project.volumes.uses(VolumeKind::Compact) ? compactSettings() : project.volumes;
}

VolumeSettings Opened::compactSettings() {
    std::vector<glm::dvec3> places =
        startPlaces(project, scene, tightSweeper(), movementIn(scene, flags_.project, project));
    if (flags_.from)
        places.push_back(*flags_.from);
    return withFreePlaces(project, scene, places);
}

Sweeper Opened::sweeper() {
    return Sweeper(world(), visibility_.filter);
}

std::unique_ptr<Survey> Opened::survey() {
    const glm::vec3 eye = flags_.from ? scene.fromWorld(*flags_.from) : start({MoveMode::Walk, {}, project.body}).eye;
    const glm::vec3 feet =
        groundBelow(sweeper(), project.body, eye, flags_.from ? "--from" : "the usual start, so give --from");
    std::unique_ptr<Survey> made;
    work([&, whole = site()](Progress& progress) {
        made = std::make_unique<Survey>(whole, project.body, feet, progress);
    });
    return made;
}

void Opened::work(const std::function<void(Progress&)>& job) const {
    withThreads(flags_, [&] { withProgress(job); });
}

}  // namespace hullwalk
