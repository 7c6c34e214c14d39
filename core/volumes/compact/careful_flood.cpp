// A conservative flood fill. A voxel is so small that a triangle which touches it leaves the ball no room anywhere in
// it. That alone would let the flood through gaps of a third of the ball's width. So outside the roomy spaces that it
// has entered, it passes from voxel to voxel only where their common face cannot be proven too near a triangle.
#include "core/volumes/compact/careful_flood.h"

#include "core/volumes/common/distance_prover.h"

namespace hullwalk {
namespace {

constexpr std::size_t kCoreDepth = 2;         // voxels; the core of a space lies this far from all triangles
constexpr std::size_t kCollarDepth = 4;       // voxels around a core that belong to its space
constexpr std::size_t kLargePocket = 50'000;  // voxels; a smaller space is not worth the volumes that shut it

ClipPolygon squareOf(const Box& face) {
    const int across = largestAxis(-face.size());
    ClipPolygon square({face.low, face.low, face.high});
    square.corners[square.size++] = face.low;
    square.corners[1][(across + 1) % 3] = face.high[(across + 1) % 3];
    square.corners[3][(across + 2) % 3] = face.high[(across + 2) % 3];
    return square;
}

/// It floods first for a ball that is larger by a margin, and then lets the ball itself through the tight ways.
class CarefulFlood {
public:
    /// `open` are the voxels that no triangle touches, and `cores` the roomy ones among them.
    CarefulFlood(const VoxelSet& open, const VoxelSet& cores, const SurfaceIndex& surface, float radius)
        : open_(open),
          cores_(cores),
          near_(surface),
          radius_(radius),
          reached_(open.grid()),
          untested_(open.grid()),
          guarded_(open.grid()) {}

    void floodWithMargin(std::span<const Voxel> starts, float margin, const Progress& progress) {
        margin_ = margin;
        reached_.flood(starts, cores_);
        chooseUntested();
        spread(progress);
    }

    /// Returns a voxel of each large core that this opens.
    [[nodiscard]] std::vector<Voxel> floodThroughTightWays(const Progress& progress) {
        margin_ = 0;
        pockets_.clear();
        for (const VoxelStep& step : tightWays_)
            if (!hasOpenedMuch())
                advanceFrom(step.second);
        if (flooded_ > 0)
            spread(progress);
        return pockets_;
    }

    [[nodiscard]] VoxelSet& reached() { return reached_; }
    [[nodiscard]] const std::vector<VoxelStep>& tightWays() const { return tightWays_; }

private:
    [[nodiscard]] std::array<Voxel, 6> neighboursOf(Voxel voxel) const {
        const glm::uvec3 step = open_.grid().strides();
        return {voxel - 1, voxel + 1, voxel - step.x, voxel + step.x, voxel - step.z, voxel + step.z};
    }

    void spread(const Progress& progress) {
        do {
            if (hasOpenedMuch())
                chooseUntested();
            flooded_ = 0;
            for (const Voxel voxel : reached_.borderIn(open_)) {
                if (hasOpenedMuch())
                    break;
                advanceFrom(voxel);
                progress.throwIfCancelled();
            }
            std::ranges::sort(newlyProven_);
            const auto middle = proven_.insert(proven_.end(), newlyProven_.begin(), newlyProven_.end());
            std::ranges::inplace_merge(proven_, middle);
            newlyProven_.clear();
        } while (flooded_ > 0);
    }

    /// Whether it is proven that the ball's centre cannot lie on the face between the two voxels.
    [[nodiscard]] bool isShut(const VoxelStep& step) {
        if (untested_.contains(step.second))
            return false;
        if (std::ranges::binary_search(proven_, step))
            return true;
        const ClipPolygon square = squareOf(faceOf(step, open_.grid()));
        const auto isShutFor = [&](float radius) { return near_.holds(square, {0.7f * radius, 0.999f * radius}); };
        if (!isShutFor(radius_ + margin_))
            return false;
        (margin_ == 0 || isShutFor(radius_) ? newlyProven_ : tightWays_).push_back(step);
        return true;
    }

    /// The collars of the cores that have been reached are taken with no test, but not where they meet those of others.
    void chooseUntested() {
        untested_ = guarded_ = cores_;
        untested_.keep(reached_);
        guarded_.remove(reached_);
        for (VoxelSet* set : {&untested_, &guarded_})
            set->dilate(kCollarDepth, &open_);
        untested_.remove(guarded_);
        reached_.add(untested_);
        untested_.add(cores_);
    }

    /// To test the collars of the cores that have opened would then cost more than to begin another round.
    [[nodiscard]] bool hasOpenedMuch() const {
        return flooded_ > open_.grid().voxelOf({0, 0, open_.grid().size.z}) / 1024;
    }

    void advanceFrom(Voxel start) {
        const auto isOpenFrom = [&](Voxel from) { return reached_.contains(from) && !isShut({from, start}); };
        if (reached_.contains(start) || std::ranges::none_of(neighboursOf(start), isOpenFrom))
            return;
        pending_.clear();
        enter(start);
        for (std::size_t next = 0; next < pending_.size() && !hasOpenedMuch(); ++next)
            for (const Voxel from = pending_[next]; const Voxel to : neighboursOf(from))
                if (open_.contains(to) && !reached_.contains(to) && !isShut({from, to}))
                    enter(to);
    }

    void enter(Voxel voxel) {
        if (cores_.contains(voxel)) {
            const std::size_t size = reached_.flood(std::array{voxel}, cores_);
            flooded_ += size;
            if (size >= kLargePocket)
                pockets_.push_back(voxel);
        } else {
            reached_.insert(voxel);
            pending_.push_back(voxel);
        }
    }

    const VoxelSet& open_;
    const VoxelSet& cores_;
    DistanceProver near_;
    float radius_;
    float margin_ = 0;
    VoxelSet reached_;
    VoxelSet untested_;
    VoxelSet guarded_;
    std::vector<VoxelStep> proven_;  // to be shut, in order
    std::vector<VoxelStep> newlyProven_;
    std::size_t flooded_ = 0;  // voxels of core, in this round
    std::vector<Voxel> pending_;
    std::vector<VoxelStep> tightWays_;
    std::vector<Voxel> pockets_;
};

}  // namespace

Box faceOf(const VoxelStep& step, const VoxelGrid& grid) {
    return {grid.boundsOf(std::max(step.first, step.second)).low,
            grid.boundsOf(std::min(step.first, step.second)).high};
}

Flooded floodAround(VoxelSet touched, const SurfaceIndex& surface, const Visitor& ball, float margin,
                    const Progress& progress) {
    VoxelSet cores = touched;
    cores.dilate(kCoreDepth);
    cores.invert();
    VoxelSet open = std::move(touched);
    open.invert();
    std::vector<Voxel> starts{0};
    for (const glm::vec3& place : ball.places)
        if (const Voxel voxel = open.grid().voxelOf(open.grid().cellAt(place)); open.contains(voxel))
            starts.push_back(voxel);
    CarefulFlood flood(open, cores, surface, ball.radius);
    flood.floodWithMargin(starts, margin, progress);
    if (flood.tightWays().empty())
        return {std::move(flood.reached())};
    VoxelSet withMargin = flood.reached();
    std::vector<Voxel> pockets = flood.floodThroughTightWays(progress);
    return {std::move(flood.reached()), std::move(withMargin), flood.tightWays(), std::move(pockets)};
}

}  // namespace hullwalk
