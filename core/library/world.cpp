#include "core/hullwalk/world.h"

#include <tbb/parallel_for.h>

#include "core/library/arguments.h"
#include "core/library/world_file.h"
#include "core/library/world_state.h"

namespace hullwalk {
namespace {

Site buildSite(Scene scene, const WorldSettings& settings) {
    requireOfCaller(isLength(settings.tolerance), "the tolerance must be 0 or more");
    requireOfCaller(isLength(settings.clearance) && settings.clearance >= static_cast<float>(kLeastClearance),
                    "the clearance must be 0.1 mm or more");
    requireOfCaller(std::ranges::all_of(settings.keepFree, isWithinReach), "a place to keep free is not finite");
    const VolumeSettings volumes{.kind = settings.fit == Fit::Compact ? VolumeKind::Compact : VolumeKind::Tight,
                                 .tolerance = settings.tolerance,
                                 .clearance = settings.clearance,
                                 .keepFree = {settings.keepFree.begin(), settings.keepFree.end()}};
    Progress progress;
    const std::stop_callback onStop(settings.stop, [&] { progress.cancel(); });
    auto world = std::make_shared<const CollisionWorld>(buildWorld(scene, volumes, progress));
    return {std::move(scene), std::move(world), {}, volumes};
}

Probe probeOf(const Capsule& shape) {
    requireOfCaller(isWithinReach(shape.centre) && isWithinReach(shape.halfAxis),
                    "a shape's centre or axis is not finite, or is beyond 100,000 km");
    requireOfCaller(isLength(shape.radius), "a shape's radius must be 0 or more");
    return {shape.centre - shape.halfAxis, shape.radius, 2.0f * shape.halfAxis};
}

template <class Question, class Answer, class Ask>
void answerAll(std::span<const Question> questions, std::span<Answer> answers, Ask ask) {
    constexpr std::size_t kLeastForAThread = 256;
    requireOfCaller(questions.size() == answers.size(), "a batch needs as many answers as it has questions");
    tbb::parallel_for(std::size_t{0}, questions.size(), kLeastForAThread, [&](std::size_t first) {
        for (std::size_t index = first; index < std::min(first + kLeastForAThread, questions.size()); ++index)
            answers[index] = ask(questions[index]);
    });
}

}  // namespace

World::World(std::span<const TriangleMesh> meshes, std::span<const Instance> instances, const WorldSettings& settings)
    : World(WorldState::worldOf(buildSite(sceneOfInstances(meshes, instances), settings))) {}

World::World(const TriangleMesh& mesh, const WorldSettings& settings)
    : World(WorldState::worldOf(buildSite(sceneOfMesh(mesh), settings))) {}

std::size_t World::objectCount() const {
    return state_->site.scene.objects().size();
}

const std::string& World::nameOf(ObjectId object) const {
    requireOfCaller(object >= 0 && static_cast<std::size_t>(object) < objectCount(), "there is no such object");
    return state_->site.scene.objects()[static_cast<std::size_t>(object)].source->name;
}

std::size_t World::volumeCount() const {
    return state_->site.world->volumeCount();
}

Hit World::sweep(const Capsule& shape, glm::vec3 motion) const {
    requireOfCaller(isWithinReach(motion), "a motion is not finite, or is beyond 100,000 km");
    const std::optional<SweepHit> hit = state_->sweeper.sweep(probeOf(shape), motion);
    return hit ? Hit{hit->fraction, hit->point, hit->normal, state_->objectOf(hit->volume)} : Hit();
}

NearestPoint World::nearest(const Capsule& shape, float reach) const {
    requireOfCaller(reach >= 0, "the reach must be 0 or more");
    const Probe probe = probeOf(shape);
    const Sweeper& sweeper = state_->sweeper;
    const float outerRadius = shape.radius + glm::length(shape.halfAxis);
    Contact best{.gap = reach, .volume = kNone};
    sweeper.world().tree().forEachNearer(shape.centre, [&](VolumeId volume) {
        if (!sweeper.ignores(volume))
            if (const Contact found = sweeper.contact(probe, volume);
                std::pair(found.gap, volume) < std::pair(best.gap, best.volume))
                best = found;
        // An empty slot is infinitely far, and must stay beyond the limit.
        const float limit = std::min(1.0001f * (best.gap + outerRadius), 8 * kFarthestArgument);
        return limit * limit;
    });
    return best.volume != kNone ? NearestPoint{best.gap, best.point, best.normal, state_->objectOf(best.volume)}
                                : NearestPoint();
}

std::vector<ObjectId> World::overlaps(const Capsule& shape) const {
    const Probe probe = probeOf(shape);
    const Sweeper& sweeper = state_->sweeper;
    std::vector<ObjectId> objects;
    sweeper.world().tree().forEachIn(probe.bounds(), [&](VolumeId volume) {
        const ObjectId object = state_->objectOf(volume);
        if (const auto place = std::ranges::lower_bound(objects, object);
            (place == objects.end() || *place != object) && !sweeper.ignores(volume) &&
            sweeper.contact(probe, volume).gap <= 0)
            objects.insert(place, object);
    });
    return objects;
}

void World::sweepAll(std::span<const Cast> casts, std::span<Hit> hits) const {
    answerAll(casts, hits, [this](const Cast& cast) { return sweep(cast.shape, cast.motion); });
}

void World::nearestAll(std::span<const Capsule> shapes, float reach, std::span<NearestPoint> points) const {
    answerAll(shapes, points, [&](const Capsule& shape) { return nearest(shape, reach); });
}

void World::overlapsAll(std::span<const Capsule> shapes, std::span<std::vector<ObjectId>> objects) const {
    answerAll(shapes, objects, [this](const Capsule& shape) { return overlaps(shape); });
}

std::vector<std::byte> World::save() const {
    return worldFileOf(state_->site);
}

World World::load(std::span<const std::byte> bytes) {
    return WorldState::worldOf(readWorldFile(bytes));
}

}  // namespace hullwalk
