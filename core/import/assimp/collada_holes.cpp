#include "core/import/assimp/collada_holes.h"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "core/import/cad/fill.h"
#include "core/import/common/xml.h"

namespace hullwalk {
namespace {

[[noreturn]] void refuseHole(const Import& import) {
    import.refuse("a polygon with a hole uses a vertex that the file does not have; export it again");
}

cad::Polyline pointsOf(pugi::xml_node mesh) {
    const std::string_view id =
        mesh.child("vertices").find_child_by_attribute("input", "semantic", "POSITION").attribute("source").value();
    const pugi::xml_node source = mesh.find_child_by_attribute("source", "id", id.empty() ? "" : id.substr(1).data());
    const pugi::xml_node accessor = source.child("technique_common").child("accessor");
    const std::vector<double> numbers = numbersIn(source.child_value("float_array"));
    const std::size_t stride = std::max(3U, accessor.attribute("stride").as_uint());
    cad::Polyline points;
    for (std::size_t first = accessor.attribute("offset").as_uint(); first + 3 <= numbers.size(); first += stride)
        points.emplace_back(numbers[first], numbers[first + 1], numbers[first + 2]);
    return points;
}

/// Each corner is `stride` indices, of which the one at `offset` is its vertex.
void replaceByTriangles(pugi::xml_node polygon, std::span<const cad::Point> points, std::size_t stride,
                        std::size_t offset, Import& import) {
    cad::Shell shell;
    std::vector<cad::Loop> loops;
    std::vector<std::string> corners;
    for (const pugi::xml_node ring : polygon) {
        const std::vector<double> indices = numbersIn(ring.child_value());
        cad::Loop& loop = loops.emplace_back();
        for (std::size_t first = 0; first + stride <= indices.size(); first += stride) {
            const double vertex = indices[first + offset];
            if (!(vertex >= 0 && vertex < static_cast<double>(points.size())) ||
                !isFinite(points[static_cast<std::size_t>(vertex)]))
                refuseHole(import);
            loop.push_back(count(shell.points));
            shell.points.push_back(points[static_cast<std::size_t>(vertex)]);
            corners.push_back(fmt::format("{:.0f} ", fmt::join(std::span(indices).subspan(first, stride), " ")));
        }
    }
    std::erase_if(loops, [](const cad::Loop& loop) { return loop.size() < 3; });
    if (!loops.empty())
        cad::fillFace(shell, loops);
    // Where rings touch or cross, the filling adds a point, for which the file has no indices.
    for (const cad::Point& added : std::span(shell.points).subspan(corners.size())) {
        const std::span own = std::span(shell.points).first(loops.back().back() + 1);
        const auto nearest =
            std::ranges::min_element(own, {}, [&](cad::Point one) { return lengthSquared(one - added); });
        corners.push_back(corners[static_cast<std::size_t>(nearest - own.begin())]);
        if (!cad::coincide(*nearest, added))
            import.warnings.add(WarningKind::Inexact, "polygons whose holes cross their outline are not exact");
    }
    pugi::xml_node list = polygon.parent();
    for (const cad::Facet& facet : shell.facets)
        list.insert_child_before("p", polygon).text() =
            (corners[facet.corners.x] + corners[facet.corners.y] + corners[facet.corners.z]).c_str();
    list.remove_child(polygon);
}

void triangulateList(pugi::xml_node list, std::span<const cad::Point> points, Import& import) {
    std::size_t stride = 1;
    for (const pugi::xml_node input : list.children("input"))
        stride = std::max(stride, std::size_t{input.attribute("offset").as_uint()} + 1);
    const std::size_t offset =
        list.find_child_by_attribute("input", "semantic", "VERTEX").attribute("offset").as_uint();
    for (pugi::xml_node polygon = list.child("ph"); !polygon.empty();)
        replaceByTriangles(std::exchange(polygon, polygon.next_sibling("ph")), points, stride, offset, import);
    list.attribute("count") = std::distance(list.children("p").begin(), list.children("p").end());
}

}  // namespace

std::string withHolesTriangulated(std::string text, Import& import) {
    if (text.find("<ph>") == std::string::npos && text.find("<ph ") == std::string::npos)
        return text;
    const XmlFile file(std::move(text), "its XML", import);
    for (const pugi::xml_node library : file.root().children("library_geometries")) {
        for (const pugi::xml_node geometry : library) {
            const pugi::xml_node mesh = geometry.child("mesh");
            const cad::Polyline points = mesh.child("polygons").empty() ? cad::Polyline() : pointsOf(mesh);
            for (const pugi::xml_node list : mesh.children("polygons"))
                triangulateList(list, points, import);
        }
    }
    std::ostringstream out;
    file.root().print(out, "", pugi::format_raw);
    return std::move(out).str();
}

}  // namespace hullwalk
