#include "core/export/export_unreal.h"

#include <assimp/scene.h>

#include <assimp/Exporter.hpp>

#include <map>
#include "core/export/hull_meshes.h"

namespace hullwalk {
namespace {

constexpr float kCentimetres = 100;

/// Assimp frees what it is given by `delete`, so each list is a bare array.
template <class T>
T** released(std::vector<std::unique_ptr<T>>& items, unsigned& size) {
    T** list = new T*[items.size()];
    size = count(items);
    std::ranges::transform(items, list, [](std::unique_ptr<T>& item) { return item.release(); });
    return list;
}

class FbxBuilder {
public:
    explicit FbxBuilder(glm::vec3 origin) : origin_(kCentimetres * origin) {}

    /// One node with one mesh, in the colour of its first surface.
    void add(const std::string& name, const Mesh& mesh, const glm::mat4& transform,
             std::span<const Material> materials) {
        aiNode& node = *nodes_.emplace_back(std::make_unique<aiNode>(name));
        aiMatrix4x4::Translation({origin_.x, origin_.y, origin_.z}, node.mTransformation);
        // Assimp would give each further surface a node of its own, which Unreal takes for another mesh.
        node.mMeshes = new unsigned[1]{count(meshes_)};
        node.mNumMeshes = 1;

        aiMesh& out = *meshes_.emplace_back(std::make_unique<aiMesh>());
        out.mName = name;
        out.mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
        out.mMaterialIndex = materialFor(materials[mesh.surfaces[0].material]);
        out.mNumVertices = count(mesh.positions);
        out.mVertices = new aiVector3D[out.mNumVertices];
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const glm::vec3 point = kCentimetres * transformed(transform, mesh.positions[vertex]);
            out.mVertices[vertex] = {point.x, point.y, point.z};
        }
        if (!mesh.uvs.empty()) {
            out.mNumUVComponents[0] = 2;
            out.mTextureCoords[0] = new aiVector3D[out.mNumVertices];
            std::ranges::transform(mesh.uvs, out.mTextureCoords[0],
                                   [](glm::vec2 uv) { return aiVector3D(uv.x, 1 - uv.y, 0); });
        }
        const bool mirrored = glm::determinant(transform) < 0;
        out.mNumFaces = count(mesh.triangles);
        out.mFaces = new aiFace[out.mNumFaces];
        for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
            const glm::uvec3 corners = mesh.triangles[face];
            out.mFaces[face].mNumIndices = 3;
            out.mFaces[face].mIndices =
                new unsigned[3]{corners.x, corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]};
        }
    }

    std::string finish() {
        aiScene scene;
        scene.mRootNode = new aiNode("RootNode");
        for (const std::unique_ptr<aiNode>& node : nodes_)
            node->mParent = scene.mRootNode;
        scene.mRootNode->mChildren = released(nodes_, scene.mRootNode->mNumChildren);
        scene.mMeshes = released(meshes_, scene.mNumMeshes);
        scene.mMaterials = released(materials_, scene.mNumMaterials);
        Assimp::Exporter exporter;
        // Text, since the binary FBX of Assimp 5.2 lacks the records that end its blocks, and cannot be read.
        const aiExportDataBlob* blob = exporter.ExportToBlob(&scene, "fbxa");
        if (blob == nullptr)
            throw Error(std::string("Assimp cannot write the FBX: ") + exporter.GetErrorString());
        return {static_cast<const char*>(blob->data), blob->size};
    }

private:
    unsigned materialFor(const Material& material) {
        const auto [entry, isNew] = known_.try_emplace(&material, count(materials_));
        if (isNew) {
            const aiString name("material_" + std::to_string(materials_.size()));
            const aiColor3D colour(material.baseColour.r, material.baseColour.g, material.baseColour.b);
            aiMaterial& out = *materials_.emplace_back(std::make_unique<aiMaterial>());
            out.AddProperty(&name, AI_MATKEY_NAME);
            out.AddProperty(&colour, 1, AI_MATKEY_COLOR_DIFFUSE);
        }
        return entry->second;
    }

    glm::vec3 origin_;
    std::vector<std::unique_ptr<aiNode>> nodes_;
    std::vector<std::unique_ptr<aiMesh>> meshes_;
    std::vector<std::unique_ptr<aiMaterial>> materials_;
    std::map<const Material*, unsigned> known_;
};

}  // namespace

std::string encodeForUnreal(const Scene& scene, std::span<const ObjectHull> hulls) {
    FbxBuilder builder(scene.toWorld({}));
    const std::vector<std::string> names = safeNames(scene, false);
    for (std::size_t index = 0; index < names.size(); ++index)
        if (const SceneObject& object = scene.objects()[index]; !object.collider && !object.mesh->triangles.empty())
            builder.add(names[index], *object.mesh, object.transform, object.model->materials);
    const std::vector<std::string> numbered = numberedNames(hulls, names);
    const std::array plain{Material()};
    for (std::size_t index = 0; index < hulls.size(); ++index)
        builder.add("UCX_" + numbered[index], meshOfHull(hulls[index].hull), glm::mat4(1), plain);
    return builder.finish();
}

}  // namespace hullwalk
