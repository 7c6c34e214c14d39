#include "core/import/stl/stl_reader.h"

#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "core/base/huge_pages.h"
#include "core/base/text.h"
#include "core/import/common/file_text.h"
#include "core/import/common/mesh_builder.h"
#include "core/import/common/model_file.h"
#include "core/import/common/paint.h"
#include "core/import/process/mesh_checks.h"

namespace hullwalk {
namespace {

constexpr std::size_t kStlHeader = 84;
constexpr std::size_t kStlFacet = 50;

/// Many binary files begin with "solid" too.
bool isTextStl(std::string_view start) {
    const std::string text = lowercase(decodeText(std::string(start)));
    return trimmed(text).starts_with("solid") && text.find('\0') >= text.find("endsolid");
}

/// Only the vertices count; all else is punctuation.
class TextStl {
public:
    explicit TextStl(Import& import) : import_(import) {}

    void read(std::string_view text) {
        while (!text.empty()) {
            ++line_;
            readLine(trimmed(takeLine(text)));
        }
        if (corners_.size() % 3 != 0 || open_)
            import_.warnings.add(WarningKind::Damaged,
                                 fmt::format("the file may be cut off: it ends after {} triangles, without `endsolid`",
                                             corners_.size() / 3));
        solids_.push_back({"", count(corners_)});
        MeshBuilder builder(corners_);
        const std::uint32_t material = addPaint({}, import_);
        const std::uint32_t root = import_.addNode({});
        for (auto solid = solids_.begin(); solid + 1 != solids_.end(); ++solid) {
            for (std::uint32_t first = solid->firstCorner; first + 3 <= solid[1].firstCorner; first += 3)
                builder.addFace(std::array<MeshBuilder::Corner, 3>{{{first}, {first + 1}, {first + 2}}}, material);
            if (Mesh mesh = builder.take(); !mesh.triangles.empty())
                import_.placeAlone(solid->name, std::move(mesh), builder.transform(), root);
        }
    }

private:
    struct Solid {
        std::string name;
        std::uint32_t firstCorner;
    };

    [[noreturn]] void refuse(const char* cause) const {
        import_.refuse(fmt::format("line {}: {}; export the model again", line_, cause));
    }

    void readLine(std::string_view line) {
        std::string word = lowercase(takeWord(line));
        if (word == "solid" && !open_) {
            solids_.push_back({std::string(trimmed(line)), count(corners_)});
            open_ = true;
            return;
        }
        for (; !word.empty(); word = lowercase(takeWord(line))) {
            if (word == "end")
                word += lowercase(takeWord(line));
            if (word == "endsolid") {
                open_ = false;
                return;
            }
            if (word == "endloop" && corners_.size() - std::exchange(facetStart_, corners_.size()) != 3)
                refuse("a facet needs three vertices");
            if (word == "vertex")
                takeVertex(line);
        }
    }

    void takeVertex(std::string_view& line) {
        glm::dvec3& corner = corners_.emplace_back();
        for (int axis = 0; axis < 3; ++axis) {
            const std::optional<double> value = parseFileNumber(takeWord(line));
            if (!value)
                refuse("a vertex needs three numbers, so the file may be cut off");
            corner[axis] = *value;
        }
        import_.checkTriangles(corners_.size() / 3);
    }

    Import& import_;
    std::vector<Solid> solids_;
    std::vector<glm::dvec3> corners_;
    std::size_t line_ = 0;
    std::size_t facetStart_ = 0;
    bool open_ = false;
};

/// The count of triangles, once it is known that a binary file of this size holds them.
std::uint32_t checkedFacets(std::string_view start, std::uint64_t size, const Import& import) {
    std::uint32_t facets = 0;
    if (start.size() < kStlHeader)
        import.refuse("it is cut off within its header; export or copy it again");
    std::memcpy(&facets, start.data() + kStlHeader - sizeof facets, sizeof facets);
    const std::uint64_t held = (size - kStlHeader) / kStlFacet;
    if (facets > held)
        import.refuse(fmt::format(
            "its header claims {} triangles and it holds {}, so it is cut off or not STL; export or copy it again",
            facets, held));
    // Programs that stream a file leave the count at zero.
    import.checkTriangles(facets == 0 ? held : facets);
    return facets == 0 ? static_cast<std::uint32_t>(held) : facets;
}

/// A facet's last two bytes may hold five bits of each colour. For VisCAM and SolidView the top bit marks that they
/// do, and blue comes first. For Materialise, whose header has the colour of the whole, both are the other way round.
class FacetColours {
public:
    explicit FacetColours(std::string_view header) {
        const std::size_t mark = header.find("COLOR=");
        materialise_ = mark != std::string_view::npos && mark + 10 <= header.size();
        if (materialise_)
            std::memcpy(&whole_, header.data() + mark + 6, 3);
    }

