#include "core/volumes/tight/tight_cover.h"

#include <tbb/parallel_for.h>

#include <utility>

#include "core/volumes/common/vast_triangles.h"
#include "core/volumes/tight/tight_hull.h"

namespace hullwalk {
namespace {

constexpr std::size_t kBatchTriangles = 8192;     // fewer, and the cuts between batches cost many volumes
constexpr std::size_t kMostWholeVertices = 1024;  // a larger convex part is quicker to test in pieces
constexpr float kSmallTriangle = 100;             // square tolerances

/// Triangles that are covered together, and apart from all others. No volume spans two batches.
struct Batch {
    /// Each is a connected part, or a region of a large one.
    std::vector<std::vector<std::uint32_t>> parts;
    std::size_t triangleCount = 0;
};

void halveUntilSmall(const WeldedMesh& mesh, std::span<std::uint32_t> triangles, std::vector<Batch>& batches) {
    if (triangles.size() <= kBatchTriangles) {
        batches.push_back({{{triangles.begin(), triangles.end()}}, triangles.size()});
        return;
    }
    const auto place = [&](std::uint32_t triangle) { return mesh.positions()[mesh.triangles()[triangle].x]; };
    Box box;
    for (const std::uint32_t triangle : triangles)
        box.grow(place(triangle));
    const int axis = largestAxis(box.size());
    const std::size_t half = triangles.size() / 2;
    std::nth_element(triangles.begin(), triangles.begin() + static_cast<std::ptrdiff_t>(half), triangles.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return place(a)[axis] < place(b)[axis]; });
    halveUntilSmall(mesh, triangles.first(half), batches);
    halveUntilSmall(mesh, triangles.subspan(half), batches);
}

/// Covers one part. It starts a volume at a large triangle that is still bare, and offers it the vertices of the bare
/// triangles around it, the nearest and flattest first. The proof runs against the whole surface, not only the volume's
/// own triangles, so a volume on a flat wall need not fill its outline, and volumes may overlap.
class PartCover {
public:
    PartCover(const WeldedMesh& mesh, const SurfaceIndex& surface, float tolerance, float openRadius)
        : mesh_(mesh),
          smallArea_(kSmallTriangle * tolerance * tolerance),
          hull_(mesh, surface, tolerance, openRadius) {}

    void cover(std::span<const std::uint32_t> triangles, VolumeStore& out) {
        number(triangles);
        hull_.forgetSolid();
        if (const Box box = boundsOf(positions_); triangles.size() > 1 && vertices_.size() <= kMostWholeVertices &&
                                                  box.diagonal() <= longestVolumeAt(box.centre())) {
            grown_.grow(positions_);
            if (hull_.fitsWhole(grown_, triangles)) {
                out.add(makePolytope(grown_));
                return;
            }
        }

        areas_.clear();
        std::vector<std::pair<float, std::uint32_t>> bySize;
        bySize.reserve(triangles.size());
        for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle)
            bySize.emplace_back(-areas_.emplace_back(areaOf(mesh_.corners(triangles[triangle]))), triangle);
        std::sort(bySize.begin(), bySize.end());
        for (const auto& [size, largest] : bySize) {
            while (covered_[largest] == 0) {
                growFrom(nextSeed(largest));
                grown_.grow(hull_.points());
                out.add(makePolytope(grown_));
            }
        }
    }

private:
    struct Offer {
        float cost;
        std::uint32_t vertex;
        std::uint32_t triangle;

        bool operator<(const Offer& other) const { return cost > other.cost; }
    };

    /// What the present volume has made of a vertex. Marks of earlier volumes are lower, and so mean nothing.
    [[nodiscard]] std::uint32_t offered() const { return 2 * volume_; }
    [[nodiscard]] std::uint32_t taken() const { return 2 * volume_ + 1; }

    /// Numbers the part's vertices from 0, so that the marks need no room for the rest of the mesh.
    void number(std::span<const std::uint32_t> triangles) {
        triangles_ = triangles;
        uses_.clear();
        for (std::uint32_t triangle = 0; triangle < triangles.size(); ++triangle)
            for (int corner = 0; corner < 3; ++corner)
                uses_.push_back(std::uint64_t{mesh_.triangles()[triangles[triangle]][corner]} << 32U |
                                (3 * triangle + static_cast<std::uint32_t>(corner)));
        std::sort(uses_.begin(), uses_.end());

        vertices_.clear();
        positions_.clear();
        corners_.resize(uses_.size());
        for (std::uint32_t use = 0; use < uses_.size(); ++use) {
            if (use == 0 || uses_[use] >> 32U != uses_[use - 1] >> 32U) {
                vertices_.push_back({use, use, 0, 0});
                positions_.push_back(mesh_.positions()[uses_[use] >> 32U]);
            }
            ++vertices_.back().endUse;
            ++vertices_.back().bare;
            corners_[static_cast<std::uint32_t>(uses_[use])] = count(vertices_) - 1;
        }
        covered_.assign(triangles.size(), 0);
        border_.clear();
        volume_ = 0;
    }

