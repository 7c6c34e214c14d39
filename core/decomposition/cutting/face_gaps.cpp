// The faces are sampled in rows, and a pattern search climbs from the highest samples to the ridges between them.
#include "core/decomposition/cutting/face_gaps.h"

namespace hullwalk {
namespace {

constexpr std::size_t kPeaks = 8;

// In grid spacings, as all lengths here are.
constexpr float kLeastStep = 1.2f;
constexpr float kDoubt = 0.7f;  // by how much a ridge may stand over the samples beside it
constexpr float kFinestStep = 0.12f;

/// A triangle that stands on its longest side.
struct FlatFace {
    glm::vec3 origin{0};
    glm::vec3 along{0};
    glm::vec3 up{0};
    float length = 0;
    glm::vec2 apex{0};

    FlatFace() = default;

    explicit FlatFace(Triangle corners) {
        const glm::vec3 sides = squaredSidesOf(corners);
        const auto first = static_cast<std::size_t>(largestAxis(sides));
        origin = corners[first];
        length = std::sqrt(largest(sides));
        along = unitOr(corners[(first + 1) % 3] - origin, {});
        const glm::vec3 third = corners[(first + 2) % 3] - origin;
        apex.x = glm::dot(third, along);
        up = unitOr(third - apex.x * along, {});
        apex.y = glm::dot(third, up);
    }

    [[nodiscard]] glm::vec3 at(glm::vec2 place) const { return origin + place.x * along + place.y * up; }

    [[nodiscard]] glm::vec2 clamped(glm::vec2 place) const {
        const float x = std::clamp(place.x, 0.0f, length);
        const float share = x < apex.x ? x / apex.x : (length - x) / std::max(length - apex.x, 1e-6f);
        return {x, std::max(std::min(place.y, share * apex.y), 0.0f)};
    }
};

struct Peak {
    float gap = 0;
    glm::vec2 place{0};
    FlatFace face;
    const Triangle* source = nullptr;
};

float stepFor(float widest) {
    return std::max(kLeastStep, 0.4f * widest);
}

Peak peakOn(const FlatFace& face, float widest, const DistanceGrid& grid) {
    Peak peak{0, {}, face};
    const float step = stepFor(widest);
    for (int row = 0; row <= static_cast<int>(face.apex.y / step); ++row) {
        const float y = static_cast<float>(row) * step;
        const float share = row > 0 ? y / face.apex.y : 0;
        const float begin = share * face.apex.x;
        const float end = glm::mix(face.length, face.apex.x, share);
        const float last = (end - begin) / step + 0.5f;
        for (int column = 0; static_cast<float>(column) <= last; ++column) {
            const glm::vec2 place(std::min(begin + static_cast<float>(column) * step, end), y);
            if (const float gap = grid.at(face.at(place)); gap > peak.gap) {
                peak.gap = gap;
                peak.place = place;
            }
        }
    }
    peak.gap /= grid.spacing();
    return peak;
}

/// It gives up once it cannot get over `least`.
float climb(Peak peak, float least, const DistanceGrid& grid) {
    const auto gapAt = [&](glm::vec2 place) { return grid.exactlyAt(peak.face.at(place)) / grid.spacing(); };
    float step = 0.45f * stepFor(peak.gap);
    peak.gap = gapAt(peak.place);
    while (step > kFinestStep && peak.gap + 1.5f * step > least) {
        for (const glm::vec2 way : {glm::vec2(1, 0), glm::vec2(0, 1), glm::vec2(0.7f, 0.7f), glm::vec2(0.7f, -0.7f)}) {
            for (const float length : {step, -step}) {
                const glm::vec2 place = peak.face.clamped(peak.place + length * way);
                if (const float gap = place != peak.place ? gapAt(place) : 0; gap > peak.gap) {
                    peak.gap = gap;
                    peak.place = place;
                    break;
                }
            }
        }
        step *= 0.5f;
    }
    return peak.gap;
}

}  // namespace

FaceGap widestGapOn(std::span<const Triangle> faces, const DistanceGrid& grid, float least) {
    FaceGap widest{least};
    least /= grid.spacing();
    std::array<Peak, kPeaks> highest{};
    for (const Triangle& corners : faces) {
        // No point of a triangle is farther from every corner than its longest side over the root of 3.
        const float longest = std::sqrt(largest(squaredSidesOf(corners))) / grid.spacing();
        if (0.58f * longest <= std::max(highest[0].gap, 0.5f * least))
            continue;
        const FlatFace face({grid.toGrid(corners[0]), grid.toGrid(corners[1]), grid.toGrid(corners[2])});
        Peak peak = peakOn(face, std::max(highest[0].gap, least), grid);
        peak.source = &corners;
        if (peak.gap > highest.back().gap)
            for (Peak& known : highest)
                if (peak.gap > known.gap)
                    std::swap(peak, known);
    }
    for (const Peak& peak : highest) {
        if (const float gap = peak.gap > 0 && peak.gap + kDoubt > least ? climb(peak, least, grid) : 0; gap > least) {
            least = gap;
            widest = {gap * grid.spacing(), *peak.source};
        }
    }
    return widest;
}

}  // namespace hullwalk
