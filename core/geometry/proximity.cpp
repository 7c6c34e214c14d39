#include "core/geometry/proximity.h"

#include "core/geometry/closed_form.h"
#include "core/geometry/epa.h"
#include "core/geometry/sat.h"

namespace hullwalk {
namespace {

Simplex recalled(const PairMemory& memory, const Difference& difference, const ConvexShape& first,
                 const ConvexShape& second) {
    Simplex simplex{.size = memory.size};
    const glm::uvec2 last = glm::uvec2(first.blocks.size(), second.blocks.size()) * kBlockWidth - 1U;
    for (std::size_t i = 0; i < memory.size; ++i)
        simplex.corners[i] = difference.corner(glm::min(glm::uvec2(memory.corners[i]), last));
    return simplex;
}

PairMemory memoryOf(const Simplex& simplex) {
    PairMemory memory{.size = static_cast<std::uint32_t>(simplex.size)};
    for (std::size_t i = 0; i < simplex.size; ++i)
        memory.corners[i] = simplex.corners[i].vertices;
    return memory;
}

Proximity withRounding(PlacedShape first, PlacedShape second, double gap, glm::vec3 normal, glm::vec3 point) {
    return {static_cast<float>(gap) - first.shape.rounding - second.shape.rounding, first.pose.rotation * normal,
            first.pose.outward(point + first.shape.rounding * normal)};
}

}  // namespace

std::optional<Proximity> distanceBetween(PlacedShape first, PlacedShape second, float reach, PairMemory& memory,
                                         const SupportLoops& loops) {
    if (hasClosedForm(first.shape, second.shape))
        return closedForm(first, second, loops);
    const Difference difference(first, second, loops);
    const double coreReach = reach + first.shape.rounding + second.shape.rounding;
    Simplex simplex = recalled(memory, difference, first.shape, second.shape);
    if (simplex.size == 0) {
        const glm::vec3 axis = memory.axis != glm::vec3(0) ? memory.axis : unitOr(difference.centreLine(), kUp);
        simplex.corners[simplex.size++] = difference.support(axis);
        if (const double least = -glm::dot(glm::dvec3(axis), simplex.corners[0].point); least > coreReach) {
            memory.axis = axis;
            return withRounding(first, second, least, axis, difference.pointOnFirst(simplex));
        }
    }
    const Approach approach = approachOrigin(difference, simplex, coreReach);
    memory = approach.distance > coreReach ? PairMemory{approach.normal} : memoryOf(simplex);
    if (approach.distance == 0)
        return std::nullopt;
    return withRounding(first, second, approach.distance, approach.normal, difference.pointOnFirst(simplex));
}

Proximity depthBetween(PlacedShape first, PlacedShape second, PairMemory& memory, const SupportLoops& loops) {
    const Difference difference(first, second, loops);
    Simplex simplex = recalled(memory, difference, first.shape, second.shape);
    const std::optional<Approach> depth = expandToSurface(difference, simplex);
    if (!depth)
        return separatingAxis(first, second, loops);
    memory = memoryOf(simplex);
    return withRounding(first, second, -depth->distance, depth->normal, difference.pointOnFirst(simplex));
}

Proximity proximity(PlacedShape first, PlacedShape second, float reach, const SupportLoops& loops) {
    PairMemory memory;
    const std::optional<Proximity> apart = distanceBetween(first, second, reach, memory, loops);
    return apart ? *apart : depthBetween(first, second, memory, loops);
}

}  // namespace hullwalk
