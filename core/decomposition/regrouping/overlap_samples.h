#pragma once

#include <bitset>

#include "core/decomposition/common/dice.h"
#include "core/decomposition/regrouping/hull_gauge.h"

namespace hullwalk {

/// Random points in some hulls, which tell how far those overlap as they change.
class OverlapSamples {
public:
    static constexpr std::size_t kCount = 2048;
    using Set = std::bitset<kCount>;

    OverlapSamples() = default;

    /// There are none if the hulls are all flat.
    OverlapSamples(std::span<const GaugedHull> hulls, Dice& dice);

    [[nodiscard]] Set within(const GaugedHull& hull) const;

private:
    std::vector<glm::vec3> points_;
};

}  // namespace hullwalk
