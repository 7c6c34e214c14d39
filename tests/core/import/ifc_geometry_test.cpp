#include <fmt/core.h>

#include "tests/support/checks.h"
#include "tests/support/ifc_shapes.h"
#include "tests/support/loading.h"
#include "tests/support/random.h"

namespace hullwalk::test {
namespace {

constexpr double kChord = 0.002;

Measures built(const std::string& text) {
    const Model model = loadBytes("a.ifc", text);
    CHECK(allWarnings(model) == "");
    return measuresOf(model);
}

/// How often the line crosses the surface.
int crossings(const Measures& shape, glm::dvec3 from, glm::dvec3 to) {
    const auto side = [](glm::dvec3 a, glm::dvec3 b, glm::dvec3 c, glm::dvec3 d) {
        return glm::dot(glm::cross(b - a, c - a), d - a) > 0;
    };
    int found = 0;
    for (const auto& [a, b, c] : shape.triangles)
        found += side(a, b, c, from) != side(a, b, c, to) && side(from, to, a, b) == side(from, to, b, c) &&
                         side(from, to, a, b) == side(from, to, c, a)
                     ? 1
                     : 0;
    return found;
}

struct Cells {
    glm::ivec3 low;
    glm::ivec3 high;

    [[nodiscard]] bool has(glm::ivec3 cell) const {
        return glm::all(glm::greaterThanEqual(cell, low)) && glm::all(glm::lessThan(cell, high));
    }
};

Cells randomCells(Random& random, int from, int to) {
    Cells cells{};
    for (int axis = 0; axis < 3; ++axis) {
        cells.low[axis] = from + static_cast<int>(random.below(to - from));
        cells.high[axis] = cells.low[axis] + 1 + static_cast<int>(random.below(to - cells.low[axis]));
    }
    return cells;
}

std::string randomPlacement(Random& random) {
    const glm::mat3 turn = random.rotation();
    const glm::vec3 at = random.inBall(50);
    return fmt::format("<LOCALPLACEMENT($,<AXIS2PLACEMENT3D([{},{},{}],{{{},{},{}}},{{{},{},{}}})>)>", at.x, at.y, at.z,
                       turn[2].x, turn[2].y, turn[2].z, turn[0].x, turn[0].y, turn[0].z);
}

/// The wall and its openings all get the placement.
std::string turnedTogether(const std::string& items, const std::string& openings, Random& random) {
    return ifcWith(items, replaced(openings, "$,#7,", "$,#200,"), "<#200=" + randomPlacement(random).substr(1));
}

}  // namespace

TEST_CASE("each kind of IFC geometry has the size and the place that a formula gives", "[ifc]") {
    for (const IfcShape& shape : ifcShapes()) {
        DYNAMIC_SECTION(shape.name) {
            const Measures found = built(shape.text);
            // On average a chord lies two thirds as far from its arc as at most.
            const double margin = found.triangles.size() > 40 ? kChord * found.area * 2 / 3 : 1e-5 * shape.size;
            CHECK((shape.solid ? found.volume : found.area) == near(shape.size, margin));
            CHECK((shape.solid ? found.gap : 0) < 1e-5 * found.area);
            for (int axis = 0; axis < 3; ++axis) {
                CHECK(found.low[axis] == near(shape.low[axis], kChord));
                CHECK(found.high[axis] == near(shape.high[axis], kChord));
            }
        }
    }
}

TEST_CASE("curved surfaces lie within 2 mm at any radius", "[ifc]") {
    const double radius = GENERATE(0.01, 0.3, 4.0);
    const auto farthest = [](const std::string& item, const std::function<double(glm::dvec3)>& distance) {
        double most = 0;
        for (const auto& [a, b, c] : built(ifcWith(item)).triangles)
            for (const glm::dvec3 point : {a, (a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0, (a + b + c) / 3.0})
                most = std::max(most, std::abs(distance(point)));
        return most;
    };
    const auto offSphere = [&](glm::dvec3 p) { return glm::length(p) - radius; };
    const auto offTorus = [&](glm::dvec3 p) { return std::hypot(std::hypot(p.x, p.y) - 2 * radius, p.z) - radius; };
    CHECK(farthest(fmt::format("<SPHERE(#5,{:f})>", radius), offSphere) <= kChord);
    CHECK(farthest(fmt::format("<SPHERICALSURFACE(#5,{:f})>", radius), offSphere) <= kChord);
    CHECK(farthest(fmt::format("<TOROIDALSURFACE(#5,{:f},{:f})>", 2 * radius, radius), offTorus) <= kChord);
    CHECK(farthest(fmt::format("<SWEPTDISKSOLID(<CIRCLE(#5,{:f})>,{:f},$,$,$)>", 2 * radius, radius), offTorus) <=
          kChord);
    CHECK(farthest(fmt::format("<MAPPEDITEM(<REPRESENTATIONMAP(#5,<SHAPEREPRESENTATION(#6,'Body','CSG',(<RIGHTCIRCULAR"
                               "CYLINDER(#5,1.,{:f})>))>)>,<CARTESIANTRANSFORMATIONOPERATOR3D($,$,#4,50.,$)>)>",
                               radius),
                   [&](glm::dvec3 p) {
                       return std::min({std::abs(std::hypot(p.x, p.y) - 50 * radius), p.z, 50 - p.z});
                   }) <= kChord);
}

TEST_CASE("random openings on a grid leave the cells that none covers", "[ifc]") {
    Random random(GENERATE(range(0, 60)));
    const glm::dvec3 cell = random.in({glm::vec3(0.05f), glm::vec3(1)});
    const auto at = [&](glm::ivec3 corner) { return glm::dvec3(corner) * glm::round(cell * 1e3) / 1e3; };
    const Cells host{{0, 0, 0}, {6, 6, 6}};
    const std::array hosts{ifcBlock(at(host.low), at(host.high)),
                           "<FACETEDBREP(<CLOSEDSHELL(" + ifcBoxFaces(at(host.low), at(host.high)) + ")>)>"};
    std::vector<Cells> holes(1 + random.below(8));
    std::string openings;
    for (Cells& hole : holes) {
        hole = randomCells(random, -1, 7);
        hole.high.x = std::min(hole.high.x, 5);
        hole.low.x = std::min(hole.low.x, 4);
        openings += ifcOpening(ifcBlock(at(hole.low), at(hole.high)));
    }
    const auto isLeft = [&](glm::ivec3 c) {
        return host.has(c) && std::ranges::none_of(holes, [&](const Cells& hole) { return hole.has(c); });
    };
    const glm::dvec3 size = at({1, 1, 1});
    const double cellVolume = size.x * size.y * size.z;
    double volume = 0;
    double area = 0;
    for (int index = 0; index < 512; ++index) {
        const glm::ivec3 c = glm::ivec3(index % 8, index / 8 % 8, index / 64) - 1;
        volume += isLeft(c) ? cellVolume : 0;
        for (int axis = 0; axis < 3; ++axis)
            area += isLeft(c) != isLeft(c + glm::ivec3(glm::mat3(1)[axis])) ? cellVolume / size[axis] : 0;
    }
    const Measures left = built(turnedTogether(hosts[random.below(2)], openings, random));
    CHECK(left.volume == near(volume, 1e-4 * area));
    CHECK(left.area == near(area, 1e-4 * area));
    CHECK(left.gap < 1e-5 * area);
}

TEST_CASE("random oblique openings take their section times their length from a round slab", "[ifc]") {
    Random random(GENERATE(range(0, 30)));
    const double thickness = random.between(0.05f, 0.5f);
    const std::string slab = fmt::format("<RIGHTCIRCULARCYLINDER(#5,{:f},9.)>", thickness);
    std::string openings;
    double taken = 0;
    for (int index = 0; index < 9; ++index) {
        // A triangle or a concave dart, sheared sideways, which changes no volume.
        const double size = random.between(0.1f, 1);
        const double notch = random.chance(0.5f) ? 0.3 : 0.5;
        const glm::vec3 way = random.inBall(0.7f);
        openings += ifcOpening(fmt::format(
            "<EXTRUDEDAREASOLID(<ARBITRARYCLOSEDPROFILEDEF(.AREA.,$,<POLYLINE(([0,0],[{0},0],[{1},{1}],[0,{0}],[0,0]))>"
            ")>,@[{2},{3},{4}],{{{5},{6},1}},2.)>",
            size, notch * size, index % 3 * 3 - 4, index / 3 * 3 - 4, random.chance(0.5f) ? 0 : -0.2, way.x, way.y));
        taken += notch * size * size * thickness;
    }
    const Measures left = built(turnedTogether(slab, openings, random));
    CHECK(left.volume == near(built(ifcWith(slab)).volume - taken, 2e-3));
    CHECK(left.gap < 1e-5 * left.area);
}

TEST_CASE("a doorway is open whatever its wall is made of", "[ifc]") {
    const glm::dvec3 low(0, 0, 0);
    const glm::dvec3 high(4, 0.3, 3);
    const std::string door = ifcBlock({1, 0, 0}, {2, 0.3, 2});
    const std::string wall = ifcBlock(low, high);
    const auto open = [](const std::string& faces) { return "<SHELLBASEDSURFACEMODEL((<OPENSHELL(" + faces + ")>))>"; };
    const std::string text = GENERATE_REF(
        ifcWith(open(ifcBoxFaces(low, high, 5)), ifcOpening(door)),
        ifcWith(open(ifcBoxFaces(low, high, 2)), ifcOpening(door)),
        ifcWith(ifcBlock(low, {4, 0.1, 3}) + "," + ifcBlock({0, 0.1, 0}, high), ifcOpening(door)),
        ifcWith(wall, ifcOpening(ifcBlock({1, 0.0004, 0}, {2, 0.2995, 2}))),
        ifcWith(wall, ifcOpening(ifcBlock({1, 0, 0}, {2, 0.1, 2}) + "," + ifcBlock({1, 0.1, 0}, {2, 0.3, 2}))),
        ifcWith(wall, ifcOpening(open(ifcBoxFaces({1, -1, 0}, {2, 1, 2}, 5)))),
        ifcWith(wall,
                "<RELAGGREGATES('r',$,$,$,<#200=WALL('whole',$,$,$,$,#7,$,$,$)>,(#11))>" + ifcOpening(door, "#200")),
        replaced(ifcWith(wall, ifcOpening(door)), "OPENINGELEMENT", "VOIDINGFEATURE"),
        replaced(ifcWith(wall, ifcOpening(door)), "OPENINGELEMENT", "EARTHWORKSCUT"));
    const Measures left = built(text);
    CHECK(crossings(left, {1.51, -1, 1.03}, {1.5, 1, 1}) == 0);
    CHECK(crossings(left, {1.02, -1, 1.98}, {1.02, 1, 1.97}) == 0);
    CHECK(crossings(left, {0.98, -1, 1.03}, {0.98, 1, 1}) > 0);
    CHECK(crossings(left, {1.51, -1, 2.02}, {1.5, 1, 2.02}) > 0);
}

TEST_CASE("an opening that follows a curved wall leaves no skin", "[ifc]") {
    const auto ring = [](double from, double to, double base, double height) {
        return fmt::format(
            "<EXTRUDEDAREASOLID(<CENTERLINEPROFILEDEF(.AREA.,$,<TRIMMEDCURVE(<CIRCLE(@[0,0],8.)>,(IFCPARAMETERVALUE("
            "{:f})),(IFCPARAMETERVALUE({:f})),.T.,.PARAMETER.)>,0.3)>,@[0,0,{}],#14,{:f})>",
            from, to, base, height);
    };
    const Measures left = built(ifcWith(ring(0, 1.5, 0, 3), ifcOpening(ring(0.41, 0.73, 1, 1))));
    for (int step = 0; step < 100; ++step) {
        const double angle = 0.415 + 0.0031 * step;
        CHECK(crossings(left, {0, 0, 1.4}, {9 * std::cos(angle), 9 * std::sin(angle), 1.5}) == 0);
    }
    CHECK(left.volume == near(8 * 0.3 * (1.5 * 3 - 0.32), 0.01));
}

TEST_CASE("elements that map the same shape share one mesh", "[ifc]") {
    const std::string map = "<#200=REPRESENTATIONMAP(#5,<SHAPEREPRESENTATION(#6,'Body','CSG',(<SPHERE(#5,1.)>))>)>";
    const auto at = [](const std::string& point) {
        return "<MAPPEDITEM(#200,<CARTESIANTRANSFORMATIONOPERATOR3D($,$," + point + ",$,$)>)>";
    };
    const Model model = loadBytes("a.ifc", ifcWith(at("#4"), map + "<WALL('b',$,$,$,$," + ifcBody(at("[5,0,0]"))));
    CHECK(model.objects.size() == 2);
    CHECK(model.meshes.size() == 1);
    CHECK(measuresOf(model).high == near({6, 1, 1}, 0.003));
}

}  // namespace hullwalk::test
