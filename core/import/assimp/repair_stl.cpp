#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "core/base/text.h"
#include "core/import/assimp/repair.h"

namespace hullwalk {
namespace {

constexpr std::size_t kStlHeader = 84;
constexpr std::size_t kStlFacet = 50;

bool isTextStl(std::string_view start) {
    const std::string text = lowercase(decodeText(std::string(start)));
    return trimmed(text).starts_with("solid") && text.find('\0') >= text.find("endsolid");
}

struct Solid {
    std::string name;
    std::size_t firstCorner;
};

std::optional<glm::dvec3> pointIn(std::span<const std::string_view> words) {
    glm::dvec3 point(0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::optional<double> value = axis < words.size() ? parseFileNumber(words[axis]) : std::nullopt;
        if (!value)
            return std::nullopt;
        point[static_cast<int>(axis)] = *value;
    }
    return point;
}

/// Only the vertices count: normals are often wrong, and all else is punctuation.
void readTextStl(std::string_view text, Import& import, std::vector<Solid>& solids, std::vector<glm::dvec3>& corners) {
    bool open = false;
    std::size_t facetStart = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const auto refuse = [&](const char* cause) {
            import.refuse(fmt::format("line {}: {}; export the model again", number, cause));
        };
        const std::string_view line = trimmed(takeLine(text));
        const std::vector<std::string_view> words = split(line);
        for (std::size_t i = 0; i < words.size(); ++i) {
            const std::string word = lowercase(words[i]);
            if (word == "solid" && i == 0 && !open) {
                solids.push_back({std::string(trimmed(line.substr(5))), corners.size()});
                open = true;
                break;
            }
            if (word == "endsolid" || (word == "end" && i + 1 < words.size() && lowercase(words[i + 1]) == "solid")) {
                open = false;
                break;
            }
            if (word == "endloop" && corners.size() - std::exchange(facetStart, corners.size()) != 3)
                refuse("a facet needs three vertices");
            if (word != "vertex")
                continue;
            const std::optional<glm::dvec3> corner = pointIn(std::span(words).subspan(i + 1));
            if (!corner)
                refuse("a vertex needs three numbers, so the file may be cut off");
            corners.push_back(*corner);
            import.checkTriangles(corners.size() / 3);
        }
    }
    if (corners.size() % 3 != 0 || open)
        import.warnings.add(
            WarningKind::Damaged,
            fmt::format("the file may be cut off: it ends after {} triangles, without `endsolid`", corners.size() / 3));
    corners.resize(corners.size() / 3 * 3);
}

Repaired repairTextStl(std::string_view text, Import& import) {
    std::vector<Solid> solids;
    std::vector<glm::dvec3> corners;
    readTextStl(text, import, solids, corners);
    if (corners.empty())
        import.refuse(kNoSurfaces);
    solids.push_back({"", corners.size()});

    Repaired result{.offset = offsetFor(corners)};
    for (std::size_t solid = 0; solid + 1 < solids.size(); ++solid) {
        const std::size_t end = std::min(solids[solid + 1].firstCorner, corners.size());
        if (solids[solid].firstCorner + 3 > end)
            continue;
        result.bytes += fmt::format("solid {}\n", result.names.size());
        result.names.push_back(solids[solid].name);
        for (std::size_t first = solids[solid].firstCorner; first + 3 <= end; first += 3) {
            result.bytes += "facet normal 0 0 0\nouter loop\n";
            for (const glm::dvec3& corner : std::span(corners).subspan(first, 3)) {
                const glm::vec3 p = corner - result.offset;
                result.bytes += fmt::format("vertex {} {} {}\n", p.x, p.y, p.z);
            }
            result.bytes += "endloop\nendfacet\n";
        }
        result.bytes += "endsolid\n";
    }
    return result;
}

/// The count of triangles, once it is known that a binary file of this size holds them.
std::size_t checkedFacets(std::string_view start, std::uint64_t size, const Import& import) {
    std::uint32_t facets = 0;
    if (start.size() < kStlHeader)
        import.refuse("it is cut off within its header; export or copy it again");
    std::memcpy(&facets, start.data() + kStlHeader - sizeof facets, sizeof facets);
    const std::uint64_t held = (size - kStlHeader) / kStlFacet;
    if (facets > held)
        import.refuse(fmt::format(
            "its header claims {} triangles and it holds {}, so it is cut off or not STL; export or copy it again",
            facets, held));
    import.checkTriangles(facets == 0 ? held : facets);
    return facets == 0 ? held : facets;  // programs that stream a file leave the count at zero
}

}  // namespace

void checkStlHeader(std::string_view start, std::uint64_t size, const Import& import) {
    if (!isTextStl(start))
        (void)checkedFacets(start, size, import);
}

Repaired repairStl(std::string bytes, Import& import) {
    if (isTextStl(std::string_view(bytes).substr(0, kHeaderBytes)))
        return repairTextStl(decodeText(std::move(bytes)), import);

    const auto facets = static_cast<std::uint32_t>(checkedFacets(bytes, bytes.size(), import));
    if (facets == 0)
        import.refuse(kNoSurfaces);
    if (const std::size_t spare = bytes.size() - kStlHeader - facets * kStlFacet;
        spare >= kStlFacet && bytes.find_first_not_of('\0', bytes.size() - spare) != std::string::npos)
        import.warnings.add(
            WarningKind::Damaged,
            fmt::format("{} bytes after the last of the header's {} triangles were left out", spare, facets));
    bytes.resize(kStlHeader + facets * kStlFacet);
    std::memcpy(bytes.data() + kStlHeader - sizeof facets, &facets, sizeof facets);
    for (std::size_t facet = 0; facet < facets; ++facet)
        std::memset(bytes.data() + kStlHeader + facet * kStlFacet, 0, sizeof(glm::vec3));
    return {.bytes = std::move(bytes), .names = {import.file.stem().string()}};
}

}  // namespace hullwalk
