// A conservative flood fill. A voxel is so small that a triangle which touches it leaves the ball no room anywhere in
// it. That alone would let the flood through gaps of a third of the ball's width. So outside the roomy spaces that it
// has entered, it passes from voxel to voxel only where their common face cannot be proven too near a triangle.
#include "core/volumes/compact/free_space.h"

#include "core/volumes/common/distance_prover.h"

namespace hullwalk {
namespace {

constexpr float kVoxelSide = 0.57f;           // radii; the diagonal must stay under 1
constexpr std::size_t kCoreDepth = 2;         // voxels; the core of a space lies this far from all triangles
constexpr std::size_t kCollarDepth = 4;       // voxels around a core that belong to its space
constexpr std::size_t kLargePocket = 50'000;  // voxels; a smaller space is not worth the volumes that shut it

using Step = std::pair<Voxel, Voxel>;  // from and to

Box faceOf(const Step& step, const VoxelGrid& grid) {
    return {grid.boundsOf(std::max(step.first, step.second)).low,
            grid.boundsOf(std::min(step.first, step.second)).high};
}

/// Proves that a ball's centre cannot lie on a face.
class FaceTest {
public:
    FaceTest(const SurfaceIndex& surface, float radius) : near_(surface), reach_{0.7f * radius, 0.999f * radius} {}

    [[nodiscard]] bool isShut(const Box& face) {
        const int across = largestAxis(-face.size());
        ClipPolygon square({face.low, face.low, face.high});
        square.corners[square.size++] = face.low;
        square.corners[1][(across + 1) % 3] = face.high[(across + 1) % 3];
        square.corners[3][(across + 2) % 3] = face.high[(across + 2) % 3];
        // Where a face is open, one of its corners nearly always is.
        return std::ranges::all_of(square.outline(),
                                   [&](glm::vec3 corner) { return near_.holds(corner, reach_.reach); }) &&
               near_.holds(square, reach_);
    }

private:
    DistanceProver near_;
    DistanceProver::Offset reach_;
};

class CarefulFlood {
public:
    /// `open` are the voxels that no triangle touches, and `cores` the roomy ones among them.
    CarefulFlood(const VoxelSet& open, const VoxelSet& cores, const SurfaceIndex& surface)
        : open_(open), cores_(cores), surface_(surface), untested_(open.grid()), guarded_(open.grid()) {}

    /// What a ball gets to from the voxels of `start`. It must be no smaller than the ball of the last run.
    [[nodiscard]] VoxelSet run(VoxelSet start, float radius, const Progress& progress) {
        reached_ = std::move(start);
        test_.emplace(surface_, radius);
        chooseUntested();
        do {
            if (hasOpenedMuch())
                chooseUntested();
            shut_.clear();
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
        return std::move(reached_);
    }

    /// Among them are all that lead from a voxel that was reached to one that was not.
    [[nodiscard]] std::span<const Step> shutSteps() const { return shut_; }

private:
    [[nodiscard]] std::array<Voxel, 6> neighboursOf(Voxel voxel) const {
        const glm::uvec3 step = open_.grid().strides();
        return {voxel - 1, voxel + 1, voxel - step.x, voxel + step.x, voxel - step.z, voxel + step.z};
    }

    [[nodiscard]] bool isShut(const Step& step) {
        if (untested_.contains(step.second))
            return false;
        if (!std::ranges::binary_search(proven_, step)) {
            if (!test_->isShut(faceOf(step, open_.grid())))
                return false;
            newlyProven_.push_back(step);
        }
        shut_.push_back(step);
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
            flooded_ += reached_.flood(std::array{voxel}, cores_);
        } else {
            reached_.insert(voxel);
            pending_.push_back(voxel);
        }
    }

    const VoxelSet& open_;
    const VoxelSet& cores_;
    const SurfaceIndex& surface_;
    std::optional<FaceTest> test_;
    VoxelSet reached_{VoxelGrid()};
    VoxelSet untested_;
    VoxelSet guarded_;
    std::vector<Step> proven_;  // to be shut, in order
    std::vector<Step> newlyProven_;
    std::size_t flooded_ = 0;  // voxels of core, in this round
    std::vector<Voxel> pending_;
    std::vector<Step> shut_;
};

VoxelSet coresOf(VoxelSet set) {
    set.invert();
    set.dilate(kCoreDepth);
    set.invert();
    return set;
}

/// A voxel of each large core that is reached, and is not among those `seen`.
std::vector<Voxel> largePockets(const VoxelSet& cores, const VoxelSet& reached, VoxelSet seen) {
    std::vector<Voxel> pockets;
    for (Voxel voxel = 0; (voxel = cores.firstNotIn(seen, voxel)) != kNone;)
        if (seen.flood(std::array{voxel}, cores) >= kLargePocket && reached.contains(voxel))
            pockets.push_back(voxel);
    return pockets;
}

}  // namespace

VoxelSet freeSpaceOf(const WeldedMesh& mesh, const SurfaceIndex& surface, const Box& focus, const Visitor& ball,
                     const Narrowing& narrowing, const Progress& progress) {
    // Nothing can be enclosed in what is thinner than the ball, and floats are too coarse for the grid of a tiny one.
    if (!(-largest(-focus.size()) > 2 * ball.radius) ||
        ball.radius < 1e-4f * largest(glm::max(-focus.low, focus.high))) {
        VoxelSet everywhere({});
        everywhere.invert();
        return everywhere;
    }
    const std::size_t mostWords = std::clamp<std::size_t>(64 * mesh.triangles().size(), 1U << 23U, 1U << 24U);
    const VoxelGrid grid = VoxelGrid::over(focus, kVoxelSide * ball.radius, mostWords);
    VoxelSet open = VoxelSet::touchedBy(mesh, grid, progress);
    open.invert();
    const VoxelSet cores = coresOf(open);
    std::vector<Voxel> starts{0};
    for (const glm::vec3& place : ball.places)
        if (const Voxel voxel = grid.voxelOf(grid.cellAt(place)); open.contains(voxel))
            starts.push_back(voxel);
    FaceTest test(surface, ball.radius);
    VoxelSet certain(grid);
    certain.flood(starts, cores);
    CarefulFlood flood(open, cores, surface);
    VoxelSet reached = flood.run(certain, ball.radius, progress);

    // A hole in a level's skin is often just as wide as the ball, and would make all that is solid count as free.
    const std::vector<Voxel> pockets = largePockets(cores, reached, certain);
    if (pockets.empty())
        return reached;
    VoxelSet doubtful = flood.run(std::move(certain), ball.radius + narrowing.margin, progress);
    doubtful.invert();
    doubtful.keep(reached);
    for (const Voxel pocket : pockets) {
        if (!doubtful.contains(pocket) || !reached.contains(pocket))
            continue;
        VoxelSet sealed(grid);
        sealed.flood(std::array{pocket}, doubtful);
        std::vector<Box> ways;
        for (const Step& step : flood.shutSteps())
            if (sealed.contains(step.second) && reached.contains(step.first) && !test.isShut(faceOf(step, grid)))
                ways.push_back(faceOf(step, grid));
        if (narrowing.narrow(ways))
            reached.remove(sealed);
    }
    return reached;
}

}  // namespace hullwalk
