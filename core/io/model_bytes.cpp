#include "core/io/model_bytes.h"

#include "core/base/error.h"
#include "core/io/byte_stream.h"

namespace hullwalk {
namespace {

bool isWhole(const Mesh& mesh, const Model& model) {
    const auto fits = [&](std::size_t attributes) { return attributes == 0 || attributes == mesh.positions.size(); };
    return fits(mesh.normals.size()) && fits(mesh.uvs.size()) && fits(mesh.colours.size()) &&
           std::ranges::all_of(mesh.positions, isFinite<float>) &&
           std::ranges::all_of(mesh.triangles, [&](glm::uvec3 t) { return largest(t) < mesh.positions.size(); }) &&
           std::ranges::all_of(mesh.surfaces, [&](const Surface& surface) {
               return surface.material < model.materials.size() &&
                      std::size_t{surface.firstTriangle} + surface.triangleCount <= mesh.triangles.size();
           });
}

/// A reader that has overrun its memory may send anything.
bool isWhole(const Model& model) {
    const auto hasImage = [&](const TextureUse* map) {
        return map->image == kNone || map->image < model.images.size();
    };
    return std::ranges::all_of(model.meshes, [&](const Mesh& mesh) { return isWhole(mesh, model); }) &&
           std::ranges::all_of(
               model.materials,
               [&](const Material& material) { return std::ranges::all_of(mapsOf(material), hasImage); }) &&
           std::ranges::all_of(model.objects,
                               [&](const Object& object) { return object.mesh < model.meshes.size(); }) &&
           std::ranges::all_of(model.images, [](const Image& image) {
               return std::ssize(image.pixels) == std::ptrdiff_t{4} * image.width * image.height;
           });
}

}  // namespace

void writeModel(const Model& model, const ByteSink& sink) {
    ByteStream<ByteSink>{sink}.transfer(model);
}

Model readModel(const ByteSource& source, std::uint64_t mostBytes) {
    Model model;
    ByteStream<ByteSource>{source, mostBytes}.transfer(model);
    if (!isWhole(model))
        throw Error("it refers to parts that it does not have");
    return model;
}

}  // namespace hullwalk
