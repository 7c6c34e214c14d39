#include "core/import/3mf/reader_3mf.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/unicode.h"
#include "core/import/3mf/property_groups.h"
#include "core/import/3mf/slicer_settings.h"
#include "core/import/common/file_text.h"
#include "core/import/common/units.h"

namespace hullwalk {
namespace {

/// One `.model` file of the package.
struct Part {
    Part(const std::filesystem::path& file, TextureLoader& textures, Import& import)
        : xml(import.read(file), "its part " + file.filename().string(), import),
          groups(childOf(xml.root(), "resources"), textures, import),
          unit(unitOfPrint(attributeOf(xml.root(), "unit"))) {
        for (const pugi::xml_node resource : childOf(xml.root(), "resources"))
            if (localName(resource.name()) == "object")
                objects.try_emplace(attributeOf(resource, "id"), resource);
    }

    XmlFile xml;
    PropertyGroups groups;
    double unit;
    std::map<std::string_view, pugi::xml_node> objects;
};

std::filesystem::path rootPartOf(Import& import) {
    if (const PackedFiles::File* file = import.packed.find(import.file / "_rels/.rels")) {
        const XmlFile relationships(import.read(file->path), "its list of parts", import);
        for (const pugi::xml_node one : relationships.root())
            if (attributeOf(one, "Type").ends_with("/3dmodel"))
                return attributeOf(one, "Target");
    }
    return "3D/3dmodel.model";
}

void checkExtensions(pugi::xml_node model, Import& import) {
    for (const std::string_view prefix : split(attributeOf(model, "requiredextensions"))) {
        const std::string_view name = model.attribute(fmt::format("xmlns:{}", prefix).c_str()).value();
        const auto is = [&](std::string_view word) { return name.find(word) != std::string_view::npos; };
        if (is("securecontent"))
            import.refuse("it is encrypted with 3MF's secure content extension; export it without that");
        if (!is("/material/") && !is("/production/"))
            import.warnings.add(WarningKind::LeftOut, "what these 3MF extensions add was left out", name);
    }
}

class Reader3mf {
public:
    explicit Reader3mf(Import& import)
        : import_(import), finder_(import), textures_(import, finder_), slicer_(import) {}

    void run() {
        Part& root = partAt(rootPartOf(import_));
        checkExtensions(root.xml.root(), import_);
        import_.unit = root.unit;
        (void)trianglesIn(childOf(root.xml.root(), "build"), root, 0);
        const std::uint32_t top = import_.addNode({"3MF"});
        for (const pugi::xml_node item : childOf(root.xml.root(), "build"))
            if (localName(item.name()) == "item")
                place(item, root, {.node = top, .item = attributeOf(item, "objectid")});
    }

private:
    /// Where a build item or a component stands.
    struct Place {
        glm::dmat4 transform{1};
        std::uint32_t node;
        std::uint32_t depth = 0;
        std::string_view item;  // the id of the build item's object
    };

    [[noreturn]] void damaged(const std::string& cause) const { import_.refuse(cause + "; export it again"); }

    Part& partAt(const std::filesystem::path& name) {
        const std::optional<std::filesystem::path> file = finder_.findInPackage(name.string());
        if (!file)
            damaged(fmt::format("it lacks its part {}", printable(name.string())));
        return parts_.try_emplace(*file, *file, textures_, import_).first->second;
    }

    [[nodiscard]] glm::dmat4 transformOf(pugi::xml_node use) const {
        const std::vector<double> numbers = numbersIn(attributeOf(use, "transform"));
        if (!numbers.empty() && numbers.size() != 12)
            damaged("a transform does not have twelve numbers");
        glm::dmat4 transform(1);
        for (int index = 0; index < std::ssize(numbers); ++index)
            transform[index / 3][index % 3] = numbers[static_cast<std::size_t>(index)];
        return transform;
    }

    /// The object that a build item or a component refers to, and the part that holds it.
    std::pair<pugi::xml_node, Part*> objectOf(pugi::xml_node use, Part& from) {
        const std::string_view path = attributeOf(use, "path");
        Part& part = path.empty() ? from : partAt(path);
        const std::string_view id = attributeOf(use, "objectid");
        const auto found = part.objects.find(id);
        if (found == part.objects.end())
            damaged(fmt::format("it refers to object \"{}\", which it does not have", printable(id.substr(0, 40))));
        return {found->second, &part};
    }

