// Connected components on a coarse occupancy grid. Those that are small and far off, or that only surround the others,
// are dropped, and the grid is laid again over what is left.
#include "core/scene/content.h"

#include <bit>
#include <cstring>

#include "core/base/four.h"
#include "core/base/preload.h"

namespace hullwalk {
namespace {

constexpr int kCells = 32;  // along the longest side; a row is one word
constexpr int kMostRounds = 5;

struct Cluster {
    Box box;
    double area = 0;

    void add(const Cluster& other) {
        box.grow(other.box);
        area += other.area;
    }
};

class OccupancyGrid {
public:
    explicit OccupancyGrid(const Box& box)
        : box_(box.padded(0.01f * box.diagonal())), cell_(largest(box_.size()) / kCells) {}

    [[nodiscard]] float cell() const { return cell_; }

    /// Passes over what lies outside.
    void add(const Cluster& piece) {
        if (!box_.contains(piece.box))
            return;
        const glm::ivec3 low = cellOf(piece.box.low);
        const glm::ivec3 high = cellOf(piece.box.high);
        for (int z = low.z; z <= high.z; ++z)
            for (int y = low.y; y <= high.y; ++y)
                rowAt({0, y, z}) |= (~0U << low.x) & (~0U >> (kCells - 1 - high.x));
        sums_[indexOf(low)].add(piece);
    }

    /// Of the cells that touch, even at a corner. It empties the grid.
    [[nodiscard]] std::vector<Cluster> takeClusters() {
        std::vector<Cluster> clusters;
        for (int row = 0; row < kCells * kCells; ++row)
            for (glm::ivec3 seed(0, row % kCells, row / kCells); rowAt(seed) != 0;)
                clusters.push_back(flood({std::countr_zero(rowAt(seed)), seed.y, seed.z}));
        return clusters;
    }

private:
    [[nodiscard]] glm::ivec3 cellOf(glm::vec3 point) const {
        return glm::min(glm::ivec3((point - box_.low) * cellsPerMetre_), kCells - 1);
    }

    [[nodiscard]] static std::size_t indexOf(glm::uvec3 cell) { return (cell.z * kCells + cell.y) * kCells + cell.x; }
    [[nodiscard]] std::uint32_t& rowAt(glm::ivec3 cell) { return rows_[indexOf(cell) / kCells]; }

    Cluster flood(glm::ivec3 seed) {
        Cluster cluster;
        rowAt(seed) &= ~(1U << seed.x);
        for (std::vector open{seed}; !open.empty();) {
            const glm::ivec3 cell = open.back();
            open.pop_back();
            cluster.add(sums_[indexOf(cell)]);
            const auto beside = static_cast<std::uint32_t>(7ULL << cell.x >> 1U);
            for (int way = 0; way < 9; ++way) {
                const glm::ivec3 row = glm::clamp(glm::ivec3(0, cell.y + way % 3, cell.z + way / 3) - 1, 0, kCells - 1);
                for (std::uint32_t found = rowAt(row) & beside; found != 0; found &= found - 1)
                    open.emplace_back(std::countr_zero(found), row.y, row.z);
                rowAt(row) &= ~beside;
            }
        }
        return cluster;
    }

