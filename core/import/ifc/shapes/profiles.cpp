#include "core/import/ifc/shapes/profiles.h"

#include <glm/ext/matrix_transform.hpp>

#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/frames.h"
#include "core/import/ifc/shapes/steel_sections.h"

namespace hullwalk::ifc {
namespace {

using cad::Point;
using cad::Polyline;
using cad::Region;

Polyline rectangleOf(glm::dvec2 size, double rounding, const cad::Chords& chords) {
    const double x = size.x / 2;
    const double y = size.y / 2;
    if (!(rounding > 0))
        return {{-x, -y, 0}, {x, -y, 0}, {x, y, 0}, {-x, y, 0}};
    return cad::filleted(
        std::array<cad::RoundCorner, 4>{
            {{{-x, -y, 0}, rounding}, {{x, -y, 0}, rounding}, {{x, y, 0}, rounding}, {{-x, y, 0}, rounding}}},
        true, chords);
}

/// The rings of an IfcParameterizedProfileDef, before its position.
std::vector<Polyline> parametricRings(const Value& profile, std::string_view type, const Reading& in) {
    const auto at = [&](std::size_t position) { return in.lengthOf(profile[position]); };
    const auto optional = [&](std::size_t position) { return in.lengthOr(profile[position], 0); };
    if (type == "RECTANGLEPROFILEDEF" || type == "ROUNDEDRECTANGLEPROFILEDEF")
        return {rectangleOf({at(3), at(4)}, optional(5), in.chords)};
    if (type == "RECTANGLEHOLLOWPROFILEDEF") {
        const glm::dvec2 size(at(3), at(4));
        return {rectangleOf(size, optional(7), in.chords),
                rectangleOf(glm::max(size - 2 * at(5), 0.0), optional(6), in.chords)};
    }
    if (type == "CIRCLEPROFILEDEF" || type == "ELLIPSEPROFILEDEF")
        return {ellipseOf({at(3), at(type == "CIRCLEPROFILEDEF" ? 3 : 4)}, in.chords)};
    if (type == "CIRCLEHOLLOWPROFILEDEF") {
        // With as many chords inside as outside, a thin wall does not cross itself.
        const cad::Chords chords = in.withLeastRadius(at(3)).chords;
        return {ellipseOf(glm::dvec2(at(3)), chords), ellipseOf(glm::dvec2(std::max(0.0, at(3) - at(4))), chords)};
    }
    if (type == "TRAPEZIUMPROFILEDEF") {
        const double y = at(5) / 2;
        const double left = -(std::min(0.0, at(6)) + std::max(at(3), at(6) + at(4))) / 2;
        return {{{left, -y, 0}, {left + at(3), -y, 0}, {left + at(6) + at(4), y, 0}, {left + at(6), y, 0}}};
    }
    return {cad::filleted(steelSectionOf(profile, in), true, in.chords)};
}

Region lineOf(const cad::Curve& curve) {
    Polyline points = cad::withoutRepeats(curve.points, curve.isClosed());
    if (points.size() < 2)
        throw cad::ShapeError("a profile has no size");
    return {{std::move(points)}, false, curve.isClosed()};
}

Region aroundCentreLine(const Value& profile, const Reading& in) {
    const double half = in.lengthOf(profile[3]) / 2;
    const cad::Curve line = curveOf(profile[2], in.finer(0.5).withLeastRadius(2 * half));
    Polyline left = cad::offset(line, half, kZ);
    const Polyline right = cad::offset(line, -half, kZ);
    if (line.isClosed())
        return cad::areaVector(line.points).z > 0 ? cad::regionWithin({right, left}) : cad::regionWithin({left, right});
    left.insert(left.end(), right.rbegin(), right.rend());
    return cad::regionWithin({left});
}

/// The cross fall of a road, which runs from the left to the right.
Region crossFallOf(const Value& profile, const Reading& in) {
    const std::vector<Value> widths = profile[3].items();
    const std::vector<Value> slopes = profile[4].items();
    if (widths.size() != slopes.size() || widths.empty())
        throw cad::ShapeError("a profile's widths and slopes differ in number");
    Polyline points{profile[6] ? pointOf(profile[6], in) : Point(0)};
    for (std::size_t part = 0; part < widths.size(); ++part) {
        const double slope = in.angleOf(slopes[part]);
        const double length = in.lengthOf(widths[part]) / (profile[2].isNotFalse() ? std::cos(slope) : 1);
        points.push_back(points.back() + length * Point(-std::cos(slope), std::sin(slope), 0));
    }
    return {{std::move(points)}, false, false};
}

Region regionOf(const Value& profile, std::string_view type, const Reading& in) {
    if (type == "ARBITRARYCLOSEDPROFILEDEF" || type == "ARBITRARYPROFILEDEFWITHVOIDS") {
        std::vector<Polyline> rings{curveOf(profile[2], in).points};
        for (const Value hole : profile[3])
            rings.push_back(curveOf(hole, in).points);
        return cad::regionWithin(std::move(rings));
    }
    if (type == "ARBITRARYOPENPROFILEDEF")
        return lineOf(curveOf(profile[2], in));
    if (type == "CENTERLINEPROFILEDEF")
        return aroundCentreLine(profile, in);
    if (type == "OPENCROSSPROFILEDEF")
        return crossFallOf(profile, in);
    Region region = cad::regionWithin(parametricRings(profile, type, in));
    return cad::placed(std::move(region), frameOf(profile[2], in));
}

double widestOf(std::span<const Region> regions) {
    double widest = 0;
    for (const Region& region : regions)
        widest = std::max(widest, cad::extentOf(region.outlines[0]).diagonal());
    return widest;
}

bool havePointsAlike(const Region& a, const Region& b) {
    return std::ranges::equal(a.outlines, b.outlines, {}, &Polyline::size, &Polyline::size);
}

}  // namespace

std::vector<Region> profileOf(const Value& profile, const Reading& in) {
    const std::string_view type = profile.type();
    const Reading below = in.deeper();
    std::vector<Region> regions;
    if (type == "COMPOSITEPROFILEDEF") {
        for (const Value part : profile[2])
            std::ranges::move(profileOf(part, below), std::back_inserter(regions));
    } else if (type == "DERIVEDPROFILEDEF" || type == "MIRROREDPROFILEDEF") {
        const glm::dmat4 matrix =
            type == "MIRROREDPROFILEDEF" ? glm::scale(glm::dmat4(1), {-1, 1, 1}) : operatorOf(profile[3], below);
        for (Region& region : profileOf(profile[2], below.before(matrix)))
            regions.push_back(cad::placed(std::move(region), matrix));
    } else {
        regions.push_back(regionOf(profile, type, below));
    }
    if (regions.empty())
        throw cad::ShapeError("a profile has no parts");
    return regions;
}

std::vector<std::vector<Region>> matchedProfilesOf(std::span<const Value> profiles, const Reading& in) {
    const auto readAll = [&](const Reading& reading) {
        std::vector<std::vector<Region>> read;
        for (const Value& profile : profiles)
            read.push_back(profileOf(profile, reading));
        return read;
    };
    std::vector<std::vector<Region>> all = readAll(in);
    const auto isLikeFirst = [&](const std::vector<Region>& other) {
        return std::ranges::equal(all[0], other, havePointsAlike);
    };
    if (std::ranges::all_of(all, isLikeFirst))
        return all;
    // Arcs of different radii get the same number of chords.
    double widest = 0;
    for (const std::vector<Region>& regions : all)
        widest = std::max(widest, widestOf(regions));
    all = readAll(in.withLeastRadius(widest));
    if (!std::ranges::all_of(all, [&](const std::vector<Region>& other) { return other.size() == all[0].size(); }))
        throw cad::ShapeError("two profiles of one sweep have different numbers of parts");
    for (int pass = 0; pass < 2; ++pass)
        for (std::size_t other = 1; other < all.size(); ++other)
            for (std::size_t region = 0; region < all[0].size(); ++region)
                cad::match(all[0][region], all[other][region]);
    if (!std::ranges::all_of(all, isLikeFirst))
        throw cad::ShapeError("the profiles of one sweep are too unlike");
    return all;
}

Polyline ellipseOf(glm::dvec2 radii, const cad::Chords& chords) {
    return cad::ellipticArc(glm::dmat4(1), radii, 0, cad::kFullTurn, 1, chords).points;
}

}  // namespace hullwalk::ifc
