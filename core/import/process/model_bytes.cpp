#include "core/import/process/model_bytes.h"

#include "core/base/error.h"
#include "core/import/process/byte_stream.h"

namespace hullwalk {
namespace {

bool isWhole(const Mesh& mesh, const Model& model) {
    const auto fits = [&](std::size_t attributes) { return attributes == 0 || attributes == mesh.positions.size(); };
    return fits(mesh.normals.size()) && fits(mesh.uvs.size()) && fits(mesh.colours.size()) &&
           fits(mesh.secondUvs.size()) && std::ranges::all_of(mesh.surfaces, [&](const Surface& surface) {
               return surface.material < model.materials.size() &&
                      std::size_t{surface.firstTriangle} + surface.triangleCount <= mesh.triangles.size();
           });
}

bool isBool(const bool& flag) {
    return std::as_bytes(std::span(&flag, 1))[0] <= std::byte{1};
}

bool isWhole(const Material& material, const Model& model) {
    return material.alphaMode <= AlphaMode::Blend && isBool(material.oneSided) && isBool(material.backed) &&
           isBool(material.unlit) && std::ranges::all_of(mapsOf(material), [&](const TextureUse* map) {
               return (map->image == kNone || map->image < model.images.size()) &&
                      std::max(map->wrapU, map->wrapV) <= Wrap::Mirror && isBool(map->nearest) &&
                      isBool(map->secondUvs);
           });
}

bool isWhole(const Object& object, const Model& model) {
    return object.mesh < model.meshes.size() && (object.node == kNone || object.node < model.nodes.size()) &&
           (!object.role || (object.role->shape <= GivenShape::Triangles && isBool(object.role->isHidden)));
}

bool isWhole(const Node& node, const Model& model) {
    return (node.parent == kNone || node.parent < &node - model.nodes.data()) &&
           std::ranges::all_of(node.propertySets, [&](std::uint32_t set) { return set < model.propertySets.size(); });
}

bool isWhole(const BuildingStorey& storey, const Model& model) {
    return storey.node < model.nodes.size();
}

bool isWhole(const Space& space, const Model& model) {
    return space.node < model.nodes.size();
}

/// A reader that has overrun its memory may send anything.
bool isWhole(const Model& model) {
    const auto areWhole = [&](const auto& parts) {
        return std::ranges::all_of(parts, [&](const auto& part) { return isWhole(part, model); });
    };
    return areWhole(model.meshes) && areWhole(model.materials) && areWhole(model.objects) && areWhole(model.nodes) &&
           areWhole(model.storeys) && areWhole(model.spaces) &&
           std::ranges::all_of(model.images, [](const Image& image) {
               return std::min(image.width, image.height) > 0 &&
                      image.pixels.size() == 4 * static_cast<std::size_t>(std::int64_t{image.width} * image.height);
           });
}

}  // namespace

void writeModel(const Model& model, const ByteSink& sink) {
    ByteStream<ByteSink>{sink}.transfer(model);
}

MeshSizes sizesOf(const Mesh& mesh) {
    return {count(mesh.positions), count(mesh.normals), count(mesh.uvs), count(mesh.triangles)};
}

std::uint64_t MeshSizes::bytes() const {
    return sizeof(glm::vec3) * (std::uint64_t{positions} + normals + triangles) + sizeof(glm::vec2) * uvs;
}

Mesh roomFor(const MeshSizes& sizes) {
    Mesh mesh;
    reserveAndMap(mesh.positions, sizes.positions);
    reserveAndMap(mesh.normals, sizes.normals);
    reserveAndMap(mesh.uvs, sizes.uvs);
    reserveAndMap(mesh.triangles, sizes.triangles);
    return mesh;
}

Model readModel(const ByteSource& source, std::uint64_t mostBytes, std::vector<Mesh> room) {
    Model model;
    model.meshes = std::move(room);
    ByteStream<ByteSource>{source, mostBytes}.transfer(model);
    if (!isWhole(model))
        throw Error(kNotWhole);
    return model;
}

}  // namespace hullwalk
