#include "core/navigation/storeys.h"

#include <map>

namespace hullwalk {
namespace {

constexpr float kLeastStoreyHeight = 1.9f;  // m
constexpr float kLevelBand = 0.1f;          // m

glm::vec3 middleOfPatch(const FloorTriangle& patch) {
    return (patch.corners[0] + patch.corners[1] + patch.corners[2]) / 3.0f;
}

bool isFlat(const FloorTriangle& patch) {
    const auto& [a, b, c] = patch.corners;
    return std::abs(unitOr(glm::cross(b - a, c - a), {}).y) > 0.98f;
}

struct Band {
    float area = 0;
    float weight = 0;  // what can be reached counts for more
    const FloorTriangle* largest = nullptr;
};

/// The weightiest first.
std::vector<Band> bandsOf(const Reach& reach) {
    std::map<long, Band> byHeight;
    for (const FloorTriangle& patch : reach.floor) {
        if (!patch.reachable && !isFlat(patch))
            continue;
        Band& band = byHeight[std::lround(middleOfPatch(patch).y / kLevelBand)];
        band.area += areaOf(patch.corners);
        band.weight += areaOf(patch.corners) * (patch.reachable ? 4.0f : 1.0f) * (isFlat(patch) ? 1 : 0.2f);
        if (band.largest == nullptr || areaOf(patch.corners) > areaOf(band.largest->corners))
            band.largest = &patch;
    }
    std::vector<Band> bands;
    bands.reserve(byHeight.size());
    for (const auto& [height, band] : byHeight)
        bands.push_back(band);
    std::ranges::stable_sort(bands, std::greater(), &Band::weight);

    return bands;
}

}  // namespace

std::vector<Storey> storeysOf(const Reach& reach, const Scene& scene, const Sweeper& sweeper) {
    const std::vector<Band> bands = bandsOf(reach);
    std::vector<Storey> storeys;
    for (const Band& band : bands) {
        const glm::vec3 middle = middleOfPatch(*band.largest);
        const auto isTooNear = [&](const Storey& other) {
            return std::abs(other.level - middle.y) < kLeastStoreyHeight;
        };
        if (!storeys.empty() &&
            (band.area < std::max(3.0f, 0.01f * bands[0].area) || std::ranges::any_of(storeys, isTooNear)))
            continue;
        const std::optional<SweepHit> ground = sweeper.sweep({middle + 0.2f * kUp}, -0.5f * kUp);
        storeys.push_back(
            ground ? Storey{ground->point.y, scene.objects()[sweeper.world().objectOf(ground->volume)].source->storey}
                   : Storey{middle.y});
    }
    std::ranges::sort(storeys, {}, &Storey::level);
    for (const FloorTriangle& patch : reach.floor) {
        const float height = middleOfPatch(patch).y;
        const auto above = std::ranges::upper_bound(storeys, height + 0.5f * kLeastStoreyHeight, {}, &Storey::level);
        if (storeys.empty())
            break;
        Storey& own = above == storeys.begin() ? *above : *(above - 1);
        if (patch.reachable ||
            (height < own.level + 0.5f * kLeastStoreyHeight && (isFlat(patch) || height < own.level + kLevelBand))) {
            own.floor.push_back(patch);
            (patch.reachable ? own.area : own.unreachedArea) += patch.planArea();
        }
    }
    return storeys;
}

}  // namespace hullwalk
