// Greedy search over BSP trees: growth, pruning, and cuts along flat faces.
#pragma once

#include <utility>

#include "core/base/progress.h"
#include "core/decomposition/cutting/cut_tree.h"
#include "core/geometry/principal_axes.h"

namespace hullwalk {

/// `Judge` says what a `Part` of the mesh is, how to `split` one by a plane, its `looseness`, `sketch`, size and
/// digest.
template <class Judge>
class CutSearch {
public:
    using Part = typename Judge::Part;

    CutSearch(const Judge& judge, Dice& dice, const Progress& progress)
        : judge_(judge), dice_(dice), progress_(progress) {}

    /// Fills in the looseness throughout.
    void judge(CutTree& tree, const Part& part) const { (void)judgeBelow(tree, part, kInfinity); }

    /// Which planes a cut is chosen among.
    enum class Planes : std::uint8_t { Many, Few, Faces, OneFace };

    /// Cuts the loosest leaf in two. Returns false if no plane divides it.
    bool addLeaf(CutTree& tree, const Part& part, Planes planes = Planes::Many) {
        if (tree.sides.empty())
            return cutLeaf(tree, part, planes);
        const std::size_t side = worstLeaf(tree.sides[1]) > worstLeaf(tree.sides[0]) ? 1 : 0;
        const bool added = addLeaf(tree.sides[side], judge_.split(part, tree.plane)[side], planes);
        sum(tree);
        return added;
    }

    /// Removes one cut that parts two leaves: the one that is missed least.
    void removeLeaf(CutTree& tree, const Part& part) {
        std::pair<double, CutTree*> least(kInfinity, nullptr);
        forEachCut(tree, part, [&](CutTree& cut, const Part& own) {
            if (cut.leaves() > 2)
                return;
            const double loss = judge_.looseness(own).cost - cut.looseness.cost;
            least = loss < least.first ? std::pair(loss, &cut) : least;
        });
        if (least.second != nullptr)
            *least.second = {};
        judge(tree, part);
    }

    /// Lays each plane along a flat face near it, unless that loses. Such a cut leaves no gap at all, but no random
    /// move would hit it. Branches that cost no more than `negligible` are left alone.
    void snapToFaces(CutTree& tree, const Part& part, double negligible) {
        if (tree.sides.empty() || tree.looseness.cost <= negligible)
            return;
        progress_.throwIfCancelled();
        const Sketch sketch = judge_.sketch(part);
        const glm::vec3 middle = meanOf(sketch.points);
        const float size = radiusOf(sketch.points);
        for (const Plane& face : sketch.faces) {
            const float cosine = glm::dot(face.normal, tree.plane.normal);
            const Plane same = cosine > 0 ? face : face.flipped();
            if (std::abs(cosine) > 0.97f && same.d != tree.plane.d &&
                std::abs(same.distance(middle) - tree.plane.distance(middle)) < 0.15f * size)
                tryPlane(tree, part, same);
        }
        const std::array<Part, 2> sides = judge_.split(part, tree.plane);
        snapToFaces(tree.sides[0], sides[0], negligible);
        snapToFaces(tree.sides[1], sides[1], negligible);
        sum(tree);
    }

    /// Grows it until it has so many leaves, or is within the gap.
    void grow(CutTree& tree, const Part& part, std::size_t leaves, float gap, Planes planes = Planes::Many) {
        while (tree.leaves() < leaves && tree.looseness.gap > gap && addLeaf(tree, part, planes))
            progress_.throwIfCancelled();
    }

    /// Takes a leaf from where it is missed least to where it is needed most, if that gains.
    void moveLeaf(CutTree& tree, const Part& part) {
        if (tree.leaves() < 4)
            return;
        CutTree other = tree;
        removeLeaf(other, part);
        if (other.looseness.cost < tree.looseness.cost + worstLeaf(tree) && addLeaf(other, part) &&
            other.looseness.cost < tree.looseness.cost)
            tree = std::move(other);
    }

private:
    static constexpr std::size_t kRandomPlanes = 20;
    static constexpr std::size_t kFacesTakenUntried = 5;
    static constexpr float kFaceChance = 0.3f;

    static void sum(CutTree& tree) { tree.looseness = tree.sides[0].looseness + tree.sides[1].looseness; }

