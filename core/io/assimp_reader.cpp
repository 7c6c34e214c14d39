#include "core/io/assimp_reader.h"

#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <assimp/Importer.hpp>

#include "core/geometry/triangulate.h"
#include "core/io/assimp_materials.h"

namespace hullwalk {
namespace {

glm::vec3 vectorOf(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

glm::dmat4 matrixOf(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

Mesh meshOf(const aiMesh& source) {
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
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        triangulate({face.mIndices, face.mNumIndices}, mesh.positions, mesh.triangles);
    return mesh;
}

/// Makes one object of each node that has meshes. Nodes with the same meshes become instances.
class NodeReader {
public:
    NodeReader(const aiScene& scene, Import& import) : scene_(scene), import_(import) {}

    void read(const aiNode& node, const glm::dmat4& transform, std::uint32_t depth) {
        import_.checkNesting(depth);
        if (node.mNumMeshes > 0)
            import_.place(
                {{.name = node.mName.C_Str(), .mesh = meshFor({node.mMeshes, node.mMeshes + node.mNumMeshes})},
                 transform});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            read(*child, transform * matrixOf(child->mTransformation), depth + 1);
    }

private:
    std::uint32_t meshFor(const std::vector<unsigned>& parts) {
        const auto [known, fresh] = meshes_.try_emplace(parts, count(import_.meshes));
        if (fresh) {
            Mesh& mesh = import_.meshes.emplace_back();
            for (const unsigned part : parts)
                appendSurface(mesh, meshOf(*scene_.mMeshes[part]), scene_.mMeshes[part]->mMaterialIndex);
        }
        return known->second;
    }

    const aiScene& scene_;
    Import& import_;
    std::map<std::vector<unsigned>, std::uint32_t> meshes_;
};

}  // namespace

void readWithAssimp(Import& import) {
    Assimp::Importer importer;
    const aiScene* scene = importer.ReadFile(import.file.string(), aiProcess_ValidateDataStructure);
    if (scene == nullptr || scene->mRootNode == nullptr)
        import.refuse(importer.GetErrorString());
    CompanionFinder finder(import.file);
    readAssimpMaterials(*scene, import, finder);
    NodeReader(*scene, import).read(*scene->mRootNode, matrixOf(scene->mRootNode->mTransformation), 0);
}

bool assimpKnows(const std::string& extension) {
    static const Assimp::Importer kImporter;
    return kImporter.IsExtensionSupported(extension);
}

}  // namespace hullwalk
