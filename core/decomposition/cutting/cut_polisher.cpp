// Hill climbing that aims its moves. A wide gap lies on one face of a hull, so a plane at one of that face's corners is
// pushed in, and tilted at random.
#include "core/decomposition/cutting/cut_polisher.h"

namespace hullwalk {
namespace {

// A push is a share of the face's size, from the least to so many doublings of it.
constexpr float kLeastPush = 0.006f;
constexpr float kPushDoublings = 4;

class Polisher {
public:
    Polisher(CutTree& tree, const Chunk& whole, const HullJudge& judge, Dice& dice) : judge_(judge), dice_(dice) {
        nodes_.reserve(2 * tree.leaves());
        add(tree, whole, nullptr);
    }

    /// Returns how many hulls it made.
    std::size_t pushOnePlane() {
        hulls_ = 0;
        Node& leaf = anyLooseLeaf();
        const auto [side, corner] = planeAtACorner(leaf);
        Node& cut = *side->parent;
        const float share = kLeastPush * std::exp2(kPushDoublings * dice_.share());
        const float size = std::sqrt(largest(squaredSidesOf(leaf.now.gap.face)));
        const glm::vec3 push = (side == cut.sides[0] ? -share : share) * size * cut.tree->plane.normal;
        const glm::vec3 tilt = 4 * share * dice_.inBall();
        // A move that gains is repeated.
        for (glm::vec3 through = corner + push;; through += push) {
            const glm::vec3 normal = glm::normalize(cut.tree->plane.normal + tilt);
            if (!tryPlane(cut, {normal, -glm::dot(normal, through)}, leaf))
                return hulls_;
        }
    }

private:
    struct Content {
        Chunk chunk;
        std::uint64_t digest = 0;  // of a leaf, as is the gap
        FaceGap gap;
    };

    struct Node {
        CutTree* tree;
        Node* parent;
        std::array<Node*, 2> sides{};
        Content now;
        Content offered;  // by the move that is being tried

        [[nodiscard]] bool isLeaf() const { return sides[0] == nullptr; }
    };

    Node* add(CutTree& tree, Chunk chunk, Node* parent) {
        Node& node = nodes_.emplace_back(Node{&tree, parent});
        if (tree.sides.empty()) {
            node.now = {{}, HullJudge::digestOf(chunk), judge_.widestGap(chunk)};
        } else {
            std::array<Chunk, 2> sides = judge_.split(chunk, tree.plane);
            for (std::size_t side = 0; side < 2; ++side)
                node.sides[side] = add(tree.sides[side], std::move(sides[side]), &node);
            node.now.chunk = std::move(chunk);
        }
        note(node);
        return &node;
    }

    void note(const Node& node) const {
        CutTree& tree = *node.tree;
        tree.digest = node.now.digest;
        tree.looseness =
            node.isLeaf() ? judge_.loosenessOf(node.now.gap) : tree.sides[0].looseness + tree.sides[1].looseness;
    }

    /// In proportion to its cost.
    Node& anyLooseLeaf() {
        Node* node = nodes_.data();
        while (!node->isLeaf())
            node =
                node->sides[dice_.share() * node->tree->looseness.cost < node->sides[0]->tree->looseness.cost ? 0 : 1];
        return *node;
    }

    /// One of the leaf's planes, as the branch on the leaf's side of it, and a corner of its widest gap's face. The
    /// nearer they are to each other, the likelier they are.
    std::pair<Node*, glm::vec3> planeAtACorner(Node& leaf) {
        std::pair<Node*, glm::vec3> found(&leaf, leaf.now.gap.face[0]);
        float least = kInfinity;
        for (Node* side = &leaf; side->parent != nullptr; side = side->parent) {
            for (const glm::vec3& corner : leaf.now.gap.face) {
                const float apart =
                    std::abs(side->parent->tree->plane.distance(corner)) + 0.03f * leaf.now.gap.distance;
                if (const float drawn = dice_.exponential() * apart; drawn < least) {
                    least = drawn;
                    found = {side, corner};
                }
            }
        }
        return found;
    }

