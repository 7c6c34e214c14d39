#include "tests/support/minkowski.h"

#include "tests/support/reference.h"

namespace hullwalk::test {

ConvexShape randomShape(Random& random, float size) {
    const glm::vec3 half = size * random.in({glm::vec3(0.15f), glm::vec3(0.6f)});
    const std::size_t kind = random.below(9);
    if (kind < 3)
        return kind == 0 ? sphereShape(half.x) : (kind == 1 ? capsuleShape(half.x / 2, half.y) : boxShape(half));
    const glm::vec3 squash(1, kind < 5 ? 0 : 1, kind == 3 ? 0.01f : 1);
    std::vector<glm::vec3> points(3 + random.below(20));
    for (glm::vec3& point : points)
        point = half * squash * random.direction();
    return hullShape(points);
}

float gapByDifference(PlacedShape first, PlacedShape second) {
    std::vector<glm::vec3> differences;
    for (const glm::vec3& a : first.shape.vertices)
        for (const glm::vec3& b : second.shape.vertices)
            differences.push_back(first.pose.outward(a) - second.pose.outward(b));
    FarthestFirst grown;
    grown.grow(differences);
    std::vector<Triangle> faces = hullTriangles(grown);
    bool inside = grown.hull() != nullptr && grown.hull()->solid();
    for (const Triangle& face : faces)
        inside &= glm::determinant(glm::dmat3(face[0], face[1], face[2])) > 0;
    if (faces.empty())
        faces.push_back({grown.centroid() + grown.sorted()[0], grown.centroid() + grown.farEnd(),
                         grown.centroid() + grown.farEnd()});
    const auto distance = static_cast<float>(Reference(faces).clearance({}, 1e6f));
    return (inside ? -distance : distance) - first.shape.rounding - second.shape.rounding;
}

float gapOfShadows(PlacedShape first, PlacedShape second, glm::vec3 direction) {
    float gap = kInfinity;
    for (const glm::vec3& a : first.shape.vertices)
        for (const glm::vec3& b : second.shape.vertices)
            gap = std::min(gap, glm::dot(second.pose.outward(b) - first.pose.outward(a), direction));
    return gap - first.shape.rounding - second.shape.rounding;
}

}  // namespace hullwalk::test
