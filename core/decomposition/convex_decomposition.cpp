// Approximate convex decomposition by planar cuts. The loosest piece is cut again until the hulls are near enough or as
// many as allowed, and pieces that a cut has parted needlessly are joined. Those of a coarse mesh then trade material.
#include "core/decomposition/convex_decomposition.h"

#include <tbb/parallel_for.h>

#include "core/decomposition/cutting/rough_hull.h"
#include "core/decomposition/cutting/shells.h"
#include "core/decomposition/cutting/solid_cuts.h"
#include "core/decomposition/local_shape.h"
#include "core/decomposition/regrouping/regrouping.h"
#include "core/geometry/bounding.h"
#include "core/geometry/convex_shape.h"

namespace hullwalk {
namespace {

constexpr std::size_t kMostInOneSearch = 48;
constexpr std::size_t kMostInARecut = 4;

// The hulls of a fine mesh are slow to measure, and its tree of cuts already comes out much the same each time.
constexpr std::size_t kMostTrianglesToRegroup = 5000;
constexpr std::size_t kMostToRegroup = 64;      // pieces; each move looks at all of them
constexpr std::size_t kTrialsForAPiece = 1000;  // at most

struct Piece {
    std::vector<Chunk> chunks;  // one, unless it is final
    Polytope exact;
    FittedHull fitted;
    bool isFinal = false;  // no cut was found for it

    [[nodiscard]] float gap() const { return fitted.gap.distance; }
};

using Pieces = std::vector<Piece>;

float widestGapOf(const Pieces& pieces) {
    return pieces.empty() ? 0 : std::ranges::max_element(pieces, {}, &Piece::gap)->gap();
}

/// In the order of the BVH, so that a plane has long runs of triangles on one side.
Chunk wholeOf(const MeshDistance& mesh) {
    Chunk whole;
    whole.triangles.reserve(mesh.triangles().size());
    mesh.tree().forEachIn(mesh.tree().bounds(),
                          [&](std::uint32_t id) { whole.triangles.push_back(mesh.triangles()[id]); });
    return whole;
}

class Decomposer {
public:
    Decomposer(const MeshDistance& mesh, const DecompositionSettings& settings, const Progress& progress)
        : cutter_(mesh, 0.03f * settings.gap),
          fitter_(mesh, settings.limits, settings.gap),
          settings_(settings),
          enough_((1 - HullFitter::kPrecision) * settings.gap),
          progress_(progress) {}

    [[nodiscard]] Pieces fitted(std::vector<Chunk> chunks) const {
        Pieces pieces(chunks.size());
        tbb::parallel_for(std::size_t{0}, chunks.size(), [&](std::size_t index) {
            if (const std::vector<glm::vec3> points = cutter_.pointsOf(chunks[index]); !points.empty())
                pieces[index] = pieceAround(points);
            pieces[index].chunks.push_back(std::move(chunks[index]));
            progress_.throwIfCancelled();
        });
        std::erase_if(pieces, [](const Piece& piece) { return piece.exact.vertices.empty(); });
        return pieces;
    }

    /// One that is sure to be cut gets no hull, and an infinite gap.
    [[nodiscard]] Pieces uncut(Chunk whole) const {
        if (settings_.most == 1 || !isPlainlyLoose(whole))
            return fitted({std::move(whole)});
        Pieces pieces(1, {.fitted = {.gap = {kInfinity}}});
        pieces[0].chunks.push_back(std::move(whole));
        return pieces;
    }

    [[nodiscard]] bool areNearEnough(const Pieces& pieces) const { return widestGapOf(pieces) <= enough_; }

    /// The lower is the better: the tighter, or of two that are near enough, the fewer.
    [[nodiscard]] std::pair<float, std::size_t> rankOf(const Pieces& pieces) const {
        return {std::max(widestGapOf(pieces), enough_), pieces.size()};
    }

    /// It gives up once too few hulls are left to bring all pieces within `rival`. The first cut takes most of the
    /// work, so only that moves the progress.
    void cut(Pieces& pieces, float rival, ProgressShare share) const {
        const auto looseness = [](const Piece& piece) { return piece.isFinal ? 0 : piece.gap(); };
        while (hasHullsToSpare(pieces, rival)) {
            const auto loosest = std::ranges::max_element(pieces, {}, looseness);
            if (looseness(*loosest) <= enough_)
                break;
            std::optional<Pieces> parts = hollowed(*loosest);
            if (!parts)
                parts = partsOf(*loosest, pieces.size() - 1, share);
            pieces.erase(loosest);
            std::ranges::move(*parts, std::back_inserter(pieces));
        }
        share.finish();
    }

    /// Returns whether it joined any. A joint hull must add little volume, or it would overlap others.
    bool join(Pieces& pieces) const {
        const std::size_t before = pieces.size();
        for (std::size_t first = 0; first < pieces.size(); ++first) {
            for (std::size_t second = first + 1; second < pieces.size(); ++second) {
                if (std::optional<Piece> both = joined(pieces[first], pieces[second])) {
                    pieces[first] = std::move(*both);
                    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(second));
                    second = first;
                }
            }
            progress_.throwIfCancelled();
        }
        return pieces.size() < before;
    }

