// Principal component analysis, by cyclic Jacobi rotations.
#include "core/geometry/principal_axes.h"

namespace hullwalk {
namespace {

/// Of a symmetric matrix, as the columns of a rotation.
glm::dmat3 eigenvectorsOf(glm::dmat3 matrix) {
    glm::dmat3 vectors(1);
    for (int turn = 0; turn < 18; ++turn) {
        const int p = turn % 3;
        const int q = (turn + 1) % 3;
        if (std::abs(matrix[p][q]) <= 1e-12 * std::abs(matrix[p][p] + matrix[q][q]))
            continue;
        const double angle = 0.5 * std::atan(2 * matrix[p][q] / (matrix[p][p] - matrix[q][q]));
        glm::dmat3 rotation(1);
        rotation[p][p] = rotation[q][q] = std::cos(angle);
        rotation[p][q] = std::sin(angle);
        rotation[q][p] = -rotation[p][q];
        matrix = glm::transpose(rotation) * matrix * rotation;
        vectors *= rotation;
    }
    return vectors;
}

}  // namespace

glm::vec3 meanOf(std::span<const glm::vec3> points) {
    glm::dvec3 sum(0);
    for (const glm::vec3& point : points)
        sum += point;
    return sum / static_cast<double>(points.size());
}

float radiusOf(std::span<const glm::vec3> points) {
    const glm::vec3 mean = meanOf(points);
    float squared = 0;
    for (const glm::vec3& point : points)
        squared = std::max(squared, lengthSquared(point - mean));
    return std::sqrt(squared);
}

glm::mat3 principalAxes(std::span<const glm::vec3> points) {
    const glm::vec3 mean = meanOf(points);
    glm::dmat3 covariance(0);
    for (const glm::vec3& point : points)
        covariance += glm::outerProduct(glm::dvec3(point - mean), glm::dvec3(point - mean));
    return eigenvectorsOf(covariance);
}

}  // namespace hullwalk
