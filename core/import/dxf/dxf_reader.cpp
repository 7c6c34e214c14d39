#include "core/import/dxf/dxf_reader.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

#include "core/base/text.h"
#include "core/import/common/file_text.h"
#include "core/import/common/mesh_builder.h"
#include "core/import/common/paint.h"
#include "core/import/dxf/dxf_faces.h"

namespace hullwalk {
namespace {

/// AutoCAD's colour index: nine named colours; 24 hues, each in five shades, full and pale; and six greys.
glm::vec3 indexedColour(int index) {
    const auto ofHue = [](int steps) {
        const glm::vec3 turn = glm::mod(static_cast<float>(steps) / 4 + glm::vec3(0, 4, 2), 6.0f);
        return glm::clamp(glm::abs(turn - 3.0f) - 1.0f, 0.0f, 1.0f);
    };
    if (index >= 1 && index <= 6)
        return ofHue(4 * (index - 1));
    if (index >= 250 && index <= 255)
        return glm::vec3(0.2f + 0.16f * static_cast<float>(index - 250));
    if (index < 10 || index > 255)
        return index == 8 ? glm::vec3(0.5f) : Paint().colour;
    constexpr std::array kShades{1.0f, 0.8f, 0.6f, 0.5f, 0.3f};
    return kShades[static_cast<std::size_t>(index % 10 / 2)] *
           glm::mix(ofHue(index / 10 - 1), glm::vec3(1), index % 2 == 1 ? 0.5f : 0.0f);
}

/// What an insertion passes to the entities of its block.
struct Insertion {
    glm::dmat4 transform{1};
    std::string_view layer = "0";
    glm::vec3 colour = Paint().colour;
};

class DxfReader {
public:
    DxfReader(const DxfFile& file, Import& import) : file_(file), import_(import) {}

    void run() {
        (void)contentsOf(file_.drawing, 0);
        insert(file_.drawing, {});
        MeshBuilder builder(positions_);
        const std::uint32_t material = addPaint(kWhitePaint, import_);
        const std::uint32_t root = import_.addNode({.formerName = kFormerRoot});
        std::vector<MeshBuilder::Corner> corners;
        for (const Layer& layer : layers_) {
            for (const PlacedFace& face : layer.faces) {
                corners.clear();
                for (std::uint32_t corner = 0; corner < face.size; ++corner)
                    corners.push_back({face.first + corner, face.colour});
                builder.addFace(corners, material);
            }
            import_.placeAlone(std::string(layer.name), builder.take(), builder.transform(), root);
        }
        if (layers_.size() == 1)
            import_.objects[0].object.formerName = kFormerRoot;
    }

private:
    static constexpr const char* kFormerRoot = "<DXF_ROOT>";

    struct Contents {
        std::vector<DxfFace> faces;
        std::vector<std::pair<const DxfRecord*, const DxfBlock*>> insertions;  // of blocks that have faces
        std::uint64_t triangles = 0;                                           // theirs too
    };

    struct PlacedFace {
        std::uint32_t first;
        std::uint32_t size;
        glm::u8vec4 colour;
    };

    struct Layer {
        std::string_view name;
        std::vector<PlacedFace> faces;
    };

    static glm::ivec2 copiesOf(const DxfRecord& insertion) {
        return glm::clamp(glm::ivec2(insertion.whole(70), insertion.whole(71)), 1, 0xFFFF);
    }

    /// Counts before anything is placed, since a few blocks that insert each other can make billions of faces.
    const Contents& contentsOf(const DxfBlock& block, std::uint32_t depth) {
        import_.checkNesting(depth);
        if (const auto known = contents_.find(&block); known != contents_.end())
            return known->second;
        Contents contents{facesOf(block, import_)};
        for (const DxfFace& face : contents.faces)
            contents.triangles += face.corners.size() - 2;
        for (const DxfRecord& entity : block.entities) {
            if (entity.type != "INSERT" || entity.whole(67) != 0)
                continue;
            const auto inner = file_.blocks.find(lowercase(entity.text(2)));
            if (inner == file_.blocks.end() || inner->second.isExternal) {
                import_.warnings.add(WarningKind::LeftOut, "blocks that are not in the file were left out",
                                     entity.text(2));
            } else if (const std::uint64_t each = contentsOf(inner->second, depth + 1).triangles; each > 0) {
                const glm::u64vec2 copies = copiesOf(entity);
                import_.checkTriangles(contents.triangles += copies.x * copies.y * each);
                contents.insertions.emplace_back(&entity, &inner->second);
            }
        }
        import_.checkTriangles(contents.triangles);
        return contents_[&block] = std::move(contents);
    }

