// Simulated annealing of a BSP tree. A move shifts a plane, rotates two cuts as in a search tree, or prunes a leaf and
// grafts it elsewhere. Points that stay loose gain weight, as in the breakout method (Morris, 1993).
#include "core/decomposition/cutting/cut_annealer.h"

#include <bitset>
#include <cassert>

namespace hullwalk {
namespace {

constexpr std::size_t kMostTreeNodes = 128;
constexpr std::size_t kMovesInAStage = 20;  // for each leaf; the temperature and the costs change between stages

// Of the moves; the rest shift a plane.
constexpr float kRotations = 0.14f;
constexpr float kRegrafts = 0.22f;

// In each stage.
constexpr float kWeightGain = 0.45f;   // for a point that costs as much as the loose ones mostly do
constexpr float kWeightDecay = 0.03f;  // of what a weight has gained

using NodeId = std::uint8_t;

/// A tree's shape, small enough to be copied for each move. Node 0 is no part of it, but has the root for its first
/// side.
struct TreeLinks {
    std::array<NodeId, kMostTreeNodes> parent{};
    std::array<std::array<NodeId, 2>, kMostTreeNodes> sides{};  // both 0 for a leaf

    [[nodiscard]] NodeId root() const { return sides[0][0]; }
    [[nodiscard]] bool isLeaf(NodeId node) const { return sides[node][0] == 0; }
    [[nodiscard]] std::size_t sideOf(NodeId node) const { return sides[parent[node]][1] == node ? 1 : 0; }
    [[nodiscard]] NodeId sibling(NodeId node) const { return sides[parent[node]][1 - sideOf(node)]; }

    void hang(NodeId node, NodeId from, std::size_t side) {
        sides[from][side] = node;
        parent[node] = from;
    }

    void replace(NodeId old, NodeId by) { hang(by, parent[old], sideOf(old)); }
};

class Annealer {
public:
    Annealer(const CutTree& tree, const ChordJudge& judge, Dice& dice)
        : judge_(judge),
          dice_(dice),
          sizeAtHalfRent_(0.3 * static_cast<double>(judge.whole().size()) / static_cast<double>(tree.leaves())) {
        assert(tree.leaves() >= 2 && 2 * tree.leaves() <= kMostTreeNodes);
        nodes_.reserve(2 * tree.leaves());
        nodes_.emplace_back();
        links_.hang(add(tree), 0, 0);
        distribute(links_.root(), judge.whole());
    }

    void run(const Annealing& annealing) {
        const std::size_t moves = kMovesInAStage * leaves_.size();
        const std::size_t stages = annealing.moves / moves + 1;
        for (std::size_t stage = 0; stage < stages; ++stage) {
            const auto between = [share = (static_cast<float>(stage) + 0.5f) / static_cast<float>(stages)](
                                     float first, float last) { return first * std::pow(last / first, share); };
            costs_.setPower(between(annealing.firstPower, ChordJudge::kPower));
            if (annealing.reweights)
                reweigh();
            double cost = 0;
            for (const NodeId leaf : leaves_)
                cost += nodes_[leaf].cost = judge_.costOf(nodes_[leaf].members, costs_);
            if (cost == 0)
                return;
            rent_ = annealing.rent * cost / static_cast<double>(leaves_.size());
            for (const NodeId leaf : leaves_)
                nodes_[leaf].cost += rentOf(nodes_[leaf].members);
            temperature_ = between(annealing.firstTemperature, annealing.lastTemperature) * cost /
                           static_cast<double>(leaves_.size());
            for (std::size_t move = 0; move < moves; ++move) {
                if (const float kind = dice_.share(); kind < kRotations)
                    rotate();
                else if (kind < kRotations + kRegrafts)
                    regraft();
                else
                    shift();
            }
        }
    }

    [[nodiscard]] CutTree tree() const { return treeFrom(links_.root()); }

private:
    struct Node {
        PlaneSides cut;  // unless it is a leaf
        PointSet members;
        PointSet offered;  // its members after the move that is being tried
        double cost = 0;   // of a leaf
        double offeredCost = 0;
    };

    /// It rises ever more slowly with a leaf's size, so that a small leaf gains by giving up its points to a large one.
    [[nodiscard]] double rentOf(const PointSet& members) const {
        const double size = rent_ > 0 ? static_cast<double>(members.size()) : 0;
        return rent_ * size / (size + sizeAtHalfRent_);
    }

    NodeId add(const CutTree& tree) {
        const auto node = static_cast<NodeId>(nodes_.size());
        nodes_.emplace_back().cut.moveTo(tree.plane);
        (tree.sides.empty() ? leaves_ : cuts_).push_back(node);
        for (std::size_t side = 0; side < tree.sides.size(); ++side)
            links_.hang(add(tree.sides[side]), node, side);
        return node;
    }

