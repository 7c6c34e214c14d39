#include "tests/support/ifc_text.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "tests/support/samples.h"

namespace hullwalk::test {
namespace {

class Expander {
public:
    /// Returns the text with a reference in place of each entity.
    std::string expand(std::string_view text) {
        std::vector<std::string> open(1);
        bool quoted = false;
        for (const char letter : text) {
            quoted = quoted != (letter == '\'');
            if (!quoted && (letter == '<' || letter == '[' || letter == '{')) {
                open.emplace_back();
            } else if (!quoted && (letter == '>' || letter == ']' || letter == '}')) {
                const std::string inside = std::move(open.back());
                open.pop_back();
                close(letter, inside, open.back());
            } else {
                open.back() += letter;
            }
        }
        return open[0];
    }

    std::string entities;

private:
    void close(char bracket, std::string inside, std::string& outer) {
        if (bracket == '>') {
            outer += add(inside);
            return;
        }
        std::ranges::replace(inside, ',', ' ');
        std::vector<std::string> reals;
        for (const std::string_view number : split(inside))
            reals.push_back(fmt::format("{:.12f}", std::stod(std::string(number))));
        std::string added =
            add(fmt::format("{}(({}))", bracket == ']' ? "CARTESIANPOINT" : "DIRECTION", fmt::join(reals, ",")));
        if (outer.ends_with('@')) {
            outer.pop_back();
            added =
                add(reals.size() == 2 ? "AXIS2PLACEMENT2D(" + added + ",$)" : "AXIS2PLACEMENT3D(" + added + ",$,$)");
        }
        outer += added;
    }

    std::string add(const std::string& entity) {
        const std::size_t start = entity.starts_with('#') ? entity.find('=') + 1 : 0;
        std::string id = start > 0 ? entity.substr(0, start - 1) : fmt::format("#{}", next_++);
        entities += fmt::format("{}=IFC{};\n", id, entity.substr(start));
        return id;
    }

    int next_ = 1000;
};

std::string pointText(glm::dvec3 point) {
    return fmt::format("[{},{},{}]", point.x, point.y, point.z);
}

}  // namespace

std::string ifcWith(const std::string& items, const std::string& more, const std::string& placement) {
    Expander expander;
    const std::string itemList = expander.expand(items);
    const std::string placed = expander.expand(placement);
    (void)expander.expand(more);
    std::string text = replaced(sampleIfc("IFC4X3_ADD2", "ENTITIES"), "(#100)", "(" + itemList + ")");
    text = replaced(text, "$,$,#7,#10,$,$);", "$,$," + placed + ",#10,$,$);");
    return replaced(replaced(text, "#7,#10,$,.ELEMENT.", "#7,$,$,.ELEMENT."), "ENTITIES", expander.entities);
}

std::string ifcBody(const std::string& items, const std::string& placement) {
    return fmt::format("{},<PRODUCTDEFINITIONSHAPE($,$,(<SHAPEREPRESENTATION(#6,'Body','CSG',({}))>))>,$,$)>",
                       placement, items);
}

std::string ifcOpening(const std::string& items, const std::string& host) {
    return fmt::format("<RELVOIDSELEMENT('void',$,$,$,{},<OPENINGELEMENT('opening',$,$,$,$,{})>", host, ifcBody(items));
}

std::string ifcBlock(glm::dvec3 low, glm::dvec3 high) {
    const glm::dvec3 size = high - low;
    return fmt::format("<BLOCK(@{},{:f},{:f},{:f})>", pointText(low), size.x, size.y, size.z);
}

std::string ifcBoxFaces(glm::dvec3 low, glm::dvec3 high, std::size_t faces) {
    constexpr std::array<std::array<unsigned, 4>, 6> kCorners{
        {{0, 2, 3, 1}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}, {4, 5, 7, 6}}};
    std::vector<std::string> texts;
    for (const auto& face : std::span(kCorners).first(faces)) {
        std::vector<std::string> points;
        points.reserve(face.size());
        for (const unsigned corner : face)
            points.push_back(pointText(glm::mix(low, high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U))));
        texts.push_back(fmt::format("<FACE((<FACEOUTERBOUND(<POLYLOOP(({}))>,.T.)>))>", fmt::join(points, ",")));
    }
    return fmt::format("({})", fmt::join(texts, ","));
}

Measures measuresOf(const Model& model) {
    Measures measures;
    glm::dvec3 areas(0);
    for (const Object& object : model.objects) {
        const Mesh& mesh = model.meshes[object.mesh];
        for (const glm::uvec3& indices : mesh.triangles) {
            auto& corners = measures.triangles.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                const glm::dvec3 world = model.origin + transformed(glm::dmat4(object.transform),
                                                                    glm::dvec3(mesh.positions[indices[corner]]));
                const glm::dvec3 point = corners[static_cast<std::size_t>(corner)] = {world.x, -world.z, world.y};
                measures.low = glm::min(measures.low, point);
                measures.high = glm::max(measures.high, point);
            }
            const double sense = glm::determinant(object.transform) < 0 ? -0.5 : 0.5;
            const glm::dvec3 area = sense * glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            areas += area;
            measures.area += glm::length(area);
            measures.volume += glm::dot(area, corners[0] - measures.triangles[0][0]) / 3;
        }
    }
    measures.gap = glm::length(areas);
    return measures;
}

}  // namespace hullwalk::test
