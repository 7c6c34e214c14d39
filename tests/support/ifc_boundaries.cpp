#include "tests/support/ifc_shapes.h"

#include <fmt/core.h>

namespace hullwalk::test {
namespace {

using std::numbers::pi;

std::string edge(const std::string& curve, bool forwards = true) {
    return "<ORIENTEDEDGE(*,*," + curve + (forwards ? ",.T.)>" : ",.F.)>");
}

std::string bound(const std::string& edges) {
    return "<FACEBOUND(<EDGELOOP((" + edges + "))>,.T.)>";
}

std::string face(const std::string& bounds, const std::string& surface, bool sameSense = true) {
    return "<ADVANCEDFACE((" + bounds + ")," + surface + (sameSense ? ",.T.)>" : ",.F.)>");
}

/// #201 and #202 are circles of radius 2 at the heights 0 and 3, and #203 goes straight from one to the other. #204 is
/// a circle of radius 1 at the height 3.
IfcShape advanced(const std::string& name, const std::string& faces, double volume, glm::dvec3 low, glm::dvec3 high) {
    return {name,
            ifcWith("<ADVANCEDBREP(<CLOSEDSHELL((" + faces + "))>)>",
                    "<#201=EDGECURVE(<#211=VERTEXPOINT([2,0,0])>,#211,<CIRCLE(#5,2.)>,.T.)>"
                    "<#202=EDGECURVE(<#212=VERTEXPOINT([2,0,3])>,#212,<CIRCLE(@[0,0,3],2.)>,.T.)>"
                    "<#203=EDGECURVE(#211,#212,<LINE([2,0,0],<VECTOR(#14,1.)>)>,.T.)>"
                    "<#204=EDGECURVE(<#214=VERTEXPOINT([1,0,3])>,#214,<CIRCLE(@[0,0,3],1.)>,.T.)>"),
            volume, low, high};
}

std::vector<IfcShape> advancedBreps() {
    const std::string bottom = face(bound(edge("#201", false)), "<PLANE(#5)>", false) + ",";
    const std::string top = face(bound(edge("#202")), "<PLANE(@[0,0,3])>") + ",";
    const std::string cylinder = "<CYLINDRICALSURFACE(#5,2.)>";
    const std::string rims = bound(edge("#201")) + "," + bound(edge("#202", false));
    const std::string seamed =
        bound(edge("#201") + "," + edge("#203") + "," + edge("#202", false) + "," + edge("#203", false));
    std::string rows;
    std::string weights;
    for (const std::string at : {"2,0", "2,2", "0,2", "-2,2", "-2,0", "-2,-2", "0,-2", "2,-2", "2,0"}) {
        rows += fmt::format("{0}([{1},0],[{1},3])", rows.empty() ? "" : ",", at);
        weights += weights.empty() ? "" : ",";
        weights += at.find('0') != std::string::npos ? "(1.,1.)" : "(0.707106781187,0.707106781187)";
    }
    const std::string nurbs = "<RATIONALBSPLINESURFACEWITHKNOTS(2,1,(" + rows +
                              "),.UNSPECIFIED.,.T.,.F.,.F.,(3,2,2,2,3),(2,2),(0.,1.,2.,3.,4.),(0.,1.),.UNSPECIFIED.,(" +
                              weights + "))>";
    const std::string cone =
        "<SURFACEOFREVOLUTION(<ARBITRARYOPENPROFILEDEF(.CURVE.,$,<POLYLINE(([2,0],[1,3]))>)>,"
        "<AXIS2PLACEMENT3D(#4,{0,-1,0},{1,0,0})>,<AXIS1PLACEMENT(#4,{0,1,0})>)>";
    const std::string extruded =
        "<SURFACEOFLINEAREXTRUSION(<ARBITRARYCLOSEDPROFILEDEF(.CURVE.,$,<CIRCLE(@[0,0],2.)>)>,#5,#14,1.)>";
    const glm::dvec3 low(-2, -2, 0);
    const glm::dvec3 high(2, 2, 3);
    return {advanced("a cylindrical face with a seam", bottom + top + face(seamed, cylinder), 12 * pi, low, high),
            advanced("a cylindrical face between two rims", bottom + top + face(rims, cylinder), 12 * pi, low, high),
            advanced("a NURBS face", bottom + top + face(seamed, nurbs), 12 * pi, low, high),
            advanced("an extruded face", bottom + top + face(seamed, extruded), 12 * pi, low, high),
            advanced("a revolved face",
                     bottom + face(bound(edge("#204")), "<PLANE(@[0,0,3])>") + "," +
                         face(bound(edge("#201")) + "," + bound(edge("#204", false)), cone),
                     7 * pi, low, high),
            advanced("a spherical face around a pole", bottom + face(bound(edge("#201")), "<SPHERICALSURFACE(#5,2.)>"),
                     16 * pi / 3, low, {2, 2, 2}),
            advanced(
                "a toroidal face",
                face(bound(edge("#202", false)) + "," + bound(edge("#204")), "<PLANE(@[0,0,3])>", false) + "," +
                    face(bound(edge("#202")) + "," + bound(edge("#204", false)), "<TOROIDALSURFACE(@[0,0,3],1.5,0.5)>"),
                pi / 8 * 3 * pi, {-2, -2, 3}, {2, 2, 3.5})};
}

IfcShape surface(const std::string& name, const std::string& item, double area, glm::dvec3 low, glm::dvec3 high) {
    return {name, ifcWith(item), area, low, high, false};
}

}  // namespace

std::vector<IfcShape> ifcBoundaries() {
    const glm::dvec3 low(0);
    const glm::dvec3 high(2, 3, 4);
    const std::string shell = "<CLOSEDSHELL(" + ifcBoxFaces(low, high) + ")>";
    const std::string corners = "<CARTESIANPOINTLIST3D(((0.,0.,0.),(2.,0.,0.),(0.,3.,0.),(0.,0.,4.),(9.,9.,9.)),$)>";
    std::vector<IfcShape> all{
        {"a faceted B-rep", ifcWith("<FACETEDBREP(" + shell + ")>"), 24, low, high},
        {"a B-rep with a void",
         ifcWith("<FACETEDBREPWITHVOIDS(" + shell + ",(<CLOSEDSHELL(" + ifcBoxFaces({0.5, 1, 1}, {1.5, 2, 2}) +
                 ")>))>"),
         23, low, high},
        {"triangles by a second index",
         ifcWith("<TRIANGULATEDFACESET(" + corners + ",$,.T.,((4,2,3),(4,3,1),(4,1,2),(3,2,1)),(4,3,2,1))>"), 4, low,
         high},
        surface("a shell-based surface", "<SHELLBASEDSURFACEMODEL((<OPENSHELL(" + ifcBoxFaces(low, high, 5) + ")>))>",
                46, low, high),
        surface("a face-based surface",
                "<FACEBASEDSURFACEMODEL((<CONNECTEDFACESET(" + ifcBoxFaces(low, high, 2) + ")>))>", 14, low, high),
        surface("a terrain with a hole",
                "<TRIANGULATEDIRREGULARNETWORK(" + corners + ",$,.F.,((1,2,3),(1,2,4)),$,(0,-1))>", 3, low, {2, 3, 0}),
        surface(
            "a concave polygon with a hole",
            "<POLYGONALFACESET(<CARTESIANPOINTLIST3D(((0.,0.,0.),(4.,0.,0.),(4.,0.,4.),(2.,0.,3.),(0.,0.,4.),"
            "(1.,0.,1.),(1.,0.,2.),(3.,0.,1.)),$)>,.F.,(<INDEXEDPOLYGONALFACEWITHVOIDS((1,2,3,4,5),((6,7,8)))>),$)>",
            13, low, {4, 0, 4}),
        surface("a plane within curves",
                "<CURVEBOUNDEDPLANE(<PLANE(@[0,0,1])>,<CIRCLE(@[0,0],2.)>,(<CIRCLE(@[0,0],1.)>))>", 3 * pi, {-2, -2, 1},
                {2, 2, 1}),
        surface("a rectangle on a cylinder",
                "<RECTANGULARTRIMMEDSURFACE(<CYLINDRICALSURFACE(#5,2.)>,0.,1.,1.570796326795,4.,.T.,.T.)>", 3 * pi,
                {0, 0, 1}, {2, 2, 4}),
        surface("a whole torus", "<TOROIDALSURFACE(#5,2.,0.5)>", 4 * pi * pi, {-2.5, -2.5, -0.5}, {2.5, 2.5, 0.5})};
    for (IfcShape& shape : advancedBreps())
        all.push_back(std::move(shape));
    return all;
}

}  // namespace hullwalk::test
