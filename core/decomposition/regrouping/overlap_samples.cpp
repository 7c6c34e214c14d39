#include "core/decomposition/regrouping/overlap_samples.h"

namespace hullwalk {

/// Each hull is a fan of tetrahedra from its first vertex.
OverlapSamples::OverlapSamples(std::span<const GaugedHull> hulls, Dice& dice) {
    std::vector<std::pair<glm::vec3, Triangle>> tetrahedra;
    std::vector<double> volumeUpTo;
    double volume = 0;
    for (const GaugedHull& hull : hulls) {
        const glm::vec3 apex = hull.vertices[0];
        for (const Triangle& face : hull.faces) {
            tetrahedra.emplace_back(apex, face);
            volume += std::abs(glm::determinant(glm::dmat3(face[0] - apex, face[1] - apex, face[2] - apex)));
            volumeUpTo.push_back(volume);
        }
    }
    for (std::size_t index = 0; index < kCount && volume > 0; ++index) {
        const auto found = std::ranges::lower_bound(volumeUpTo, volume * (static_cast<double>(index) + 0.5) / kCount);
        const auto& [apex, face] = tetrahedra[static_cast<std::size_t>(found - volumeUpTo.begin())];
        const glm::vec3 onEdge = glm::mix(face[0], face[1], dice.share());
        const glm::vec3 onFace = glm::mix(face[2], onEdge, std::sqrt(dice.share()));
        points_.push_back(glm::mix(apex, onFace, std::cbrt(dice.share())));
    }
}

OverlapSamples::Set OverlapSamples::within(const GaugedHull& hull) const {
    Set held;
    for (std::size_t index = 0; index < points_.size(); ++index)
        held[index] =
            hull.bounds.contains({points_[index], points_[index]}) && hull.excessOf({&points_[index], 1}, 0) <= 0;
    return held;
}

}  // namespace hullwalk
