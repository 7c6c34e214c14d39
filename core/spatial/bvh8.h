#pragma once

#include "core/spatial/box_tree.h"

namespace hullwalk {

/// A bounding volume hierarchy with up to eight children a node, built by the surface area heuristic.
class Bvh8 : public BoxTree {
public:
    Bvh8() : Bvh8(std::span<const Box>()) {}
    explicit Bvh8(std::span<const Box> boxes);
};

}  // namespace hullwalk
