#include "core/import/ifc/ifc_reader.h"

#include <fmt/core.h>
#include <ifcpp/IFC4/EntityFactory.h>
#include <ifcpp/IFC4/include/IfcBuildingStorey.h>
#include <ifcpp/IFC4/include/IfcGloballyUniqueId.h>
#include <ifcpp/geometry/Carve/GeometryConverter.h>
#include <ifcpp/reader/ReaderSTEP.h>

#include <glm/ext/matrix_transform.hpp>

#include "core/base/text.h"
#include "core/files/archive.h"
#include "core/geometry/triangulate.h"
#include "core/import/common/file_text.h"
#include "core/import/ifc/repair_ifc.h"

namespace hullwalk {
namespace {

using Appearances = std::vector<std::shared_ptr<AppearanceData>>;

std::string nameOf(const IfcObjectDefinition& element) {
    std::string name;
    for (const wchar_t letter : element.m_Name ? element.m_Name->m_value : L"")
        appendUtf8(name, static_cast<char32_t>(letter));
    for (std::size_t quote = name.find("''"); quote != std::string::npos; quote = name.find("''", quote + 1))
        name.erase(quote, 1);
    return name;
}

/// Keeps only what is solid: no rooms, and no axes, footprints, boxes or clearances.
void keepBodies(IfcProduct& product) {
    constexpr std::array<std::string_view, 9> kNotSolid{
        "IfcSpace",          "IfcSpatialZone",      "IfcExternalSpatialElement", "IfcAnnotation", "IfcGrid",
        "IfcVirtualElement", "IfcDistributionPort", "IfcBuildingStorey",         "IfcBuilding"};
    if (std::ranges::count(kNotSolid, product.className()) > 0 ||
        std::string_view(product.className()).starts_with("IfcStructural"))
        product.m_Representation.reset();
    if (!product.m_Representation)
        return;
    const auto isCalled = [](const std::shared_ptr<IfcRepresentation>& shape,
                             std::initializer_list<std::wstring_view> names) {
        return shape &&
               std::ranges::count(
                   names, shape->m_RepresentationIdentifier ? shape->m_RepresentationIdentifier->m_value : L"") > 0;
    };
    std::vector<std::shared_ptr<IfcRepresentation>>& shapes = product.m_Representation->m_Representations;
    const bool hasBody = std::ranges::any_of(shapes, [&](const auto& shape) { return isCalled(shape, {L"Body"}); });
    std::erase_if(shapes, [&](const auto& shape) {
        return !shape || (hasBody ? !isCalled(shape, {L"Body"})
                                  : isCalled(shape, {L"Axis", L"FootPrint", L"Box", L"Annotation", L"Clearance",
                                                     L"Profile", L"Reference", L"CoG", L"Lighting", L"Plan"}));
    });
}

/// The whole that it is a part of, or else the storey or room that it stands in.
const IfcObjectDefinition* parentOf(const IfcObjectDefinition& element) {
    for (const std::weak_ptr<IfcRelAggregates>& link : element.m_Decomposes_inverse)
        if (const std::shared_ptr<IfcRelAggregates> whole = link.lock())
            return whole->m_RelatingObject.get();
    if (const auto* placed = dynamic_cast<const IfcElement*>(&element))
        for (const std::weak_ptr<IfcRelContainedInSpatialStructure>& link : placed->m_ContainedInStructure_inverse)
            if (const std::shared_ptr<IfcRelContainedInSpatialStructure> place = link.lock())
                return place->m_RelatingStructure.get();
    return nullptr;
}

/// For elements that have no style.
glm::vec4 usualColour(std::string_view kind) {
    const std::map<std::string_view, glm::vec4> colours{{"IfcWindow", {0.6f, 0.75f, 0.85f, 0.35f}},
                                                        {"IfcPlate", {0.6f, 0.75f, 0.85f, 0.35f}},
                                                        {"IfcDoor", {0.66f, 0.5f, 0.34f, 1}},
                                                        {"IfcSlab", {0.72f, 0.71f, 0.69f, 1}},
                                                        {"IfcRoof", {0.62f, 0.36f, 0.3f, 1}},
                                                        {"IfcSite", {0.5f, 0.6f, 0.4f, 1}},
                                                        {"IfcFurnishingElement", {0.76f, 0.65f, 0.5f, 1}}};
    const auto found = colours.find(kind);
    return found != colours.end() ? found->second : glm::vec4(0.88f, 0.87f, 0.84f, 1);
}

class IfcElements {
public:
    IfcElements(Import& import, std::map<int, std::string> classes) : import_(import), classes_(std::move(classes)) {}

