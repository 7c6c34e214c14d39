// One tile of the navmesh, voxelised by Recast from the volumes.
#include "core/navigation/nav_tile.h"

#include <DetourAlloc.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include "core/base/tolerances.h"

namespace hullwalk {
namespace {

template <class T>
std::unique_ptr<T, void (*)(T*)> owned(T* made, void (*release)(T*)) {
    return made != nullptr ? std::unique_ptr<T, void (*)(T*)>(made, release) : throw std::bad_alloc();
}

void needed(bool done) {
    if (!done)
        throw Error("the floor here is too intricate to map; try a larger body or tolerance");
}

class TileBuilder {
public:
    TileBuilder(const Sweeper& sweeper, const WalkSettings& body, const TileGrid& grid, glm::ivec2 tile)
        : sweeper_(sweeper),
          body_(body),
          grid_(grid),
          tile_(tile),
          margin_(static_cast<int>(std::ceil(body.radius / grid.cell)) + 2),
          height_(static_cast<int>((body.height - (body.autoCrouch ? body.crouchDrop() : 0)) / grid.cellHeight) - 1),
          climb_(std::max(1, static_cast<int>(body.stepHeight / grid.cellHeight + 0.01f))) {
        const glm::vec3 corner = grid.bounds.low + grid.side() * glm::vec3(tile.x, 0, tile.y);
        const glm::vec3 border = static_cast<float>(margin_ + 1) * glm::vec3(grid.cell, 0, grid.cell);
        box_ = {corner - border, corner + border + glm::vec3(grid.side(), grid.bounds.size().y, grid.side())};
    }

    NavTile build() {
        constexpr int kMergedArea = 400;       // cells
        constexpr float kOutlineError = 0.9f;  // cells
        const auto field = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        findSpans(*field);
        if (field->spanCount == 0)
            return {};
        keepWhereTheBodyFits(*field);
        const auto outlines = owned(rcAllocContourSet(), rcFreeContourSet);
        needed(rcBuildRegionsMonotone(&context_, *field, margin_ + 1, 2, kMergedArea) &&
               rcBuildContours(&context_, *field, kOutlineError, 0, *outlines));
        if (outlines->nconts == 0)
            return {};
        const auto mesh = owned(rcAllocPolyMesh(), rcFreePolyMesh);
        const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        needed(rcBuildPolyMesh(&context_, *outlines, DT_VERTS_PER_POLYGON, *mesh) &&
               rcBuildPolyMeshDetail(&context_, *mesh, *field, 6 * grid_.cell, 1.2f * grid_.cell, *detail));
        return mesh->npolys == 0 ? NavTile() : pack(*mesh, *detail);
    }

private:
    void findSpans(rcCompactHeightfield& compact) {
        const int cells = TileGrid::kCells + 2 * (margin_ + 1);
        const auto field = owned(rcAllocHeightfield(), rcFreeHeightField);
        needed(rcCreateHeightfield(&context_, *field, cells, cells, &box_.low.x, &box_.high.x, grid_.cell,
                                   grid_.cellHeight));
        const float levelEnough = std::cos(glm::radians(body_.slope)) - 1e-4f;
        for (const VolumeId id : sweeper_.world().tree().idsIn(box_)) {
            if (sweeper_.ignores(id))
                continue;
            const Polytope volume = sweeper_.world().volumes().polytope(id);
            for (Triangle face : facesOf(volume)) {
                const bool walkable = unitOr(glm::cross(face[1] - face[0], face[2] - face[0]), -kUp).y >= levelEnough;
                for (glm::vec3& corner : face)
                    corner += volume.centroid;
                needed(rcRasterizeTriangle(&context_, &face[0].x, &face[1].x, &face[2].x,
                                           walkable ? RC_WALKABLE_AREA : RC_NULL_AREA, *field, climb_));
            }
        }
        bridgeCracks(*field);
        rcFilterLowHangingWalkableObstacles(&context_, climb_, *field);
        rcFilterLedgeSpans(&context_, height_, climb_, *field);
        rcFilterWalkableLowHeightSpans(&context_, height_, *field);
        if (rcGetHeightFieldSpanCount(&context_, *field) > 0)
            needed(rcBuildCompactHeightfield(&context_, height_, climb_, *field, compact));
    }

