// A tiled navmesh on Detour, whose tiles are built as a flood fill from the start reaches them.
#include "core/navigation/nav_mesh.h"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>
#include <tbb/parallel_for.h>

#include <bit>

namespace hullwalk {
namespace {

constexpr int kPolygonBits = 22;  // of Detour's ids, shared between the tile and the polygon in it
constexpr int kMostPolygonsOnAPath = 65535;

/// A scene of no more tiles is mapped whole, so that what cannot be reached is known too.
constexpr std::int64_t kFewTiles = 600;

glm::vec3 pointOf(const float* coordinates) {
    return {coordinates[0], coordinates[1], coordinates[2]};
}

}  // namespace

NavMesh::NavMesh(const Sweeper& sweeper, const WalkSettings& body, glm::vec3 start, std::optional<glm::vec3> goal,
                 Progress& progress)
    : body_(body),
      grid_(sweeper.world().bounds(), body),
      start_(start),
      mesh_(dtAllocNavMesh(), dtFreeNavMesh),
      query_(dtAllocNavMeshQuery(), dtFreeNavMeshQuery) {
    const std::int64_t all = std::int64_t{grid_.size.x} * grid_.size.y;
    const auto slots = static_cast<int>(std::bit_ceil(std::min(static_cast<std::size_t>(all), kMostTiles)));
    const glm::vec3 origin = grid_.bounds.low;
    const dtNavMeshParams params{
        {origin.x, origin.y, origin.z}, grid_.side(), grid_.side(), slots, (1 << kPolygonBits) / slots};
    if (!mesh_ || !query_ || dtStatusFailed(mesh_->init(&params)) ||
        dtStatusFailed(query_->init(mesh_.get(), kMostPolygonsOnAPath)))
        throw std::bad_alloc();

    const bool whole = !goal && all <= kFewTiles;
    std::vector<glm::ivec2> wanted;
    const glm::ivec2 first = whole ? glm::ivec2(0) : glm::max(grid_.tileAt(start) - 1, 0);
    const glm::ivec2 end = whole ? grid_.size : glm::min(grid_.tileAt(start) + 2, grid_.size);
    for (int z = first.y; z < end.y; ++z)
        for (int x = first.x; x < end.x; ++x)
            wanted.emplace_back(x, z);
    progress.begin("Mapping the floor", whole ? wanted.size() : 0);
    // The first way that is found need not be the shortest, so it goes on for two more rings of tiles.
    for (int ringsLeft = 3; !wanted.empty() && ringsLeft > 0;) {
        complete_ = built_.size() + wanted.size() <= kMostTiles;
        if (!complete_)
            return;
        addTiles(sweeper, wanted, progress);
        std::unordered_set<PolygonId> seen;
        glm::vec3 point = start_;
        wanted = unbuiltAround(spreadFrom(polygonAt(point), seen));
        point = goal.value_or(start_);
        ringsLeft -= goal && seen.contains(polygonAt(point)) ? 1 : 0;
    }
}

void NavMesh::addTiles(const Sweeper& sweeper, std::span<const glm::ivec2> tiles, Progress& progress) {
    std::vector<NavTile> made(tiles.size());
    tbb::parallel_for(std::size_t{0}, tiles.size(), [&](std::size_t index) {
        made[index] = buildNavTile(sweeper, body_, grid_, tiles[index]);
        progress.advance(1);
    });
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        built_.emplace(tiles[index].x, tiles[index].y);
        NavTile& tile = made[index];
        if (!tile.data)
            continue;
        if (reinterpret_cast<const dtMeshHeader*>(tile.data.get())->polyCount > mesh_->getParams()->maxPolys ||
            dtStatusFailed(mesh_->addTile(tile.data.get(), tile.bytes, DT_TILE_FREE_DATA, 0, nullptr)))
            throw Error("the floor is too intricate to map in so large a scene; open a part of it");
        (void)tile.data.release();  // NOLINT(bugprone-unused-return-value): the mesh owns it now
    }
}

std::vector<glm::ivec2> NavMesh::unbuiltAround(std::span<const PolygonId> polygons) const {
    std::set<std::pair<int, int>> reached;
    for (const PolygonId polygon : polygons)
        reached.emplace(mesh_->getTileByRef(polygon)->header->x, mesh_->getTileByRef(polygon)->header->y);
    std::set<std::pair<int, int>> seen;
    std::vector<glm::ivec2> tiles;
    for (const auto& [x, z] : reached)
        for (const glm::ivec2 tile : {glm::ivec2(x - 1, z), {x + 1, z}, {x, z - 1}, {x, z + 1}})
            if (tile == glm::clamp(tile, glm::ivec2(0), grid_.size - 1) && !built_.contains({tile.x, tile.y}) &&
                seen.emplace(tile.x, tile.y).second)
                tiles.push_back(tile);
    return tiles;
}

