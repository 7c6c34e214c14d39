#include "core/import/ifc/shapes/items.h"

#include <glm/ext/matrix_transform.hpp>

#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/faces.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/profiles.h"
#include "core/import/ifc/shapes/surfaces.h"
#include "core/import/ifc/shapes/swept_solids.h"

namespace hullwalk::ifc {
namespace {

using cad::Point;

Solids itemOf(const Value& item, const Reading& in);

void keepFirst(std::string& cause, const std::string& another) {
    if (cause.empty())
        cause = another;
}

void merge(Solids& all, Solids part, const Reading& in) {
    for (cad::Shell& shell : part.shells) {
        all.facets += shell.facets.size();
        if (!shell.facets.empty())
            all.shells.push_back(std::move(shell));
    }
    in.source.import.checkTriangles(all.facets);
    keepFirst(all.unbuilt, part.unbuilt);
    keepFirst(all.uncut, part.uncut);
}

bool isHalfSpace(const Value& item) {
    return item.type().find("HALFSPACE") != std::string_view::npos;
}

bool isBoolean(const Value& item) {
    return item.type().starts_with("BOOLEAN");
}

/// In the frame's coordinates, with room to spare.
cad::Extent extentIn(const glm::dmat4& frame, std::span<const cad::Shell> shells) {
    const glm::dmat4 toFrame = glm::inverse(frame);
    cad::Extent extent;
    for (const cad::Shell& shell : shells)
        for (const Point& point : shell.points)
            extent.grow(transformed(toFrame, point));
    return extent.padded(0.1);
}

cad::Shell prismOver(const cad::Polyline& outline, double from, double to, const glm::dmat4& frame) {
    cad::Shell prism = cad::extrude(cad::regionWithin({outline}), (to - from) * kZ);
    cad::transform(prism, glm::translate(frame, from * kZ));
    return prism;
}

/// As much of a half-space as can touch the hosts.
cad::Shell halfSpaceOf(const Value& item, std::span<const cad::Shell> hosts, const Reading& in) {
    Value plane = item[0];
    if (plane.is("CURVEBOUNDEDPLANE") || plane.is("RECTANGULARTRIMMEDSURFACE"))
        plane = plane[0];
    if (!plane.is("PLANE"))
        throwUnexpected(plane, "the plane of a half-space");
    const glm::dmat4 frame = frameOf(plane[0], in);
    const auto boxAround = [&](std::span<const cad::Shell> shells) {
        const auto [low, high] = extentIn(frame, shells);
        const bool below = item[1].isNotFalse();
        return prismOver({{low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}},
                         below ? std::min(low.z, -1.0) : 0, below ? 0 : std::max(high.z, 1.0), frame);
    };
    if (!item.is("POLYGONALBOUNDEDHALFSPACE"))
        return boxAround(hosts);
    const glm::dmat4 position = frameOf(item[2], in);
    const cad::Extent reach = extentIn(position, hosts);
    const std::array prism{prismOver(curveOf(item[3], in).points, reach.low.z, reach.high.z, position)};
    return cad::combine(cad::Operation::Intersection, prism[0], std::array{cad::Tool{boxAround(prism)}}).shell;
}

void addTools(const Value& operand, Solids& hosts, const Reading& in, std::vector<cad::Tool>& tools) {
    try {
        if (isHalfSpace(operand)) {
            tools.push_back({halfSpaceOf(operand, hosts.shells, in), cad::Fit::Flush});
            return;
        }
        Solids solids = itemOf(operand, in);
        keepFirst(hosts.uncut, solids.unbuilt.empty() ? solids.uncut : solids.unbuilt);
        for (cad::Shell& shell : solids.shells)
            tools.push_back({std::move(shell)});
    } catch (const cad::ShapeError& error) {
        keepFirst(hosts.uncut, error.what());
    }
}

/// Exporters nest one difference in the next, hundreds deep, so a chain is cut as one.
Solids differenceOf(const Value& item, const Reading& in) {
    std::vector<Value> operands;
    cad::Colour colour = 0;
    Value host = item;
    for (; isBoolean(host) && host[0].word() == "DIFFERENCE"; host = host[1]) {
        if (operands.size() > in.source.file.size())
            throw TooDeep();
        operands.push_back(host[2]);
        colour = colour != 0 ? colour : in.source.colours[host.index()];
    }
    Solids solids = itemOf(host, in);
    std::vector<cad::Tool> tools;
    for (const Value& operand : operands)
        if (!solids.shells.empty())
            addTools(operand, solids, in, tools);
    for (cad::Shell& shell : solids.shells)
        cad::paint(shell, colour);
    subtract(solids, tools);
    return solids;
}

Solids booleanOf(const Value& item, const Reading& in) {
    const std::string_view operation = item[0].word();
    if (operation == "DIFFERENCE")
        return differenceOf(item, in);
    if (operation != "UNION" && operation != "INTERSECTION")
        throwUnexpected(item[0], "a Boolean operator");
    const bool swapped = isHalfSpace(item[1]);
    Solids solids = itemOf(item[swapped ? 2 : 1], in);
    std::vector<cad::Tool> tools;
    if (operation == "INTERSECTION") {
        if (!solids.shells.empty())
            addTools(item[swapped ? 1 : 2], solids, in, tools);
        for (cad::Shell& shell : solids.shells)
            if (solids.uncut.empty())
                shell = cad::combine(cad::Operation::Intersection, std::move(shell), tools).shell;
        return solids;
    }
    merge(solids, itemOf(item[swapped ? 1 : 2], in), in);
    for (; solids.shells.size() > 1; solids.shells.pop_back())
        tools.push_back({std::move(solids.shells.back())});
    for (cad::Shell& shell : solids.shells)
        shell = cad::combine(cad::Operation::Union, std::move(shell), tools).shell;
    return solids;
}

Solids mappedOf(const Value& item, const Reading& in) {
    const glm::dmat4 mapping = mappingOf(item, in);
    const Reading scaled = in.before(mapping);
    Solids solids = in.source.maps.get({item[0].index(), scaled.chords.error},
                                       [&] { return solidsOf(item[0][1][3].items(), scaled); });
    for (cad::Shell& shell : solids.shells)
        cad::transform(shell, mapping);
    return solids;
}

/// Of an IfcConnectedFaceSet.
cad::Shell shellOf(const Value& set, const Reading& in, std::string& unbuilt) {
    if (!set.type().ends_with("SHELL") && !set.is("CONNECTEDFACESET"))
        throwUnexpected(set, "a shell");
    cad::Shell shell = facesOf(set[0].items(), in, unbuilt);
    cad::paint(shell, in.source.colours[set.index()]);
    return shell;
}

Solids brepOf(const Value& item, const Reading& in) {
    Solids solids;
    cad::Shell& shell = solids.shells.emplace_back(shellOf(item[0], in, solids.unbuilt));
    if (item[1])
        cad::faceOutwards(shell);
    for (const Value cavity : item[1]) {
        cad::Shell inner = shellOf(cavity, in, solids.unbuilt);
        cad::faceOutwards(inner);
        cad::turnInsideOut(inner);
        cad::append(shell, inner);
    }
    return solids;
}

/// The shells of a surface model are one, since together they may enclose a solid.
Solids surfaceModelOf(const Value& item, const Reading& in) {
    Solids solids{std::vector<cad::Shell>(1)};
    for (const Value set : item[0])
        cad::append(solids.shells[0], shellOf(set, in, solids.unbuilt));
    return solids;
}

bool hasNoSurface(std::string_view type) {
    constexpr std::array<std::string_view, 15> kParts{"CURVE", "LINE",       "POINT",  "CIRCLE",    "ELLIPSE",
                                                      "TEXT",  "ANNOTATION", "LIGHT",  "PLACEMENT", "BOUNDINGBOX",
                                                      "EDGE",  "VERTEX",     "SYMBOL", "CLOTHOID",  "STYLEDITEM"};
    return std::ranges::any_of(kParts,
                               [&](std::string_view part) { return type.find(part) != std::string_view::npos; });
}

Solids unpaintedItemOf(const Value& item, const Reading& in) {
    const std::string_view type = item.type();
    Solids solids{sweptSolidOf(item, in)};
    if (!solids.shells.empty())
        return solids;
    if (type == "MAPPEDITEM")
        return mappedOf(item, in);
    if (type.ends_with("BREP") || type.ends_with("BREPWITHVOIDS"))
        return brepOf(item, in);
    if (type.ends_with("SURFACEMODEL"))
        return surfaceModelOf(item, in);
    if (isBoolean(item))
        return booleanOf(item, in);
    if (type == "CSGSOLID")
        return itemOf(item[0], in);
    if (type == "GEOMETRICSET" || type == "GEOMETRICCURVESET")
        return solidsOf(item[0].items(), in);
    if (type.starts_with("TRIANGULATED") || type == "POLYGONALFACESET")
        solids.shells.push_back(faceSetOf(item, in));
    else if (type.ends_with("SHELL") || type == "CONNECTEDFACESET")
        solids.shells.push_back(shellOf(item, in, solids.unbuilt));
    else if (type == "FACE" || type == "FACESURFACE" || type == "ADVANCEDFACE")
        solids.shells.push_back(facesOf({&item, 1}, in, solids.unbuilt));
    else if (type.ends_with("PLANE") || (type.find("SURFACE") != std::string_view::npos && !type.ends_with("CURVE")))
        solids.shells.push_back(boundedSurfaceOf(item, in));
    else if (!hasNoSurface(type))
        throwUnexpected(item, "a shape");
    return solids;
}

Solids itemOf(const Value& item, const Reading& in) {
    Solids solids = unpaintedItemOf(item, in.deeper());
    std::erase_if(solids.shells, [](const cad::Shell& shell) { return shell.facets.empty(); });
    for (cad::Shell& shell : solids.shells) {
        if (!std::ranges::all_of(shell.points, [](Point point) { return lengthSquared(point) < 1e24; }))
            throw cad::ShapeError("a point lies at no real distance");
        cad::paint(shell, in.source.colours[item.index()]);
    }
    return solids;
}

}  // namespace

Solids solidsOf(std::span<const Value> items, const Reading& in) {
    Solids all;
    for (const Value& item : items) {
        try {
            merge(all, itemOf(item, in), in);
        } catch (const cad::ShapeError& error) {
            keepFirst(all.unbuilt, error.what());
        }
    }
    return all;
}

glm::dmat4 mappingOf(const Value& item, const Reading& in) {
    if (!item[0].is("REPRESENTATIONMAP"))
        throwUnexpected(item[0], "a representation map");
    return operatorOf(item[1], in) * frameOf(item[0][0], in);
}

void subtract(Solids& solids, std::span<const cad::Tool> tools) {
    for (cad::Shell& shell : solids.shells) {
        try {
            cad::Combined left = cad::combine(cad::Operation::Difference, shell, tools);
            shell = std::move(left.shell);
            if (!left.proven)
                keepFirst(solids.uncut, "a shape to cut away encloses no volume, or faces are left within it");
        } catch (const cad::ShapeError& error) {
            keepFirst(solids.uncut, error.what());
        }
    }
}

}  // namespace hullwalk::ifc
