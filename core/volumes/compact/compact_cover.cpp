// Navigation-driven approximate convex decomposition (Andrews, 2024), with a proof in place of samples. Tight volumes
// are merged, and then those that their neighbours can stand in for are removed.
#include "core/volumes/compact/compact_cover.h"

#include <tbb/parallel_for.h>

#include "core/scene/joined_mesh.h"
#include "core/volumes/compact/compact_hull.h"
#include "core/volumes/compact/piece_merging.h"
#include "core/volumes/compact/redistribution.h"
#include "core/volumes/tight/tight_cover.h"

namespace hullwalk {
namespace {

constexpr std::size_t kMostSceneTriangles = 4'000'000;  // their index takes about 200 bytes each
constexpr std::size_t kRegionPieces = 12'000;           // no volume spans two regions, which threads share out
constexpr std::size_t kMergingWork = 5;
constexpr std::size_t kRedistributionWork = CompactCover::kWork - kMergingWork - 1;

/// Rounding may have taken a vertex out of the bounds.
template <class Vertex>
ConvexPiece pieceOf(glm::vec3 centroid, std::uint32_t vertices, Vertex vertex, const Box& bounds) {
    ConvexPiece piece;
    for (std::uint32_t index = 0; index < vertices; ++index)
        piece.push_back(glm::clamp(centroid + vertex(index), bounds.low, bounds.high));
    return piece;
}

std::vector<ConvexPiece> piecesOf(const VolumeStore& store, const Box& bounds) {
    std::vector<ConvexPiece> pieces;
    for (std::uint32_t place = 0; place < store.end(); place = store.next(place)) {
        const ConvexView view = store.view(place);
        pieces.push_back(pieceOf(
            store[place].centroid, view.vertexCount, [&](std::uint32_t index) { return view.vertex(index); }, bounds));
    }
    return pieces;
}

void addRegions(std::span<ConvexPiece> pieces, std::vector<std::vector<ConvexPiece>>& regions) {
    if (pieces.size() <= kRegionPieces) {
        regions.emplace_back(std::move_iterator(pieces.begin()), std::move_iterator(pieces.end()));
        return;
    }
    Box box;
    for (const ConvexPiece& piece : pieces)
        box.grow(piece[0]);
    std::ranges::stable_sort(pieces, {},
                             [axis = largestAxis(box.size())](const ConvexPiece& piece) { return piece[0][axis]; });
    addRegions(pieces.first(pieces.size() / 2), regions);
    addRegions(pieces.subspan(pieces.size() / 2), regions);
}

/// Nothing unless the hull of all the mesh is proven.
std::optional<ConvexPiece> wholeOf(const WeldedMesh& mesh, PhantomProof proof) {
    constexpr std::size_t kMostVertices = 20'000;
    FarthestFirst grown;
    grown.grow(mesh.positions(), kMostVertices);
    if (grown.hull() == nullptr || grown.hull()->points().size() >= kMostVertices)
        return std::nullopt;
    const std::span<const glm::vec3> points = grown.hull()->points();
    ConvexPiece piece = pieceOf(
        grown.centroid(), count(points), [&](std::uint32_t index) { return points[index]; }, mesh.bounds());
    return CompactHull(piece, mesh.bounds()).isProvenBy(proof) ? std::optional(std::move(piece)) : std::nullopt;
}

/// `known` is the index of the mesh, if there is one already.
std::vector<ConvexPiece> compactPieces(const WeldedMesh& mesh, const SurfaceIndex* known, const PhantomProof& proof,
                                       float tolerance, Progress& progress) {
    const std::size_t triangles = mesh.triangles().size();
    if (std::optional<ConvexPiece> whole = wholeOf(mesh, proof)) {
        progress.advance(CompactCover::kWork * triangles);
        return {std::move(*whole)};
    }
    // Where nobody is inside, a tight volume may fill a closed part of any size.
    const float openRadius = proof.hasAnchorIn(mesh.bounds()) ? proof.clearance() : kInfinity;
    std::optional<SurfaceIndex> made;
    const SurfaceIndex& surface = known != nullptr ? *known : made.emplace(mesh);
    std::vector<ConvexPiece> pieces =
        piecesOf(coverTightly(mesh, surface, tolerance, openRadius, progress), mesh.bounds());
    std::vector<std::vector<ConvexPiece>> regions;
    addRegions(pieces, regions);
    tbb::parallel_for(std::size_t{0}, regions.size(), [&](std::size_t index) {
        PhantomProof own = proof;
        std::vector<ConvexPiece>& region = regions[index];
        const ProgressShare merging(progress, kMergingWork * triangles / regions.size(), region.size());
        region = mergePieces(std::move(region), mesh.bounds(), own, merging);
        const ProgressShare removing(progress, kRedistributionWork * triangles / regions.size(), region.size());
        region = redistribute(std::move(region), mesh, surface.tree(), own, removing);
    });
    pieces.clear();
    for (std::vector<ConvexPiece>& region : regions)
        std::ranges::move(region, std::back_inserter(pieces));
    return pieces;
}

}  // namespace

bool CompactCover::provesInPlace(std::size_t objects, std::size_t triangles) {
    return objects == 1 || (objects <= 64 && objects * triangles <= 50'000);
}

CompactCover::CompactCover(const Scene& scene, std::span<const Placement> placements, const Settings& settings,
                           Progress& progress)
    : placements_(placements), clearance_(settings.clearance) {
    progress.begin("Finding the free space", 0);
    for (const glm::dvec3& place : settings.keepFree)
        places_.push_back(scene.fromWorld(place));
    Mesh all;
    for (const SceneObject& object : scene.objects()) {
        const bool isSolid = !object.collider && !settings.passable.contains(count(firstTriangle_));
        firstTriangle_.push_back(count(all.triangles));
        if (isSolid && settings.needsScene &&
            all.triangles.size() + object.mesh->triangles.size() <= kMostSceneTriangles)
            appendShape(all, object);
    }
    firstTriangle_.push_back(count(all.triangles));
    const auto mayHaveLip = [&](std::uint32_t triangle) { return settings.unshared.contains(objectOf(triangle)); };
    if (!all.triangles.empty())
        scene_.emplace(WeldedMesh(all, glm::mat4(1)), scene.content(), Visitor{clearance_, places_}, settings.tolerance,
                       mayHaveLip, progress);
}

std::uint32_t CompactCover::objectOf(std::uint32_t sceneTriangle) const {
    const auto after = std::ranges::upper_bound(firstTriangle_, sceneTriangle);
    return static_cast<std::uint32_t>(after - firstTriangle_.begin()) - 1;
}

/// The mesh alone, with the places as each of its objects sees them. What holds among these holds for every instance.
Surroundings CompactCover::ownSurroundings(const WeldedMesh& mesh, std::span<const std::uint32_t> objects,
                                           float tolerance, const Progress& progress) const {
    std::vector<glm::vec3> places;
    const Box around = mesh.bounds().padded(4 * clearance_);
    for (const std::uint32_t object : objects)
        for (const glm::vec3& place : places_)
            if (const glm::vec3 inward = placements_[object].fromScene(place); around.contains({inward, inward}))
                places.push_back(inward);
    return {mesh, mesh.bounds(), {clearance_, places}, tolerance, [](std::uint32_t) { return true; }, progress};
}

VolumeStore CompactCover::cover(const WeldedMesh& mesh, std::span<const std::uint32_t> objects, float tolerance,
                                Progress& progress) const {
    if (mesh.triangles().empty())
        return {};
    const auto isInScene = [&](std::uint32_t object) { return firstTriangle_[object] < firstTriangle_[object + 1]; };
    std::optional<Surroundings> own;
    std::vector<Placement> placements(1);
    if (provesInPlace(objects.size(), mesh.triangles().size()) && std::ranges::all_of(objects, isInScene))
        for (const std::uint32_t object : objects.subspan(1))
            placements.push_back(placements_[object]);
    else
        own = ownSurroundings(mesh, objects, tolerance, progress);
    const Surroundings& surroundings = own ? *own : scene_.value();
    const bool isAlone = own || (firstTriangle_[objects[0] + 1] - firstTriangle_[objects[0]] == firstTriangle_.back() &&
                                 mesh.triangles().size() == firstTriangle_.back());

    std::vector<ConvexPiece> pieces = compactPieces(mesh, isAlone ? &surroundings.surface() : nullptr,
                                                    {surroundings, placements, tolerance}, tolerance, progress);
    for (const Surroundings::Lip& lip : surroundings.lips())
        if (own || objectOf(lip.triangle) == objects[0])
            pieces.push_back(lip.piece);
    VolumeStore volumes;
    FarthestFirst grown;
    for (const ConvexPiece& piece : pieces) {
        grown.grow(piece);
        volumes.add(makePolytope(grown));
    }
    return volumes;
}

}  // namespace hullwalk
