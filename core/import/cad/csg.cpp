// Boolean operations by boundary classification (Requicha and Voelcker, 1985). Each facet is split where the other
// operands cross it, by a BSP in its plane. A fragment stays or goes by what lies just before and behind it, which
// also settles faces in a common plane.
#include "core/import/cad/csg.h"

#include "core/import/cad/stitch.h"

namespace hullwalk::cad {
namespace {

/// m; how far before and behind a fragment is looked.
constexpr double kProbeDepth = 3 * kCoincident;

using Cut = std::array<Point, 2>;

/// The points p with dot(normal, p - origin) = 0.
struct Divider {
    Point origin;
    Point normal;

    /// Zero within the tolerance.
    [[nodiscard]] double heightOf(Point point) const {
        const double height = glm::dot(normal, point - origin);
        return std::abs(height) > kCoincident ? height : 0;
    }
};

/// Where the triangle meets the plane, unless that is at most a point or it lies in the plane.
std::optional<Cut> sectionOf(const std::array<Point, 3>& triangle, const Divider& plane) {
    const std::array heights{plane.heightOf(triangle[0]), plane.heightOf(triangle[1]), plane.heightOf(triangle[2])};
    std::array<Point, 3> ends{};
    std::size_t found = 0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const std::size_t next = (corner + 1) % 3;
        if (heights[corner] == 0)
            ends[found++] = triangle[corner];
        else if (heights[corner] * heights[next] < 0)
            ends[found++] =
                glm::mix(triangle[corner], triangle[next], heights[corner] / (heights[corner] - heights[next]));
    }
    return found == 2 && !coincide(ends[0], ends[1]) ? std::optional(Cut{ends[0], ends[1]}) : std::nullopt;
}

/// A cut keeps the line of its whole length, which is more exact than that of what is left of it.
struct Blade {
    Cut ends;
    Divider line;
};

/// The part above the divider, if there is one.
std::optional<Blade> partAbove(Blade blade, const Divider& divider) {
    const double from = divider.heightOf(blade.ends[0]);
    const double to = divider.heightOf(blade.ends[1]);
    if (from <= 0 && to <= 0)
        return std::nullopt;
    if (from * to < 0)
        blade.ends[from < 0 ? 0 : 1] = glm::mix(blade.ends[0], blade.ends[1], from / (from - to));
    return blade;
}

/// Empty if the polygon does not reach above the divider.
Polyline partAbove(const Polyline& polygon, const Divider& divider) {
    Polyline part;
    bool reaches = false;
    for (std::size_t corner = 0; corner < polygon.size(); ++corner) {
        const Point next = polygon[(corner + 1) % polygon.size()];
        const double from = divider.heightOf(polygon[corner]);
        const double to = divider.heightOf(next);
        reaches |= from > 0;
        if (from >= 0)
            part.push_back(polygon[corner]);
        if (from * to < 0)
            part.push_back(glm::mix(polygon[corner], next, from / (from - to)));
    }
    return reaches && part.size() > 2 ? part : Polyline();
}

/// Convex pieces that no blade crosses.
std::vector<Polyline> divide(Polyline polygon, std::vector<Blade> blades) {
    std::vector<Polyline> pieces;
    std::vector<std::pair<Polyline, std::vector<Blade>>> waiting;
    waiting.emplace_back(std::move(polygon), std::move(blades));
    while (!waiting.empty()) {
        auto [piece, crossing] = std::move(waiting.back());
        waiting.pop_back();
        if (crossing.empty()) {
            pieces.push_back(std::move(piece));
            continue;
        }
        std::swap(crossing[crossing.size() / 2], crossing.back());
        const Divider line = crossing.back().line;
        crossing.pop_back();
        for (const Divider& side : {line, Divider{line.origin, -line.normal}}) {
            Polyline part = partAbove(piece, side);
            if (part.empty())
                continue;
            std::vector<Blade>& kept = waiting.emplace_back(std::move(part), std::vector<Blade>()).second;
            for (const Blade& blade : crossing)
                if (const std::optional<Blade> above = partAbove(blade, side))
                    kept.push_back(*above);
        }
    }
    return pieces;
}

Point centroidOf(std::span<const Point> polygon) {
    Point sum(0);
    for (const Point& corner : polygon)
        sum += corner - polygon[0];
    return polygon[0] + sum / static_cast<double>(polygon.size());
}

/// The host is the first operand.
class Classifier {
public:
    Classifier(Operation operation, std::vector<Operand> operands)
        : operation_(operation), operands_(std::move(operands)) {
        std::vector<Extent> extents;
        extents.reserve(operands_.size());
        for (const Operand& operand : operands_)
            extents.push_back(operand.index().extent());
        index_ = ExtentIndex(extents);
    }

