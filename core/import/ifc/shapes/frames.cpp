#include "core/import/ifc/shapes/frames.h"

#include "core/import/ifc/shapes/alignment.h"
#include "core/import/ifc/shapes/curves.h"
#include "core/import/ifc/shapes/surfaces.h"

namespace hullwalk::ifc {

cad::Point coordinatesOf(const Value& list) {
    cad::Point point(0);
    int axis = 0;
    for (const Value coordinate : list) {
        if (axis == 3)
            throw cad::ShapeError("a point has more than three coordinates");
        point[axis++] = coordinate.number();
    }
    if (axis < 2)
        throw cad::ShapeError("a point has fewer than two coordinates");
    return point;
}

cad::Point pointOf(const Value& point, const Reading& in) {
    const std::string_view type = point.type();
    if (type == "CARTESIANPOINT")
        return in.length * coordinatesOf(point[0]);
    if (type == "VERTEXPOINT")
        return pointOf(point[0], in.deeper());
    if (type == "POINTONCURVE")
        return curveOf(point[0], in).at(point[1].number());
    if (type == "POINTBYDISTANCEEXPRESSION")
        return frameAlong(point, in.deeper())[3];
    if (type != "POINTONSURFACE")
        throwUnexpected(point, "a point");
    return surfaceOf(point[0], {}, in).at({point[1].number(), point[2].number()});
}

cad::Polyline pointsOf(const Value& list, const Reading& in) {
    cad::Polyline points;
    for (const Value point : list)
        points.push_back(pointOf(point, in));
    return points;
}

cad::Polyline pointListOf(const Value& pointList, const Reading& in) {
    if (!pointList.type().starts_with("CARTESIANPOINTLIST"))
        throwUnexpected(pointList, "a list of points");
    cad::Polyline points;
    for (const Value coordinates : pointList[0])
        points.push_back(in.length * coordinatesOf(coordinates));
    return points;
}

cad::Point directionOr(const Value& direction, cad::Point absent) {
    if (!direction)
        return absent;
    if (!direction.is("DIRECTION"))
        throwUnexpected(direction, "a direction");
    return cad::directionOf(coordinatesOf(direction[0]));
}

glm::dmat4 frameOf(const Value& placement, const Reading& in) {
    if (!placement)
        return glm::dmat4(1);
    const std::string_view type = placement.type();
    if (type == "AXIS2PLACEMENT3D" || type == "AXIS1PLACEMENT")
        return cad::frameAt(pointOf(placement[0], in), directionOr(placement[1], kZ), directionOr(placement[2], kX));
    if (type == "AXIS2PLACEMENT2D")
        return cad::frameAt(pointOf(placement[0], in), kZ, directionOr(placement[1], kX));
    if (type != "AXIS2PLACEMENTLINEAR")
        throwUnexpected(placement, "a placement");
    const glm::dmat4 along = frameAlong(placement[0], in.deeper());
    return cad::frameAt(along[3], directionOr(placement[1], along[2]), directionOr(placement[2], along[0]));
}

glm::dmat4 operatorOf(const Value& transformation, const Reading& in) {
    if (!transformation)
        return glm::dmat4(1);
    const std::string_view type = transformation.type();
    if (!type.starts_with("CARTESIANTRANSFORMATIONOPERATOR"))
        throwUnexpected(transformation, "a transformation");
    const bool isFlat = type.find("2D") != std::string_view::npos;
    const cad::Point z = isFlat ? kZ : directionOr(transformation[4], kZ);
    const cad::Point x =
        directionOr(transformation[0], isFlat ? glm::cross(directionOr(transformation[1], kY), z) : kX);
    glm::dmat4 matrix = cad::frameAt(pointOf(transformation[2], in), z, x);
    if (glm::dot(directionOr(transformation[1], matrix[1]), cad::Point(matrix[1])) < 0)
        matrix[1] = -matrix[1];
    const double scale = transformation[3].numberOr(1);
    matrix[0] *= scale;
    matrix[1] *= transformation[isFlat ? 4 : 5].numberOr(scale);
    matrix[2] *= transformation[6].numberOr(scale);
    return matrix;
}

}  // namespace hullwalk::ifc