    void distribute(NodeId node, const PointSet& members) {
        nodes_[node].members = members;
        if (links_.isLeaf(node))
            return;
        const std::array<PointSet, 2> sides = judge_.split(members, nodes_[node].cut.plane);
        for (std::size_t side = 0; side < 2; ++side)
            distribute(links_.sides[node][side], sides[side]);
    }

    [[nodiscard]] CutTree treeFrom(NodeId node) const {
        if (links_.isLeaf(node))
            return {};
        return {{}, nodes_[node].cut.plane, {treeFrom(links_.sides[node][0]), treeFrom(links_.sides[node][1])}};
    }

    void reweigh() {
        std::array<std::uint8_t, PointSet::kMostPoints> all{};
        for (const NodeId leaf : leaves_)
            judge_.forEachWidest(nodes_[leaf].members, [&](std::size_t point, std::uint8_t grade) {
                all[point] = std::max(all[point], grade);
            });
        const auto grades = std::span(all).first(PointSet::kBlock * ChordJudge::sizeOf(judge_.whole()));
        double sum = 0;
        double squares = 0;
        for (const std::uint8_t grade : grades) {
            const double cost = costs_.of(grade);
            sum += cost;
            squares += cost * cost;
        }
        for (std::size_t point = 0; point < grades.size() && sum > 0; ++point) {
            const float relative = costs_.of(grades[point]) * static_cast<float>(sum / squares);
            costs_.weights[point] += kWeightDecay * (1 - costs_.weights[point]) + kWeightGain * relative * relative;
        }
    }

    /// Hands the offered members down, and lists the nodes that this changes.
    void offer(NodeId node, const TreeLinks& links) {
        Node& own = nodes_[node];
        const bool gains = !own.offered.isWithin(own.members);
        if (!gains && !edited_[node] && own.members.isWithin(own.offered))
            return;
        changed_.push_back(node);
        if (links.isLeaf(node)) {
            changedLeaves_.insert(gains ? changedLeaves_.begin() : changedLeaves_.end(), node);
            return;
        }
        const auto [behind, before] = links.sides[node];
        judge_.split(own.offered, node == moved_ ? movedCut_ : own.cut, nodes_[behind].offered, nodes_[before].offered);
        offer(behind, links);
        offer(before, links);
    }

    /// Metropolis's rule.
    bool isAccepted(bool reshapes) {
        double spare = dice_.exponential() * temperature_;
        for (const NodeId leaf : changedLeaves_)
            spare += nodes_[leaf].cost;
        // Most changes of the tree's shape lose so much that a quarter of one leaf's points show it.
        if (reshapes && !changedLeaves_.empty() &&
            4 * judge_.costOf(nodes_[changedLeaves_[0]].offered.thinned(), costs_) >
                spare - 0.5 * rent_ * static_cast<double>(changedLeaves_.size() - 1))
            return false;
        return std::ranges::all_of(changedLeaves_, [&](NodeId leaf) {
            Node& own = nodes_[leaf];
            own.offeredCost = judge_.costOf(own.offered, costs_) + rentOf(own.offered);
            return (spare -= own.offeredCost) >= 0;
        });
    }

    /// Tries the tree that has these links and `movedCut_` at `moved`, unless that is 0. Only `top` and what is below
    /// it differ, and `members` fall to it. `edited_` must mark each node that has a changed cut or link at it or below
    /// it.
    bool attempt(const TreeLinks& links, NodeId top, const PointSet& members, NodeId moved) {
        const bool reshapes = edited_.count() > 1;
        moved_ = moved;
        changed_.clear();
        changedLeaves_.clear();
        nodes_[top].offered = members;
        offer(top, links);
        edited_.reset();
        if (!isAccepted(reshapes))
            return false;
        for (const NodeId node : changed_) {
            nodes_[node].members = nodes_[node].offered;
            nodes_[node].cost = nodes_[node].offeredCost;
        }
        nodes_[moved].cut = movedCut_;
        return true;
    }

    [[nodiscard]] NodeId anyOf(std::span<const NodeId> nodes) { return nodes[dice_.below(nodes.size())]; }

