// The faces are sampled in rows, and the highest samples are climbed from to the ridges between them.
#include "core/decomposition/cutting/face_gaps.h"

#include "core/decomposition/cutting/ridge_climber.h"

namespace hullwalk {
namespace {

// In grid spacings, as all lengths here are.
constexpr float kLeastStep = 1.2f;
constexpr float kDoubt = 0.7f;  // by how much a ridge may stand over the samples beside it

constexpr std::size_t kMostClimbs = 200;
constexpr float kShareOfBound = 0.8f;    // of the widest gap so far; a face whose bound is lower is passed over
constexpr float kWorthChecking = 1.01f;  // times the widest gap so far

struct Peak {
    float gap;
    glm::vec2 place;
    std::size_t face;
};

template <class Visit>
void forEachSample(const FlatFace& face, float step, const Visit& visit) {
    for (int row = 0; row <= static_cast<int>(face.apex.y / step); ++row) {
        const float y = static_cast<float>(row) * step;
        const float share = row > 0 ? y / face.apex.y : 0;
        const float begin = share * face.apex.x;
        const float end = glm::mix(face.length, face.apex.x, share);
        const float last = (end - begin) / step + 0.5f;
        for (int column = 0; static_cast<float>(column) <= last; ++column)
            visit(glm::vec2(std::min(begin + static_cast<float>(column) * step, end), y));
    }
}

/// No point of a triangle is farther from every corner than its longest side over the root of 3.
float boundOn(const Triangle& face, const DistanceGrid& grid) {
    return std::max({grid.at(face[0]), grid.at(face[1]), grid.at(face[2])}) / grid.spacing() +
           0.58f * std::sqrt(largest(squaredSidesOf(face)));
}

/// The samples that may lie beside the widest gap, the highest first. Of two neighbours, only the higher is kept.
std::vector<Peak> peaksOn(std::span<const Triangle> faces, const DistanceGrid& grid, float least) {
    std::vector<Peak> peaks;
    float highest = least;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const Triangle corners = grid.toGrid(faces[face]);
        if (boundOn(corners, grid) <= kShareOfBound * highest)
            continue;
        const FlatFace flat(corners);
        const float step = std::max(kLeastStep, 0.4f * highest);
        const std::size_t first = peaks.size();
        forEachSample(flat, step, [&](glm::vec2 place) {
            const float gap = grid.at(flat.at(place)) / grid.spacing();
            if (gap <= std::max(highest - kDoubt, 0.0f))
                return;
            highest = std::max(highest, gap);
            const std::span<Peak> own = std::span(peaks).subspan(first);
            const auto beside = std::ranges::find_if(
                own, [&](const Peak& peak) { return lengthSquared(peak.place - place) < 1.5f * step * step; });
            if (beside == own.end())
                peaks.push_back({gap, place, face});
            else if (gap > beside->gap)
                *beside = {gap, place, face};
        });
    }
    std::erase_if(peaks, [&](const Peak& peak) { return peak.gap <= highest - kDoubt; });
    std::ranges::stable_sort(peaks, std::greater(), &Peak::gap);
    peaks.resize(std::min(peaks.size(), kMostClimbs));
    return peaks;
}

}  // namespace

FaceGap widestGapOn(std::span<const Triangle> faces, const DistanceGrid& grid, float least, float most) {
    FaceGap widest{least};
    least /= grid.spacing();
    for (const Peak& peak : peaksOn(faces, grid, least)) {
        if (peak.gap + kDoubt <= least || widest.distance > most)
            break;
        const FlatFace face(grid.toGrid(faces[peak.face]));
        RidgeClimber climber(face, peak.place, grid);
        if (climber.climb(RidgeClimber::Lookup::Grid, least) <= kWorthChecking * least)
            continue;
        if (const float gap = climber.climb(RidgeClimber::Lookup::Mesh, least); gap > least) {
            least = gap;
            widest = {gap * grid.spacing(), faces[peak.face], grid.fromGrid(face.at(climber.place()))};
        }
    }
    return widest;
}

}  // namespace hullwalk
