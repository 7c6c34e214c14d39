// Faces are filled by GLU's sweep-line tessellator. Edge flips then make its slivers a constrained Delaunay
// triangulation (Lawson, 1977).
#include "core/import/cad/fill.h"

#include <GL/glu.h>

#include <memory>
#include <set>
#include <unordered_map>

namespace hullwalk::cad {
namespace {

/// The tessellator's answer: the corners of triangles, or of outlines.
struct Tessellation {
    Shell& shell;
    std::vector<Loop> runs;
    bool failed = false;
};

/// GLU takes a null pointer for no vertex.
void* handleOf(std::uint32_t point) {
    return reinterpret_cast<void*>(std::uintptr_t{point} + 1);  // NOLINT(performance-no-int-to-ptr)
}

void connect(GLUtesselator* tessellator) {
    const auto on = [&](GLenum event, auto* callback) {
        gluTessCallback(tessellator, event, reinterpret_cast<_GLUfuncptr>(callback));
    };
    on(
        GLU_TESS_BEGIN_DATA, +[](GLenum, Tessellation* out) { out->runs.emplace_back(); });
    on(
        GLU_TESS_VERTEX_DATA, +[](void* handle, Tessellation* out) {
            out->runs.back().push_back(static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(handle) - 1));
        });
    on(
        GLU_TESS_COMBINE_DATA,
        +[](const double* at, void* const* around, const float*, void** made, Tessellation* out) {
            const bool sameTwice = around[2] == nullptr;
            *made = sameTwice ? around[0] : handleOf(count(out->shell.points));
            if (!sameTwice)
                out->shell.points.emplace_back(at[0], at[1], at[2]);
        });
    on(
        GLU_TESS_ERROR_DATA, +[](GLenum, Tessellation* out) { out->failed = true; });
    // Asking for edge flags rules out fans and strips.
    on(
        GLU_TESS_EDGE_FLAG, +[](GLboolean) {});
}

std::vector<Loop> tessellate(Shell& shell, std::span<const Loop> loops, Point normal, Winding winding, bool outline) {
    Tessellation out{shell};  // outlives the tessellator, whose deletion reports an unfinished polygon
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    if (tessellator == nullptr)
        throw std::bad_alloc();
    connect(tessellator);
    gluTessProperty(tessellator, GLU_TESS_WINDING_RULE,
                    winding == Winding::Odd ? GLU_TESS_WINDING_ODD : GLU_TESS_WINDING_NONZERO);
    gluTessProperty(tessellator, GLU_TESS_BOUNDARY_ONLY, outline ? GL_TRUE : GL_FALSE);
    gluTessNormal(tessellator, normal.x, normal.y, normal.z);
    gluTessBeginPolygon(tessellator, &out);
    for (const Loop& loop : loops) {
        gluTessBeginContour(tessellator);
        for (const std::uint32_t point : loop) {
            if (!(lengthSquared(shell.points[point]) < 1e60))
                throw ShapeError("a point's position is not a number");
            gluTessVertex(tessellator, &shell.points[point].x, handleOf(point));
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);
    if (out.failed)
        throw ShapeError("a face could not be filled");
    return std::move(out.runs);
}

/// Twice the area, which is positive for a left turn.
double leftTurn(Point a, Point b, Point c, Point normal) {
    return glm::dot(glm::cross(b - a, c - a), normal);
}

/// A fan from its first corner covers it, and has no triangle without area.
bool isStrictlyConvex(const Polyline& points, const Loop& loop, Point normal) {
    for (std::size_t corner = 0; corner < loop.size(); ++corner) {
        const Point at = points[loop[corner]];
        const Point next = points[loop[(corner + 1) % loop.size()]];
        if (!(leftTurn(at, next, points[loop[(corner + 2) % loop.size()]], normal) > 1e-12))
            return false;
        if (corner > 1 && corner + 1 < loop.size() &&
            !(leftTurn(points[loop[0]], at, next, normal) > 0 &&
              leftTurn(points[loop[0]], points[loop[1]], next, normal) > 0))
            return false;
    }
    return true;
}

/// Whether the triangles (a, b, c) and (b, a, d) are better as (c, d, b) and (d, c, a).
bool isWorthFlipping(Point a, Point b, Point c, Point d, Point normal) {
    // The angles at c and d add up to more than a half turn where the sine of their sum is negative.
    const double sine =
        leftTurn(c, a, b, normal) * glm::dot(a - d, b - d) + leftTurn(d, b, a, normal) * glm::dot(a - c, b - c);
    const double scale = lengthSquared(a - b);
    return sine < -1e-9 * scale * scale && leftTurn(c, d, b, normal) > 0 && leftTurn(d, c, a, normal) > 0;
}

void flipToDelaunay(const Polyline& points, std::span<Facet> facets, Point normal) {
    const auto edge = [](std::uint32_t from, std::uint32_t to) { return std::uint64_t{from} << 32U | to; };
    std::unordered_map<std::uint64_t, std::uint32_t> facetOf(4 * facets.size());
    std::vector<glm::uvec2> waiting;
    const auto enter = [&](std::uint32_t facet) {
        const glm::uvec3 corners = facets[facet].corners;
        for (int corner = 0; corner < 3; ++corner) {
            facetOf[edge(corners[corner], corners[(corner + 1) % 3])] = facet;
            waiting.emplace_back(corners[corner], corners[(corner + 1) % 3]);
        }
    };
    for (std::uint32_t facet = 0; facet < facets.size(); ++facet)
        enter(facet);
    // Any triangulation is right, so the flips may stop before their number grows with the square of the corners.
    for (std::size_t flipsLeft = 16 * facets.size(); !waiting.empty() && flipsLeft > 0;) {
        const glm::uvec2 ends = waiting.back();
        waiting.pop_back();
        const auto left = facetOf.find(edge(ends.x, ends.y));
        const auto right = facetOf.find(edge(ends.y, ends.x));
        if (left == facetOf.end() || right == facetOf.end())
            continue;
        const std::array pair{left->second, right->second};
        const auto apexOf = [&](glm::uvec3 t) { return t.x ^ t.y ^ t.z ^ ends.x ^ ends.y; };
        const std::uint32_t c = apexOf(facets[pair[0]].corners);
        const std::uint32_t d = apexOf(facets[pair[1]].corners);
        if (facetOf.size() != 3 * facets.size() ||
            !isWorthFlipping(points[ends.x], points[ends.y], points[c], points[d], normal))
            continue;
        facetOf.erase(left);
        facetOf.erase(right);
        facets[pair[0]].corners = {c, d, ends.y};
        facets[pair[1]].corners = {d, c, ends.x};
        enter(pair[0]);
        enter(pair[1]);
        --flipsLeft;
    }
}

}  // namespace

void fill(Shell& shell, std::span<const Loop> loops, Point normal, Colour colour, Winding winding) {
    normal = unitOr(normal, Point(0));
    const std::size_t first = shell.facets.size();
    if (loops.size() == 1 && isStrictlyConvex(shell.points, loops[0], normal)) {
        for (std::size_t corner = 2; corner < loops[0].size(); ++corner)
            shell.facets.push_back({{loops[0][0], loops[0][corner - 1], loops[0][corner]}, colour});
        // The diagonals decide the shape of a warped face, and that should not depend on which corner comes first.
        const auto isOffPlane = [&](std::uint32_t point) {
            return std::abs(glm::dot(shell.points[point] - shell.points[loops[0][0]], normal)) > 10 * kCoincident;
        };
        if (std::ranges::any_of(loops[0], isOffPlane))
            flipToDelaunay(shell.points, std::span(shell.facets).subspan(first), normal);
        return;
    }
    for (const Loop& run : tessellate(shell, loops, normal, winding, false))
        for (std::size_t at = 0; at + 2 < run.size(); at += 3)
            if (run[at] != run[at + 1] && run[at] != run[at + 2] && run[at + 1] != run[at + 2])
                shell.facets.push_back({{run[at], run[at + 1], run[at + 2]}, colour});
    flipToDelaunay(shell.points, std::span(shell.facets).subspan(first), normal);
}

void fillFace(Shell& shell, std::span<const Loop> loops, Colour colour) {
    if (loops.size() == 1 && loops[0].size() == 3) {
        shell.facets.push_back({{loops[0][0], loops[0][1], loops[0][2]}, colour});
        return;
    }
    Point normal(0);
    for (const Loop& loop : loops) {
        Point twiceArea(0);
        for (std::size_t corner = 2; corner < loop.size(); ++corner)
            twiceArea += glm::cross(shell.points[loop[corner - 1]] - shell.points[loop[0]],
                                    shell.points[loop[corner]] - shell.points[loop[0]]);
        if (lengthSquared(twiceArea) > lengthSquared(normal))
            normal = twiceArea;
    }
    fill(shell, loops, normal, colour);
}

void closeHoles(Shell& shell) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Facet& facet : shell.facets)
        for (int corner = 0; corner < 3; ++corner)
            edges.emplace_back(std::minmax(facet.corners[corner], facet.corners[(corner + 1) % 3]));
    std::ranges::sort(edges);
    std::set<std::pair<std::uint32_t, std::uint32_t>> rim;  // in both directions
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (at + 1 < edges.size() && edges[at] == edges[at + 1])
            ++at;
        else
            rim.insert({edges[at], {edges[at].second, edges[at].first}});
    }
    while (!rim.empty()) {
        Loop loop;
        for (auto edge = rim.begin(); edge != rim.end() && (loop.empty() || edge->first != loop[0]);) {
            const auto [from, to] = *edge;
            loop.push_back(from);
            rim.erase(edge);
            rim.erase({to, from});
            edge = to == loop[0] ? rim.end() : rim.lower_bound({to, 0});
        }
        fillFace(shell, {&loop, 1});
    }
}

std::vector<Polyline> footprintOf(Shell shell) {
    constexpr Point kAbove(0, 0, 1);
    const double floor = extentOf(shell.points).low.z;
    for (Point& point : shell.points)
        point.z = floor;
    weld(shell);
    std::vector<Loop> shadows;
    for (const Facet& facet : shell.facets) {
        const auto [a, b, c] = shell.cornersOf(facet);
        const glm::uvec3 t = facet.corners;
        if (const double turn = leftTurn(a, b, c, kAbove); std::abs(turn) > 1e-9)
            shadows.push_back(turn > 0 ? Loop{t.x, t.y, t.z} : Loop{t.x, t.z, t.y});
    }
    std::vector<Polyline> outlines;
    for (const Loop& loop : tessellate(shell, shadows, kAbove, Winding::NonZero, true)) {
        Polyline outline;
        for (const std::uint32_t point : loop)
            if (outline.empty() || !coincide(outline.back(), shell.points[point]))
                outline.push_back(shell.points[point]);
        if (std::abs(areaVector(outline).z) > 1e-6)
            outlines.push_back(std::move(outline));
    }
    return outlines;
}

}  // namespace hullwalk::cad
