#include "core/io/model_bytes.h"

#include "core/base/error.h"

namespace hullwalk {
namespace {

template <class T, class Wanted>
concept Is = std::same_as<std::remove_const_t<T>, Wanted>;

/// The one list of each type's fields, for both directions.
template <class Stream, class T>
void transferFields(Stream& stream, T& item) {
    const auto all = [&](auto&... fields) { (stream.transfer(fields), ...); };
    if constexpr (Is<T, Mesh>)
        all(item.positions, item.normals, item.uvs, item.colours, item.triangles, item.surfaces);
    else if constexpr (Is<T, Image>)
        all(item.width, item.height, item.pixels);
    else if constexpr (Is<T, Object>)
        all(item.name, item.kind, item.storey, item.mesh, item.transform, item.node);
    else if constexpr (Is<T, Node>)
        all(item.name, item.kind, item.parent);
    else
        all(item.origin, item.unit, item.up, item.start, item.meshes, item.materials, item.images, item.objects,
            item.nodes, item.warnings);
}

template <class Move>
struct Stream {
    const Move& move;

    template <class T>
    void transfer(T& item) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            raw(std::span(&item, 1));
        } else if constexpr (std::ranges::range<T>) {
            std::uint64_t size = item.size();
            transfer(size);
            if constexpr (!std::is_const_v<T>)
                item.resize(size);
            if constexpr (std::is_trivially_copyable_v<typename T::value_type>)
                raw(std::span(item));
            else
                for (auto& element : item)
                    transfer(element);
        } else {
            transferFields(*this, item);
        }
    }

    template <class T>
    void raw(std::span<T> items) {
        if constexpr (std::is_same_v<Move, ByteSink>)
            move(std::as_bytes(items));
        else
            move(std::as_writable_bytes(items));
    }
};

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
    Stream<ByteSink>{sink}.transfer(model);
}

Model readModel(const ByteSource& source) {
    Model model;
    Stream<ByteSource>{source}.transfer(model);
    if (!isWhole(model))
        throw Error("it refers to parts that it does not have");
    return model;
}

}  // namespace hullwalk
