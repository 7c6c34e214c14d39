#include "core/decomposition/regrouping/group_judge.h"

namespace hullwalk {
namespace {

constexpr double kCostOfVolume = 2;  // for that of all the first hulls
constexpr double kCostOfOverlap = 5;
constexpr double kHarmlessOverlap = 0.1;
constexpr double kCostPower = 18;
constexpr double kKnee = 1.1;                // of the scale; beyond it, the cost of looseness rises along a line
constexpr float kStaleScale = 0.88f;         // of the one that the hulls were measured at
constexpr std::size_t kMostFragments = 200;  // in a group; each slows every move

}  // namespace

float widestLoosenessOf(const FragmentGroups& groups) {
    float widest = 0;
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        widest = std::max(widest, group->hull.looseness);
    return widest;
}

double overlapOf(const FragmentGroups& groups) {
    OverlapSamples::Set inAny;
    std::size_t layers = 0;
    for (const std::shared_ptr<const FragmentGroup>& group : groups) {
        inAny |= group->samples;
        layers += group->samples.count();
    }
    return layers > 0 ? static_cast<double>(layers) / static_cast<double>(inAny.count()) - 1 : 0;
}

GroupJudge::GroupJudge(const MeshDistance& mesh, std::size_t mostVertices, float gap)
    : gauge_(mesh, mostVertices), scale_(gap) {
    gauge_.setScale(gap);
}

FragmentGroups GroupJudge::begin(std::vector<Fragments> fragments, Dice& dice) {
    std::vector<GaugedHull> hulls;
    for (const Fragments& group : fragments) {
        std::optional<GaugedHull> hull = gauge_.measure(pointsOfFragments(group));
        if (!hull)
            return {};
        volume_ += hull->volume;
        hulls.push_back(std::move(*hull));
    }
    samples_ = OverlapSamples(hulls, dice);
    FragmentGroups groups;
    for (std::size_t index = 0; index < hulls.size(); ++index)
        groups.push_back(shared({.fragments = std::move(fragments[index]), .hull = std::move(hulls[index])}));
    mostOverlap_ = std::max(kHarmlessOverlap, overlapOf(groups));
    return groups;
}

void GroupJudge::setScale(float scale, FragmentGroups& groups) {
    scale_ = scale;
    if (scale >= kStaleScale * gauge_.scale())
        return;
    gauge_.setScale(scale);
    for (std::shared_ptr<const FragmentGroup>& group : groups)
        if (std::optional<GaugedHull> hull = gauge_.measure(pointsOfFragments(group->fragments)))
            group = shared({.fragments = group->fragments, .hull = std::move(*hull)});
}

double GroupJudge::costOf(float looseness) const {
    const double share = looseness / scale_;
    return std::pow(std::min(share, kKnee), kCostPower) * (1 + kCostPower * std::max(share / kKnee - 1, 0.0));
}

float GroupJudge::loosenessAt(double cost) const {
    const double atKnee = std::pow(kKnee, kCostPower);
    return scale_ * static_cast<float>(cost <= atKnee ? std::pow(cost, 1 / kCostPower)
                                                      : kKnee * (1 + (cost / atKnee - 1) / kCostPower));
}

double GroupJudge::excessOf(const FragmentGroups& groups) const {
    double sum = excessOverlapOf(groups);
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        sum += std::max(group->hull.looseness / scale_ - 1, 0.0f);
    return sum;
}

double GroupJudge::costOf(const FragmentGroup& group) const {
    // Flat hulls have no volume to compare with.
    return costOf(group.hull.looseness) + kCostOfVolume * group.hull.volume / std::max(volume_, std::pow(scale_, 3.0));
}

double GroupJudge::costOf(const FragmentGroups& groups) const {
    double sum = kCostOfOverlap * overlapOf(groups);
    for (const std::shared_ptr<const FragmentGroup>& group : groups)
        sum += costOf(*group);
    return sum;
}

std::optional<FragmentGroup> GroupJudge::measured(Fragments fragments, double mostCost) {
    if (mostCost <= 0 || fragments.empty() || fragments.size() > kMostFragments)
        return std::nullopt;
    ++hullsMeasured_;
    std::optional<GaugedHull> hull = gauge_.measure(pointsOfFragments(fragments), loosenessAt(mostCost));
    if (!hull)
        return std::nullopt;
    FragmentGroup group{.fragments = std::move(fragments), .hull = std::move(*hull)};
    return costOf(group) <= mostCost ? std::optional(std::move(group)) : std::nullopt;
}

std::shared_ptr<const FragmentGroup> GroupJudge::shared(FragmentGroup group) const {
    group.samples = samples_.within(group.hull);
    return std::make_shared<FragmentGroup>(std::move(group));
}

}  // namespace hullwalk