    /// Once only small triangles are bare, the most hemmed-in one beside the last volume, which would otherwise be left
    /// to a volume of its own.
    [[nodiscard]] std::uint32_t nextSeed(std::uint32_t largest) const {
        if (areas_[largest] > smallArea_)
            return largest;
        std::uint32_t seed = largest;
        std::pair best(kNone, 0.0f);
        for (const std::uint32_t triangle : border_) {
            const auto bareAt = [&](std::uint32_t corner) { return vertices_[corners_[3 * triangle + corner]].bare; };
            const std::pair rank(bareAt(0) + bareAt(1) + bareAt(2), -areas_[triangle]);
            if (covered_[triangle] == 0 && rank < best) {
                best = rank;
                seed = triangle;
            }
        }
        return seed;
    }

    void growFrom(std::uint32_t seed) {
        ++volume_;
        const Triangle first = mesh_.corners(triangles_[seed]);
        middle_ = (first[0] + first[1] + first[2]) / 3.0f;
        normal_ = unitOr(glm::cross(first[1] - first[0], first[2] - first[0]), kUp);
        const float longest = longestVolumeAt(middle_);
        offers_.clear();
        border_.clear();
        hull_.start(first);
        for (std::uint32_t corner = 0; corner < 3; ++corner)
            vertices_[corners_[3 * seed + corner]].mark = taken();
        for (std::uint32_t corner = 0; corner < 3; ++corner)
            take(corners_[3 * seed + corner]);
        while (!offers_.empty()) {
            std::pop_heap(offers_.begin(), offers_.end());
            const Offer offer = offers_.back();
            offers_.pop_back();
            if (glm::distance(positions_[offer.vertex], middle_) <= longest &&
                hull_.add(positions_[offer.vertex], triangles_[offer.triangle]))
                take(offer.vertex);
        }
    }

    /// Covers the triangles that the vertex completes, and offers the last vertex of those that lack one.
    void take(std::uint32_t vertex) {
        vertices_[vertex].mark = taken();
        for (std::uint32_t use = vertices_[vertex].firstUse; use < vertices_[vertex].endUse; ++use) {
            const std::uint32_t triangle = static_cast<std::uint32_t>(uses_[use]) / 3;
            if (covered_[triangle] != 0)
                continue;
            int missing = 0;
            std::uint32_t last = 0;
            for (std::uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner) {
                if (vertices_[corners_[corner]].mark != taken()) {
                    ++missing;
                    last = corners_[corner];
                }
            }
            if (missing == 0) {
                covered_[triangle] = 1;
                for (std::uint32_t corner = 3 * triangle; corner < 3 * triangle + 3; ++corner)
                    --vertices_[corners_[corner]].bare;
                continue;
            }
            border_.push_back(triangle);
            if (missing == 1 && vertices_[last].mark < offered()) {
                const glm::vec3 away = positions_[last] - middle_;
                vertices_[last].mark = offered();
                offers_.push_back({std::abs(glm::dot(normal_, away)) + 0.3f * glm::length(away), last, triangle});
                std::push_heap(offers_.begin(), offers_.end());
            }
        }
    }

    struct Vertex {
        std::uint32_t firstUse;
        std::uint32_t endUse;
        std::uint32_t mark;
        std::uint32_t bare;  // how many of its triangles are
    };

    const WeldedMesh& mesh_;
    float smallArea_;  // m²
    TightHull hull_;
    FarthestFirst grown_;

    std::span<const std::uint32_t> triangles_;
    std::vector<std::uint64_t> uses_;     // a mesh vertex in the high half, a corner of the part in the low; sorted
    std::vector<std::uint32_t> corners_;  // the part's vertex at each corner, three a triangle
    std::vector<Vertex> vertices_;
    std::vector<glm::vec3> positions_;
    std::vector<float> areas_;
    std::vector<std::uint8_t> covered_;

    std::uint32_t volume_ = 0;
    glm::vec3 middle_{0};
    glm::vec3 normal_{0};
    std::vector<std::uint32_t> border_;  // triangles that were bare when it took one of their vertices
    std::vector<Offer> offers_;          // a heap, with the cheapest on top
};

/// Shares a mesh's triangles out for threads. The batches depend on the mesh alone, and so does the result.
std::vector<Batch> makeBatches(const WeldedMesh& mesh) {
    std::vector<Batch> batches;
    Batch small;
    for (std::vector<std::uint32_t>& part : mesh.parts()) {
        if (part.size() > kBatchTriangles) {
            halveUntilSmall(mesh, part, batches);
            continue;
        }
        small.triangleCount += part.size();
        small.parts.push_back(std::move(part));
        if (small.triangleCount >= kBatchTriangles / 4)
            batches.push_back(std::exchange(small, {}));
    }
    if (small.triangleCount > 0)
        batches.push_back(std::move(small));
    return batches;
}

}  // namespace

VolumeStore coverTightly(const WeldedMesh& mesh, const SurfaceIndex& surface, float tolerance, float openRadius,
                         Progress& progress) {
    const std::vector<Batch> batches = makeBatches(mesh);
    std::vector<VolumeStore> stores(batches.size());
    tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
        PartCover cover(mesh, surface, tolerance, openRadius);
        for (const std::vector<std::uint32_t>& part : batches[batch].parts)
            cover.cover(part, stores[batch]);
        progress.advance(batches[batch].triangleCount);
    });
    return VolumeStore::joined(stores);
}

}  // namespace hullwalk
