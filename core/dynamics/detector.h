#pragma once

#include <vector>

#include "core/geometry/proximity.h"
#include "core/spatial/grid.h"

namespace hullwalk {

/// Two colliders are a pair if each one's mask has a bit of the other's layer.
struct Filter {
    std::uint32_t layer = 1;
    std::uint32_t mask = ~0U;
    std::uint32_t owner = kNone;  // the parts of one body are never a pair
    bool resting = false;         // and nor are two that rest

    [[nodiscard]] bool meets(const Filter& other) const {
        return (layer & other.mask) != 0 && (mask & other.layer) != 0 && (owner != other.owner || owner == kNone) &&
               !(resting && other.resting);
    }
};

/// Convex shapes in their places, as one array for each property. Poses must be finite.
struct Colliders {
    std::vector<const ConvexShape*> shapes;
    std::vector<Pose> poses;
    std::vector<float> margins;  // m; a pair is in contact within the sum of its two
    std::vector<Filter> filters;

    void add(const ConvexShape& shape, const Pose& pose, float margin = 0, const Filter& filter = {}) {
        shapes.push_back(&shape);
        poses.push_back(pose);
        margins.push_back(margin);
        filters.push_back(filter);
    }

    void clear() {
        shapes.clear();
        poses.clear();
        margins.clear();
        filters.clear();
    }

    [[nodiscard]] std::uint32_t size() const { return count(shapes); }
    [[nodiscard]] PlacedShape operator[](std::uint32_t index) const { return {*shapes[index], poses[index]}; }
};

/// Each can be switched off to see what it is worth. Only the cache changes the contacts, in their last digits.
struct DetectorSettings {
    bool grid = true;
    DataPath path = DataPath::Vectors;
    bool cache = true;
    bool threads = true;

    bool operator==(const DetectorSettings&) const = default;
};

enum class Stage : std::uint8_t { Grid, Boxes, LastAxis, OrientedBoxes, Distance, Depth };

/// In the order of Stage.
inline constexpr std::array<const char*, 6> kStageNames{"Grid",           "Boxes",    "Last axis",
                                                        "Oriented boxes", "Distance", "Depth"};

struct StageReport {
    std::size_t passed = 0;  // the pairs that it could not rule out
    double seconds = 0;
};

using Stages = std::array<StageReport, kStageNames.size()>;

/// Two colliders whose boxes overlap.
struct Pair {
    std::uint32_t first;  // the lower index
    std::uint32_t second;
    Stage passed = Stage::Boxes;  // the last that did not rule it out
    Proximity proximity;          // exact in a contact
    PairMemory memory;

    [[nodiscard]] bool isContact() const { return passed == Stage::Depth; }
};

/// Finds the contacts among many colliders, frame after frame. It keeps its memory, and so allocates only in a frame
/// that is busier than any before. The result does not depend on the number of threads.
class Detector {
public:
    void detect(const Colliders& colliders, const DetectorSettings& settings = {});

    /// In the order of their indices.
    [[nodiscard]] std::span<const Pair> pairs() const { return pairs_; }

    [[nodiscard]] const Stages& stages() const { return stages_; }

    /// The grid's cell for one of the colliders.
    [[nodiscard]] Box cellOf(std::uint32_t collider) const { return grid_.cellOf(boxes_[collider]); }

private:
    struct alignas(64) Batch {
        std::vector<glm::uvec2> pairs;
        std::size_t tested = 0;
    };

    void fillGrid(const Colliders& colliders);
    void testBoxes(const Colliders& colliders);
    void listPairs(std::uint32_t colliderCount);
    void recall(Pair& pair) const;

    /// Takes some pairs through all the later stages, while their shapes are at hand.
    void sift(std::span<Pair> pairs, const Colliders& colliders, Stages& stages) const;

    DetectorSettings settings_;
    SupportLoops loops_{};
    Stages stages_{};
    std::vector<Box> boxes_;

    Grid grid_;
    std::vector<Batch> batches_;
    std::vector<Stages> sifted_;  // for each batch of pairs

    // For each collider, where the pairs that it is the first of begin; in this frame and the last.
    std::vector<Pair> pairs_;
    std::vector<std::uint32_t> starts_;
    std::vector<Pair> lastPairs_;
    std::vector<std::uint32_t> lastStarts_;
};

}  // namespace hullwalk
