#include "core/import/assimp/assimp_reader.h"

#include <assimp/config.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>

#include "core/base/text.h"
#include "core/files/unicode.h"
#include "core/geometry/triangulate.h"
#include "core/import/assimp/assimp_files.h"
#include "core/import/assimp/assimp_frame.h"
#include "core/import/assimp/assimp_materials.h"
#include "core/import/assimp/assimp_text.h"
#include "core/import/assimp/collada_holes.h"

namespace hullwalk {
namespace {

glm::vec3 vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

glm::dmat4 matrixOf(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

Mesh meshOf(const aiMesh& source, Import& import) {
    import.checkTriangles(source.mNumFaces);
    Mesh mesh;
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.positions.push_back(vectorOf(source.mVertices[vertex]));
        if (source.HasNormals())
            mesh.normals.push_back(vectorOf(source.mNormals[vertex]));
        if (source.HasTextureCoords(0))
            mesh.uvs.emplace_back(source.mTextureCoords[0][vertex].x, 1 - source.mTextureCoords[0][vertex].y);
        if (source.HasVertexColors(0)) {
            const aiColor4D& colour = source.mColors[0][vertex];
            mesh.colours.emplace_back(glm::clamp(glm::vec4(colour.r, colour.g, colour.b, 1), 0.0f, 1.0f) * 255.0f +
                                      0.5f);
        }
    }
    // Assimp's own triangulation fills the gaps of concave faces.
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        const std::span<const unsigned> corners(face.mIndices, face.mNumIndices);
        if (corners.size() < 3)
            import.warnings.add(WarningKind::LeftOut, kLinesLeftOut);
        else if (*std::ranges::max_element(corners) >= source.mNumVertices)
            import.refuse("a face uses a vertex that the file does not have; export it again");
        triangulate(corners, mesh.positions, mesh.triangles);
    }
    return mesh;
}

/// Makes one object of each node that has meshes. Nodes with the same meshes become instances.
class NodeReader {
public:
    NodeReader(const aiScene& scene, Import& import) : scene_(scene), import_(import) {}

    void read(const aiNode& node, const glm::dmat4& transform, std::uint32_t parent, std::uint32_t depth) {
        import_.checkNesting(depth);
        const std::string name = node.mName.C_Str();
        const std::uint32_t self = import_.addNode({name, "", parent});
        if (node.mNumMeshes > 0)
            import_.place(
                {{.name = name, .mesh = meshFor({node.mMeshes, node.mMeshes + node.mNumMeshes}), .node = self},
                 transform});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            read(*child, transform * matrixOf(child->mTransformation), self, depth + 1);
    }

private:
    std::uint32_t meshFor(const std::vector<unsigned>& parts) {
        const auto [known, fresh] = meshes_.try_emplace(parts, count(import_.meshes));
        if (fresh) {
            Mesh& mesh = import_.meshes.emplace_back();
            for (const unsigned part : parts) {
                if (part >= scene_.mNumMeshes)
                    import_.refuse("a node uses a mesh that the file does not have; export it again");
                const aiMesh& source = *scene_.mMeshes[part];
                appendSurface(mesh, meshOf(source, import_), std::min(source.mMaterialIndex, scene_.mNumMaterials));
            }
        }
        return known->second;
    }

    const aiScene& scene_;
    Import& import_;
    std::map<std::vector<unsigned>, std::uint32_t> meshes_;
};

}  // namespace

void readWithAssimp(Import& import) {
    CompanionFinder finder(import);
    import.onlyFloats = true;
    std::string bytes = tidiedForAssimp(import.read(import.file));
    if (import.format == ".dae")
        bytes = withHolesTriangulated(std::move(bytes), import);
    const std::string name = import.file.stem().string() + import.format;
    Assimp::Importer importer;
    importer.SetIOHandler(new AssimpFiles(name, bytes, import, finder));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    // Its validation is left off: it refuses models over faults in cameras and animations, which we do not use.
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene == nullptr && !assimpKnows(import.format))
        import.refuse("it is in no format that can be read; export it as glTF, IFC, OBJ or FBX");
    if (scene == nullptr || scene->mRootNode == nullptr)
        import.refuse(
            fmt::format("it is damaged or not supported ({}); export it again, or in another format",
                        trimmed(printable(std::string_view(importer.GetErrorString()).substr(0, 300)), " .")));
    readAssimpMaterials(*scene, import, finder);
    import.materials.emplace_back();
    const glm::dmat4 root = takeUnitAndAxis(*scene, matrixOf(scene->mRootNode->mTransformation), import);
    NodeReader(*scene, import).read(*scene->mRootNode, root, kNone, 0);
}

bool assimpKnows(const std::string& extension) {
    return Assimp::Importer().IsExtensionSupported(extension);
}

}  // namespace hullwalk