    /// Counts before anything is placed, since a few objects that hold each other twice can make billions.
    std::uint64_t trianglesIn(pugi::xml_node uses, Part& from, std::uint32_t depth) {
        std::uint64_t triangles = 0;
        for (const pugi::xml_node use : uses) {
            if (attributeOf(use, "objectid").empty())
                continue;
            import_.checkNesting(depth);
            const auto [object, part] = objectOf(use, from);
            if (!triangles_.contains(object)) {
                const pugi::xml_node own = childOf(childOf(object, "mesh"), "triangles");
                triangles_[object] = static_cast<std::uint64_t>(std::distance(own.begin(), own.end())) +
                                     trianglesIn(childOf(object, "components"), *part, depth + 1);
            }
            import_.checkTriangles(triangles += std::max<std::uint64_t>(1, triangles_[object]));
        }
        return triangles;
    }

    void place(pugi::xml_node use, Part& from, Place at) {
        import_.checkNesting(at.depth++);
        const auto [object, holder] = objectOf(use, from);
        Part& part = *holder;
        const std::string_view id = attributeOf(use, "objectid");
        const SlicerSettings::Entry& setting = slicer_.of(at.item, at.depth == 1 ? "" : id);
        const std::string numbered = fmt::format("Object_{}", id);
        std::string name(setting.name.empty() ? trimmed(attributeOf(object, "name")) : setting.name);
        name = name.empty() ? numbered : name;
        if (!setting.isPrinted) {
            import_.warnings.add(WarningKind::LeftOut, kSlicerVolumes, name);
            return;
        }
        at.transform *= transformOf(use) * glm::dmat4(glm::dmat3(part.unit / from.unit));
        at.node = import_.addNode({.name = name, .parent = at.node, .formerName = numbered});
        if (const pugi::xml_node mesh = childOf(object, "mesh")) {
            RawObject placed = meshOf(mesh, part, setting);
            placed.object = {.name = name, .mesh = placed.object.mesh, .node = at.node, .formerName = numbered};
            import_.place({placed.object, at.transform * placed.transform});
        }
        for (const pugi::xml_node component : childOf(object, "components"))
            if (localName(component.name()) == "component")
                place(component, part, at);
    }

    [[nodiscard]] std::vector<glm::dvec3> positionsOf(pugi::xml_node mesh) const {
        std::vector<glm::dvec3> positions;
        for (const pugi::xml_node vertex : childOf(mesh, "vertices")) {
            const auto along = [&](const char* axis) {
                const std::optional<double> value = parseFileNumber(trimmed(vertex.attribute(axis).value()));
                if (!value)
                    damaged(fmt::format("vertex {} of a mesh has no number for {}", positions.size(), axis));
                return *value;
            };
            if (localName(vertex.name()) == "vertex")
                positions.emplace_back(along("x"), along("y"), along("z"));
        }
        return positions;
    }

    /// With the transform from the mesh to its object.
    const RawObject& meshOf(pugi::xml_node mesh, Part& part, const SlicerSettings::Entry& setting) {
        const auto [known, fresh] = meshes_.try_emplace(mesh);
        if (!fresh)
            return known->second;
        if (!childOf(mesh, "beamlattice").empty())
            import_.warnings.add(WarningKind::LeftOut, "beam lattices were left out; export them as a mesh");
        const std::vector<glm::dvec3> positions = positionsOf(mesh);
        MeshBuilder builder(positions);
        std::uint32_t number = 0;
        for (const pugi::xml_node triangle : childOf(mesh, "triangles")) {
            if (localName(triangle.name()) != "triangle" || !setting.printsTriangle(number++))
                continue;
            std::array<MeshBuilder::Corner, 3> corners{{{triangle.attribute("v1").as_uint(kNone)},
                                                        {triangle.attribute("v2").as_uint(kNone)},
                                                        {triangle.attribute("v3").as_uint(kNone)}}};
            if (std::ranges::max(corners, {}, &MeshBuilder::Corner::position).position >= positions.size())
                damaged(fmt::format("triangle {} of a mesh uses a vertex that it does not have", number - 1));
            const std::uint32_t material = part.groups.paint(triangle, mesh.parent(), corners);
            builder.addFace(corners, material);
        }
        import_.meshes.push_back(builder.take());
        return known->second = {{.mesh = count(import_.meshes) - 1}, builder.transform()};
    }

    Import& import_;
    CompanionFinder finder_;
    TextureLoader textures_;
    SlicerSettings slicer_;
    std::map<std::filesystem::path, Part> parts_;
    std::map<pugi::xml_node, std::uint64_t> triangles_;
    std::map<pugi::xml_node, RawObject> meshes_;
};

}  // namespace

void read3mf(Import& import) {
    import.up = UpAxis::Z;
    import.declaresUp = true;
    Reader3mf(import).run();
}

}  // namespace hullwalk
