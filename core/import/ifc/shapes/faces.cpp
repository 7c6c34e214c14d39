#include "core/import/ifc/shapes/faces.h"

#include "core/import/cad/fill.h"
#include "core/import/cad/trimmed_face.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/styles.h"
#include "core/import/ifc/shapes/surfaces.h"

namespace hullwalk::ifc {
namespace {

/// Of an IfcFaceBound, in the direction that it gives.
cad::Polyline ringOf(const Value& bound, const Reading& in) {
    const Value loop = bound[0];
    cad::Polyline points;
    if (loop.is("POLYLOOP")) {
        points = pointsOf(loop[0], in);
    } else if (loop.is("EDGELOOP")) {
        for (const Value edge : loop[0])
            std::ranges::copy(edgeOf(edge, in).points, std::back_inserter(points));
    } else if (!loop.is("VERTEXLOOP")) {
        throwUnexpected(loop, "a loop");
    }
    if (!bound[1].isNotFalse())
        std::ranges::reverse(points);
    return cad::withoutRepeats(points, true);
}

cad::Shell curvedFaceOf(const Value& face, const Reading& in) {
    const bool sameSense = face[2].isNotFalse();
    std::vector<cad::Polyline> rings;
    cad::Polyline near;
    for (const Value bound : face[0]) {
        cad::Polyline& ring = rings.emplace_back(ringOf(bound, in));
        if (!sameSense)
            std::ranges::reverse(ring);
        near.insert(near.end(), ring.begin(), ring.end());
    }
    cad::Shell shell = cad::trimmedFace(surfaceOf(face[1], near, in).patch, rings, in.chords);
    if (!sameSense)
        cad::turnInsideOut(shell);
    return shell;
}

/// Adds flat faces to a shell, in which those that name the same point share it.
class FlatFaces {
public:
    FlatFaces(cad::Shell& shell, std::size_t faces, const Reading& in) : shell_(shell), in_(in), known_(2 * faces) {}

    void add(const Value& face, cad::Colour colour) {
        std::size_t used = 0;
        for (const Value bound : face[0]) {
            if (used == loops_.size())
                loops_.emplace_back();
            read(bound, loops_[used]);
            used += loops_[used].size() > 2 ? 1U : 0U;
        }
        if (used > 0)
            cad::fillFace(shell_, std::span(loops_).first(used), colour);
    }

private:
    void read(const Value& bound, cad::Loop& loop) {
        const Value corners = bound[0];
        if (!corners.is("POLYLOOP")) {
            loop = shell_.addPoints(ringOf(bound, in_));
            return;
        }
        loop.clear();
        for (const Value corner : corners[0]) {
            auto found = known_.find(corner.index());
            if (found == known_.end()) {
                shell_.points.push_back(pointOf(corner, in_));
                found = known_.emplace(corner.index(), count(shell_.points) - 1).first;
            }
            if (loop.empty() || loop.back() != found->second)
                loop.push_back(found->second);
        }
        if (loop.size() > 1 && loop.front() == loop.back())
            loop.pop_back();
        if (!bound[1].isNotFalse())
            std::ranges::reverse(loop);
    }

    cad::Shell& shell_;
    const Reading& in_;
    std::unordered_map<std::uint32_t, std::uint32_t> known_;  // the shell's point for each entity
    std::vector<cad::Loop> loops_;
};

/// The colour of each face of a set, if an IfcIndexedColourMap gives them.
std::vector<cad::Colour> faceColoursOf(const Value& set, const Reading& in) {
    const auto map = in.source.colourMaps.find(set.index());
    std::vector<cad::Colour> colours;
    try {
        if (map == in.source.colourMaps.end())
            return colours;
        const std::vector<Value> palette = map->second[2][0].items();
        for (const Value index : map->second[3])
            colours.push_back(
                packColour(coordinatesOf(palette[index.indexBelow(palette.size())]), map->second[1].numberOr(1)));
    } catch (const cad::ShapeError&) {
        return colours;  // the other faces take the item's colour
    }
    return colours;
}

/// The attributes of a face set, which have changed places and meanings between editions.
struct FaceSetLists {
    Value faces;
    Value detour;  // PnIndex
    Value flags;
};

FaceSetLists listsOf(const Value& set) {
    const std::vector<Value> attributes = set.attributes().items();
    const auto at = [&](std::size_t position) { return position < attributes.size() ? attributes[position] : Value(); };
    if (set.is("POLYGONALFACESET"))
        return at(1).isList() ? FaceSetLists{at(1), at(2).isList() ? at(2) : at(3)} : FaceSetLists{at(2), at(3)};
    const bool hasDetour = at(4).isList() && !at(4)[0].isList();
    return {at(3).isList() ? at(3) : at(2), hasDetour ? at(4) : Value(), at(5)};
}

}  // namespace

cad::Shell facesOf(std::span<const Value> faces, const Reading& in, std::string& unbuilt) {
    cad::Shell shell;
    FlatFaces flat(shell, faces.size(), in);
    for (const Value& face : faces) {
        try {
            const std::string_view type = face.type();
            if (type != "FACE" && type != "ADVANCEDFACE" && type != "FACESURFACE")
                throwUnexpected(face, "a face");
            const cad::Colour colour = in.source.colours[face.index()];
            if (type == "FACE" || face[1].is("PLANE")) {
                flat.add(face, colour);
                continue;
            }
            cad::Shell curved = curvedFaceOf(face, in);
            cad::paint(curved, colour);
            cad::append(shell, curved);
            in.source.import.checkTriangles(shell.facets.size());
        } catch (const cad::ShapeError& error) {
            unbuilt = error.what();
        }
    }
    return shell;
}

cad::Shell faceSetOf(const Value& set, const Reading& in) {
    cad::Shell shell{pointListOf(set[0], in)};
    const FaceSetLists lists = listsOf(set);
    if (lists.detour.isList() && lists.detour.size() > 0) {
        cad::Polyline named;
        for (const Value index : lists.detour)
            named.push_back(shell.points[index.indexBelow(shell.points.size())]);
        shell.points = std::move(named);
    }
    const std::size_t given = shell.points.size();
    const std::vector<cad::Colour> colours = faceColoursOf(set, in);
    const std::vector<double> flags = lists.flags.numbers();
    std::vector<cad::Loop> loops;
    const auto read = [&](const Value& indices, cad::Loop& loop) {
        loop.clear();
        for (const Value index : indices)
            loop.push_back(index.indexBelow(given));
        if (loop.size() < 3)
            throw cad::ShapeError("a face has fewer than three corners");
    };
    std::size_t number = 0;
    for (const Value face : lists.faces) {
        loops.resize(1);
        read(face.isList() ? face : face[0], loops[0]);
        for (const Value hole : face.isList() ? Value() : face[1])
            read(hole, loops.emplace_back());
        // A terrain marks its holes and voids by negative flags.
        if (number >= flags.size() || flags[number] >= 0)
            cad::fillFace(shell, loops, number < colours.size() ? colours[number] : 0);
        ++number;
    }
    return shell;
}

}  // namespace hullwalk::ifc