    /// Turns a plane about a point near it and moves it a little, or lays it along that point's face.
    void shift() {
        constexpr int kDraws = 4;
        constexpr float kAlongAFace = 0.04f;
        constexpr float kLeastStep = 0.04f;  // about the most radians that it turns by
        constexpr float kStepDoublings = 4;
        const NodeId node = anyOf(cuts_);
        const PointSet& members = nodes_[node].members;
        if (members.blocks == 0)
            return;
        const Plane old = nodes_[node].cut.plane;
        const PointDraw draw(members);
        std::size_t near = draw.next(dice_);
        float sizeSquared = 0;
        for (int other = 0; other < kDraws; ++other) {
            const std::size_t point = draw.next(dice_);
            sizeSquared = std::max(sizeSquared, lengthSquared(judge_.point(point) - judge_.point(near)));
            near =
                std::abs(old.distance(judge_.point(point))) < std::abs(old.distance(judge_.point(near))) ? point : near;
        }
        if (const std::optional<Plane> face = dice_.share() < kAlongAFace ? judge_.faceAt(near) : std::nullopt) {
            movedCut_.moveTo(glm::dot(face->normal, old.normal) > 0 ? *face : face->flipped());
        } else {
            const float step = kLeastStep * std::exp2(kStepDoublings * dice_.share());
            const glm::vec3 normal = glm::normalize(old.normal + step * dice_.inBall());
            const float way =
                old.distance(judge_.point(near)) + 0.3f * step * std::sqrt(sizeSquared) * (dice_.share() - 0.5f);
            movedCut_.moveTo({normal, -glm::dot(normal, judge_.point(near) - way * old.normal)});
        }
        edited_.set(node);
        attempt(links_, node, members, node);
    }

    /// Lets a cut come before its parent, which is left to divide only one of its sides.
    void rotate() {
        const NodeId lower = anyOf(cuts_);
        const NodeId upper = links_.parent[lower];
        if (upper == 0)
            return;
        const std::size_t side = dice_.below(2);
        TreeLinks links = links_;
        links.replace(upper, lower);
        links.hang(links_.sides[lower][side], upper, links_.sideOf(lower));
        links.hang(upper, lower, side);
        edited_.set(lower).set(upper);
        if (attempt(links, lower, nodes_[upper].members, 0))
            links_ = links;
    }

    [[nodiscard]] Plane anyPlaneThrough(const PointSet& members) {
        const PointDraw draw(members);
        const std::size_t first = draw.next(dice_);
        if (const std::optional<Plane> face = dice_.share() < 0.3f ? judge_.faceAt(first) : std::nullopt)
            return *face;
        const glm::vec3 from = judge_.point(first);
        const glm::vec3 to = judge_.point(draw.next(dice_));
        const glm::vec3 normal = unitOr(to - from, kUp);
        return {normal, -glm::dot(normal, 0.5f * (from + to))};
    }

    /// Takes out a leaf that costs little, with its cut, and cuts it anew from a costly one or from a branch above
    /// that.
    void regraft() {
        constexpr float kInPlace = 0.3f;
        constexpr float kHigherUp = 0.3f;
        const auto costOf = [this](NodeId leaf) { return nodes_[leaf].cost; };
        const NodeId leaf = std::ranges::min(std::array{anyOf(leaves_), anyOf(leaves_)}, {}, costOf);
        const NodeId cut = links_.parent[leaf];
        const NodeId sibling = links_.sibling(leaf);
        NodeId host = std::ranges::max(std::array{anyOf(leaves_), anyOf(leaves_)}, {}, costOf);
        if (host == leaf || dice_.share() < kInPlace)
            host = sibling;
        const PointSet& members = nodes_[host == sibling ? cut : host].members;
        if (members.blocks == 0)
            return;
        movedCut_.moveTo(anyPlaneThrough(members));
        TreeLinks links = links_;
        links.replace(cut, sibling);
        while (host != links.root() && dice_.share() < kHigherUp)
            host = links.parent[host];
        links.replace(host, cut);
        links.hang(host, cut, 0);
        links.hang(leaf, cut, 1);
        for (const NodeId first : {cut, links.parent[sibling]})
            for (NodeId node = first; node != 0; node = links.parent[node])
                edited_.set(node);
        if (attempt(links, links.root(), judge_.whole(), cut))
            links_ = links;
    }

    const ChordJudge& judge_;
    Dice& dice_;
    ChordCosts costs_{ChordJudge::kPower};
    double temperature_ = 0;
    double rent_ = 0;
    double sizeAtHalfRent_;  // points
    TreeLinks links_;
    std::vector<Node> nodes_;
    std::vector<NodeId> cuts_;
    std::vector<NodeId> leaves_;

    // Of the move that is being tried.
    NodeId moved_ = 0;
    PlaneSides movedCut_;
    std::bitset<kMostTreeNodes> edited_;
    std::vector<NodeId> changed_;
    std::vector<NodeId> changedLeaves_;  // first those that gain points, since they rule out most moves
};

}  // namespace

CutTree annealed(const CutTree& tree, const ChordJudge& judge, const Annealing& annealing, Dice& dice) {
    Annealer annealer(tree, judge, dice);
    annealer.run(annealing);
    return annealer.tree();
}

}  // namespace hullwalk
