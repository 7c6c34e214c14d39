#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>
#include <webp/encode.h>
#include "core/files/images.h"
#include "core/scene/object_key.h"
#include "tests/support/checks.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

using Json = nlohmann::json;

/// Appends the bytes to the buffer as a new view, and returns its index.
std::size_t addView(Json& gltf, std::string& buffer, const std::string& bytes) {
    buffer.resize((buffer.size() + 3) / 4 * 4);
    gltf["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
    buffer += bytes;
    return gltf["bufferViews"].size() - 1;
}

}  // namespace

TEST_CASE("glTF positions may be packed in any way", "[io]") {
    Json gltf = sampleGltf();
    std::string buffer = sampleGltfBuffer();
    const auto* corners = reinterpret_cast<const glm::vec3*>(buffer.data());
    const std::array<glm::vec3, 4> c{corners[0], corners[1], corners[2], corners[3]};
    SECTION("quantised") {
        const std::size_t view = addView(
            gltf, buffer, bytesOf(std::array<std::int16_t, 16>{6, 1, -4, 0, 16, 1, -4, 0, 16, 8, -4, 0, 6, 8, -4, 0}));
        gltf["bufferViews"][view]["byteStride"] = 8;
        gltf["accessors"][0].update({{"bufferView", view}, {"componentType", 5122}, {"normalized", true}});
        gltf["nodes"][0]["scale"] = {32767 / 4.0, 32767 / 4.0, 32767 / 4.0};
        gltf["extensionsRequired"] = {"KHR_mesh_quantization"};
    }
    SECTION("sparse") {
        gltf["accessors"][0].erase("bufferView");
        gltf["accessors"][0]["sparse"] = {
            {"count", 4},
            {"values", {{"bufferView", 0}}},
            {"indices", {{"componentType", 5121}, {"bufferView", addView(gltf, buffer, {0, 1, 2, 3})}}}};
    }
    SECTION("meshopt") {
        std::string packed(meshopt_encodeVertexBufferBound(4, 12), '\0');
        packed.resize(meshopt_encodeVertexBuffer(reinterpret_cast<unsigned char*>(packed.data()), packed.size(),
                                                 c.data(), 4, 12));
        const std::size_t view = addView(gltf, buffer, packed);
        Json extension = gltf["bufferViews"][view];
        extension.update({{"byteStride", 12}, {"count", 4}, {"mode", "ATTRIBUTES"}});
        gltf["bufferViews"][view] = {
            {"buffer", 1},
            {"byteLength", 48},
            {"extensions", {{GENERATE("EXT_meshopt_compression", "KHR_meshopt_compression"), extension}}}};
        gltf["buffers"].push_back({{"byteLength", 48}});
        gltf["accessors"][0]["bufferView"] = view;
    }
    SECTION("Draco") {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(2);
        const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        for (const unsigned face : {0U, 1U})
            builder.SetAttributeValuesForFace(id, draco::FaceIndex(face), &c[0], &c[face + 1], &c[face + 2]);
        draco::EncoderBuffer packed;
        REQUIRE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());
        const Json extension{{"bufferView", addView(gltf, buffer, {packed.data(), packed.size()})},
                             {"attributes", {{"POSITION", 0}}}};
        gltf["meshes"][0]["primitives"][0] = {{"attributes", {{"POSITION", 0}}},
                                              {"extensions", {{"KHR_draco_mesh_compression", extension}}}};
        gltf["accessors"][0].erase("bufferView");
    }
    checkIsSample(loadBytes("a.glb", packGlb(gltf, buffer)));
}

TEST_CASE("a glTF buffer is found under an escaped name, and only where a buffer may be", "[io]") {
    const Sandbox sandbox;
    sandbox.write("model/My Data.BIN", sampleGltfBuffer());
    sandbox.write("diary.txt", sampleGltfBuffer());
    const auto load = [&](const char* uri) {
        return loadBytes("model/a.gltf", "\xEF\xBB\xBF" + replaced(sampleGltf().dump(), "data.bin", uri), {}, sandbox);
    };
    checkIsSample(load("my%20data.bin"));
    CHECK_THROWS_WITH(load("../diary.txt"), says("neither a .bin file nor in the model's folder"));
    CHECK_THROWS_WITH(load("https://example.invalid/x.bin"), says("is missing"));
}

