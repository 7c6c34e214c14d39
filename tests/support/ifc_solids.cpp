#include "tests/support/ifc_shapes.h"

namespace hullwalk::test {
namespace {

using std::numbers::pi;

IfcShape solid(const std::string& name, const std::string& item, double volume, glm::dvec3 low, glm::dvec3 high) {
    return {name, ifcWith(item), volume, low, high};
}

std::string rectangle(const std::string& centre, const std::string& size) {
    return "<RECTANGLEPROFILEDEF(.AREA.,$,@[" + centre + "]," + size + ")>";
}

std::string boolean(const std::string& operation, const std::string& first, const std::string& second) {
    return "<BOOLEANRESULT(." + operation + ".," + first + "," + second + ")>";
}

std::string station(const std::string& distance, const std::string& curve) {
    return "<AXIS2PLACEMENTLINEAR(<POINTBYDISTANCEEXPRESSION(IFCLENGTHMEASURE(" + distance + "),$,$,$," + curve +
           ")>,$,$)>";
}

std::vector<IfcShape> sweeps() {
    const std::string aboutY = "<AXIS1PLACEMENT([0,0,0],{0,1,0})>";
    const std::string corner = "<POLYLINE(([0,0,0],[4,0,0],[4,3,0]))>";
    const std::string arc = "<TRIMMEDCURVE(<CIRCLE(#5,5.)>,([5,0,0]),([0,5,0]),.T.,.CARTESIAN.)>";
    const std::string lopsided = rectangle("1,0.5", "2.,1.");
    return {
        solid("an oblique extrusion", "<EXTRUDEDAREASOLID(" + lopsided + ",@[0,0,1],{3,0,4},5.)>", 8, {0, 0, 1},
              {5, 1, 5}),
        solid("an extrusion downwards", "<EXTRUDEDAREASOLID(" + lopsided + ",$,{0,0,-1},5.)>", 10, {0, 0, -5},
              {2, 1, 0}),
        solid("a tapered extrusion",
              "<EXTRUDEDAREASOLIDTAPERED(<CIRCLEPROFILEDEF(.AREA.,$,$,2.)>,#5,#14,3.,"
              "<CIRCLEPROFILEDEF(.AREA.,$,$,1.)>)>",
              7 * pi, {-2, -2, 0}, {2, 2, 3}),
        solid("a torus", "<REVOLVEDAREASOLID(<CIRCLEPROFILEDEF(.AREA.,$,@[3,0],1.)>,#5," + aboutY + ",6.28318530718)>",
              6 * pi * pi, {-4, -1, -4}, {4, 1, 4}),
        solid("a quarter turn", "<REVOLVEDAREASOLID(" + lopsided + ",#5," + aboutY + ",1.570796326795)>", pi,
              {0, 0, -2}, {2, 1, 0}),
        solid("a tapered turn",
              "<REVOLVEDAREASOLIDTAPERED(" + rectangle("3,0", "2.,1.") + ",#5," + aboutY + ",1.570796326795," +
                  rectangle("3,0", "2.,3.") + ")>",
              6 * pi, {0, -1.5, -4}, {4, 1.5, 0}),
        solid("a disk around a corner", "<SWEPTDISKSOLID(" + corner + ",0.5,$,$,$)>", 7 * pi / 4, {0, -0.5, -0.5},
              {4.5, 3, 0.5}),
        solid("a disk along a part of its path", "<SWEPTDISKSOLID(" + corner + ",0.5,$,0.25,1.5)>", 4.5 * pi / 4,
              {1, -0.5, -0.5}, {4.5, 1.5, 0.5}),
        solid("a pipe on an arc", "<SWEPTDISKSOLID(" + arc + ",1.,0.5,$,$)>", 0.75 * pi * 2.5 * pi, {0, 0, -1},
              {6, 6, 1}),
        solid("a disk around a filleted corner", "<SWEPTDISKSOLIDPOLYGONAL(" + corner + ",0.5,$,$,$,2.)>",
              (3 + pi) * pi / 4, {0, -0.5, -0.5}, {4.5, 3, 0.5}),
        // The profile's x is up, so its y points away from the arc's centre.
        solid("a sweep with a fixed reference",
              "<FIXEDREFERENCESWEPTAREASOLID(" + lopsided + ",#5," + arc + ",$,$,#14)>", 5.5 * pi, {0, 0, 0},
              {6, 6, 2}),
        solid("a sweep with a derived reference",
              "<DIRECTRIXDERIVEDREFERENCESWEPTAREASOLID(" + lopsided + ",#5," + arc + ",$,$,#14)>", 5.5 * pi, {0, 0, 0},
              {6, 6, 2}),
        solid("a sweep on a surface", "<SURFACECURVESWEPTAREASOLID(" + lopsided + ",#5," + arc + ",$,$,<PLANE(#5)>)>",
              5.5 * pi, {0, 0, 0}, {6, 6, 2}),
        solid("a sectioned spine",
              "<SECTIONEDSPINE(<COMPOSITECURVE((<COMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,"
              "<POLYLINE(([0,0,0],[0,0,3]))>)>),.F.)>,(" +
                  rectangle("0,0", "2.,2.") + "," + rectangle("0,0", "1.,1.") + "),(#5,@[0,0,3]))>",
              7, {-1, -1, 0}, {1, 1, 3}),
        // Its sections' x is to the left, and their y is up.
        solid("a sectioned solid",
              "<SECTIONEDSOLIDHORIZONTAL(<#200=POLYLINE(([0,0,0],[10,0,0]))>,(" + lopsided + "," +
                  rectangle("1,1.5", "2.,3.") + "),(" + station("2.", "#200") + "," + station("6.", "#200") + "))>",
              16, {2, 0, 0}, {6, 2, 3}),
        {"a sectioned surface",
         ifcWith("<SECTIONEDSURFACE(<#200=POLYLINE(([0,0,0],[10,0,0]))>,(" + station("2.", "#200") + "," +
                 station("6.", "#200") +
                 "),(<#201=OPENCROSSPROFILEDEF(.CURVE.,$,.T.,(4.),(0.643501108793),$,[1,0])>,#201))>"),
         20,
         {2, -3, 0},
         {6, 1, 3},
         false}};
}

std::vector<IfcShape> booleans() {
    const std::string cube = ifcBlock({0, 0, 0}, {2, 2, 2});
    const std::string other = ifcBlock({1, 1, 1}, {4, 4, 4});
    const std::string slope = "<PLANE(<AXIS2PLACEMENT3D([1,1,1],{1,0,1},{0,1,0})>)>";
    const std::string ball = "<SPHERE(@[2,2,2],1.)>";
    return {solid("a difference", "<CSGSOLID(" + boolean("DIFFERENCE", cube, other) + ")>", 7, {0, 0, 0}, {2, 2, 2}),
            solid("a union", boolean("UNION", cube, other), 34, {0, 0, 0}, {4, 4, 4}),
            solid("a union of blocks that touch", boolean("UNION", cube, ifcBlock({2, 0, 0}, {3, 1, 2})), 10, {0, 0, 0},
                  {3, 2, 2}),
            solid("an intersection", boolean("INTERSECTION", cube, ball), pi / 6, {1, 1, 1}, {2, 2, 2}),
            solid("a cavity", boolean("DIFFERENCE", ifcBlock({0, 0, 0}, {4, 4, 4}), ball), 64 - 4 * pi / 3, {0, 0, 0},
                  {4, 4, 4}),
            solid("a difference of a difference", boolean("DIFFERENCE", other, boolean("DIFFERENCE", other, cube)), 1,
                  {1, 1, 1}, {2, 2, 2}),
            solid("a half-space",
                  "<BOOLEANCLIPPINGRESULT(.DIFFERENCE.," + cube + ",<HALFSPACESOLID(<PLANE(@[900,0,0.5])>,.T.)>)>", 6,
                  {0, 0, 0.5}, {2, 2, 2}),
            solid("a boxed half-space",
                  boolean("DIFFERENCE", cube, "<BOXEDHALFSPACE(" + slope + ",.F.,<BOUNDINGBOX([0,0,0],2.,2.,2.)>)>"), 4,
                  {0, 0, 0}, {2, 2, 2}),
            solid("a half-space with a concave boundary",
                  boolean("DIFFERENCE", cube,
                          "<POLYGONALBOUNDEDHALFSPACE(<PLANE(@[0,0,1.5])>,.F.,@[0,0,7],"
                          "<POLYLINE(([0,0],[2,0],[2,1],[1,1],[1,2],[0,2],[0,0]))>)>"),
                  6.5, {0, 0, 0}, {2, 2, 2})};
}

}  // namespace

std::vector<IfcShape> ifcSolids() {
    std::vector<IfcShape> all{
        solid("a block", "<BLOCK(@[1,2,3],1.,2.,3.)>", 6, {1, 2, 3}, {2, 4, 6}),
        solid("a pyramid", "<RECTANGULARPYRAMID(#5,1.,2.,3.)>", 2, {0, 0, 0}, {1, 2, 3}),
        solid("a cone", "<RIGHTCIRCULARCONE(#5,3.,2.)>", 4 * pi, {-2, -2, 0}, {2, 2, 3}),
        solid("a cylinder", "<RIGHTCIRCULARCYLINDER(#5,3.,2.)>", 12 * pi, {-2, -2, 0}, {2, 2, 3}),
        solid("a sphere", "<SPHERE(@[0,0,1],1.5)>", 4.5 * pi, {-1.5, -1.5, -0.5}, {1.5, 1.5, 2.5})};
    for (const auto& group : {sweeps(), booleans()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

}  // namespace hullwalk::test
