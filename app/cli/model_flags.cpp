#include "app/cli/model_flags.h"

#include <fmt/core.h>
#include <tbb/global_control.h>
#include <unistd.h>

#include <future>

#include "core/base/text.h"
#include "core/geometry/bounding.h"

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

template <class Job>
auto withProgress(Job job) {
    Progress progress;
    if (isatty(STDERR_FILENO) == 0)
        return job(progress);
    auto result = std::async(std::launch::async, job, std::ref(progress));
    while (result.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
        const float done = progress.fraction();
        fmt::print(stderr, "\r\033[K{}{}", progress.stage(), done < 0 ? "..." : fmt::format(": {:.0f} %", 100 * done));
    }
    fmt::print(stderr, "\r\033[K");
    return result.get();
}

}  // namespace

void declareModelOptions(const Arguments& arguments, ModelFlags& flags) {
    const Arguments model = arguments.group("Model");
    model.value("--units", "m|cm|mm|in|ft|NUMBER", "One unit of the file (default: what it declares, else m)",
                [&flags](const std::string& text) { flags.load.unit = readUnit(text); });
    model.choice("--up", kAxisNames, flags.load.up,
                 "The file's up axis (default: what it declares, else its format's custom)");
    model.choice("--volume", kVolumeKindNames, flags.volumes.kind, "The kind of volume (default: tight)");
    model.number("--tolerance", "METRES", flags.volumes.tolerance, {0, 1000},
                 "How far a tight volume may stand off the surface (default: 0.02, less for small models)");
    model.number("--planes", "N", flags.volumes.maxPlanes, {kLeastPlaneBudget, 256},
                 "The most planes of a single volume (default: 32)");
    model.number("--threads", "N", flags.threads, {1, 4096}, "Worker threads (default: all cores)");

    ImportLimits& limits = flags.load.limits;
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
    arguments.required().text("FILE", "", flags.file, "The model");
    declareModelOptions(arguments, flags);
}

void withThreads(const ModelFlags& flags, const std::function<void()>& job) {
    std::optional<tbb::global_control> limit;
    if (flags.threads)
        limit.emplace(tbb::global_control::max_allowed_parallelism, *flags.threads);
    job();
}

void refuseToOverwrite(const ModelFlags& flags, const std::filesystem::path& output) {
    if (std::error_code absent; std::filesystem::equivalent(flags.file, output, absent))
        throw SaveError(output, "it is the model itself; choose another name");
}

Scene openScene(const ModelFlags& flags) {
    Model model = withProgress([&](Progress& progress) { return loadModel(flags.file, flags.load, progress); });
    for (const std::string& warning : model.warnings)
        fmt::print(stderr, "hullwalk: warning: {}\n", warning);
    return Scene(std::move(model));
}

CollisionWorld openWorld(const Scene& scene, const ModelFlags& flags) {
    CollisionWorld world;
    withThreads(flags, [&] {
        world = withProgress([&](Progress& progress) { return buildWorld(scene, flags.volumes, progress); });
    });
    return world;
}

}  // namespace hullwalk
