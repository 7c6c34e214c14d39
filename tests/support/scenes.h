#pragma once

#include <filesystem>
#include <vector>

#include "core/scene/scene.h"
#include "tests/support/random.h"

// Made-up scenes, as lists of triangles.

namespace hullwalk::test {

using Soup = std::vector<Triangle>;

[[nodiscard]] Soup operator+(Soup first, const Soup& second);
[[nodiscard]] Soup moved(Soup soup, const glm::mat3& linear, glm::vec3 shift = {});

[[nodiscard]] Soup quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d);
[[nodiscard]] Soup box(glm::vec3 low, glm::vec3 high);

/// From the origin.
[[nodiscard]] Soup boxWithNoBottom(glm::vec3 size);

[[nodiscard]] Soup ground(float y = 0);

/// A wall of no thickness across the x axis.
[[nodiscard]] Soup sheet(float x);

/// One connected wall, 0.2 m thick from `x` on, with a doorway around z = 0.
[[nodiscard]] Soup wallWithDoor(float x, float width, float height);

/// Around the origin.
[[nodiscard]] Soup ball(float radius, int rings);

/// A profile of radii and heights, turned about the y axis in 40 steps.
[[nodiscard]] Soup turnedOnLathe(const std::vector<glm::vec2>& profile);

/// A square of `side` metres from the origin, with random heights of up to `roughness`.
[[nodiscard]] Soup terrain(Random& random, float side, int cells, float roughness);

/// Objects of all the kinds that trouble a collider: turned boxes, curved and rough surfaces, needles, slivers,
/// repeated and zero-area triangles, and mixed winding. They lie within about 8 m of the origin.
[[nodiscard]] std::vector<Soup> clutter(Random& random);

[[nodiscard]] Mesh meshOf(const Soup& soup);

/// One object for each soup, named part0, part1 and so on.
[[nodiscard]] Scene sceneOf(const std::vector<Soup>& objects);

/// Every triangle of every object but the colliders, in scene coordinates.
[[nodiscard]] Soup placedTriangles(const Scene& scene);

enum class Copies : std::uint8_t { Instances, Distinct };

/// Slightly turned copies of the model in a square, with at least this many triangles. A larger tiling begins with the
/// tiles of a smaller one.
[[nodiscard]] Model tiled(const Model& tile, std::size_t triangles, Copies copies);

/// The same, as the text of an OBJ file, shifted by `offset`.
[[nodiscard]] std::string objText(const std::vector<Soup>& objects, glm::dvec3 offset = {});

/// A file of the assimp-testmodels package.
[[nodiscard]] std::filesystem::path testModel(const std::string& name);

}  // namespace hullwalk::test