    /// In a block, layer 0 stands for the layer of the insertion.
    static std::string_view shownLayerOf(const DxfRecord& entity, const Insertion& outer) {
        return entity.text(8).empty() || entity.text(8) == "0" ? outer.layer : entity.text(8);
    }

    [[nodiscard]] glm::vec3 colourOf(const DxfRecord& entity, std::string_view layer, const Insertion& outer) const {
        constexpr int kByBlock = 0;
        constexpr int kByLayer = 256;
        const bool byLayer = entity.text(420).empty() && entity.whole(62, kByLayer) == kByLayer;
        const auto found = byLayer ? file_.layers.find(lowercase(layer)) : file_.layers.end();
        const DxfRecord& source = found != file_.layers.end() ? found->second : entity;
        if (!source.text(420).empty())
            return glm::vec3((glm::ivec3(source.whole(420)) >> glm::ivec3(16, 8, 0)) & 255) / 255.0f;
        const int index = std::abs(source.whole(62, kByLayer));
        return index == kByBlock ? outer.colour : indexedColour(index);
    }

    void insert(const DxfBlock& block, const Insertion& outer) {
        const Contents& contents = contents_.at(&block);
        for (const DxfFace& face : contents.faces) {
            const auto [layer, fresh] = layerNumbers_.try_emplace(face.entity->text(8), layers_.size());
            if (fresh)
                layers_.push_back({layer->first});
            const glm::vec3 colour = colourOf(*face.coloured, shownLayerOf(*face.entity, outer), outer);
            layers_[layer->second].faces.push_back({count(positions_), count(face.corners), vertexColour(colour)});
            for (const glm::dvec3& corner : face.corners)
                positions_.push_back(transformed(outer.transform, corner));
        }
        for (const auto& [entity, inner] : contents.insertions) {
            const glm::dmat4 frame = glm::translate(outer.transform * glm::dmat4(frameOf(*entity)), entity->point(10));
            const glm::dmat4 turned = glm::rotate(frame, glm::radians(entity->number(50)), {0, 0, 1});
            const glm::dvec3 scale(entity->number(41, 1), entity->number(42, 1), entity->number(43, 1));
            const std::string_view layer = shownLayerOf(*entity, outer);
            const glm::ivec2 copies = copiesOf(*entity);
            for (int row = 0; row < copies.y; ++row) {
                for (int column = 0; column < copies.x; ++column) {
                    const glm::dvec3 shift(column * entity->number(44), row * entity->number(45), 0);
                    insert(*inner, {glm::translate(glm::scale(glm::translate(turned, shift), scale), -inner->base),
                                    layer, colourOf(*entity, layer, outer)});
                }
            }
        }
    }

    const DxfFile& file_;
    Import& import_;
    std::map<const DxfBlock*, Contents> contents_;
    std::vector<glm::dvec3> positions_;
    std::vector<Layer> layers_;
    std::map<std::string_view, std::size_t> layerNumbers_;
};

}  // namespace

void readDxf(Import& import) {
    const std::string text = decodeText(import.read(import.file));
    const DxfFile file = parseDxf(text, import);
    import.up = UpAxis::Z;
    // It is the unit for inserted blocks, and is often left at a template's default.
    constexpr std::array<const char*, 6> kInsertionUnits{nullptr, "in", "ft", nullptr, "mm", "cm"};
    if (file.unit > 0 && file.unit < std::ssize(kInsertionUnits))
        import.likelyUnit = kInsertionUnits[static_cast<std::size_t>(file.unit)];
    DxfReader(file, import).run();
    if (const std::vector<Warning> warnings = import.warnings.all(); import.objects.empty() && !warnings.empty())
        import.refuse(fmt::format("it holds no surfaces that can be read: {}", warnings[0].text));
}

}  // namespace hullwalk
