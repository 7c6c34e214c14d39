#include "core/import/cad/stitch.h"

#include <map>

#include "core/import/cad/extent_index.h"
#include "core/import/cad/fill.h"

namespace hullwalk::cad {
namespace {

using DirectedEdge = std::pair<std::uint32_t, std::uint32_t>;

/// The fragments of one plane and colour.
struct MergedFace {
    Point normal;
    Colour colour;
    std::vector<DirectedEdge> edges;
    std::vector<Loop> loops;
};

/// The distinct points of a shell, to find those that lie on an edge.
class EdgeSplitter {
public:
    EdgeSplitter(const Polyline& points, std::span<const std::uint32_t> representatives) : points_(points) {
        std::vector<Extent> extents;
        for (std::uint32_t point = 0; point < points.size(); ++point) {
            if (representatives[point] == point) {
                distinct_.push_back(point);
                extents.push_back({points[point], points[point]});
            }
        }
        index_ = ExtentIndex(extents);
    }

    /// Adds the edge, in pieces from one such point to the next.
    void add(std::uint32_t from, std::uint32_t to, std::vector<DirectedEdge>& edges) {
        if (from == to)
            return;
        // Both directions of an edge must find the same points.
        const auto [low, high] = std::minmax(from, to);
        const Point start = points_[low];
        const Point way = points_[high] - start;
        stops_ = {{0.0, low}, {1.0, high}};
        index_.along(start, way, 1, kCoincident, [&](std::uint32_t item) {
            const Point point = points_[distinct_[item]];
            const double share = glm::dot(point - start, way) / lengthSquared(way);
            if (distinct_[item] != from && distinct_[item] != to && share > 0 && share < 1 &&
                coincide(point, start + share * way))
                stops_.emplace_back(share, distinct_[item]);
        });
        std::ranges::sort(stops_);
        for (std::size_t stop = 1; stop < stops_.size(); ++stop)
            edges.emplace_back(stops_[from < to ? stop - 1 : stop].second, stops_[from < to ? stop : stop - 1].second);
    }

private:
    const Polyline& points_;
    std::vector<std::uint32_t> distinct_;
    ExtentIndex index_;
    std::vector<std::pair<double, std::uint32_t>> stops_;
};

/// The edges that no opposite edge cancels, as loops. As many edges reach each point as leave it.
std::vector<Loop> boundaryOf(std::vector<DirectedEdge> edges) {
    std::vector<DirectedEdge> opposites;
    opposites.reserve(edges.size());
    for (const auto& [from, to] : edges)
        opposites.emplace_back(to, from);
    std::ranges::sort(edges);
    std::ranges::sort(opposites);
    std::multimap<std::uint32_t, std::uint32_t> open;
    std::ranges::set_difference(edges, opposites, std::inserter(open, open.end()));
    std::vector<Loop> loops;
    while (!open.empty()) {
        Loop& loop = loops.emplace_back();
        for (auto edge = open.begin(); edge != open.end();) {
            loop.push_back(edge->first);
            const std::uint32_t next = edge->second;
            open.erase(edge);
            edge = next == loop[0] ? open.end() : open.find(next);
        }
    }
    return loops;
}

/// Marks the points that the loop needs, by the method of Douglas and Peucker.
void markCorners(const Polyline& points, const Loop& loop, std::vector<bool>& needed) {
    const auto lowest = std::ranges::min_element(
        loop, {}, [&](std::uint32_t point) { return glm::dot(points[point], Point(0.5372, 0.6847, 0.4925)); });
    const auto start = static_cast<std::size_t>(lowest - loop.begin());
    const auto at = [&](std::size_t step) { return loop[(start + step) % loop.size()]; };
    needed[at(0)] = true;
    for (std::vector<std::pair<std::size_t, std::size_t>> waiting{{0, loop.size()}}; !waiting.empty();) {
        const auto [from, to] = waiting.back();
        waiting.pop_back();
        const Point origin = points[at(from)];
        const Point way = points[at(to)] - origin;
        std::size_t farthest = from;
        double most = 1.5 * kCoincident;
        for (std::size_t step = from + 1; step < to; ++step) {
            const Point offset = points[at(step)] - origin;
            const double share = std::clamp(glm::dot(offset, way) / std::max(lengthSquared(way), 1e-30), 0.0, 1.0);
            // Of points along an edge parallel to the chord, the first is its corner.
            if (const double gap = glm::length(offset - share * way); gap > most + 1e-9) {
                most = gap;
                farthest = step;
            }
        }
        if (farthest != from) {
            needed[at(farthest)] = true;
            waiting.emplace_back(from, farthest);
            waiting.emplace_back(farthest, to);
        }
    }
}

/// Equal for most fragments in one plane. Those that rounding parts are only not merged.
std::array<double, 5> planeKeyOf(const Fragment& fragment, Point origin) {
    const Point normal = glm::round(fragment.normal * 1e5 + 0.13);
    return {normal.x, normal.y, normal.z,
            std::round(glm::dot(fragment.normal, fragment.corners[0] - origin) * 1e5 + 0.13),
            static_cast<double>(fragment.colour)};
}

}  // namespace

Shell stitch(Shell whole, std::span<const Fragment> fragments) {
    std::vector<Loop> outlines;
    outlines.reserve(fragments.size());
    for (const Fragment& fragment : fragments)
        outlines.push_back(whole.addPoints(fragment.corners));
    const std::vector<std::uint32_t> representatives = representativesOf(whole.points);
    std::vector<bool> needed(whole.points.size());
    for (const Facet& facet : whole.facets)
        for (int corner = 0; corner < 3; ++corner)
            needed[representatives[facet.corners[corner]]] = true;

    std::map<std::array<double, 5>, MergedFace> faces;
    EdgeSplitter splitter(whole.points, representatives);
    for (std::size_t index = 0; index < fragments.size(); ++index) {
        const Fragment& fragment = fragments[index];
        MergedFace& face =
            faces.try_emplace(planeKeyOf(fragment, whole.points[0]), MergedFace{fragment.normal, fragment.colour})
                .first->second;
        const Loop& outline = outlines[index];
        for (std::size_t corner = 0; corner < outline.size(); ++corner)
            splitter.add(representatives[outline[corner]], representatives[outline[(corner + 1) % outline.size()]],
                         face.edges);
    }
    for (auto& [key, face] : faces) {
        face.loops = boundaryOf(std::move(face.edges));
        for (const Loop& loop : face.loops)
            markCorners(whole.points, loop, needed);
    }
    for (auto& [key, face] : faces) {
        for (Loop& loop : face.loops)
            std::erase_if(loop, [&](std::uint32_t point) { return !needed[point]; });
        std::erase_if(face.loops, [](const Loop& loop) { return loop.size() < 3; });
        if (!face.loops.empty())
            fill(whole, face.loops, face.normal, face.colour, Winding::NonZero);
    }
    weld(whole);
    return whole;
}

}  // namespace hullwalk::cad