    /// Only the pieces that would else have the widest gap.
    void tighten(Pieces& pieces) const {
        std::vector<Piece*> loosestFirst;
        for (Piece& piece : pieces)
            loosestFirst.push_back(&piece);
        std::ranges::stable_sort(loosestFirst, std::greater(), &Piece::gap);
        float reached = enough_;
        for (Piece* piece : loosestFirst) {
            if (piece->gap() <= reached)
                break;
            piece->fitted = fitter_.tightened(piece->exact, std::move(piece->fitted), reached);
            reached = std::max(reached, piece->gap());
            progress_.throwIfCancelled();
        }
    }

    /// No piece can be cut after this.
    void regroup(Pieces& pieces, ProgressShare share) const {
        if (pieces.size() < 2 || pieces.size() > kMostToRegroup) {
            share.finish();
            return;
        }
        std::vector<std::vector<Chunk>> chunks;
        for (Piece& piece : pieces)
            chunks.push_back(std::move(piece.chunks));
        // It only estimates its gaps, so it aims a little lower, and the real ones decide.
        const Regrouping regrouping{0.98f * enough_, widestGapOf(pieces), settings_.limits.mostVertices,
                                    kTrialsForAPiece * pieces.size()};
        for (const HullPoints& hulls : regrouped(chunks, cutter_, regrouping, share)) {
            if (areNearEnough(pieces) && pieces.size() <= hulls.size())
                break;
            Pieces others;
            for (const std::vector<glm::vec3>& points : hulls)
                others.push_back(pieceAround(points));
            tighten(others);
            if (rankOf(others) < rankOf(pieces))
                pieces = std::move(others);
        }
    }

private:
    /// Of one that has so many others beside it.
    [[nodiscard]] Pieces partsOf(const Piece& piece, std::size_t others, ProgressShare& share) const {
        // A piece that is nearly good enough needs only one more cut.
        const std::size_t wanted = others == 0 ? kMostInOneSearch : (piece.gap() > 2 * enough_ ? kMostInARecut : 2);
        const std::size_t most = std::min(wanted, settings_.most - others);
        Pieces parts = fitted(cutIntoSolids(piece.chunks[0], cutter_, most, enough_, progress_, share));
        // A gap within the thickness may be the hull's own, which no cut narrows.
        if (parts.size() == 1 && parts[0].gap() > std::max(enough_, settings_.limits.thickness))
            parts = halved(parts[0]);
        for (Piece& part : parts)
            part.isFinal = parts.size() == 1;
        return parts;
    }

    /// For a gap that the search's grid is too coarse to show, as in a long, narrow slot. It is cut through the gap if
    /// that gains, or else across its length, so that the next grids are finer.
    [[nodiscard]] Pieces halved(const Piece& piece) const {
        const OrientedBox box = hullShape(piece.exact, {}).box;
        const auto cutAt = [&](glm::vec3 point, int axis) {
            const glm::vec3 normal = box.pose.rotation[axis];
            std::array<Chunk, 2> sides = cutter_.split(piece.chunks[0], {normal, -glm::dot(normal, point)});
            return fitted({std::move(sides[0]), std::move(sides[1])});
        };
        Pieces best = cutAt(piece.exact.centroid, largestAxis(box.half));
        for (int axis = 0; axis < 3; ++axis)
            if (Pieces parts = cutAt(piece.fitted.gap.point, axis); widestGapOf(parts) < 0.9f * widestGapOf(best))
                best = std::move(parts);
        return best;
    }

    /// The inside of a mesh with holes may end on a curve, far from any triangle. A filling that reaches across that
    /// has a wide gap however finely it is cut, so such a piece keeps only its triangles, if it has any.
    [[nodiscard]] std::optional<Pieces> hollowed(const Piece& piece) const {
        const Gap& gap = piece.fitted.gap;
        const auto leadsInside = [&](glm::vec3 vertex) {
            return cutter_.mesh().isInside(gap.point + 0.9f * gap.distance * unitOr(vertex - gap.point, {}));
        };
        if (!piece.chunks[0].isFilled || std::ranges::none_of(placedVertices(piece.exact), leadsInside))
            return std::nullopt;
        Chunk chunk = piece.chunks[0];
        chunk.isFilled = false;
        Pieces hollow = fitted({std::move(chunk)});
        return widestGapOf(hollow) < 0.9f * gap.distance ? std::optional(std::move(hollow)) : std::nullopt;
    }

    [[nodiscard]] bool isPlainlyLoose(const Chunk& chunk) const {
        const MeshDistance& mesh = cutter_.mesh();
        const float slack = 0.005f * mesh.tree().bounds().diagonal();
        const float plain = 2 * (enough_ + slack);
        RoughHull hull;
        return std::ranges::any_of(hull.of(cutter_.pointsOf(chunk), slack), [&](const Triangle& face) {
            return mesh.gapAt((face[0] + face[1] + face[2]) / 3.0f, plain) > plain;
        });
    }