    void add(const IfcProduct& product, ProductShapeData& shape) {
        Object object{.name = nameOf(product),
                      .kind = classOf(product),
                      .mesh = count(import_.meshes),
                      .node = nodeOf(&product, 0)};
        if (object.name.empty())
            object.name = fmt::format("{} #{}", object.kind, product.m_entity_id);
        for (std::uint32_t node = object.node; node != kNone && object.storey.empty();
             node = import_.nodes[node].parent)
            object.storey = import_.nodes[node].kind == "IfcBuildingStorey" ? import_.nodes[node].name : "";

        Mesh mesh;
        std::optional<glm::dvec3> origin;
        bool lost = shape.m_vec_representations.size() < product.m_Representation->m_Representations.size();
        for (const std::shared_ptr<RepresentationData>& body : shape.m_vec_representations) {
            for (const std::shared_ptr<ItemShapeData>& item : body->m_vec_item_data) {
                const Mesh part = meshOf(*item, origin);
                lost |= part.triangles.empty() && item->m_polylines.empty() && item->m_vec_text_literals.empty();
                appendSurface(
                    mesh, part,
                    materialFor({&item->m_vec_item_appearances, &body->m_vec_representation_appearances}, object.kind));
            }
        }
        if (lost || mesh.triangles.empty())
            import_.warnings.add(WarningKind::LeftOut,
                                 mesh.triangles.empty() ? "elements that could not be built"
                                                        : "elements that could be built only in part",
                                 fmt::format("{} (#{})", object.name, product.m_entity_id));
        import_.meshes.push_back(std::move(mesh));

        // IFC++ has made metres of everything; the import wants the file's own units.
        const carve::math::Matrix m = shape.getTransform();
        const glm::dmat4 placement(m._11, m._12, m._13, 0, m._21, m._22, m._23, 0, m._31, m._32, m._33, 0, m._41, m._42,
                                   m._43, 1);
        import_.place({std::move(object), glm::dmat4(glm::dmat3(1 / *import_.unit)) *
                                              glm::translate(placement, origin.value_or(glm::dvec3(0)))});
    }

private:
    std::string classOf(const IfcObjectDefinition& element) const {
        const auto found = classes_.find(element.m_entity_id);
        return found != classes_.end() ? found->second : element.className();
    }

    std::uint32_t nodeOf(const IfcObjectDefinition* element, std::uint32_t depth) {
        import_.checkNesting(depth);
        if (element == nullptr)
            return kNone;
        if (!nodes_.contains(element))
            nodes_[element] =
                import_.addNode({nameOf(*element), classOf(*element), nodeOf(parentOf(*element), depth + 1)});
        return nodes_[element];
    }

    /// Positions are relative to `origin`, which is the element's first vertex.
    static Mesh meshOf(const ItemShapeData& item, std::optional<glm::dvec3>& origin) {
        Mesh mesh;
        std::vector<std::uint32_t> corners;
        for (const auto* sets : {&item.m_meshsets, &item.m_meshsets_open}) {
            for (const std::shared_ptr<carve::mesh::MeshSet<3>>& set : *sets) {
                const std::uint32_t first = count(mesh.positions);
                for (const carve::mesh::Vertex<3>& vertex : set->vertex_storage) {
                    const glm::dvec3 position(vertex.v.x, vertex.v.y, vertex.v.z);
                    origin = origin.value_or(position);
                    mesh.positions.emplace_back(position - *origin);
                }
                for (auto face = set->faceBegin(); face != set->faceEnd(); ++face) {
                    corners.clear();
                    for (const carve::mesh::Edge<3>* edge = (*face)->edge; corners.size() < (*face)->n_edges;
                         edge = edge->next)
                        corners.push_back(first + static_cast<std::uint32_t>(edge->vert - set->vertex_storage.data()));
                    triangulate(corners, mesh.positions, mesh.triangles);
                }
            }
        }
        return mesh;
    }

