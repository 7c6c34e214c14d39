#include "tests/bench/tiling_files.h"

#include <fmt/core.h>

#include "tests/support/samples.h"
#include "tests/support/scenes.h"

namespace hullwalk::bench {

std::string objOf(const Model& model) {
    std::string text;
    const Scene scene(model);
    std::uint32_t first = 1;
    for (const SceneObject& object : scene.objects()) {
        text += fmt::format("o part{}\n", first);
        for (const glm::vec3& position : object.mesh->positions) {
            const glm::vec3 placed = transformed(object.transform, position);
            text += fmt::format("v {:.5f} {:.5f} {:.5f}\n", placed.x, placed.y, placed.z);
        }
        for (const glm::uvec3& corners : object.mesh->triangles)
            text += fmt::format("f {} {} {}\n", first + corners.x, first + corners.y, first + corners.z);
        first += count(object.mesh->positions);
    }
    return text;
}

std::string plyOf(const Model& model) {
    const Scene scene(model);
    std::string vertices;
    std::string faces;
    std::uint32_t first = 0;
    for (const SceneObject& object : scene.objects()) {
        for (const glm::vec3& position : object.mesh->positions)
            vertices += test::bytesOf(transformed(object.transform, position));
        for (const glm::uvec3& corners : object.mesh->triangles)
            faces += test::bytesOf('\3', first + corners);
        first += count(object.mesh->positions);
    }
    return fmt::format(
               "ply\nformat binary_little_endian 1.0\nelement vertex {}\nproperty float x\nproperty float y\n"
               "property float z\nelement face {}\nproperty list uchar int vertex_indices\nend_header\n",
               first, scene.triangleCount()) +
           vertices + faces;
}

std::string stlOf(const Model& model) {
    const test::Soup triangles = test::placedTriangles(Scene(model));
    std::string bytes = std::string(80, ' ') + test::bytesOf(count(triangles));
    for (const Triangle& triangle : triangles)
        bytes += test::bytesOf(glm::vec3(0), triangle, std::uint16_t{0});
    return bytes;
}

}  // namespace hullwalk::bench
