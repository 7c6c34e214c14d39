// Approximate convex decomposition: cut by planes from the top down, then merge hulls greedily.
#include "core/decomposition/convex_decomposition.h"

#include <tbb/parallel_for.h>

#include <queue>

#include "core/base/tolerances.h"
#include "core/decomposition/engine_hull.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

/// Joins hulls two at a time, always the two whose common hull stands off the least.
class Merger {
public:
    Merger(std::vector<FittedHull> hulls, const MeshDistance& meshDistance, float tolerance)
        : hulls_(std::move(hulls)),
          alive_(hulls_.size(), true),
          left_(hulls_.size()),
          meshDistance_(meshDistance),
          tolerance_(tolerance) {
        for (const FittedHull& fitted : hulls_)
            boxes_.push_back(boundsOf(placedVertices(fitted.hull)));
    }

    std::vector<FittedHull> mergeDownTo(std::size_t most, const Progress& progress) {
        while (left_ > 1) {
            progress.throwIfCancelled();
            if (offers_.empty())
                offerFrom(0);
            const Offer offer = offers_.top();
            offers_.pop();
            if (!alive_[offer.first] || !alive_[offer.second])
                continue;
            if (left_ <= most && offer.cost > kGrowthWeight * tolerance_ + tolerance_)
                break;
            FittedHull joined = join(offer.first, offer.second);
            alive_[offer.first] = alive_[offer.second] = false;
            alive_.push_back(true);
            boxes_.push_back(boundsOf(placedVertices(joined.hull)));
            hulls_.push_back(std::move(joined));
            --left_;
            offerFrom(hulls_.size() - 1);
        }
        std::vector<FittedHull> kept;
        for (std::size_t index = 0; index < hulls_.size(); ++index)
            if (alive_[index])
                kept.push_back(std::move(hulls_[index]));
        return kept;
    }

private:
    static constexpr std::size_t kPartners = 10;
    static constexpr float kGrowthWeight = 0.01f;

    struct Offer {
        float cost;
        std::size_t first;
        std::size_t second;

        bool operator<(const Offer& other) const { return cost > other.cost; }
    };

    [[nodiscard]] FittedHull join(std::size_t first, std::size_t second) const {
        std::vector<glm::vec3> points = placedVertices(hulls_[first].hull);
        std::ranges::copy(placedVertices(hulls_[second].hull), std::back_inserter(points));
        Polytope hull = convexHull(points);
        const Gap gap = roughGap(meshDistance_, hull, tolerance_);
        return {std::move(hull), gap};
    }

    /// Offers each hull from this one on to the few whose boxes it enlarges least.
    void offerFrom(std::size_t start) {
        std::vector<Offer> fresh;
        for (std::size_t one = start; one < hulls_.size(); ++one) {
            std::vector<Offer> near;
            for (std::size_t other = 0; other < hulls_.size() && alive_[one]; ++other) {
                Box both = boxes_[one];
                both.grow(boxes_[other]);
                if (other != one && alive_[other])
                    near.push_back(
                        {both.halfArea() - boxes_[other].halfArea(), std::min(one, other), std::max(one, other)});
            }
            std::ranges::stable_sort(near, {}, &Offer::cost);
            std::ranges::copy_n(near.begin(), std::min<std::ptrdiff_t>(kPartners, std::ssize(near)),
                                std::back_inserter(fresh));
        }
        const auto pairOf = [](const Offer& offer) { return std::pair(offer.first, offer.second); };
        std::ranges::sort(fresh, {}, pairOf);
        fresh.erase(std::unique(fresh.begin(), fresh.end(),
                                [&](const Offer& a, const Offer& b) { return pairOf(a) == pairOf(b); }),
                    fresh.end());
        tbb::parallel_for(std::size_t{0}, fresh.size(), [&](std::size_t index) {
            // Among joins that fit equally well, the one that adds the least space goes first.
            Offer& offer = fresh[index];
            const FittedHull joined = join(offer.first, offer.second);
            const auto volumeOf = [](const FittedHull& fitted) { return enclosedVolume(facesOf(fitted.hull)); };
            const double added =
                1 - (volumeOf(hulls_[offer.first]) + volumeOf(hulls_[offer.second])) / (volumeOf(joined) + 1e-30);
            offer.cost =
                joined.gap.distance + kGrowthWeight * tolerance_ * static_cast<float>(std::clamp(added, -1.0, 1.0));
        });
        for (const Offer& offer : fresh)
            offers_.push(offer);
    }

    std::vector<FittedHull> hulls_;
    std::vector<Box> boxes_;
    std::vector<bool> alive_;
    std::size_t left_;
    const MeshDistance& meshDistance_;
    float tolerance_;
    std::priority_queue<Offer> offers_;
};

}  // namespace

std::vector<FittedHull> convexDecomposition(std::span<const SceneObject> objects, const DecompositionSettings& settings,
                                            const Progress& progress) {
    // A cut is chosen without foresight, so it cuts finer than is wanted and then joins the best pieces again.
    const MeshDistance meshDistance(objects, MeshDistance::Rooms::Solid);
    const std::size_t pieces = settings.most == 1 ? 1 : 3 * settings.most + 8;
    std::vector<FittedHull> hulls = Merger(cutIntoSolids(objects, meshDistance, pieces, settings.tolerance, progress),
                                           meshDistance, settings.tolerance)
                                        .mergeDownTo(settings.most, progress);
    const MeshDistance::Search search{0.02f * settings.tolerance, kOpenSpaceTolerances * settings.tolerance, 100};
    tbb::parallel_for(std::size_t{0}, hulls.size(), [&](std::size_t index) {
        hulls[index].hull = engineHull(placedVertices(hulls[index].hull), settings.thickness);
        hulls[index].gap = meshDistance.widestGap(hulls[index].hull, search);
    });
    return hulls;
}

}  // namespace hullwalk
