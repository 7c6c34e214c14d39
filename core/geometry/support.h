#pragma once

#include "core/geometry/convex_shape.h"

namespace hullwalk {

/// How the inner loops read their data. The slower ways are there to show what the faster ones are worth, and all
/// give the same bits.
enum class DataPath : std::uint8_t { Structs, Arrays, Vectors };

/// In the order of DataPath.
inline constexpr std::array<const char*, 3> kDataPathNames{"structs", "arrays", "vectors"};

/// The loops over a shape's vertices. They ignore its rounding.
struct SupportLoops {
    /// Each shape's support vertex in a direction of its own frame; a tie goes to the lower index. Two are asked for
    /// at once, since each is mostly a wait for its result.
    glm::uvec2 (*support)(const ConvexShape& first, glm::vec3 firstDirection, const ConvexShape& second,
                          glm::vec3 secondDirection);

    /// Around the turned vertices.
    Box (*turnedBounds)(const ConvexShape& shape, const glm::mat3& rotation);

    [[nodiscard]] Box bounds(PlacedShape placed) const {
        const Box box = turnedBounds(placed.shape, placed.pose.rotation).padded(placed.shape.rounding);
        return {box.low + placed.pose.position, box.high + placed.pose.position};
    }
};

[[nodiscard]] SupportLoops supportLoops(DataPath path = DataPath::Vectors);

/// The widest slab across the unit `normal` between the two shapes; negative where their shadows on it overlap.
[[nodiscard]] inline Proximity gapAlong(PlacedShape first, PlacedShape second, glm::vec3 normal,
                                        const SupportLoops& loops) {
    const glm::uvec2 support =
        loops.support(first.shape, normal * first.pose.rotation, second.shape, -normal * second.pose.rotation);
    const glm::vec3 from = first.pose.rotation * first.shape.vertex(support.x) + first.shape.rounding * normal;
    const glm::vec3 to = second.pose.rotation * second.shape.vertex(support.y) - second.shape.rounding * normal;
    return {glm::dot(normal, second.pose.position - first.pose.position + to - from), normal,
            first.pose.position + from};
}

}  // namespace hullwalk
