#include "core/import/common/mesh_builder.h"

#include <glm/ext/matrix_transform.hpp>

#include <cassert>
#include <map>
#include <utility>

#include "core/base/preload.h"
#include "core/geometry/triangulate.h"

namespace hullwalk {
namespace {

/// Nothing, unless most of the positions lie far from the origin.
glm::dvec3 offsetFor(std::span<const glm::dvec3> positions) {
    constexpr std::size_t kSamples = 255;
    constexpr double kFar = 100;
    glm::dvec3 median(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> values;
        for (std::size_t i = 0; i < positions.size(); i += 1 + positions.size() / kSamples)
            if (isFinite(positions[i]))
                values.push_back(positions[i][axis]);
        std::sort(values.begin(), values.end());
        median[axis] = values.empty() ? 0 : values[values.size() / 2];
    }
    return glm::length(median) > kFar ? glm::round(median) : glm::dvec3(0);
}

/// A list of attributes stays empty until a vertex has one.
template <class T>
void setLast(std::vector<T>& values, std::size_t vertices, const T& value, const T& absent) {
    if (values.empty() && value == absent)
        return;
    values.resize(vertices - 1, absent);
    values.push_back(value);
}

template <class T>
bool hasValue(const std::vector<T>& values, std::size_t vertex, const T& value, const T& absent) {
    return (values.empty() ? absent : values[vertex]) == value;
}

/// Each surface is a draw call, and some files change the material with every face.
void groupByMaterial(Mesh& mesh) {
    std::map<std::uint32_t, std::vector<Surface>> runs;
    for (const Surface& surface : mesh.surfaces)
        runs[surface.material].push_back(surface);
    if (mesh.surfaces.size() <= 4 * runs.size())
        return;
    const std::vector<glm::uvec3> mixed = std::exchange(mesh.triangles, {});
    mesh.surfaces.clear();
    for (const auto& [material, surfaces] : runs) {
        const std::uint32_t first = count(mesh.triangles);
        for (const Surface& run : surfaces)
            std::copy_n(mixed.begin() + run.firstTriangle, run.triangleCount, std::back_inserter(mesh.triangles));
        mesh.surfaces.push_back({first, count(mesh.triangles) - first, material});
    }
}

/// Where the indices use a good part of the range that they span.
template <class T>
void preloadUsed(std::span<const T> items, std::span<const std::uint32_t> indices) {
    std::uint32_t lowest = kNone;
    std::uint32_t highest = 0;
    for (const std::uint32_t index : indices) {
        lowest = std::min(lowest, index);
        highest = std::max(highest, index);
    }
    if (highest - lowest < 4 * indices.size())
        preload(items.subspan(lowest, highest - lowest));
}

}  // namespace

MeshBuilder::MeshBuilder(std::span<const glm::dvec3> positions)
    : positions_(positions), offset_(offsetFor(positions)), latest_(positions.size()) {}

glm::dmat4 MeshBuilder::transform() const {
    return glm::translate(glm::dmat4(1), offset_);
}

inline std::uint32_t MeshBuilder::vertexFor(const Corner& corner) {
    constexpr int kMostTried = 12;  // the tip of a cone may have thousands
    constexpr Corner kBare;
    assert(corner.position < positions_.size());
    std::uint32_t number = latest_[corner.position];
    for (int tried = 0; number >= first_ && tried < kMostTried; ++tried, number = earlier_[number - first_])
        if (const std::uint32_t vertex = number - first_;
            hasValue(mesh_.uvs, vertex, corner.uv, kBare.uv) &&
            hasValue(mesh_.normals, vertex, corner.normal, kBare.normal) &&
            hasValue(mesh_.colours, vertex, corner.colour, kBare.colour))
            return vertex;
    earlier_.push_back(std::exchange(latest_[corner.position], first_ + count(earlier_)));
    unfetched_.push_back(corner.position);
    setLast(mesh_.uvs, earlier_.size(), corner.uv, kBare.uv);
    setLast(mesh_.normals, earlier_.size(), corner.normal, kBare.normal);
    setLast(mesh_.colours, earlier_.size(), corner.colour, kBare.colour);
    return count(earlier_) - 1;
}

/// In a loop of their own, the waits for scattered positions overlap.
void MeshBuilder::fetchPositions() {
    preloadUsed(positions_, unfetched_);
    std::size_t vertex = mesh_.positions.size();
    mesh_.positions.resize(vertex + unfetched_.size());
    for (const std::uint32_t position : unfetched_)
        mesh_.positions[vertex++] = positions_[position] - offset_;
    unfetched_.clear();
}

Surface& MeshBuilder::surfaceOf(std::uint32_t material) {
    if (mesh_.surfaces.empty() || mesh_.surfaces.back().material != material)
        mesh_.surfaces.push_back({count(mesh_.triangles), 0, material});
    return mesh_.surfaces.back();
}

void MeshBuilder::addFace(std::span<const Corner> corners, std::uint32_t material) {
    Surface& surface = surfaceOf(material);
    face_.resize(corners.size());
    std::ranges::transform(corners, face_.begin(), [&](const Corner& corner) { return vertexFor(corner); });
    if (face_.size() > 3)
        fetchPositions();
    triangulate(face_, mesh_.positions, mesh_.triangles);
    surface.triangleCount = count(mesh_.triangles) - surface.firstTriangle;
}

void MeshBuilder::addBareTriangles(std::span<const std::uint32_t> positions, std::uint32_t material) {
    assert(mesh_.uvs.empty() && mesh_.normals.empty() && mesh_.colours.empty());
    surfaceOf(material).triangleCount += count(positions) / 3;
    const std::uint32_t first = first_;
    const std::uint32_t fetched = count(mesh_.positions);
    std::uint32_t waiting = count(unfetched_);
    unfetched_.resize(waiting + positions.size());
    preloadUsed<std::uint32_t>(latest_, positions);
    // It has no branch, since nothing predicts whether a vertex is new.
    const auto vertexAt = [&](std::uint32_t position) {
        const std::uint32_t isNew = latest_[position] < first ? 1 : 0;
        latest_[position] = std::max(latest_[position], isNew * (first + fetched + waiting));
        unfetched_[waiting] = position;
        waiting += isNew;
        return latest_[position] - first;
    };
    std::size_t triangle = mesh_.triangles.size();
    mesh_.triangles.resize(triangle + positions.size() / 3);
    for (; positions.size() >= 3; positions = positions.subspan(3))
        mesh_.triangles[triangle++] = {vertexAt(positions[0]), vertexAt(positions[1]), vertexAt(positions[2])};
    unfetched_.resize(waiting);
    earlier_.resize(fetched + waiting);
}

Mesh MeshBuilder::take() {
    fetchPositions();
    groupByMaterial(mesh_);
    first_ += count(mesh_.positions);
    earlier_.clear();
    return std::exchange(mesh_, {});
}

}  // namespace hullwalk