    [[nodiscard]] glm::u8vec4 ofWhole() const { return whole_; }

    [[nodiscard]] std::optional<glm::u8vec4> of(const char* facet) const {
        std::uint16_t bits = 0;
        std::memcpy(&bits, facet + kStlFacet - sizeof bits, sizeof bits);
        if (bits == 0 || (bits >= 0x8000) == materialise_)
            return std::nullopt;
        const glm::vec3 shares = glm::vec3((glm::uvec3(bits) >> glm::uvec3(0, 5, 10)) & 31U) / 31.0f;
        return vertexColour(materialise_ ? shares : glm::vec3(shares.z, shares.y, shares.x));
    }

private:
    bool materialise_;
    glm::u8vec4 whole_ = vertexColour(Paint().colour);
};

void readBinaryStl(std::string_view bytes, Import& import) {
    const std::uint32_t facets = checkedFacets(bytes, bytes.size(), import);
    if (const std::size_t spare = bytes.size() - kStlHeader - facets * kStlFacet;
        spare >= kStlFacet && bytes.find_first_not_of('\0', bytes.size() - spare) != std::string::npos)
        import.warnings.add(
            WarningKind::Damaged,
            fmt::format("{} bytes after the last of the header's {} triangles were left out", spare, facets));
    const FacetColours colours(bytes.substr(0, kStlHeader - sizeof facets));
    Mesh mesh;
    const char* facet = bytes.data() + kStlHeader;
    reserveOnHugePages(mesh.positions, 3 * std::size_t{facets});
    constexpr std::size_t kPage = 4096;  // the processor's own prefetching stops at the end of each
    std::vector<glm::vec3> corners;
    Box bounds;
    bool isSound = facets > 0;
    fillInRuns(mesh.triangles, facets, [&](std::span<glm::uvec3> run) {
        const std::uint32_t first = count(mesh.positions);
        corners.resize(3 * run.size());
        for (std::uint32_t corner = 0; corner < corners.size(); corner += 3, facet += kStlFacet) {
            __builtin_prefetch(facet + kPage);
            run[corner / 3] = first + corner + glm::uvec3(0, 1, 2);
            std::memcpy(&corners[corner], facet + sizeof(glm::vec3), 3 * sizeof(glm::vec3));
            if (const std::optional<glm::u8vec4> colour = colours.of(facet)) {
                mesh.colours.resize(3 * std::size_t{facets}, colours.ofWhole());
                std::fill_n(&mesh.colours[first + corner], 3, *colour);
            }
        }
        const std::optional<Box> ofRun = finiteBoundsOf(corners);
        isSound = isSound && ofRun;
        bounds.grow(ofRun.value_or(Box()));
        mesh.positions.insert(mesh.positions.end(), corners.begin(), corners.end());
    });
    if (isSound)
        import.soundBounds = bounds;
    const Paint paint{mesh.colours.empty() ? glm::vec3(colours.ofWhole()) / 255.0f : kWhitePaint.colour};
    mesh.surfaces = {{0, facets, addPaint(paint, import)}};
    import.placeAlone(import.file.stem(), std::move(mesh), glm::dmat4(1));
}

}  // namespace

void checkStlHeader(std::string_view start, std::uint64_t size, const Import& import) {
    if (!isTextStl(start))
        (void)checkedFacets(start, size, import);
}

void readStl(Import& import) {
    import.up = UpAxis::Z;
    ModelFile file(import);
    if (isTextStl(file.bytes().substr(0, kHeaderBytes)))
        TextStl(import).read(file.decode());
    else
        readBinaryStl(file.bytes(), import);
}

}  // namespace hullwalk