    [[nodiscard]] Shell result() const {
        Shell whole;
        std::vector<Fragment> fragments;
        for (std::uint32_t operand = 0; operand < operands_.size(); ++operand) {
            const Shell& shell = operands_[operand].shell();
            Shell kept{shell.points};
            for (std::uint32_t facet = 0; facet < shell.facets.size(); ++facet)
                if (classify(operand, facet, fragments))
                    kept.facets.push_back(shell.facets[facet]);
            append(whole, kept);
        }
        return stitch(std::move(whole), fragments);
    }

    [[nodiscard]] bool provesDifference(const Shell& shell) const {
        const auto isLeftInside = [&](const Facet& facet) {
            const std::array<Point, 3> corners = shell.cornersOf(facet);
            const Point area = areaVector(corners);
            const Point step = 10 * kProbeDepth * unitOr(area, Point(0));
            const Point centre = centroidOf(corners);
            return glm::length(area) > 10 * kProbeDepth * extentOf(corners).diagonal() &&
                   isInTool(centre + step, kNone) && isInTool(centre - step, kNone) && isInTool(centre, kNone);
        };
        return std::all_of(operands_.begin() + 1, operands_.end(), hasInside) &&
               std::ranges::none_of(shell.facets, isLeftInside);
    }

private:
    /// Whether the operand's inside is before the point, and whether it is behind.
    static std::pair<bool, bool> insideAround(const Operand& operand, Point point, Point normal) {
        return {operand.contains(point + kProbeDepth * normal), operand.contains(point - kProbeDepth * normal)};
    }

    static bool hasInside(const Operand& operand) {
        const Shell& shell = operand.shell();
        for (std::uint32_t facet = 0; facet < shell.facets.size(); ++facet) {
            const auto [before, behind] =
                insideAround(operand, centroidOf(shell.cornersOf(shell.facets[facet])), operand.normalOf(facet));
            if (before || behind)
                return true;
        }
        return false;
    }

    /// In any of the tools before this operand.
    [[nodiscard]] bool isInTool(Point point, std::uint32_t end) const {
        bool inside = false;
        index_.overlapping({point, point}, [&](std::uint32_t operand) {
            inside = inside || (operand > 0 && operand < end && operands_[operand].contains(point));
        });
        return inside;
    }

    [[nodiscard]] std::vector<Blade> bladesAcross(std::uint32_t operand, const std::array<Point, 3>& corners,
                                                  Point normal) const {
        std::array<Divider, 3> edges{};
        for (std::size_t corner = 0; corner < 3; ++corner)
            edges[corner] = {corners[corner],
                             glm::normalize(glm::cross(normal, corners[(corner + 1) % 3] - corners[corner]))};
        std::vector<Blade> blades;
        const Extent extent = extentOf(corners).padded(kCoincident);
        index_.overlapping(extent, [&](std::uint32_t other) {
            if (other == operand)
                return;
            const Shell& shell = operands_[other].shell();
            operands_[other].index().overlapping(extent, [&](std::uint32_t facet) {
                const std::optional<Cut> cut = sectionOf(shell.cornersOf(shell.facets[facet]), {corners[0], normal});
                if (!cut)
                    return;
                std::optional blade(
                    Blade{*cut, {(*cut)[0], unitOr(glm::cross(normal, (*cut)[1] - (*cut)[0]), edges[0].normal)}});
                for (const Divider& edge : edges)
                    blade = blade ? partAbove(*blade, edge) : blade;
                if (blade)
                    blades.push_back(*blade);
            });
        });
        return blades;
    }