NavMesh::PolygonId NavMesh::polygonAt(glm::vec3& point) const {
    // No farther aside than this, or it could be on the other side of a wall.
    const glm::vec3 reach(1.5f * body_.radius, 0.5f * body_.height, 1.5f * body_.radius);
    const dtQueryFilter filter;
    dtPolyRef polygon = 0;
    glm::vec3 nearest = point;
    query_->findNearestPoly(&point.x, &reach.x, &filter, &polygon, &nearest.x);
    if (glm::any(glm::greaterThan(glm::abs(nearest - point), reach)))
        return 0;
    point = nearest;
    return polygon;
}

std::vector<NavMesh::PolygonId> NavMesh::spreadFrom(PolygonId seed, std::unordered_set<PolygonId>& seen) const {
    std::vector<PolygonId> found;
    if (seed != 0 && seen.insert(seed).second)
        found.push_back(seed);
    for (std::size_t next = 0; next < found.size(); ++next) {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        mesh_->getTileAndPolyByRefUnsafe(found[next], &tile, &polygon);
        for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next)
            if (seen.insert(tile->links[link].ref).second)
                found.push_back(tile->links[link].ref);
    }
    return found;
}

void NavMesh::addTriangles(PolygonId polygon, bool reachable, std::vector<FloorTriangle>& triangles) const {
    const dtMeshTile* tile = nullptr;
    const dtPoly* outline = nullptr;
    mesh_->getTileAndPolyByRefUnsafe(polygon, &tile, &outline);
    const dtPolyDetail& detail = tile->detailMeshes[outline - tile->polys];
    for (unsigned index = detail.triBase; index < detail.triBase + detail.triCount; ++index) {
        FloorTriangle& triangle = triangles.emplace_back(FloorTriangle{{}, reachable});
        for (unsigned corner = 0; corner < 3; ++corner) {
            const unsigned vertex = tile->detailTris[4 * index + corner];
            triangle.corners[corner] = pointOf(
                vertex < outline->vertCount ? &tile->verts[3 * outline->verts[vertex]]
                                            : &tile->detailVerts[3 * (detail.vertBase + vertex - outline->vertCount)]);
        }
    }
}

Reach NavMesh::reach() const {
    Reach reach{.start = start_, .complete = complete_};
    std::unordered_set<PolygonId> seen;
    const auto addIsland = [&](PolygonId seed, bool reachable) {
        const std::size_t first = reach.floor.size();
        for (const PolygonId polygon : spreadFrom(seed, seen))
            addTriangles(polygon, reachable, reach.floor);
        double area = 0;
        for (const FloorTriangle& triangle : std::span(reach.floor).subspan(first))
            area += triangle.planArea();
        if (reachable || area >= std::min(1.0f, 16 * body_.radius * body_.radius))
            (reachable ? reach.area : reach.unreachedArea) += area;
        else
            reach.floor.resize(first);
    };
    glm::vec3 point = start_;
    addIsland(polygonAt(point), true);
    for (const auto& [x, z] : built_)
        if (const dtMeshTile* tile = mesh_->getTileAt(x, z, 0))
            for (int polygon = 0; polygon < tile->header->polyCount; ++polygon)
                addIsland(mesh_->getPolyRefBase(tile) | static_cast<PolygonId>(polygon), false);
    return reach;
}

std::vector<glm::vec3> NavMesh::cornersTo(glm::vec3 goal) const {
    glm::vec3 start = start_;
    const PolygonId from = polygonAt(start);
    const PolygonId to = polygonAt(goal);
    const dtQueryFilter filter;
    std::vector<dtPolyRef> polygons(kMostPolygonsOnAPath);
    int polygonCount = 0;
    if (from == 0 || to == 0)
        return {};
    const dtStatus status =
        query_->findPath(from, to, &start.x, &goal.x, &filter, polygons.data(), &polygonCount, kMostPolygonsOnAPath);
    if (polygonCount == 0 || polygons[static_cast<std::size_t>(polygonCount - 1)] != to) {
        if (dtStatusDetail(status, DT_OUT_OF_NODES))
            throw Error("the way is too winding to search; ask for it in shorter legs");
        return {};
    }
    std::vector<glm::vec3> corners(static_cast<std::size_t>(polygonCount + 2));
    int cornerCount = 0;
    query_->findStraightPath(&start.x, &goal.x, polygons.data(), polygonCount, &corners[0].x, nullptr, nullptr,
                             &cornerCount, polygonCount + 2);
    corners.resize(static_cast<std::size_t>(cornerCount));
    return corners;
}

void NavMesh::forbid(glm::vec3 point) {
    if (const PolygonId polygon = polygonAt(point))
        mesh_->setPolyFlags(polygon, 0);
}

}  // namespace hullwalk
