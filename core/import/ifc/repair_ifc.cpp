#include "core/import/ifc/repair_ifc.h"

#include <fmt/format.h>

#include "core/base/text.h"

namespace hullwalk {
namespace {

template <class Items>
std::string listOf(const Items& items) {
    return fmt::format("({})", fmt::join(items, ","));
}

std::size_t indexFromOne(std::string_view word) {
    return static_cast<std::size_t>(std::clamp(parseNumber(word).value_or(0), 0.0, 1e15)) - 1;
}

glm::dvec3 pointOf(std::string_view list) {
    glm::dvec3 point(0);
    const std::vector<std::string_view> items = stepItems(list);
    for (std::size_t axis = 0; axis < std::min<std::size_t>(3, items.size()); ++axis)
        point[static_cast<int>(axis)] = parseNumber(items[axis]).value_or(0);
    return point;
}

/// The points after `from` of the arc through three points.
void appendArc(glm::dvec3 from, glm::dvec3 through, glm::dvec3 to, std::vector<glm::dvec3>& points) {
    constexpr double kStep = std::numbers::pi / 12;
    const glm::dvec3 a = through - from;
    const glm::dvec3 b = to - from;
    const glm::dvec3 normal = glm::cross(a, b);
    if (lengthSquared(normal) > 1e-16 * lengthSquared(a) * lengthSquared(b)) {
        const glm::dvec3 toCentre =
            glm::cross(lengthSquared(a) * b - lengthSquared(b) * a, normal) / (2 * lengthSquared(normal));
        const glm::dvec3 across = glm::cross(glm::normalize(normal), -toCentre);
        const double angle =
            std::numbers::pi - std::atan2(glm::dot(b - toCentre, across), glm::dot(b - toCentre, toCentre));
        const int steps = std::max(2, static_cast<int>(std::ceil(angle / kStep)));
        for (int step = 1; step < steps; ++step)
            points.push_back(from + toCentre - std::cos(angle * step / steps) * toCentre +
                             std::sin(angle * step / steps) * across);
    }
    points.push_back(to);
}

StepEntity asPolyline(StepFile& file, std::span<const std::string_view> arguments) {
    const std::vector<std::string_view> list = stepItems(stepItems(file.at(arguments[0]).arguments).at(0));
    std::vector<glm::dvec3> points;
    const auto pointAt = [&](std::string_view index) { return pointOf(list.at(indexFromOne(index))); };
    for (const std::string_view segment : stepItems(arguments[1])) {
        const std::vector<std::string_view> indices = stepItems(stepItems(segment).at(0));
        points.push_back(pointAt(indices.at(0)));
        if (segment.starts_with("IFCARCINDEX"))
            appendArc(points.back(), pointAt(indices.at(1)), pointAt(indices.at(2)), points);
        else
            std::transform(indices.begin() + 1, indices.end(), std::back_inserter(points), pointAt);
    }
    if (points.empty())
        std::transform(list.begin(), list.end(), std::back_inserter(points), pointOf);
    points.erase(std::unique(points.begin(), points.end()), points.end());

    const bool flat = stepItems(list.at(0)).size() == 2;
    std::vector<std::string> references;
    references.reserve(points.size());
    for (const glm::dvec3& p : points)
        references.push_back(
            file.add("IFCCARTESIANPOINT", flat ? fmt::format("(({:.9f},{:.9f}))", p.x, p.y)
                                               : fmt::format("(({:.9f},{:.9f},{:.9f}))", p.x, p.y, p.z)));
    return {"IFCPOLYLINE", fmt::format("({})", listOf(references))};
}

/// IFC++ joins a hole to its face by a cut that may cross the hole. It does better with a boundary representation.
StepEntity asBrep(StepFile& file, std::span<const std::string_view> arguments) {
    std::vector<std::string> points;
    for (const std::string_view point : stepItems(stepItems(file.at(arguments[0]).arguments).at(0)))
        points.push_back(file.add("IFCCARTESIANPOINT", fmt::format("({})", point)));
    const std::vector<std::string_view> detour = stepItems(arguments.size() > 3 ? arguments[3] : "");
    const auto bound = [&](const char* type, std::string_view indices) {
        std::vector<std::string> corners;
        for (const std::string_view index : stepItems(indices))
            corners.push_back(points.at(indexFromOne(detour.empty() ? index : detour.at(indexFromOne(index)))));
        return file.add(type, fmt::format("({},.T.)", file.add("IFCPOLYLOOP", fmt::format("({})", listOf(corners)))));
    };
    std::vector<std::string> faces;
    for (const std::string_view face : stepItems(arguments[2])) {
        const std::vector<std::string_view> loops = stepItems(file.at(face).arguments);
        std::vector<std::string> bounds{bound("IFCFACEOUTERBOUND", loops.at(0))};
        for (const std::string_view hole : stepItems(loops.size() > 1 ? loops[1] : ""))
            bounds.push_back(bound("IFCFACEBOUND", hole));
        faces.push_back(file.add("IFCFACE", fmt::format("({})", listOf(bounds))));
    }
    return {"IFCFACETEDBREP", fmt::format("({})", file.add("IFCCLOSEDSHELL", fmt::format("({})", listOf(faces))))};
}

/// Its attributes have changed places and meanings between editions; the first list of lists of whole numbers stays.
StepEntity asPlainTriangles(std::span<const std::string_view> arguments) {
    const bool hasDetour = arguments.size() > 4 && arguments[4].starts_with('(') && !arguments[4].starts_with("((");
    return {"IFCTRIANGULATEDFACESET",
            fmt::format("({},$,$,{},{})", arguments[0], arguments[arguments[3].starts_with("((") ? 3 : 2],
                        hasDetour ? arguments[4] : "$")};
}

void repairGeometry(StepFile& file, StepEntity& entity) {
    const bool isCurve = entity.type == "IFCINDEXEDPOLYCURVE";
    const bool isTriangles =
        entity.type == "IFCTRIANGULATEDFACESET" || entity.type == "IFCTRIANGULATEDIRREGULARNETWORK";
    const bool isPointList = entity.type.starts_with("IFCCARTESIANPOINTLIST");
    if (!isCurve && !isTriangles && !isPointList && entity.type != "IFCPOLYGONALFACESET")
        return;
    const std::vector<std::string_view> arguments = stepItems(entity.arguments);
    const auto hasHole = [&](std::string_view face) { return file.at(face).type.ends_with("WITHVOIDS"); };
    if (isPointList && !arguments.empty())
        entity.arguments = fmt::format("({})", arguments[0]);
    else if (isCurve && arguments.size() > 1)
        entity = asPolyline(file, arguments);
    else if (isTriangles && arguments.size() > 3)
        entity = asPlainTriangles(arguments);
    else if (arguments.size() > 2 && std::ranges::any_of(stepItems(arguments[2]), hasHole))
        entity = asBrep(file, arguments);
}

}  // namespace

std::map<int, std::string> repairIfc(StepFile& file, const std::function<bool(const std::string&)>& isKnown) {
    constexpr std::size_t kShapeArgument = 6;
    std::map<int, std::string> classes;
    std::map<std::string, bool> known;
    for (auto& [id, entity] : file.entities) {
        try {
            repairGeometry(file, entity);
            if (!known.contains(entity.type))
                known[entity.type] = isKnown(entity.type);
            const std::vector<std::string_view> arguments =
                stepItems(known[entity.type] ? "" : std::string_view(entity.arguments));
            if (arguments.size() > kShapeArgument && arguments[kShapeArgument].starts_with('#') &&
                file.at(arguments[kShapeArgument]).type == "IFCPRODUCTDEFINITIONSHAPE") {
                classes[id] = "Ifc" + entity.type.substr(3, 1) + lowercase(entity.type.substr(4));
                entity = {"IFCBUILDINGELEMENTPROXY",
                          fmt::format("({},$,$)", fmt::join(std::span(arguments).first(kShapeArgument + 1), ","))};
            }
        } catch (const std::exception&) {
            continue;  // it stays as it is, and the element that needs it is named as one that could not be built
        }
    }
    return classes;
}

}  // namespace hullwalk
