#include "core/import/ifc/shapes/swept_solids.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include "core/import/ifc/shapes/alignment.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/profiles.h"
#include "core/import/ifc/shapes/surfaces.h"

namespace hullwalk::ifc {
namespace {

using cad::Point;
using cad::Region;
using Shells = std::vector<cad::Shell>;

Shells positioned(Shells shells, const Value& position, const Reading& in) {
    const glm::dmat4 frame = frameOf(position, in);
    for (cad::Shell& shell : shells)
        cad::transform(shell, frame);
    return shells;
}

/// Its regions at the start, and at the end if it tapers.
std::vector<std::vector<Region>> endsOf(const Value& item, const Reading& in) {
    if (item.type().ends_with("TAPERED"))
        return matchedProfilesOf(std::array{item[0], item[4]}, in);
    return {profileOf(item[0], in)};
}

Shells extruded(const Value& item, const Reading& in) {
    const Point way = directionOr(item[2], kZ) * in.lengthOf(item[3]);
    const std::vector<std::vector<Region>> ends = endsOf(item, item[4] ? in.finer(0.5) : in);
    Shells shells;
    for (std::size_t part = 0; part < ends[0].size(); ++part)
        shells.push_back(cad::loft(
            std::array{ends.front()[part], cad::placed(ends.back()[part], glm::translate(glm::dmat4(1), way))},
            in.finer(0.5).chords));
    return positioned(std::move(shells), item[1], in);
}

Shells revolved(const Value& item, const Reading& in) {
    const Reading half = in.finer(0.5);
    const glm::dmat4 axis = frameOf(item[2], in);
    const std::vector<std::vector<Region>> ends = endsOf(item, half);
    Shells shells;
    for (std::size_t part = 0; part < ends[0].size(); ++part)
        shells.push_back(
            cad::revolve(ends.front()[part], ends.back()[part], axis[3], axis[2], in.angleOf(item[3]), half.chords));
    return positioned(std::move(shells), item[1], in);
}

/// A section's far side bends on a wider curve than its path, so the path needs finer chords.
Reading forPathOf(std::span<const Region> regions, const Reading& in) {
    double reach = 0;
    for (const Region& region : regions)
        reach = std::max(reach, cad::reachOf(region));
    return in.finer(0.25).withLeastRadius(reach);
}

Shells sweptAlong(const Value& item, const Reading& in) {
    const Reading half = in.finer(0.5);
    const std::vector<Region> regions = profileOf(item[0], half);
    const cad::Curve path = directrixOf(item[2], item[3], item[4], forPathOf(regions, in));
    cad::Reference reference;
    if (item.is("SURFACECURVESWEPTAREASOLID")) {
        reference = [chart = cad::Chart(surfaceOf(item[5], path.points, in).patch)](double, Point point) {
            return chart.normalAt(chart.parametersOf(point));
        };
    } else if (const Point fixed = directionOr(item[5], kZ); item.is("FIXEDREFERENCESWEPTAREASOLID")) {
        reference = [fixed](double, Point) { return fixed; };
    } else {
        // It keeps the angle to the path's own axes that it has at the start.
        reference = [&path, own = fixed * glm::dmat3(frameOn(path, path.first()))](double parameter, Point) {
            return turned(frameOn(path, parameter), own);
        };
    }
    Shells shells;
    for (const Region& region : regions)
        shells.push_back(cad::sweep(region, path, reference, half.chords));
    return positioned(std::move(shells), item[1], in);
}

Shells sweptDisk(const Value& item, const Reading& in) {
    const double radius = in.lengthOf(item[1]);
    const cad::Chords chords = in.finer(0.5).withLeastRadius(radius).chords;
    const std::array disk{cad::regionWithin(
        {ellipseOf(glm::dvec2(radius), chords), ellipseOf(glm::dvec2(in.lengthOr(item[2], 0)), chords)})};
    const Reading alongPath = forPathOf(disk, in);
    cad::Curve path = directrixOf(item[0], item[3], item[4], alongPath);
    if (const double fillet = in.lengthOr(item[5], 0); fillet > 0) {
        const bool ring = path.isClosed();
        std::vector<cad::RoundCorner> corners;
        for (const Point& point : cad::withoutRepeats(path.points, ring))
            corners.push_back({point, fillet});
        cad::Polyline rounded = cad::filleted(corners, ring, alongPath.chords);
        if (ring)
            rounded.push_back(rounded[0]);
        path = cad::curveThrough(std::move(rounded));
    }
    return {cad::sweep(disk[0], path, {}, chords)};
}

/// Lofts through profiles at rising parameters of a path, and through their blends at the path's points between.
/// `frameAt` places the section at a parameter, which lies some share of the way from one profile to the next.
Shells throughSections(const std::vector<std::vector<Region>>& profiles, std::span<const double> stations,
                       const cad::Curve& path, const std::function<glm::dmat4(double, std::size_t, double)>& frameAt,
                       const Reading& in) {
    if (stations.size() != profiles.size() || stations.size() < 2)
        throw cad::ShapeError("a solid's sections and their positions differ in number, or are fewer than two");
    std::vector<std::vector<Region>> sections(profiles[0].size());
    const auto add = [&](double parameter, std::size_t from, double share) {
        const glm::dmat4 frame = frameAt(parameter, from, share);
        for (std::size_t part = 0; part < sections.size(); ++part)
            sections[part].push_back(
                cad::placed(cad::blended(profiles[from][part], profiles[from + 1][part], share), frame));
    };
    add(stations[0], 0, 0);
    for (std::size_t from = 0; from + 1 < stations.size(); ++from) {
        const double length = stations[from + 1] - stations[from];
        for (auto stop = std::ranges::upper_bound(path.parameters, stations[from] + 1e-6);
             stop != path.parameters.end() && *stop < stations[from + 1] - 1e-6; ++stop)
            add(*stop, from, (*stop - stations[from]) / length);
        add(stations[from + 1], from, 1);
    }
    Shells shells;
    for (const std::vector<Region>& part : sections)
        shells.push_back(cad::loft(part, in.finer(0.5).chords));
    return shells;
}

glm::dmat4 between(const glm::dmat4& from, const glm::dmat4& to, double share) {
    glm::dmat4 frame = glm::mat4_cast(glm::slerp(glm::quat_cast(from), glm::quat_cast(to), share));
    frame[3] = glm::mix(from[3], to[3], share);
    return frame;
}

Shells sectioned(const Value& item, const Reading& in) {
    const bool isSpine = item.is("SECTIONEDSPINE");
    const bool isSurface = item.is("SECTIONEDSURFACE");
    const std::vector<Value> given = item[isSurface ? 2 : 1].items();
    if (given.empty())
        throw cad::ShapeError("a solid has no sections");
    const std::vector<std::vector<Region>> profiles = matchedProfilesOf(given, in.finer(0.5));
    const cad::Curve path = curveOf(item[0], forPathOf(profiles[0], in));
    // A section's y is the path's up, and its z runs along the path.
    constexpr glm::dmat4 kUpright(0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1);
    std::vector<double> stations;
    std::vector<glm::dmat4> relative;  // to the path's frame
    for (const Value position : item[isSurface ? 1 : 2]) {
        glm::dmat4 frame(1);
        if (isSpine) {
            frame = frameOf(position, in);
            stations.push_back(path.parameterNear(frame[3]));
        } else {
            stations.push_back(parameterAlong(position[0], path, in));
            const glm::dmat4 along = glm::translate(frameOn(path, stations.back()), offsetsOf(position[0], in));
            frame = cad::frameAt(along[3], directionOr(position[1], along[2]),
                                 position[2] ? directionOr(position[2], kX) : Point(along[0])) *
                    kUpright;
        }
        relative.push_back(glm::inverse(frameOn(path, stations.back())) * frame);
    }
    return throughSections(
        profiles, stations, path,
        [&](double parameter, std::size_t from, double share) {
            return frameOn(path, parameter) * between(relative[from], relative[from + 1], share);
        },
        in);
}

Shells primitive(const Value& item, const Reading& in) {
    const auto at = [&](std::size_t position) { return in.lengthOf(item[position]); };
    cad::Shell shell;
    if (item.is("SPHERE")) {
        const cad::Chords chords = in.finer(0.5).chords;
        const Region half = cad::regionWithin(
            {cad::ellipticArc(glm::dmat4(1), glm::dvec2(at(1)), 0, std::numbers::pi, 1, chords).points});
        shell = cad::revolve(half, half, Point(0), kX, cad::kFullTurn, chords);
    } else {
        const bool isRound = item.type().starts_with("RIGHTCIRCULAR");
        const Region base =
            cad::regionWithin({isRound ? ellipseOf(glm::dvec2(at(2)), in.chords)
                                       : cad::Polyline{{0, 0, 0}, {at(1), 0, 0}, {at(1), at(2), 0}, {0, at(2), 0}}});
        const Point up = at(isRound ? 1 : 3) * kZ;
        Region top = cad::placed(base, glm::translate(glm::dmat4(1), up));
        if (item.is("RIGHTCIRCULARCONE") || item.is("RECTANGULARPYRAMID"))
            std::ranges::fill(top.outlines[0], up + cad::extentOf(base.outlines[0]).centre());
        shell = cad::loft(std::array{base, top}, in.chords);
        cad::weld(shell);
    }
    return positioned({std::move(shell)}, item[0], in);
}

}  // namespace

Shells sweptSolidOf(const Value& item, const Reading& in) {
    const std::string_view type = item.type();
    if (type.starts_with("EXTRUDEDAREASOLID"))
        return extruded(item, in);
    if (type.starts_with("REVOLVEDAREASOLID"))
        return revolved(item, in);
    if (type.ends_with("SWEPTAREASOLID"))
        return sweptAlong(item, in);
    if (type.starts_with("SWEPTDISKSOLID"))
        return sweptDisk(item, in);
    if (type.starts_with("SECTIONED"))
        return sectioned(item, in);
    if (type == "BLOCK" || type == "SPHERE" || type == "RECTANGULARPYRAMID" || type.starts_with("RIGHTCIRCULAR"))
        return primitive(item, in);
    return {};
}

}  // namespace hullwalk::ifc
