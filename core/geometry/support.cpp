// Support mappings of polytopes, in scalar and SIMD form.
#include "core/geometry/support.h"

// Highway includes this file again for each instruction set, and picks the best one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/support.cpp"
#include <hwy/foreach_target.h>

#include "core/geometry/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace hullwalk::HWY_NAMESPACE {

HWY_INLINE Vectors verticesOf(const VertexBlock& block, std::uint32_t lane) {
    return {load(block.x, lane), load(block.y, lane), load(block.z, lane)};
}

HWY_INLINE Highest heightsAlong(const ConvexShape& shape, glm::vec3 direction) {
    Highest heights;
    for (const VertexBlock& block : shape.blocks)
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes)
            heights.offer(dot(verticesOf(block, lane), all(direction)));
    return heights;
}

glm::uvec2 supportOfVectors(const ConvexShape& first, glm::vec3 firstDirection, const ConvexShape& second,
                            glm::vec3 secondDirection) {
    const Highest ofFirst = heightsAlong(first, firstDirection);
    const Highest ofSecond = heightsAlong(second, secondDirection);
    return {ofFirst.index(), ofSecond.index()};
}

Box boundsOfVectors(const ConvexShape& shape, const glm::mat3& rotation) {
    const glm::mat3 rows = glm::transpose(rotation);
    Vectors low = all(glm::vec3(kInfinity));
    Vectors high = all(glm::vec3(-kInfinity));
    for (const VertexBlock& block : shape.blocks) {
        for (std::uint32_t lane = 0; lane < kBlockWidth; lane += kLanes) {
            const Vectors own = verticesOf(block, lane);
            const Vectors turned{dot(own, all(rows[0])), dot(own, all(rows[1])), dot(own, all(rows[2]))};
            low = {hn::Min(low.x, turned.x), hn::Min(low.y, turned.y), hn::Min(low.z, turned.z)};
            high = {hn::Max(high.x, turned.x), hn::Max(high.y, turned.y), hn::Max(high.z, turned.z)};
        }
    }
    return {{lowest(low.x), lowest(low.y), lowest(low.z)}, {highest(high.x), highest(high.y), highest(high.z)}};
}

SupportLoops vectorLoops() {
    return {supportOfVectors, boundsOfVectors};
}

}  // namespace hullwalk::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hullwalk {

HWY_EXPORT(vectorLoops);

namespace {

template <DataPath kPath>
glm::vec3 vertexOf(const ConvexShape& shape, std::uint32_t index) {
    return kPath == DataPath::Structs ? shape.vertices[index] : shape.vertex(index);
}

template <DataPath kPath>
glm::uvec2 supportOneByOne(const ConvexShape& first, glm::vec3 firstDirection, const ConvexShape& second,
                           glm::vec3 secondDirection) {
    const auto support = [](const ConvexShape& shape, glm::vec3 direction) {
        std::uint32_t best = 0;
        float highest = -kInfinity;
        for (std::uint32_t index = 0; index < shape.vertices.size(); ++index) {
            const float height = glm::dot(vertexOf<kPath>(shape, index), direction);
            best = height > highest ? index : best;
            highest = std::max(highest, height);
        }
        return best;
    };
    return {support(first, firstDirection), support(second, secondDirection)};
}

template <DataPath kPath>
Box boundsOneByOne(const ConvexShape& shape, const glm::mat3& rotation) {
    Box box;
    for (std::uint32_t index = 0; index < shape.vertices.size(); ++index)
        box.grow(rotation * vertexOf<kPath>(shape, index));
    return box;
}

}  // namespace

SupportLoops supportLoops(DataPath path) {
    if (path == DataPath::Structs)
        return {supportOneByOne<DataPath::Structs>, boundsOneByOne<DataPath::Structs>};
    if (path == DataPath::Arrays)
        return {supportOneByOne<DataPath::Arrays>, boundsOneByOne<DataPath::Arrays>};
    return HWY_DYNAMIC_DISPATCH(vectorLoops)();
}

}  // namespace hullwalk
#endif
