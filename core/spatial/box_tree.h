#pragma once

#include <bit>
#include <cassert>
#include <span>
#include <utility>
#include <vector>

#include "core/geometry/box.h"
#include "core/geometry/convex_view.h"

namespace hullwalk {

/// Eight boxes side by side, each with an id. An unused slot has an empty box.
struct alignas(32) BoxBlock {
    std::array<FloatBlock, 3> low;
    std::array<FloatBlock, 3> high;
    std::array<std::uint32_t, kBlockWidth> ids;

    void clear() {
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot)
            set(slot, Box(), kNone);
    }

    void set(std::uint32_t slot, const Box& box, std::uint32_t id) {
        for (int axis = 0; axis < 3; ++axis) {
            low[static_cast<std::size_t>(axis)][slot] = box.low[axis];
            high[static_cast<std::size_t>(axis)][slot] = box.high[axis];
        }
        ids[slot] = id;
    }

    [[nodiscard]] Box box(std::uint32_t slot) const {
        return {{low[0][slot], low[1][slot], low[2][slot]}, {high[0][slot], high[1][slot], high[2][slot]}};
    }
};

/// A tree of boxes with eight slots to a node, and its traversals. Each box is stored once, and a node's slot bounds
/// all that lies under it. Bvh8 and Octree differ only in how they group the boxes.
class BoxTree {
public:
    /// In a slot's id, this bit marks a child node. Without it, the id is the index of one of the given boxes.
    static constexpr std::uint32_t kNodeBit = 1U << 31U;

    /// The size of a traversal's stack. Each builder bounds its depth so that this is enough.
    static constexpr std::size_t kMostPending = 512;

    /// For keeping a tree as bytes. `Tree` is this class, const or not.
    template <class Tree, class Stream>
    static void transfer(Tree& tree, Stream& stream) {
        stream.all(tree.nodes_, tree.bounds_, tree.depth_);
    }

    /// The root is the first.
    [[nodiscard]] std::span<const BoxBlock> nodes() const { return nodes_; }
    [[nodiscard]] const Box& bounds() const { return bounds_; }
    [[nodiscard]] std::uint32_t depth() const { return depth_; }

    /// Calls `visit(id)` for each box that overlaps the region.
    template <class Visit>
    void forEachIn(const Box& region, Visit visit) const {
        std::array<std::uint32_t, kMostPending> pending;  // filled before it is read
        pending[0] = 0;
        for (std::size_t waiting = 1; waiting > 0;) {
            const BoxBlock& node = nodes_[pending[--waiting]];
            assert(waiting + kBlockWidth <= pending.size() && "the tree is deeper than its traversal stack");
            for (std::uint32_t slots = overlapping(node, region); slots != 0; slots &= slots - 1) {
                const std::uint32_t id = node.ids[static_cast<std::size_t>(std::countr_zero(slots))];
                if ((id & kNodeBit) != 0)
                    pending[waiting++] = id & ~kNodeBit;
                else
                    visit(id);
            }
        }
    }

    /// The same boxes in the order of their ids, for work whose result depends on the order.
    [[nodiscard]] std::vector<std::uint32_t> idsIn(const Box& region) const;

    /// Calls `visit(id)` for each box that is `wanted`. That must hold for all that contain a wanted box.
    template <class Wanted, class Visit>
    void forEachThat(Wanted wanted, Visit visit, std::uint32_t node = 0) const {
        for (std::uint32_t slot = 0; slot < kBlockWidth; ++slot) {
            const std::uint32_t id = nodes_[node].ids[slot];
            if (id == kNone || !wanted(nodes_[node].box(slot)))
                continue;
            if ((id & kNodeBit) != 0)
                forEachThat(wanted, visit, id & ~kNodeBit);
            else
                visit(id);
        }
    }

    /// Calls `visit(id)` for the boxes around the point, roughly nearest first. It returns a squared distance, and
    /// boxes that are farther than that are passed over.
    template <class Visit>
    void forEachNearer(glm::vec3 point, Visit visit) const {
        // The bits of a squared distance, which sort as it does, and then the id. Filled before it is read.
        std::array<std::uint64_t, kMostPending> pending;
        pending[0] = kNodeBit;
        float limit = std::numeric_limits<float>::max();
        for (std::size_t waiting = 1; waiting > 0;) {
            const std::uint64_t key = pending[--waiting];
            const auto id = static_cast<std::uint32_t>(key);
            if (std::bit_cast<float>(static_cast<std::uint32_t>(key >> 32U)) > limit)
                continue;
            if ((id & kNodeBit) == 0) {
                limit = visit(id);
                continue;
            }
            assert(waiting + kBlockWidth <= pending.size() && "the tree is deeper than its traversal stack");
            const BoxBlock& node = nodes_[id & ~kNodeBit];
            const std::size_t first = waiting;
            FloatBlock squares;
            for (std::uint32_t slots = within(node, point, limit, squares); slots != 0; slots &= slots - 1) {
                const auto slot = static_cast<std::size_t>(std::countr_zero(slots));
                std::uint64_t added =
                    std::uint64_t{std::bit_cast<std::uint32_t>(squares[slot])} << 32U | node.ids[slot];
                for (std::size_t place = first; place < waiting; ++place)
                    added = std::min(added, std::exchange(pending[place], std::max(added, pending[place])));
                pending[waiting++] = added;
            }
        }
    }

    /// The bounds of the nodes at one depth. The root has depth 0.
    [[nodiscard]] std::vector<Box> nodesAt(std::uint32_t depth) const;

    /// The bounds of the nodes, of any depth, that a query of this region visits.
    [[nodiscard]] std::vector<Box> nodesIn(const Box& region) const;

protected:
    BoxTree() = default;

    std::vector<BoxBlock> nodes_;
    Box bounds_;
    std::uint32_t depth_ = 0;

private:
    // Each of these gives one bit for each slot. They have no branches, so that the compiler turns them into vector
    // code.
    static constexpr std::array<std::uint32_t, kBlockWidth> kBits{1, 2, 4, 8, 16, 32, 64, 128};

    /// `limit` and `squares` are squared distances.
    [[nodiscard]] static std::uint32_t within(const BoxBlock& node, glm::vec3 point, float limit, FloatBlock& squares) {
        std::uint32_t slots = 0;
#pragma GCC unroll 1
        for (std::size_t slot = 0; slot < kBlockWidth; ++slot) {
            const auto squareAlong = [&](std::size_t axis, float at) {
                const float below = node.low[axis][slot] - at;
                const float above = at - node.high[axis][slot];
                const float outside = below > above ? below : above;
                const float apart = 0.5f * (outside + std::abs(outside));
                return apart * apart;
            };
            squares[slot] = squareAlong(0, point.x) + squareAlong(1, point.y) + squareAlong(2, point.z);
            slots |= kBits[slot] & -static_cast<std::uint32_t>(squares[slot] <= limit);
        }
        return slots;
    }

    [[nodiscard]] static std::uint32_t overlapping(const BoxBlock& node, const Box& region) {
        std::uint32_t slots = 0;
#pragma GCC unroll 1
        for (std::size_t slot = 0; slot < kBlockWidth; ++slot) {
            const auto meets = [&](std::size_t axis, float low, float high) {
                return -static_cast<std::uint32_t>(node.low[axis][slot] <= high) &
                       -static_cast<std::uint32_t>(node.high[axis][slot] >= low);
            };
            slots |= kBits[slot] & meets(0, region.low.x, region.high.x) & meets(1, region.low.y, region.high.y) &
                     meets(2, region.low.z, region.high.z);
        }
        return slots;
    }
};

}  // namespace hullwalk
