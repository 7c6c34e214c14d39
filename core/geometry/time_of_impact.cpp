// The time of impact of two moving convex shapes, by conservative advancement (Mirtich, 1996).
#include "core/geometry/time_of_impact.h"

namespace hullwalk {

std::optional<Impact> timeOfImpact(TravellingShape first, TravellingShape second, float least, float slack,
                                   float limit) {
    constexpr int kMostLooks = 20;
    constexpr int kMostHalvings = 30;
    const SupportLoops loops = supportLoops();
    const auto sweepOf = [](TravellingShape one) { return glm::length(one.travel.turn) * 2 * one.shape.outerRadius; };
    const float turning = sweepOf(first) + sweepOf(second);
    const float pace = glm::distance(first.travel.shift, second.travel.shift) + turning;

    float share = 0;
    for (int look = 1;; ++look) {
        const float reach = std::max(pace * (limit - share) + least, 0.0f);
        const Proximity now =
            proximity({first.shape, first.travel.at(share)}, {second.shape, second.travel.at(share)}, reach, loops);
        if (now.gap > reach)
            return std::nullopt;
        if (look == 1)
            least = std::min(least, now.gap - 2 * slack);
        if (now.gap <= least + slack || look == kMostLooks)
            return Impact{share, now};

        // The slab across the present normal is never wider than the gap, so no impact comes before it closes.
        const auto slabAt = [&](float when) {
            return gapAlong({first.shape, first.travel.at(when)}, {second.shape, second.travel.at(when)}, now.normal,
                            loops)
                .gap;
        };
        // A corner that swings past is nearest in the middle of its way.
        float closed = turning > 0 && slabAt(0.5f * (share + limit)) < least ? 0.5f * (share + limit) : limit;
        const float atEnd = slabAt(closed);
        if (atEnd >= least)
            return std::nullopt;
        if (turning == 0) {
            share += (closed - share) * (now.gap - least - 0.5f * slack) / (now.gap - atEnd);
            continue;
        }
        for (int halving = 0; halving < kMostHalvings && (closed - share) * pace > 0.5f * slack; ++halving) {
            const float middle = 0.5f * (share + closed);
            (slabAt(middle) < least ? closed : share) = middle;
        }
    }
}

}  // namespace hullwalk