    /// The first list that has a surface style decides.
    std::uint32_t materialFor(std::initializer_list<const Appearances*> lists, std::string_view kind) {
        std::optional<glm::vec4> styled;
        for (const Appearances* list : lists) {
            for (const std::shared_ptr<AppearanceData>& style : *list) {
                if (styled || !style || style->m_apply_to_geometry_type == AppearanceData::GEOM_TYPE_CURVE ||
                    style->m_apply_to_geometry_type == AppearanceData::GEOM_TYPE_TEXT)
                    continue;
                vec4 diffuse = style->m_color_diffuse;
                styled = {diffuse.r(), diffuse.g(), diffuse.b(),
                          style->m_set_transparent ? std::clamp(style->m_transparency, 0.15, 1.0) : 1};
            }
        }
        const glm::vec4 colour = styled.value_or(usualColour(kind));
        const auto [known, fresh] =
            materials_.try_emplace({colour.r, colour.g, colour.b, colour.a}, count(import_.materials));
        if (fresh)
            import_.materials.push_back({.baseColour = {linearFromSrgb(colour), colour.a},
                                         .alphaMode = colour.a < 0.99f ? AlphaMode::Blend : AlphaMode::Opaque});
        return known->second;
    }

    Import& import_;
    std::map<int, std::string> classes_;
    std::map<const IfcObjectDefinition*, std::uint32_t> nodes_;
    std::map<std::array<float, 4>, std::uint32_t> materials_;
};

void noteFailure(void* import, std::shared_ptr<StatusCallback::Message>
                                   message) {  // NOLINT(performance-unnecessary-value-param): IFC++'s signature
    const auto* element = dynamic_cast<const IfcProduct*>(message->m_entity);
    if (element != nullptr && message->m_message_type == StatusCallback::MESSAGE_TYPE_ERROR)
        static_cast<Import*>(import)->warnings.add(WarningKind::Inexact, "elements whose openings may not all be cut",
                                                   fmt::format("{} (#{})", nameOf(*element), element->m_entity_id));
}

std::string ifcText(Import& import) {
    std::optional<std::string> zipped = readFromArchive(import.file, ".ifc", import.limits.bytes + 1);
    if (zipped)
        import.admit(import.file, zipped->size());
    return decodeText(zipped ? std::move(*zipped) : import.read(import.file));
}

}  // namespace

void readIfc(Import& import) {
    std::map<int, std::string> classes;
    auto model = std::make_shared<BuildingModel>();
    {
        StepFile file(ifcText(import), import);
        if (!file.schema.starts_with("ifc"))
            import.refuse(fmt::format("its schema is \"{}\", not IFC; export it as IFC or as a mesh", file.schema));
        classes = repairIfc(file, [](const std::string& type) {
            return std::unique_ptr<BuildingEntity>(EntityFactory::createEntityObject(type)) != nullptr;
        });
        std::string text = file.text();
        ReaderSTEP().loadModelFromString(text, model);
    }
    import.unit = model->getUnitConverter()->getLengthInMeterFactor();
    import.up = UpAxis::Z;
    if (!(*import.unit > 0))
        import.refuse("its unit of length is not positive; export it again");
    for (const auto& [id, entity] : model->getMapIfcEntities())
        if (auto* product = dynamic_cast<IfcProduct*>(entity.get()))
            keepBodies(*product);

    GeometryConverter converter(model);
    converter.setMessageCallBack(&import, noteFailure);
    converter.convertGeometry();
    IfcElements elements(import, std::move(classes));
    for (const auto& [id, shape] : converter.getShapeInputData()) {
        const auto* product = dynamic_cast<const IfcProduct*>(shape->m_ifc_object_definition.lock().get());
        if (product != nullptr && product->m_Representation && !product->m_Representation->m_Representations.empty())
            elements.add(*product, *shape);
    }
}

}  // namespace hullwalk
