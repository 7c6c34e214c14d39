#include "tests/support/ifc_shapes.h"

namespace hullwalk::test {
namespace {

using std::numbers::pi;

/// What a fillet of radius 1 takes from a square corner.
constexpr double kFillet = 1 - pi / 4;

/// Extruded by 1 m, so that its volume is its area.
IfcShape profile(const std::string& name, const std::string& text, double area, glm::dvec2 low, glm::dvec2 high) {
    return {name, ifcWith("<EXTRUDEDAREASOLID(" + text + ",#5,#14,1.)>"), area, {low, 0}, {high, 1}};
}

IfcShape centred(const std::string& type, const std::string& dimensions, double area, glm::dvec2 size) {
    return profile(type + " " + dimensions, "<" + type + "PROFILEDEF(.AREA.,$,@[0,0]," + dimensions + ")>", area,
                   -size / 2.0, size / 2.0);
}

IfcShape outline(const std::string& name, const std::string& curve, double area, glm::dvec2 low, glm::dvec2 high) {
    return profile(name, "<ARBITRARYCLOSEDPROFILEDEF(.AREA.,$," + curve + ")>", area, low, high);
}

std::string closedBy(const std::string& curve, const std::string& sense, const std::string& points) {
    return "<COMPOSITECURVE((<COMPOSITECURVESEGMENT(.CONTINUOUS.," + sense + "," + curve +
           ")>,<COMPOSITECURVESEGMENT(.CONTINUOUS.,.T.,<POLYLINE((" + points + "))>)>),.F.)>";
}

}  // namespace

std::vector<IfcShape> ifcProfiles() {
    const std::string triangle = "<ARBITRARYCLOSEDPROFILEDEF(.AREA.,$,<POLYLINE(([1,0],[3,0],[1,1],[1,0]))>)>";
    const std::string quarter = "(IFCPARAMETERVALUE(0.)),(IFCPARAMETERVALUE(1.570796326795))";
    return {profile("a turned rectangle", "<RECTANGLEPROFILEDEF(.AREA.,$,<AXIS2PLACEMENT2D([5,1],{0,2})>,4.,2.)>", 8,
                    {4, -1}, {6, 3}),
            centred("ROUNDEDRECTANGLE", "4.,2.,0.5", 8 - kFillet, {4, 2}),
            centred("RECTANGLEHOLLOW", "4.,2.,0.25,0.5,0.75", 8 - 2.25 * kFillet - (5.25 - kFillet), {4, 2}),
            centred("CIRCLE", "30.", 900 * pi, {60, 60}),
            centred("CIRCLEHOLLOW", "2.,0.5", 1.75 * pi, {4, 4}),
            centred("ELLIPSE", "3.,1.", 3 * pi, {6, 2}),
            centred("TRAPEZIUM", "4.,2.,1.,0.5", 3, {4, 1}),
            centred("ISHAPE", "2.,4.,0.2,0.3,0.5,$,$", 1.2 + 0.68 + kFillet, {2, 4}),
            centred("ISHAPE", "2.,4.,0.2,0.3,$,$,0.1", 1.2 + 0.68, {2, 4}),
            centred("ASYMMETRICISHAPE", "3.,4.,0.2,0.5,$,1.,0.3,$,$,$,$,$", 1.5 + 0.3 + 0.64, {3, 4}),
            centred("LSHAPE", "4.,2.,0.5,1.,$,$", 2 + 0.75 + kFillet, {2, 4}),
            centred("TSHAPE", "4.,3.,0.2,0.5,0.5,$,$,$,$", 1.5 + 0.7 + kFillet / 2, {3, 4}),
            centred("USHAPE", "4.,2.,0.2,0.5,0.5,$,$", 2 + 0.6 + kFillet / 2, {2, 4}),
            centred("CSHAPE", "4.,2.,0.25,1.,$", 8 - 1.5 * 3.5 - 0.25 * 2, {2, 4}),
            centred("ZSHAPE", "4.,2.,0.2,0.5,$,$", 2 + 0.6, {3.8, 4}),
            profile("an outline with a hole",
                    "<ARBITRARYPROFILEDEFWITHVOIDS(.AREA.,$,<POLYLINE(([0,0],[0,4],[4,4],[4,0],[0,0]))>,"
                    "(<CIRCLE(@[2,2],1.)>))>",
                    16 - pi, {0, 0}, {4, 4}),
            profile("a centre line", "<CENTERLINEPROFILEDEF(.AREA.,$,<POLYLINE(([0,0],[3,0],[3,2]))>,0.5)>", 2.5,
                    {0, -0.25}, {3.25, 2}),
            profile("a composite profile",
                    "<COMPOSITEPROFILEDEF(.AREA.,$,(" + triangle + ",<RECTANGLEPROFILEDEF(.AREA.,$,$,1.,1.)>),$)>", 2,
                    {-0.5, -0.5}, {3, 1}),
            profile("a derived profile",
                    "<DERIVEDPROFILEDEF(.AREA.,$," + triangle +
                        ",<CARTESIANTRANSFORMATIONOPERATOR2DNONUNIFORM({0,1},$,[1,1],2.,3.)>,$)>",
                    6, {-2, 3}, {1, 7}),
            profile("a mirrored profile", "<MIRROREDPROFILEDEF(.AREA.,$," + triangle + ",*,$)>", 1, {-3, 0}, {-1, 1}),
            outline("an arc by its parameters",
                    closedBy("<TRIMMEDCURVE(<CIRCLE(@[0,0],2.)>," + quarter + ",.T.,.PARAMETER.)>", ".T.",
                             "[0,2],[0,0],[2,0]"),
                    pi, {0, 0}, {2, 2}),
            outline("an arc the long way, by its points",
                    closedBy("<TRIMMEDCURVE(<CIRCLE(@[0,0],2.)>,([2,0]),([0,2]),.F.,.CARTESIAN.)>", ".F.",
                             "[2,0],[0,0],[0,2]"),
                    3 * pi, {-2, -2}, {2, 2}),
            outline("a part of an ellipse",
                    closedBy("<TRIMMEDCURVE(<ELLIPSE(@[0,0],4.,1.)>," + quarter + ",.T.,.PARAMETER.)>", ".T.",
                             "[0,1],[0,0],[4,0]"),
                    pi, {0, 0}, {4, 1}),
            outline("a trimmed line",
                    closedBy("<TRIMMEDCURVE(<LINE([0,0],<VECTOR({1,0},2.)>)>,(IFCPARAMETERVALUE(0.5)),"
                             "(IFCPARAMETERVALUE(2.)),.T.,.PARAMETER.)>",
                             ".T.", "[4,0],[4,2],[1,0]"),
                    3, {1, 0}, {4, 2}),
            outline("a parabola as a B-spline",
                    closedBy("<BSPLINECURVEWITHKNOTS(2,([0,0],[3,4],[6,0]),.UNSPECIFIED.,.F.,.F.,(3,3),(0.,1.),"
                             ".UNSPECIFIED.)>",
                             ".T.", "[6,0],[0,0]"),
                    2.0 / 3 * 6 * 2, {0, 0}, {6, 2}),
            outline("an arc as a rational B-spline",
                    closedBy("<RATIONALBSPLINECURVEWITHKNOTS(2,([2,0],[2,2],[0,2]),.UNSPECIFIED.,.F.,.F.,(3,3),(0.,1.),"
                             ".UNSPECIFIED.,(1.,0.707106781187,1.))>",
                             ".T.", "[0,2],[0,0],[2,0]"),
                    pi, {0, 0}, {2, 2}),
            outline("an offset curve", "<OFFSETCURVE2D(<CIRCLE(@[0,0],3.)>,1.,.F.)>", 4 * pi, {-2, -2}, {2, 2}),
            outline("an indexed curve",
                    "<INDEXEDPOLYCURVE(<CARTESIANPOINTLIST2D(((0.,0.),(2.,0.),(3.,1.),(2.,2.),(0.,2.)),$)>,"
                    "(IFCLINEINDEX((1,2)),IFCARCINDEX((2,3,4)),IFCLINEINDEX((4,5,1))),.F.)>",
                    4 + pi / 2, {0, 0}, {3, 2}),
            {"an open profile",
             ifcWith("<SURFACEOFLINEAREXTRUSION(<ARBITRARYOPENPROFILEDEF(.CURVE.,$,<POLYLINE(([0,0],[3,0],[3,2]))>)>,"
                     "#5,#14,2.)>"),
             10,
             {0, 0, 0},
             {3, 2, 2},
             false}};
}

}  // namespace hullwalk::test