    Box box_;
    float cell_;
    float cellsPerMetre_ = 1 / cell_;
    std::array<std::uint32_t, std::size_t{kCells} * kCells> rows_{};
    std::vector<Cluster> sums_ = std::vector<Cluster>(std::size_t{kCells} * kCells * kCells);  // by the lowest cell
};

/// One pass over the triangles fills both.
struct Grids {
    OccupancyGrid all;
    OccupancyGrid upright;  // of the faces that are nearer to a wall than to a floor
};

struct Clusters {
    Box within;
    std::vector<Cluster> all;
    std::vector<Cluster> upright;
};

void addTriangle(const Triangle& corners, int standsFor, Grids& grids) {
    const glm::dvec3 normal = glm::cross(glm::dvec3(corners[1] - corners[0]), glm::dvec3(corners[2] - corners[0]));
    const double area = 0.5 * glm::length(normal);
    const Box box = boundsOf(corners);
    const Cluster piece{box, standsFor * area};
    if (std::abs(normal.y) < area)
        grids.upright.add(piece);
    // A stray vertex draws its triangles out into needles, of which only the base is in its place.
    if (lengthSquared(box.size()) > 64 * grids.all.cell() * grids.all.cell())
        for (std::size_t tip = 0; tip < 3; ++tip)
            if (const Box base = boundsOf(std::array{corners[(tip + 1) % 3], corners[(tip + 2) % 3]});
                base.diagonal() < grids.all.cell() / 2)
                return grids.all.add({base, lengthSquared(base.size())});
    grids.all.add(piece);
}

/// The sum of the squares of two of its sides, axis by axis.
Four squaresOf(glm::uvec3 triangle, std::span<const glm::vec3> positions) {
    // The last of the four is never looked at, but must be in the list.
    const auto corner = [&](std::uint32_t vertex) {
        Four place{};
        if (vertex + 1 < positions.size()) [[likely]]
            std::memcpy(&place, &positions[vertex], sizeof place);
        else
            place = Four{positions[vertex].x, positions[vertex].y, positions[vertex].z};
        return place;
    };
    const Four first = corner(triangle.y) - corner(triangle.x);
    const Four second = corner(triangle.z) - corner(triangle.x);
    return first * first + second * second;
}

/// In a dense mesh, the first small triangle of each run stands for all in it that are small beside a cell. The runs
/// are so short that each cell of the mesh's surface still gets a few.
void addMesh(const Mesh& mesh, const glm::mat4& transform, const Box& bounds, Grids& grids) {
    const float cellsAcross = std::min(bounds.diagonal() / grids.all.cell(), float{kCells});
    const auto runs = static_cast<std::size_t>(256 + 4 * cellsAcross * cellsAcross);
    const std::size_t stride = 1U | std::min<std::size_t>(mesh.triangles.size() / runs, 62);
    const float scaleSquared = std::max({lengthSquared(glm::vec3(transform[0])), lengthSquared(glm::vec3(transform[1])),
                                         lengthSquared(glm::vec3(transform[2]))});
    const float smallSquared = grids.all.cell() * grids.all.cell() / (2 * scaleSquared);
    preload(std::span(mesh.positions));
    for (std::size_t start = 0; start < mesh.triangles.size(); start += stride) {
        const std::span run = std::span(mesh.triangles).subspan(start, std::min(stride, mesh.triangles.size() - start));
        const auto addFirstOf = [&](std::uint64_t which, int standsFor) {
            const glm::uvec3 t = run[static_cast<std::size_t>(std::countr_zero(which))];
            addTriangle({transformed(transform, mesh.positions[t.x]), transformed(transform, mesh.positions[t.y]),
                         transformed(transform, mesh.positions[t.z])},
                        standsFor, grids);
        };
        std::uint64_t small = 0;  // a bit for each
        for (std::size_t index = 0; index < run.size(); ++index) {
            const Four squares = squaresOf(run[index], mesh.positions);
            small |= std::uint64_t{squares[0] + squares[1] + squares[2] < smallSquared ? 1U : 0U} << index;
        }
        if (small != 0)
            addFirstOf(small, std::popcount(small));
        for (std::uint64_t large = ~small & ((1ULL << run.size()) - 1); large != 0; large &= large - 1)
            addFirstOf(large, 1);
    }
}

Clusters clustersIn(const Box& box, const Model& model, std::span<const Box> objectBounds) {
    Grids grids{OccupancyGrid(box), OccupancyGrid(box)};
    for (std::size_t index = 0; index < model.objects.size(); ++index) {
        const Box& own = objectBounds[index];
        if (own.diagonal() > grids.all.cell()) {
            addMesh(model.meshes[model.objects[index].mesh], model.objects[index].transform, own, grids);
            continue;
        }
        grids.all.add({own, 2 * own.halfArea()});
        if (own.size().y > 0.02f * own.diagonal())
            grids.upright.add({own, 2 * own.halfArea()});
    }
    return {box, grids.all.takeClusters(), grids.upright.takeClusters()};
}

Cluster sumOf(std::span<const Cluster> clusters) {
    Cluster sum;
    for (const Cluster& cluster : clusters)
        sum.add(cluster);
    return sum;
}

Box withoutStrays(std::vector<Cluster> clusters) {
    constexpr double kStrayShare = 0.02;  // of the area, all together
    std::ranges::stable_sort(clusters, std::greater(), &Cluster::area);
    const double total = sumOf(clusters).area;
    Cluster main;
    for (const Cluster& cluster : clusters)
        if (main.area <= (1 - kStrayShare) * total)
            main.add(cluster);
    const Box near = main.box.padded(2 * main.box.diagonal());
    for (const Cluster& cluster : clusters)
        if (near.overlaps(cluster.box))
            main.add(cluster);
    return main.box;
}

/// A sky towers over all else, and the edge of a ground lies below it. The walls of a hall do neither.
void dropBackdrop(std::vector<Cluster>& clusters) {
    constexpr float kLeastWidth = 60;  // m
    std::ranges::stable_sort(clusters, {}, [](const Cluster& cluster) { return cluster.box.diagonal(); });
    while (clusters.size() > 1) {
        const Box outer = clusters.back().box;
        const Box inner = sumOf(std::span(clusters).first(clusters.size() - 1)).box;
        const float width = std::min(outer.size().x, outer.size().z);
        const bool surrounds = outer.low.x <= inner.low.x && outer.low.z <= inner.low.z &&
                               outer.high.x >= inner.high.x && outer.high.z >= inner.high.z;
        const bool isSky = outer.high.y - inner.high.y > 0.15f * width;
        if (!surrounds || width < kLeastWidth || !(isSky || outer.high.y < inner.centre().y))
            return;
        clusters.pop_back();
    }
}

/// Lays finer grids for as long as that takes much away.
template <class Keep>
Box narrowed(Box box, const Keep& keep) {
    for (int round = 0; round < kMostRounds; ++round) {
        const Box kept = keep(box);
        if (!(kept.diagonal() > 0 && kept.diagonal() < box.diagonal() / 3))
            break;
        box = kept;
    }
    return box;
}

}  // namespace

Content findContent(const Model& model, std::span<const Box> objectBounds) {
    constexpr float kWide = 40;          // m; a smaller model is seen well as a whole
    constexpr float kSmallestBuilt = 3;  // m
    Box all;
    for (const Box& box : objectBounds)
        all.grow(box);
    if (!(all.diagonal() > 1e-9f))
        return {all, all};
    Clusters latest;
    const auto within = [&](const Box& box) -> const Clusters& {
        if (box.low != latest.within.low || box.high != latest.within.high)
            latest = clustersIn(box, model, objectBounds);
        return latest;
    };
    const Box main = narrowed(all, [&](const Box& box) { return withoutStrays(within(box).all); });
    if (main.diagonal() < kWide)
        return {main, main};
    const Box built = narrowed(main, [&](const Box& box) {
        std::vector<Cluster> clusters = within(box).upright;
        dropBackdrop(clusters);
        const Box kept = withoutStrays(std::move(clusters));
        return kept.diagonal() > kSmallestBuilt ? kept : Box();
    });
    const Box around = built.padded(0.1f * built.diagonal());
    return {main, {glm::max(around.low, main.low), glm::min(around.high, main.high)}};
}

}  // namespace hullwalk
