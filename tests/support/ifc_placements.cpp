#include "tests/support/ifc_shapes.h"
#include "tests/support/samples.h"

namespace hullwalk::test {
namespace {

/// Each of these moves a block of 1 by 2 by 3 m.
constexpr const char* kBlock = "<BLOCK(#5,1.,2.,3.)>";

IfcShape mapped(const std::string& name, const std::string& origin, const std::string& transformation, double volume,
                glm::dvec3 low, glm::dvec3 high) {
    return {name,
            ifcWith("<MAPPEDITEM(<REPRESENTATIONMAP(" + origin + ",<SHAPEREPRESENTATION(#6,'Body','CSG',(" + kBlock +
                    "))>)>,<CARTESIANTRANSFORMATIONOPERATOR3D" + transformation + ">)>"),
            volume, low, high};
}

IfcShape placed(const std::string& name, const std::string& placement, glm::dvec3 low, glm::dvec3 high,
                const std::string& more = "") {
    return {name, ifcWith(kBlock, more, placement), 6, low, high};
}

std::string along(const std::string& curve, const std::string& distance, const std::string& offsets = "$,$,$",
                  const std::string& axes = "$,$") {
    return "<LINEARPLACEMENT(#7,<AXIS2PLACEMENTLINEAR(<POINTBYDISTANCEEXPRESSION(IFCLENGTHMEASURE(" + distance + ")," +
           offsets + "," + curve + ")>," + axes + ")>,$)>";
}

std::string segment(const std::string& start, const std::string& length, const std::string& parent) {
    return "<CURVESEGMENT(.CONTINUOUS.," + start + ",IFCLENGTHMEASURE(0.),IFCLENGTHMEASURE(" + length + ")," + parent +
           ")>";
}

IfcShape inUnit(const std::string& name, const std::string& unit, double metres) {
    const std::string text = ifcWith("<BLOCK(@[1,0,0],1.,2.,3.)>", "<#200=" + unit + ">");
    return {name,
            replaced(text, "IFCUNITASSIGNMENT((#2))", "IFCUNITASSIGNMENT((#200))"),
            6 * metres * metres * metres,
            {metres, 0, 0},
            metres * glm::dvec3(2, 2, 3)};
}

std::string converted(const std::string& kind, const std::string& factor, const std::string& base) {
    return "CONVERSIONBASEDUNIT(<DIMENSIONALEXPONENTS(1,0,0,0,0,0,0)>,." + kind +
           "UNIT.,'any',<MEASUREWITHUNIT(IFCRATIOMEASURE(" + factor + "),<" + base + ">)>)";
}

}  // namespace

std::vector<IfcShape> ifcPlacements() {
    const std::string line = "<LINE([0,0],<VECTOR({1,0},1.)>)>";
    const std::string straight = "<COMPOSITECURVE((" + segment("@[0,0]", "100.", line) + "),.F.)>";
    const std::string upright = "#14,{1,0,0}";
    const std::string inch = converted("LENGTH", "25.4", "SIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.)");
    const std::string inDegrees = ifcWith(
        "<REVOLVEDAREASOLID(<RECTANGLEPROFILEDEF(.AREA.,$,@[1,0.5],2.,1.)>,#5,<AXIS1PLACEMENT(#4,{0,1,0})>,90.)>",
        "<#200=" + converted("PLANEANGLE", "0.0174532925199", "SIUNIT(*,.PLANEANGLEUNIT.,$,.RADIAN.)") + ">");
    return {
        mapped("a mapping with an origin and a scale", "@[1,0,0]", "($,$,[0,0,5],2.,$)", 48, {2, 0, 5}, {4, 4, 11}),
        mapped("a mapping with two axes", "#5", "({0,1,0},{-1,0,0},#4,$,$)", 6, {-2, 0, 0}, {0, 1, 3}),
        mapped("a mirroring mapping", "#5", "({1,0,0},{0,-1,0},#4,$,#14)", 6, {0, -2, 0}, {1, 0, 3}),
        mapped("an uneven mapping", "#5", "NONUNIFORM($,$,#4,2.,$,3.,0.5)", 18, {0, 0, 0}, {2, 6, 1.5}),
        placed("a placement within another",
               "<LOCALPLACEMENT(<LOCALPLACEMENT($,<AXIS2PLACEMENT3D([10,0,0],{0,0,5},{0,3,1})>)>,@[1,0,0])>", {8, 1, 0},
               {10, 2, 3}),
        placed("an axis along x with no reference", "<LOCALPLACEMENT($,<AXIS2PLACEMENT3D(#4,{1,0,0},$)>)>", {0, 0, 0},
               {3, 1, 2}),
        placed("a place on a grid", "<GRIDPLACEMENT($,<VIRTUALGRIDINTERSECTION((#201,#202),(0.5,1.,2.))>,$)>",
               {104, 3.5, 2}, {105, 5.5, 5},
               "<GRID('grid',$,$,$,$,<LOCALPLACEMENT($,@[100,0,0])>,$,(<#201=GRIDAXIS('A',<POLYLINE(([0,3],[9,3]))>,"
               ".T.)>),(<#202=GRIDAXIS('1',<POLYLINE(([5,0],[5,9]))>,.T.)>),$,$)>"),
        placed("a place beside a polyline", along("<POLYLINE(([0,0,0],[4,0,0],[4,9,0]))>", "6.", "1.,0.5,$"),
               {1, 2, 0.5}, {3, 3, 3.5}),
        placed("a place on a bend to the right",
               along("<COMPOSITECURVE((" + segment("@[0,0]", "10.", line) + "," +
                         segment("@[10,0]", "-200.", "<CIRCLE(@[0,0],100.)>") + "),.F.)>",
                     "167.0796326795"),
               {110, -101, 0}, {112, -100, 3}),
        // From tables of the Fresnel integrals: C(1) = 0.7798934 and S(1) = 0.4382591, where it has turned a quarter.
        placed("a place on a clothoid",
               along("<COMPOSITECURVE((" + segment("@[0,0]", "120.", "<CLOTHOID(@[0,0],56.418958354776)>") + "),.F.)>",
                     "100."),
               {75.98934, 43.82591, 0}, {77.98934, 44.82591, 3}),
        placed("a place on a gradient",
               along("<GRADIENTCURVE((" + segment("<AXIS2PLACEMENT2D([0,5],{4,3})>", "125.", line) + "),.F.," +
                         straight + ",$)>",
                     "40.", "$,$,$", upright),
               {40, 0, 35}, {41, 2, 38}),
        placed(
            "a place on a vertical parabola",
            along("<GRADIENTCURVE((" + segment("@[0,5]", "101.", "<POLYNOMIALCURVE(@[0,0],(0.,1.),(0.,0.,0.001),$)>") +
                      "),.F.," + straight + ",$)>",
                  "40.", "$,$,$", upright),
            {40, 0, 6.6}, {41, 2, 9.6}),
        inUnit("decimetres", "SIUNIT(*,.LENGTHUNIT.,.DECI.,.METRE.)", 0.1),
        inUnit("hectometres", "SIUNIT(*,.LENGTHUNIT.,.HECTO.,.METRE.)", 100),
        inUnit("inches in millimetres", inch, 0.0254),
        inUnit("feet in inches", converted("LENGTH", "12.", inch), 0.3048),
        {"degrees",
         replaced(inDegrees, "IFCUNITASSIGNMENT((#2))", "IFCUNITASSIGNMENT((#2,#200))"),
         std::numbers::pi,
         {0, 0, -2},
         {2, 1, 0}}};
}

}  // namespace hullwalk::test