    /// A span whose top is within a step of this height, or that is in the way above it.
    [[nodiscard]] const rcSpan* spanNear(const rcHeightfield& field, glm::ivec2 cell, int height) const {
        for (const rcSpan* span = field.spans[cell.x + cell.y * field.width]; span != nullptr; span = span->next)
            if (static_cast<int>(span->smax) >= height - climb_)
                return static_cast<int>(span->smin) < height + height_ ? span : nullptr;
        return nullptr;
    }

    /// The walker's foot reaches over a crack, such as that between a stair's last tread and the slab.
    void bridgeCracks(rcHeightfield& field) {
        const int widest = static_cast<int>(2 * kFootShare * body_.radius / grid_.cell) + 1;
        std::vector<glm::ivec3> planks;  // x, z and the height
        const auto lookAcross = [&](glm::ivec2 from, glm::ivec2 direction, int height) {
            int width = 0;
            const rcSpan* far = nullptr;
            while (far == nullptr && width <= widest &&
                   largest(glm::ivec3(from + (width + 1) * direction, 0)) < field.width)
                far = spanNear(field, from + ++width * direction, height);
            if (far == nullptr || far->area == RC_NULL_AREA || static_cast<int>(far->smax) > height + climb_)
                return;
            for (int cell = 1; cell < width; ++cell)
                planks.emplace_back(from + cell * direction, std::max<int>(height, far->smax));
        };
        for (int cell = 0; cell < field.width * field.height; ++cell)
            for (const rcSpan* span = field.spans[cell]; span != nullptr; span = span->next)
                for (int axis = 0; axis < 2 && span->area != RC_NULL_AREA; ++axis)
                    lookAcross({cell % field.width, cell / field.width}, {1 - axis, axis}, span->smax);
        for (const glm::ivec3& plank : planks)
            needed(rcAddSpan(&context_, field, plank.x, plank.y, static_cast<unsigned short>(plank.z - 1),
                             static_cast<unsigned short>(plank.z), RC_WALKABLE_AREA, climb_));
    }

    /// Calls `visit(index, x, z)` for each span.
    template <class Visit>
    static void forEachSpan(const rcCompactHeightfield& field, Visit visit) {
        for (int cell = 0; cell < field.width * field.height; ++cell)
            for (unsigned i = 0; i < field.cells[cell].count; ++i)
                visit(field.cells[cell].index + i, cell % field.width, cell / field.width);
    }

    void keepWhereTheBodyFits(rcCompactHeightfield& field) {
        // Open, even floor needs no trying.
        forEachSpan(field, [&](unsigned span, int x, int z) {
            for (int side = 0; side < 4; ++side) {
                const int link = rcGetCon(field.spans[span], side);
                const int cell = x + rcGetDirOffsetX(side) + (z + rcGetDirOffsetY(side)) * field.width;
                if (link != RC_NOT_CONNECTED &&
                    std::abs(field.spans[field.cells[cell].index + link].y - field.spans[span].y) > 1)
                    field.areas[span] = RC_NULL_AREA;
            }
        });
        needed(rcErodeWalkableArea(&context_, margin_, field));
        forEachSpan(field, [&](unsigned span, int x, int z) {
            const bool needless = std::min(x, z) < margin_ || std::max(x, z) >= field.width - margin_;
            const glm::vec3 feet = box_.low + (glm::vec3(x, field.spans[span].y, z) + glm::vec3(0.5f, -0.5f, 0.5f)) *
                                                  glm::vec3(grid_.cell, grid_.cellHeight, grid_.cell);
            if (field.areas[span] == RC_NULL_AREA && !needless && fits(feet))
                field.areas[span] = RC_WALKABLE_AREA;
        });
    }

