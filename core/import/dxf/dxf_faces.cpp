#include "core/import/dxf/dxf_faces.h"

#include <fmt/core.h>

#include <utility>

namespace hullwalk {
namespace {

enum PolylineFlag : std::uint8_t { ClosedInM = 1, PolygonMesh = 16, ClosedInN = 32, Polyface = 64 };

class FaceReader {
public:
    explicit FaceReader(Import& import) : import_(import) {}

    /// `vertices` are the records that follow a POLYLINE.
    void read(const DxfRecord& entity, std::span<const DxfRecord> vertices) {
        constexpr std::array<std::string_view, 9> kSolids{"3DSOLID",      "BODY",          "REGION",
                                                          "SURFACE",      "PLANESURFACE",  "EXTRUDEDSURFACE",
                                                          "SWEPTSURFACE", "LOFTEDSURFACE", "REVOLVEDSURFACE"};
        entity_ = &entity;
        const std::string_view type = entity.type;
        if (type == "3DFACE") {
            add({entity.point(10), entity.point(11), entity.point(12),
                 entity.text(13).empty() ? entity.point(12) : entity.point(13)},
                entity);
        } else if (type == "POLYLINE" && (entity.whole(70) & Polyface) != 0) {
            readPolyface(vertices);
        } else if (type == "POLYLINE" && (entity.whole(70) & PolygonMesh) != 0) {
            readGrid(vertices);
        } else if (type == "MESH") {
            readMesh();
        } else if (type == "LINE" && entity.number(39) != 0) {
            const glm::dvec3 rise = entity.number(39) * frameOf(entity)[2];
            add({entity.point(10), entity.point(11), entity.point(11) + rise, entity.point(10) + rise}, entity);
        } else if (std::ranges::count(kSolids, type) > 0) {
            import_.warnings.add(WarningKind::LeftOut, "ACIS solids and surfaces were left out; export them as STEP",
                                 type);
        } else if (entity.number(39) != 0) {
            import_.warnings.add(WarningKind::LeftOut, "curves with a thickness were left out; export them as a mesh",
                                 type);
        } else if (type != "INSERT" && type != "SEQEND" && type != "VIEWPORT") {
            import_.warnings.add(WarningKind::LeftOut, "lines, text and other flat drawing were left out", type);
        }
    }

    std::vector<DxfFace> faces;

private:
    void add(std::vector<glm::dvec3> corners, const DxfRecord& coloured) {
        corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
        if (corners.size() > 1 && corners.front() == corners.back())
            corners.pop_back();
        if (corners.size() >= 3)
            faces.push_back({std::move(corners), entity_, &coloured});
    }

    [[nodiscard]] glm::dvec3 pointAt(std::span<const glm::dvec3> points, double index) const {
        if (!(index >= 0 && index < static_cast<double>(points.size())))
            import_.refuse(fmt::format("a face uses vertex {} of only {}; export it again", index + 1, points.size()));
        return points[static_cast<std::size_t>(index)];
    }

    /// A record of a face names up to four vertices, from 1. A negative one begins a hidden edge.
    void readPolyface(std::span<const DxfRecord> vertices) {
        const auto isFace = [](const DxfRecord& vertex) { return vertex.whole(71) != 0; };
        std::vector<glm::dvec3> points;
        for (const DxfRecord& vertex : vertices)
            if (!isFace(vertex))
                points.push_back(vertex.point(10));
        for (const DxfRecord& face : vertices) {
            std::vector<glm::dvec3> corners;
            for (int code = 71; code <= 74 && face.whole(code) != 0; ++code)
                corners.push_back(pointAt(points, std::abs(face.whole(code)) - 1));
            add(std::move(corners), face.whole(62) != 0 || !face.text(420).empty() ? face : *entity_);
        }
    }

    /// A smoothed one holds its control points too, and counts the others apart.
    void readGrid(std::span<const DxfRecord> vertices) {
        constexpr int kControlPoint = 16;
        std::vector<glm::dvec3> points;
        for (const DxfRecord& vertex : vertices)
            if ((vertex.whole(70) & kControlPoint) == 0)
                points.push_back(vertex.point(10));
        const bool smoothed = points.size() < vertices.size();
        const int rows = entity_->whole(smoothed ? 73 : 71);
        const int columns = entity_->whole(smoothed ? 74 : 72);
        if (rows < 1 || columns < 1 || std::int64_t{rows} * columns > std::ssize(points))
            import_.refuse("a polygon mesh has fewer vertices than it claims; export it again");
        const auto at = [&](int row, int column) { return pointAt(points, row % rows * columns + column % columns); };
        for (int row = 0; row < rows - ((entity_->whole(70) & ClosedInM) != 0 ? 0 : 1); ++row)
            for (int column = 0; column < columns - ((entity_->whole(70) & ClosedInN) != 0 ? 0 : 1); ++column)
                add({at(row, column), at(row + 1, column), at(row + 1, column + 1), at(row, column + 1)}, *entity_);
    }

    /// Code 93 begins the faces, each as its size and then its vertices.
    void readMesh() {
        std::vector<glm::dvec3> points;
        auto group = entity_->groups.begin();
        for (; group != entity_->groups.end() && group->code != 93; ++group) {
            if (group->code == 10)
                points.emplace_back(group->number, 0, 0);
            else if ((group->code == 20 || group->code == 30) && !points.empty())
                points.back()[group->code / 10 - 1] = group->number;
        }
        if (entity_->whole(91) > 0)
            import_.warnings.add(WarningKind::Inexact, "subdivision meshes are shown without their smoothing");
        std::vector<glm::dvec3> corners;
        for (double left = 0; entity_->groups.end() - group > 1 && (++group)->code == 90;) {
            if (left <= 0) {
                left = group->number;
                continue;
            }
            corners.push_back(pointAt(points, group->number));
            if (--left <= 0)
                add(std::exchange(corners, {}), *entity_);
        }
    }

    Import& import_;
    const DxfRecord* entity_ = nullptr;
};

}  // namespace

std::vector<DxfFace> facesOf(const DxfBlock& block, Import& import) {
    FaceReader reader(import);
    for (auto next = block.entities.begin(); next != block.entities.end();) {
        const DxfRecord& entity = *next++;
        const auto end =
            std::find_if(next, block.entities.end(), [](const DxfRecord& one) { return one.type != "VERTEX"; });
        if (entity.whole(67) == 0)  // else it is on a sheet of paper
            reader.read(entity, {next, end});
        next = end;
    }
    return std::move(reader.faces);
}

glm::dmat3 frameOf(const DxfRecord& entity) {
    const glm::dvec3 z = unitOr(entity.point(210, {0, 0, 1}), {0, 0, 1});
    const bool nearPole = std::max(std::abs(z.x), std::abs(z.y)) < 1.0 / 64;
    const glm::dvec3 x = glm::normalize(glm::cross(nearPole ? glm::dvec3(0, 1, 0) : glm::dvec3(0, 0, 1), z));
    return {x, glm::cross(z, x), z};
}

}  // namespace hullwalk
