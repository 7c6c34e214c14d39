#pragma once

#include "core/decomposition/regrouping/fragments.h"
#include "core/decomposition/regrouping/overlap_samples.h"

namespace hullwalk {

/// The fragments that share one hull.
struct FragmentGroup {
    Fragments fragments;
    GaugedHull hull;
    OverlapSamples::Set samples;  // that are in the hull; none until the group is shared
};

/// A shared group never changes, so a list of them is cheap to copy for a trial.
using FragmentGroups = std::vector<std::shared_ptr<const FragmentGroup>>;

[[nodiscard]] float widestLoosenessOf(const FragmentGroups& groups);

/// The hulls' summed volume over that of their union, less one.
[[nodiscard]] double overlapOf(const FragmentGroups& groups);

/// Measures groups, and gives them costs. Those are a high power of the looseness, so the loosest hull counts most but
/// the next ones count too. A very loose one must not be mended at any price. Volume and overlap cost a little. For one
/// thread.
class GroupJudge {
public:
    /// `gap` is about the widest among the first hulls.
    GroupJudge(const MeshDistance& mesh, std::size_t mostVertices, float gap);

    /// The groups that all later ones are compared with. There are none if one of them has no hull.
    [[nodiscard]] FragmentGroups begin(std::vector<Fragments> fragments, Dice& dice);

    /// m; the looseness that costs 1.
    [[nodiscard]] float scale() const { return scale_; }

    /// Measures the groups again if the scale has fallen so far that they need more precision.
    void setScale(float scale, FragmentGroups& groups);

    [[nodiscard]] double costOf(float looseness) const;
    [[nodiscard]] float loosenessAt(double cost) const;
    [[nodiscard]] double costOf(const FragmentGroup& group) const;

    /// With their overlap.
    [[nodiscard]] double costOf(const FragmentGroups& groups) const;

    /// Beyond a tenth, or beyond as much as the first groups had.
    [[nodiscard]] double excessOverlapOf(const FragmentGroups& groups) const {
        return std::max(overlapOf(groups) - mostOverlap_, 0.0);
    }

    /// By what shares the groups are looser than the scale and overlap too much, all summed.
    [[nodiscard]] double excessOf(const FragmentGroups& groups) const;

    /// Nothing if it would cost more, or has too many fragments or no hull.
    [[nodiscard]] std::optional<FragmentGroup> measured(Fragments fragments, double mostCost);

    [[nodiscard]] std::size_t hullsMeasured() const { return hullsMeasured_; }

    /// Finds its samples, which is worth the time only for a group that may be kept.
    [[nodiscard]] std::shared_ptr<const FragmentGroup> shared(FragmentGroup group) const;

private:
    HullGauge gauge_;
    OverlapSamples samples_;
    float scale_;
    double volume_ = 0;  // m³; of the first hulls
    double mostOverlap_ = 0;
    std::size_t hullsMeasured_ = 0;
};

}  // namespace hullwalk