    [[nodiscard]] static double worstLeaf(const CutTree& tree) {
        return tree.sides.empty() ? tree.looseness.cost : std::max(worstLeaf(tree.sides[0]), worstLeaf(tree.sides[1]));
    }

    template <class Visit>
    void forEachCut(CutTree& tree, const Part& part, const Visit& visit) const {
        if (tree.sides.empty())
            return;
        visit(tree, part);
        const std::array<Part, 2> sides = judge_.split(part, tree.plane);
        forEachCut(tree.sides[0], sides[0], visit);
        forEachCut(tree.sides[1], sides[1], visit);
    }

    /// Gives up, and returns false, once the cost is over the limit.
    [[nodiscard]] bool judgeBelow(CutTree& tree, const Part& part, double limit) const {
        if (tree.sides.empty()) {
            if (const std::uint64_t digest = Judge::digestOf(part);
                std::exchange(tree.digest, digest) != digest || digest == 0)
                tree.looseness = judge_.looseness(part);
            return tree.looseness.cost <= limit;
        }
        const std::array<Part, 2> sides = judge_.split(part, tree.plane);
        const std::size_t first = tree.sides[1].looseness.cost > tree.sides[0].looseness.cost ? 1 : 0;
        if (!judgeBelow(tree.sides[first], sides[first], limit) ||
            !judgeBelow(tree.sides[1 - first], sides[1 - first], limit - tree.sides[first].looseness.cost))
            return false;
        sum(tree);
        return true;
    }

    /// The new plane wins a tie.
    void tryPlane(CutTree& tree, const Part& part, const Plane& plane) {
        CutTree moved = tree;
        moved.plane = plane;
        if (judgeBelow(moved, part, 1.001 * tree.looseness.cost))
            tree = std::move(moved);
    }

    [[nodiscard]] std::vector<Plane> candidatesFor(const Sketch& sketch, Planes wanted) {
        std::vector<Plane> planes = sketch.faces;
        // A cut along a face, such as a cup's floor, may pay only after many more, so it is often taken untried.
        if (!planes.empty() && (wanted == Planes::OneFace || (wanted == Planes::Few && dice_.share() < kFaceChance)))
            return {planes[dice_.below(1 + dice_.below(std::min(planes.size(), kFacesTakenUntried)))]};
        if (wanted == Planes::Faces || sketch.points.size() < 2)
            return planes;
        const glm::vec3 middle = meanOf(sketch.points);
        const glm::mat3 axes = principalAxes(sketch.points);
        for (int axis = 0; axis < 3; ++axis)
            planes.push_back({axes[axis], -glm::dot(axes[axis], middle)});
        if (wanted == Planes::Few)
            planes = {planes[dice_.below(planes.size())]};
        for (std::size_t left = wanted == Planes::Few ? 1 + dice_.below(8) : kRandomPlanes; left > 0; --left) {
            const glm::vec3 from = dice_.anyOf(sketch.points);
            const glm::vec3 normal = unitOr(dice_.anyOf(sketch.points) - from, axes[0]);
            planes.push_back({normal, -glm::dot(normal, glm::mix(middle, from, 0.8f * dice_.share()))});
        }
        return planes;
    }

    bool cutLeaf(CutTree& leaf, const Part& part, Planes wanted) {
        const std::vector<Plane> planes = candidatesFor(judge_.sketch(part), wanted);
        std::pair<double, const Plane*> best(kInfinity, nullptr);
        for (const Plane& plane : planes) {
            const std::array<Part, 2> sides = judge_.split(part, plane);
            if (Judge::sizeOf(sides[0]) == 0 || Judge::sizeOf(sides[1]) == 0)
                continue;
            // The larger side alone rules out most planes.
            const std::size_t larger = Judge::sizeOf(sides[1]) > Judge::sizeOf(sides[0]) ? 1 : 0;
            double cost = judge_.looseness(sides[larger]).cost;
            if (cost < best.first)
                cost += judge_.looseness(sides[1 - larger]).cost;
            if (cost < best.first)
                best = {cost, &plane};
        }
        if (best.second == nullptr)
            return false;
        leaf.plane = *best.second;
        leaf.sides.resize(2);
        judge(leaf, part);
        return true;
    }

    const Judge& judge_;
    Dice& dice_;
    const Progress& progress_;
};

}  // namespace hullwalk