TEST_CASE("GPU instances become objects of one mesh", "[io]") {
    Json gltf = sampleGltf();
    std::string buffer = sampleGltfBuffer();
    const std::size_t view = addView(gltf, buffer, bytesOf(glm::vec3(1), glm::vec3(-1, 1, 1), glm::vec3(1, 3, 1)));
    gltf["accessors"].push_back({{"bufferView", view}, {"componentType", 5126}, {"count", 3}, {"type", "VEC3"}});
    gltf["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] = 2;
    const Model model = loadBytes("a.glb", packGlb(gltf, buffer));
    CHECK(model.meshes.size() == 1);
    CHECK(model.objects.size() == 3);
    CHECK(Scene(model).bounds().low == near({-4, 0.25, -1}, 1e-5));
    CHECK(Scene(model).bounds().high == near({4, 6, -1}, 1e-5));
}

TEST_CASE("a skinned mesh follows its joints, and not its own node", "[io]") {
    Json gltf = sampleGltf();
    std::string buffer = sampleGltfBuffer();
    const auto addAccessor = [&](const std::string& bytes, int items, const char* type) {
        gltf["accessors"].push_back(
            {{"bufferView", addView(gltf, buffer, bytes)}, {"componentType", 5126}, {"count", items}, {"type", type}});
        return gltf["accessors"].size() - 1;
    };
    const glm::vec4 joints(0, 1, 0, 0);
    const glm::vec4 first(1, 0, 0, 0);
    const glm::vec4 both(0.5f, 0.5f, 0, 0);
    const glm::mat4 bind(glm::mat3(100));
    const std::size_t jointList = addAccessor(bytesOf(joints, joints, joints, joints), 4, "VEC4");
    const std::size_t weightList = addAccessor(bytesOf(first, first, both, both), 4, "VEC4");
    const std::size_t bindList = addAccessor(bytesOf(bind, bind), 2, "MAT4");
    gltf["meshes"][0]["primitives"][0]["attributes"].update({{"JOINTS_0", jointList}, {"WEIGHTS_0", weightList}});
    gltf["skins"] = {{{"joints", {2, 3}}, {"inverseBindMatrices", bindList}}};
    gltf["nodes"] = Json::parse(R"([{"children": [1, 2], "scale": [0.01, 0.01, 0.01], "translation": [10, 0, 0]},
        {"mesh": 0, "skin": 0, "translation": [0, 0, 900]}, {"children": [3]}, {"translation": [0, 200, 0]}])");
    const Scene scene(loadBytes("a.glb", packGlb(gltf, buffer)));
    CHECK(scene.bounds().low == near({11.5, 0.25, -1}, 1e-5));
    CHECK(scene.bounds().high == near({14, 3, -1}, 1e-5));
}

TEST_CASE("a node's morph weights replace its mesh's", "[io]") {
    Json gltf = sampleGltf();
    gltf["meshes"][0]["primitives"][0]["targets"] = {{{"POSITION", 0}}};
    gltf["meshes"][0]["weights"] = {1};
    gltf["nodes"] = Json::parse(R"([{"mesh": 0, "children": [1]}, {"mesh": 0, "weights": [2]}])");
    const Scene scene(loadBytes("a.glb", packGlb(gltf, sampleGltfBuffer())));
    CHECK(scene.objects()[0].bounds.high == near(2.0 * kSampleHigh, 1e-5));
    CHECK(scene.objects()[1].bounds.high == near(3.0 * kSampleHigh, 1e-5));
}

TEST_CASE("an invisible node is left out with its children, and saved rules still count it", "[io]") {
    Json gltf = sampleGltf();
    gltf["scenes"][0]["nodes"] = {0, 2};
    gltf["nodes"] = Json::parse(
        R"([{"children": [1], "translation": [90, 0, 0], "extensions": {"KHR_node_visibility": {"visible": false}}},
        {"mesh": 0, "name": "Gate"}, {"mesh": 0, "name": "Gate"}])");
    const Model model = loadBytes("a.glb", packGlb(gltf, sampleGltfBuffer()));
    checkIsSample(model);
    CHECK(findObject(Scene(model), {"Gate", 1}) == 0);
    CHECK(findObject(Scene(model), {"Gate", 0}) == kNone);
}