    /// Divides what the node is offered between its sides.
    void handDown(const Node& node, const Chunk& chunk, const Plane& plane) const {
        std::array<Chunk, 2> sides{std::move(node.sides[0]->offered.chunk), std::move(node.sides[1]->offered.chunk)};
        judge_.split(chunk, plane, sides);
        for (std::size_t side = 0; side < 2; ++side)
            node.sides[side]->offered = {std::move(sides[side])};
    }

    /// Hands the offer down from `cut` to `node`, which lies below it.
    void offerAlong(const Node& cut, const Plane& plane, Node& node) const {
        Node& parent = *node.parent;
        if (&parent == &cut) {
            handDown(cut, cut.now.chunk, plane);
        } else {
            offerAlong(cut, plane, parent);
            handDown(parent, parent.offered.chunk, parent.tree->plane);
        }
    }

    /// Hands the offer down through a branch, and lists the nodes whose content it changes, each before its parent.
    void offerThroughout(Node& node, std::vector<Node*>& changed) const {
        if (!node.isLeaf()) {
            handDown(node, node.offered.chunk, node.tree->plane);
            for (Node* side : node.sides)
                offerThroughout(*side, changed);
        } else if (node.offered.digest = HullJudge::digestOf(node.offered.chunk);
                   node.offered.digest == node.now.digest) {
            return;
        }
        changed.push_back(&node);
    }

    /// Returns what the leaf would cost, or any cost of a gap over `most` that it would have.
    double judgeOffer(Node& leaf, float most) {
        ++hulls_;
        leaf.offered.gap = judge_.widestGap(leaf.offered.chunk, 0, most);
        return judge_.loosenessOf(leaf.offered.gap).cost;
    }

    /// The plane is kept if it lowers both the cost and the gap of `aim`.
    bool tryPlane(Node& cut, const Plane& plane, Node& aim) {
        offerAlong(cut, plane, aim);
        std::vector<Node*> changed;
        offerThroughout(aim, changed);
        if (changed.empty())
            return false;
        double spare = 0.999 * aim.tree->looseness.cost - judgeOffer(aim, aim.now.gap.distance);
        if (aim.offered.gap.distance >= aim.now.gap.distance)
            return false;
        for (Node* node = &aim; node != &cut; node = node->parent) {
            offerThroughout(*node->parent->sides[node == node->parent->sides[0] ? 1 : 0], changed);
            if (node->parent != &cut)
                changed.push_back(node->parent);
        }
        std::vector<Node*> others;
        std::ranges::copy_if(changed, std::back_inserter(others),
                             [&](const Node* node) { return node->isLeaf() && node != &aim; });
        std::ranges::stable_sort(others, std::greater(), [](const Node* leaf) { return leaf->now.gap.distance; });
        for (const Node* leaf : others)
            spare += 0.999 * leaf->tree->looseness.cost;
        const auto usesUpTheSpare = [&](Node* leaf) {
            return (spare -= judgeOffer(*leaf, 1.001f * judge_.gapThatCosts(spare))) <= 0;
        };
        if (spare <= 0 || std::ranges::any_of(others, usesUpTheSpare))
            return false;
        cut.tree->plane = plane;
        for (Node* node : changed) {
            std::swap(node->now, node->offered);
            note(*node);
        }
        for (const Node* node = &cut; node != nullptr; node = node->parent)
            note(*node);
        return true;
    }

    const HullJudge& judge_;
    Dice& dice_;
    std::vector<Node> nodes_;  // the root first; they never move
    std::size_t hulls_ = 0;
};

}  // namespace

void polish(CutTree& tree, const Chunk& whole, const HullJudge& judge, const Polishing& polishing, Dice& dice,
            const Progress& progress) {
    Polisher polisher(tree, whole, judge, dice);
    for (std::size_t made = 0; made < polishing.hulls && tree.looseness.gap > polishing.gap && !tree.sides.empty();) {
        progress.throwIfCancelled();
        made += 1 + polisher.pushOnePlane();
    }
}

}  // namespace hullwalk
