#include "app/viewer/loader.h"

#include <utility>

#include "core/base/stopwatch.h"
#include "core/motion/fly.h"
#include "core/navigation/start.h"

namespace hullwalk {
namespace {

std::shared_ptr<const Model> reused(const ModelSource& wanted, const Workspace& old) {
    for (std::size_t index = 0; index < old.sources.size(); ++index) {
        const ModelSource& source = old.sources[index];
        if (source.file == wanted.file && source.options.unit == wanted.options.unit &&
            source.options.up == wanted.options.up)
            return old.scene.models()[index];
    }
    return nullptr;
}

Loader::Loaded load(Workspace workspace, std::span<const std::shared_ptr<const Model>> known, Progress& progress) {
    for (std::size_t index = 0; index < known.size(); ++index) {
        const ModelSource& source = workspace.sources[index];
        workspace.scene.add(known[index]
                                ? known[index]
                                : std::make_shared<const Model>(loadModel(source.file, source.options, progress)));
    }
    const Stopwatch watch;
    workspace.world =
        std::make_shared<const CollisionWorld>(buildWorld(workspace.scene, workspace.volumeSettings, progress));
    workspace.buildSeconds = watch.seconds();
    workspace.hidden.resize(workspace.scene.objects().size());
    progress.begin("Finding a place to start", 0);
    const Camera start = findStart(Sweeper(*workspace.world), probeRadiusFor(workspace.scene.bounds()));
    return {std::move(workspace), start};
}

}  // namespace

void Loader::start(std::vector<ModelSource> sources, const VolumeSettings& settings, const Workspace& reusable) {
    cancel();
    std::vector<std::shared_ptr<const Model>> known;
    known.reserve(sources.size());
    for (const ModelSource& source : sources)
        known.push_back(reused(source, reusable));
    Job& job = jobs_.emplace_back();
    job.result =
        std::async(std::launch::async, load, Workspace{.sources = std::move(sources), .volumeSettings = settings},
                   std::move(known), std::ref(job.progress));
    active_ = true;
}

void Loader::cancel() {
    if (std::exchange(active_, false))
        jobs_.back().progress.cancel();
}

std::optional<Loader::Loaded> Loader::poll() {
    const auto isDone = [](const Job& job) {
        return !job.result.valid() || job.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    if (!active_)
        jobs_.remove_if(isDone);
    if (!active_ || !isDone(jobs_.back()))
        return std::nullopt;
    active_ = false;
    return jobs_.back().result.get();
}

float probeRadiusFor(const Box& scene) {
    constexpr float kSmallestRoom = 3;  // m across
    return scene.diagonal() >= kSmallestRoom ? FlySettings().radius : std::max(0.001f, 0.03f * scene.diagonal());
}

}  // namespace hullwalk
