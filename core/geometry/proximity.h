#pragma once

#include <optional>

#include "core/geometry/support.h"

namespace hullwalk {

/// What one query of a pair leaves for the next, to start it warm. Any memory gives the same answer, even another
/// pair's, so none can go stale.
struct PairMemory {
    glm::vec3 axis{0};                                    // the last that parted them, in the first's frame
    std::array<glm::vec<2, std::uint16_t>, 4> corners{};  // or else the last simplex
    std::uint32_t size = 0;
};

/// The exact answer, or nothing where the shapes' cores overlap. Shapes more than `reach` apart get some gap over it.
[[nodiscard]] std::optional<Proximity> distanceBetween(PlacedShape first, PlacedShape second, float reach,
                                                       PairMemory& memory, const SupportLoops& loops);

/// For the shapes that `distanceBetween` has just found to overlap, with the memory that it left.
[[nodiscard]] Proximity depthBetween(PlacedShape first, PlacedShape second, PairMemory& memory,
                                     const SupportLoops& loops);

/// Both of the above, from cold.
[[nodiscard]] Proximity proximity(PlacedShape first, PlacedShape second, float reach = kInfinity,
                                  const SupportLoops& loops = supportLoops());

}  // namespace hullwalk