    /// For one more cut, and for one of each piece that is looser than `rival`.
    [[nodiscard]] bool hasHullsToSpare(const Pieces& pieces, float rival) const {
        const auto losers = static_cast<std::size_t>(
            std::ranges::count_if(pieces, [&](const Piece& piece) { return piece.gap() > std::max(rival, enough_); }));
        return pieces.size() + std::max<std::size_t>(losers, 1) <= settings_.most;
    }

    [[nodiscard]] Piece pieceAround(std::span<const glm::vec3> points) const {
        Piece piece{.exact = convexHull(points)};
        piece.fitted = fitter_.around(piece.exact);
        return piece;
    }

    [[nodiscard]] std::optional<Piece> joined(const Piece& first, const Piece& second) const {
        if (std::max(first.gap(), second.gap()) > enough_)
            return std::nullopt;
        std::vector<glm::vec3> points = placedVertices(first.exact);
        const std::vector<glm::vec3> others = placedVertices(second.exact);
        if (!boundsOf(points).padded(enough_).overlaps(boundsOf(others)))
            return std::nullopt;
        const glm::vec3 between = 0.5f * (first.fitted.hull.centroid + second.fitted.hull.centroid);
        if (cutter_.mesh().gapAt(between, enough_) > enough_)
            return std::nullopt;
        points.insert(points.end(), others.begin(), others.end());
        const auto volumeOf = [](const Polytope& hull) { return enclosedVolume(facesOf(hull)); };
        if (volumeOf(convexHull(points)) > 1.1 * (volumeOf(first.fitted.hull) + volumeOf(second.fitted.hull)))
            return std::nullopt;
        Piece both = pieceAround(points);
        if (both.gap() > enough_)
            return std::nullopt;
        both.isFinal = true;
        both.chunks = first.chunks;
        both.chunks.insert(both.chunks.end(), second.chunks.begin(), second.chunks.end());
        return both;
    }

    ChunkCutter cutter_;
    HullFitter fitter_;
    DecompositionSettings settings_;
    float enough_;  // m
    const Progress& progress_;
};

}  // namespace

std::vector<FittedHull> convexDecomposition(std::span<const SceneObject> objects, const DecompositionSettings& settings,
                                            Progress& progress) {
    const LocalShape shape(objects);
    const WeldedMesh mesh(shape.mesh(), glm::mat4(1));
    if (mesh.triangles().empty())
        return {};
    const MeshDistance distance{MeshInterior(mesh)};
    const EngineLimits limits{shape.fromMetres(settings.limits.thickness), settings.limits.mostVertices};
    const Decomposer decomposer(distance, {settings.most, shape.fromMetres(settings.gap), limits}, progress);
    const auto finished = [&](Pieces pieces, float rival, std::size_t work) {
        decomposer.cut(pieces, rival, {progress, work, kCuttingSteps});
        if (decomposer.join(pieces))
            decomposer.cut(pieces, rival, {progress, 0, kCuttingSteps});
        decomposer.tighten(pieces);
        return pieces;
    };
    Pieces best = decomposer.uncut(wholeOf(distance));
    std::vector<Chunk> shells =
        decomposer.areNearEnough(best)
            ? std::vector<Chunk>()
            : shellsWorthTrying(mesh, distance.openShare(), std::min(settings.most, kMostInOneSearch));
    const bool hasShells = !shells.empty();
    const bool regroups = mesh.triangles().size() <= kMostTrianglesToRegroup;
    const std::size_t workOnCuts = regroups ? kDecompositionWork / 2 : kDecompositionWork;
    const std::size_t workOnShells = hasShells ? workOnCuts / 4 : 0;
    best = finished(std::move(best), kInfinity, workOnCuts - workOnShells);
    Pieces fromShells =
        hasShells ? finished(decomposer.fitted(std::move(shells)), widestGapOf(best), workOnShells) : Pieces();
    if (hasShells && decomposer.rankOf(fromShells) <= decomposer.rankOf(best))
        best = std::move(fromShells);
    // The cuts were chosen to suit a filling that has not held.
    if (std::ranges::any_of(best, [](const Piece& piece) { return !piece.chunks[0].isFilled; })) {
        Chunk whole = wholeOf(distance);
        whole.isFilled = false;
        Pieces hollow = finished(decomposer.uncut(std::move(whole)), widestGapOf(best), 0);
        if (decomposer.rankOf(hollow) < decomposer.rankOf(best))
            best = std::move(hollow);
    }
    if (regroups)
        decomposer.regroup(best, {progress, kDecompositionWork - workOnCuts, kRegroupingSteps});

    std::vector<FittedHull> hulls;
    hulls.reserve(best.size());
    for (const Piece& piece : best)
        hulls.push_back(shape.inScene(piece.fitted));
    return hulls;
}

}  // namespace hullwalk