    /// `isSheet` says that the operand has no inside there.
    [[nodiscard]] bool keeps(std::uint32_t operand, Point point, Point normal, bool isSheet) const {
        const Point before = point + kProbeDepth * normal;
        const Point behind = point - kProbeDepth * normal;
        if (operand == 0 && operation_ == Operation::Union)
            return !isInTool(before, kNone);
        if (operand == 0) {
            const bool covered = isInTool(behind, kNone) || (isSheet && isInTool(before, kNone));
            return covered == (operation_ == Operation::Intersection);
        }
        const bool wanted = operation_ != Operation::Union;
        return operands_[0].contains(before) == wanted && operands_[0].contains(behind) == wanted &&
               !(wanted && isSheet) && !isInTool(before, kNone) && !isInTool(behind, operand);
    }

    /// Returns whether the facet stays as it is. Otherwise adds what is left of it.
    bool classify(std::uint32_t operand, std::uint32_t facet, std::vector<Fragment>& fragments) const {
        const Operand& own = operands_[operand];
        std::array<Point, 3> corners = own.shell().cornersOf(own.shell().facets[facet]);
        Point normal = own.normalOf(facet);
        const Extent extent = extentOf(corners).padded(kProbeDepth);
        bool isNearOthers = false;
        index_.overlapping(extent, [&](std::uint32_t other) { isNearOthers |= other != operand; });
        if (!isNearOthers)
            return operation_ == Operation::Union || (operation_ == Operation::Difference && operand == 0);
        if (normal == Point(0))
            return false;
        const auto [before, behind] =
            own.isWatertight() ? std::pair(false, true) : insideAround(own, centroidOf(corners), normal);
        if (before && !behind) {
            std::swap(corners[1], corners[2]);
            normal = -normal;
        }
        const bool isCap = operand > 0 && operation_ != Operation::Union;
        const bool turns = isCap && operation_ == Operation::Difference;
        const Colour colour = (isCap ? operands_[0].shell().facets[0] : own.shell().facets[facet]).colour;
        for (Polyline& piece : divide({corners.begin(), corners.end()}, bladesAcross(operand, corners, normal))) {
            if (!keeps(operand, centroidOf(piece), normal, before == behind))
                continue;
            if (turns)
                std::ranges::reverse(piece);
            fragments.push_back({std::move(piece), turns ? -normal : normal, colour});
        }
        return false;
    }

    Operation operation_;
    std::vector<Operand> operands_;
    ExtentIndex index_;
};

}  // namespace

Combined combine(Operation operation, Shell host, std::span<const Tool> tools) {
    const Extent reach = extentOf(host.points).padded(kProbeDepth);
    const auto matters = [&](const Tool& tool) {
        return operation == Operation::Union || extentOf(tool.shell.points).overlaps(reach);
    };
    if (operation == Operation::Difference && std::ranges::none_of(tools, matters))
        return {std::move(host)};
    std::vector<Operand> operands;
    operands.emplace_back(std::move(host));
    if (operands[0].shell().facets.empty() && operation != Operation::Union)
        return {};
    for (const Tool& tool : tools)
        if (matters(tool))
            operands.emplace_back(snapped(tool.shell, operands[0], tool.fit));
    const Classifier classifier(operation, std::move(operands));
    Combined combined{classifier.result()};
    combined.proven = operation != Operation::Difference || classifier.provesDifference(combined.shell);
    return combined;
}

}  // namespace hullwalk::cad
