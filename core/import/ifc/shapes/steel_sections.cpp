#include "core/import/ifc/shapes/steel_sections.h"

namespace hullwalk::ifc {
namespace {

using Corners = std::vector<cad::RoundCorner>;

/// A profile's attributes, by their positions.
struct Dimensions {
    const Value& profile;
    const Reading& in;

    [[nodiscard]] double operator[](std::size_t position) const { return in.lengthOf(profile[position]); }
    [[nodiscard]] double orZero(std::size_t position) const { return in.lengthOr(profile[position], 0); }
    [[nodiscard]] double slope(std::size_t position) const { return std::tan(in.angleOf(profile[position])); }
};

cad::RoundCorner corner(double x, double y, double radius = 0) {
    return {{x, y, 0}, radius};
}

/// The half, and then its mirror image on the way back.
Corners withMirror(Corners half, glm::dvec2 mirror) {
    for (std::size_t index = half.size(); index-- > 0;)
        half.push_back({half[index].point * cad::Point(mirror, 1), half[index].radius});
    return half;
}

struct Flange {
    double width;
    double thickness;  // halfway between the web and the edge
    double fillet;
    double edgeRadius;
    double slope;
};

Corners iSection(double depth, double web, const Flange& bottom, const Flange& top) {
    const double y = depth / 2;
    const double below = bottom.slope * (bottom.width - web) / 4;
    const double above = top.slope * (top.width - web) / 4;
    return withMirror(
        {corner(bottom.width / 2, -y), corner(bottom.width / 2, -y + bottom.thickness - below, bottom.edgeRadius),
         corner(web / 2, -y + bottom.thickness + below, bottom.fillet),
         corner(web / 2, y - top.thickness - above, top.fillet),
         corner(top.width / 2, y - top.thickness + above, top.edgeRadius), corner(top.width / 2, y)},
        {-1, 1});
}

Corners asymmetricI(const Dimensions& d) {
    // IFC2x3 ends with a centre of gravity where later editions have radii and slopes.
    const bool hasEdges = d.profile.attributes().size() > 12;
    return iSection(d[4], d[5], {d[3], d[6], d.orZero(7), hasEdges ? d.orZero(11) : 0, d.slope(12)},
                    {d[8], d.in.lengthOr(d.profile[9], d[6]), d.orZero(10), d.orZero(13), d.slope(14)});
}

Corners lSection(const Dimensions& d) {
    const double y = d[3] / 2;
    const double x = d.in.lengthOr(d.profile[4], d[3]) / 2;
    const double t = d[5];
    const double slope = d.slope(8);
    // The legs have their thickness at the middle of the bounding box, and these two inner faces meet at the root.
    const double rootX = (-x + t - slope * (-y + t)) / (1 - slope * slope);
    const double rootY = -y + t - slope * rootX;
    return {corner(-x, -y),
            corner(x, -y),
            corner(x, -y + t - slope * x, d.orZero(7)),
            corner(rootX, rootY, d.orZero(6)),
            corner(-x + t - slope * y, y, d.orZero(7)),
            corner(-x, y)};
}

Corners tSection(const Dimensions& d) {
    const double y = d[3] / 2;
    const double x = d[4] / 2;
    const double webSlope = d.slope(10);
    const double flangeSlope = d.slope(11);
    // The web has its thickness at half the depth, and the flange at a quarter of the width.
    const double under = y - d[6] - flangeSlope * x / 2;
    const double rootX = (d[5] / 2 + webSlope * under) / (1 - webSlope * flangeSlope);
    return withMirror(
        {corner(d[5] / 2 - webSlope * y, -y, d.orZero(9)), corner(rootX, under + flangeSlope * rootX, d.orZero(7)),
         corner(x, under + flangeSlope * x, d.orZero(8)), corner(x, y)},
        {-1, 1});
}

Corners uSection(const Dimensions& d) {
    const double y = d[3] / 2;
    const double x = d[4] / 2;
    const double slope = d.slope(9);
    return withMirror({corner(-x, -y), corner(x, -y), corner(x, -y + d[6] - slope * x, d.orZero(8)),
                       corner(-x + d[5], -y + d[6] + slope * (x - d[5]), d.orZero(7))},
                      {1, -1});
}

Corners cSection(const Dimensions& d) {
    const double y = d[3] / 2;
    const double x = d[4] / 2;
    const double t = d[5];
    const double inner = d.orZero(7);
    const double outer = inner > 0 ? inner + t : 0;
    return withMirror({corner(-x, -y, outer), corner(x, -y, outer), corner(x, -y + d[6]), corner(x - t, -y + d[6]),
                       corner(x - t, -y + t, inner), corner(-x + t, -y + t, inner)},
                      {1, -1});
}

Corners zSection(const Dimensions& d) {
    const double y = d[3] / 2;
    const double web = d[5] / 2;
    Corners corners{corner(-web, -y), corner(d[4] - web, -y), corner(d[4] - web, -y + d[6], d.orZero(8)),
                    corner(web, -y + d[6], d.orZero(7))};
    for (std::size_t index = 0; index < 4; ++index)
        corners.push_back({-corners[index].point, corners[index].radius});
    return corners;
}

Corners craneRailA(const Dimensions& d) {
    const double y = d[3] / 2;
    return withMirror({corner(d[4] / 2, -y), corner(d[4] / 2, -y + d[11]), corner(d[10] / 2, -y + d[12]),
                       corner(d[9] / 2, -y + d[13]), corner(d[9] / 2, y - d[7]), corner(d[6] / 2, y - d[8]),
                       corner(d[6] / 2, y, d.orZero(5))},
                      {-1, 1});
}

Corners craneRailF(const Dimensions& d) {
    const double y = d[3] / 2;
    return withMirror({corner(d[4] / 2, -y), corner(d[4] / 2, -y + d[9]), corner(d[8] / 2, -y + d[10]),
                       corner(d[8] / 2, y - d[6]), corner(d[4] / 2, y - d[7]), corner(d[4] / 2, y, d.orZero(5))},
                      {-1, 1});
}

Corners symmetricI(const Dimensions& d) {
    const Flange flange{d[3], d[6], d.orZero(7), d.orZero(8), d.slope(9)};
    return iSection(d[4], d[5], flange, flange);
}

}  // namespace

std::vector<cad::RoundCorner> steelSectionOf(const Value& profile, const Reading& in) {
    constexpr std::array<std::pair<std::string_view, Corners (*)(const Dimensions&)>, 9> kSections{
        {{"ISHAPEPROFILEDEF", symmetricI},
         {"ASYMMETRICISHAPEPROFILEDEF", asymmetricI},
         {"LSHAPEPROFILEDEF", lSection},
         {"TSHAPEPROFILEDEF", tSection},
         {"USHAPEPROFILEDEF", uSection},
         {"CSHAPEPROFILEDEF", cSection},
         {"ZSHAPEPROFILEDEF", zSection},
         {"CRANERAILASHAPEPROFILEDEF", craneRailA},
         {"CRANERAILFSHAPEPROFILEDEF", craneRailF}}};
    for (const auto& [type, cornersOf] : kSections)
        if (profile.is(type))
            return cornersOf({profile, in});
    throwUnexpected(profile, "a profile");
}

}  // namespace hullwalk::ifc
