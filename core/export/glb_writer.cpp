#include "core/export/glb_writer.h"

#include <nlohmann/json.hpp>

#include "core/files/images.h"

namespace hullwalk {
namespace {

using GlbJson = nlohmann::json;

constexpr int kIndexComponent = 5125;
constexpr int kFloatComponent = 5126;

template <class Items>
std::string_view rawBytes(const Items& items) {
    return {reinterpret_cast<const char*>(items.data()), std::span(items).size_bytes()};
}

std::string chunk(std::string_view type, std::string data, char padding) {
    data.resize((data.size() + 3) / 4 * 4, padding);
    return std::string(rawBytes(std::array{count(data)})).append(type).append(data);
}

class GlbWriter {
public:
    void add(const Mesh& mesh) {
        const Box box = boundsOf(mesh.positions);
        GlbJson attributes{{"POSITION", accessor(mesh.positions, "VEC3", kFloatComponent,
                                                 {{"min", {box.low.x, box.low.y, box.low.z}},
                                                  {"max", {box.high.x, box.high.y, box.high.z}}})}};
        if (!mesh.normals.empty())
            attributes["NORMAL"] = accessor(mesh.normals, "VEC3", kFloatComponent);
        if (!mesh.uvs.empty())
            attributes["TEXCOORD_0"] = accessor(mesh.uvs, "VEC2", kFloatComponent);
        GlbJson primitives;
        for (const Surface& surface : mesh.surfaces) {
            const std::span indices(&mesh.triangles[surface.firstTriangle].x, std::size_t{3} * surface.triangleCount);
            primitives.push_back({{"attributes", attributes},
                                  {"indices", accessor(indices, "SCALAR", kIndexComponent)},
                                  {"material", surface.material}});
        }
        json_["meshes"].push_back({{"primitives", primitives}});
    }

    void add(const Image& image) {
        json_["textures"].push_back({{"source", json_["images"].size()}});
        json_["images"].push_back({{"bufferView", view(encodePng(image))}, {"mimeType", "image/png"}});
    }

    void add(const Material& material) {
        const glm::vec4 colour = material.baseColour;
        GlbJson pbr{{"baseColorFactor", {colour.r, colour.g, colour.b, colour.a}},
                    {"metallicFactor", material.metallic},
                    {"roughnessFactor", material.roughness}};
        if (material.baseColourMap.image != kNone)
            pbr["baseColorTexture"] = {{"index", material.baseColourMap.image}};
        json_["materials"].push_back(
            {{"pbrMetallicRoughness", pbr},
             {"emissiveFactor", {material.emissive.r, material.emissive.g, material.emissive.b}},
             {"doubleSided", true},
             {"alphaMode", colour.a < 1 ? "BLEND" : "OPAQUE"}});
    }

    void add(const Object& object, glm::dvec3 origin) {
        glm::dmat4 transform = object.transform;
        transform[3] += glm::dvec4(origin, 0);
        json_["scenes"][0]["nodes"].push_back(json_["nodes"].size());
        json_["nodes"].push_back({{"name", object.name},
                                  {"mesh", object.mesh},
                                  {"matrix", std::vector(&transform[0].x, &transform[0].x + 16)}});
    }

    std::string finish() {
        json_["buffers"].push_back({{"byteLength", data_.size()}});
        const std::string body = chunk("JSON", json_.dump(), ' ') + chunk({"BIN\0", 4}, data_, '\0');
        return std::string("glTF").append(rawBytes(std::array{2U, 12 + count(body)})).append(body);
    }

private:
    std::size_t view(std::string_view bytes) {
        data_.resize((data_.size() + 3) / 4 * 4);
        json_["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", data_.size()}, {"byteLength", bytes.size()}});
        data_ += bytes;
        return json_["bufferViews"].size() - 1;
    }

    template <class Items>
    std::size_t accessor(const Items& items, const char* type, int component, GlbJson more = GlbJson::object()) {
        more.update({{"bufferView", view(rawBytes(items))},
                     {"count", items.size()},
                     {"type", type},
                     {"componentType", component}});
        json_["accessors"].push_back(std::move(more));
        return json_["accessors"].size() - 1;
    }

    GlbJson json_{{"asset", {{"version", "2.0"}, {"generator", "hullwalk"}}}, {"scene", 0}};
    std::string data_;
};

}  // namespace

std::string encodeGlb(const Model& model) {
    GlbWriter writer;
    const auto addAll = [&](const auto& items) {
        for (const auto& item : items)
            writer.add(item);
    };
    addAll(model.meshes);
    addAll(model.images);
    addAll(model.materials);
    for (const Object& object : model.objects)
        writer.add(object, model.origin);
    return writer.finish();
}

}  // namespace hullwalk