    [[nodiscard]] bool fits(glm::vec3 feet) const {
        const auto isFree = [&](glm::vec3 place) {
            Probe probe = bodyOf({.feet = place, .crouched = body_.autoCrouch}, body_);
            // A little wider than the skin, or a gap that is a hair too narrow could pass between two cells' middles.
            probe.radius += 2 * kSkin;
            probe.position.y += 2 * kSkin + 0.5f * grid_.cellHeight;
            probe.axis.y = std::max(0.0f, probe.axis.y - 4 * kSkin - 0.5f * grid_.cellHeight);
            return !sweeper_.overlaps(probe);
        };
        if (isFree(feet))
            return true;
        // The walker's foot finds the next stair early, and lifts it clear of the one after.
        const float foot = kFootShare * body_.radius;
        const std::optional<SweepHit> stair =
            sweeper_.sweep({feet + (body_.stepHeight + foot + kSkin) * kUp, foot}, -body_.stepHeight * kUp);
        return stair && stair->fraction > 0 && isFree({feet.x, stair->point.y, feet.z});
    }

    [[nodiscard]] NavTile pack(rcPolyMesh& mesh, const rcPolyMeshDetail& detail) const {
        std::fill_n(mesh.flags, mesh.npolys, 1);
        dtNavMeshCreateParams params{};
        params.verts = mesh.verts;
        params.vertCount = mesh.nverts;
        params.polys = mesh.polys;
        params.polyFlags = mesh.flags;
        params.polyAreas = mesh.areas;
        params.polyCount = mesh.npolys;
        params.nvp = mesh.nvp;
        params.detailMeshes = detail.meshes;
        params.detailVerts = detail.verts;
        params.detailVertsCount = detail.nverts;
        params.detailTris = detail.tris;
        params.detailTriCount = detail.ntris;
        params.tileX = tile_.x;
        params.tileY = tile_.y;
        std::copy_n(mesh.bmin, 3, params.bmin);
        std::copy_n(mesh.bmax, 3, params.bmax);
        params.walkableHeight = body_.height;
        params.walkableRadius = body_.radius;
        // Detour joins tiles by this. Their edges are straight lines over uneven ground, and so may differ by more than
        // a step.
        params.walkableClimb = std::max(body_.stepHeight, 0.25f * body_.height);
        params.cs = grid_.cell;
        params.ch = grid_.cellHeight;
        unsigned char* data = nullptr;
        int bytes = 0;
        needed(dtCreateNavMeshData(&params, &data, &bytes));
        return {{data, dtFree}, bytes};
    }

    const Sweeper& sweeper_;
    const WalkSettings& body_;
    const TileGrid& grid_;
    glm::ivec2 tile_;
    int margin_;  // cells; farther than this from any edge or step, the body surely fits
    int height_;  // in cell heights
    int climb_;
    Box box_;  // with the border
    rcContext context_{false};
};

}  // namespace

TileGrid::TileGrid(const Box& scene, const WalkSettings& body)
    : bounds{scene.low - 0.013f * body.radius, scene.high + body.height * kUp},
      // Cells of 4 cm tell a door of 0.885 m from a wheelchair of 0.8 m.
      cell(std::clamp(0.04f, body.radius / 10, body.radius / 4)),
      cellHeight(std::max(cell / 4, bounds.size().y / (RC_SPAN_MAX_HEIGHT - 2))),
      size(glm::min(glm::vec2(bounds.size().x, bounds.size().z) / side() + 1.0f, 1e9f)) {}

NavTile buildNavTile(const Sweeper& sweeper, const WalkSettings& body, const TileGrid& grid, glm::ivec2 tile) {
    return TileBuilder(sweeper, body, grid, tile).build();
}

}  // namespace hullwalk