TEST_CASE("a glTF material keeps its filters, strengths and both sets of texture coordinates", "[io]") {
    Json gltf = sampleGltf();
    std::string buffer = sampleGltfBuffer();
    gltf["images"][0]["bufferView"] = addView(gltf, buffer, encodePng({1, 1, {1, 2, 3, 255}}));
    gltf["meshes"][0]["primitives"][0]["material"] = 0;
    gltf["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_3"] = 0;
    gltf.update(
        Json::parse(R"({"textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728}], "materials": [{
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}, "normalTexture": {"index": 0, "scale": 0.5},
        "occlusionTexture": {"index": 0, "texCoord": 3, "strength": 0.25}, "extensions": {"KHR_materials_unlit": {},
        "KHR_materials_transmission": {"transmissionFactor": 1, "transmissionTexture": {"index": 0}}}}]})"));
    const Model model = loadBytes("a.glb", packGlb(gltf, buffer));
    const Material& material = model.materials[0];
    CHECK((material.unlit && material.baseColourMap.nearest && material.transmissionMap.image == 0));
    CHECK((material.occlusionMap.secondUvs && !material.normalMap.secondUvs));
    CHECK((material.normalScale == 0.5f && material.occlusionStrength == 0.25f));
    CHECK(model.meshes[0].secondUvs.at(2) == glm::vec2(4, 2));
}

TEST_CASE("a WebP texture is read with its transform, within the limit on size", "[io]") {
    Json gltf = sampleGltf();
    std::string buffer = sampleGltfBuffer();
    const std::vector<std::uint8_t> pixels{1, 2, 3, 255, 4, 5, 6, 255};
    std::uint8_t* webp = nullptr;
    const std::size_t size = WebPEncodeLosslessRGBA(pixels.data(), 2, 1, 8, &webp);
    gltf["images"][0]["bufferView"] = addView(gltf, buffer, {reinterpret_cast<const char*>(webp), size});
    WebPFree(webp);
    gltf["textures"][0]["extensions"]["EXT_texture_webp"]["source"] = 0;
    gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = {
        {"index", 0},
        {"extensions", {{"KHR_texture_transform", {{"offset", {0.5, 0}}, {"rotation", kPi / 2}, {"scale", {2, 1}}}}}}};
    const Model model = loadBytes("a.glb", packGlb(gltf, buffer));
    CHECK(model.images.at(0).pixels == pixels);
    CHECK(model.materials[0].baseColourMap.transform * glm::vec3(1, 0, 1) == near({0.5, -2, 1}, 1e-5));
    CHECK_THAT(allWarnings(loadBytes("a.glb", packGlb(gltf, buffer), {.limits = {.textureSide = 1}})),
               says("--max-texture"));
}

TEST_CASE("a glTF file that cannot be honoured says why", "[io]") {
    const auto load = [](const char* patch) {
        Json gltf = sampleGltf();
        gltf.merge_patch(Json::parse(patch));
        return loadBytes("a.glb", packGlb(gltf, sampleGltfBuffer()));
    };
    CHECK_THROWS_WITH(load(R"({"extensionsRequired": ["ACME_voxels"]})"), says("requires the extension ACME_voxels"));
    CHECK_THAT(allWarnings(load(R"({"extensionsRequired": ["KHR_materials_sheen"]})")), says("KHR_materials_sheen"));
    CHECK_THAT(allWarnings(load(R"({"extensionsUsed": ["KHR_lights_punctual"], "animations": [{}]})")),
               says("ignored: KHR_lights_punctual") && says("animations"));
    CHECK_THROWS_WITH(
        load(
            R"({"bufferViews": [{"buffer": 0, "extensions": {"KHR_meshopt_compression": {"buffer": 0, "filter": "COLOR"}}}], "buffers": [{}]})"),
        says("colour filter, which are not supported"));
    CHECK_THROWS_WITH(load(R"({"nodes": [{"mesh": 0, "children": [0]}]})"), says("its own ancestor"));
    CHECK_THROWS_WITH(load(R"({"nodes": [{"mesh": 3}]})"), says("meshes that it does not have"));
    CHECK_THROWS_WITH(
        load(R"({"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4000000000, "type": "VEC3"}]})"),
        says("more than its buffer holds"));
}

}  // namespace hullwalk::test
