#include <fmt/core.h>

#include "core/files/images.h"
#include "tests/support/checks.h"
#include "tests/support/exporter_files.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

const Material& materialAt(const Model& model, std::size_t surface) {
    return model.materials.at(model.meshes[0].surfaces.at(surface).material);
}

glm::vec3 colourOfTriangle(const Mesh& mesh, std::size_t triangle) {
    return mesh.colours.at(mesh.triangles.at(triangle).x);
}

std::string squarePly(const std::string& comments, const std::string& properties, const std::string& faces) {
    return fmt::format(
        "ply\nformat ascii 1.0\n{}element vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
        "element face 2\nproperty list uchar int vertex_indices\n{}end_header\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n{}",
        comments, properties, faces);
}

}  // namespace

TEST_CASE("a PLY's faces may have colours, texture coordinates and textures of their own", "[io]") {
    const Model painted =
        loadBytes("a.ply", squarePly("", "property uchar red\nproperty uchar green\nproperty uchar blue\n",
                                     "3 0 1 2 200 0 0\n3 0 2 3 0 100 0\n"));
    CHECK(colourOfTriangle(painted.meshes[0], 0) == glm::vec3(200, 0, 0));
    CHECK(colourOfTriangle(painted.meshes[0], 1) == glm::vec3(0, 100, 0));

    const Sandbox sandbox;
    sandbox.write("one.png", encodePng({1, 1, {1, 1, 1, 255}}));
    sandbox.write("two b.png", encodePng({1, 1, {2, 2, 2, 255}}));
    const Model scan = loadBytes("a.ply",
                                 squarePly("comment TextureFile one.png\ncomment TextureFile two b.png\n",
                                           "property list uchar float texcoord\nproperty int texnumber\n",
                                           "3 0 1 2 6 0 0 1 0 1 1 1\n3 0 2 3 6 .5 .25 1 1 0 1 0\n"),
                                 {}, sandbox);
    const Mesh& mesh = scan.meshes[0];
    CHECK(mesh.uvs[mesh.triangles[0].x] == glm::vec2(0, 1));
    CHECK(mesh.uvs[mesh.triangles[1].x] == glm::vec2(0.5f, 0.75f));
    CHECK(mesh.triangles[0].z == mesh.triangles[1].y);
    CHECK(scan.images.at(materialAt(scan, 0).baseColourMap.image).pixels[0] == 2);
    CHECK(scan.images.at(materialAt(scan, 1).baseColourMap.image).pixels[0] == 1);
}

TEST_CASE("a PLY may hold strips, and its faces may come first", "[io]") {
    const Model model = loadBytes("a.ply",
                                  "ply\nformat ascii 1.0\nelement tristrips 1\nproperty list int int vertex_indices\n"
                                  "element vertex 4\nproperty float x\nproperty float y\nproperty float z\nend_header\n"
                                  "8 0 1 2 3 -1 0 1 2\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n");
    const Soup triangles = placedTriangles(Scene(model));
    REQUIRE(triangles.size() == 3);
    for (const Triangle& t : triangles)
        CHECK(glm::cross(t[1] - t[0], t[2] - t[0]) == glm::vec3(0, 0, 1));
}

TEST_CASE("a binary STL's facets may have colours, in either convention", "[io]") {
    const auto load = [](const std::string& header, std::uint16_t bits) {
        return loadBytes("a.stl", sampleBinaryStl(header).replace(84 + 48, 2, bytesOf(bits))).meshes[0];
    };
    CHECK(colourOfTriangle(load("", 0x801F), 0) == glm::vec3(0, 0, 255));
    CHECK(colourOfTriangle(load("COLOR=\x10\x20\x30\xFF", 0x001F), 0) == glm::vec3(255, 0, 0));
    CHECK(colourOfTriangle(load("COLOR=\x10\x20\x30\xFF", 0x001F), 1) == glm::vec3(16, 32, 48));
    CHECK(load("", 0x2020).colours.empty());
}

TEST_CASE("a long binary STL has exact bounds, and loses only the facet with a corner that is not a number", "[io]") {
    constexpr std::uint32_t kFacets = 3000;
    const std::uint32_t faulty = GENERATE(0U, 1500U, 2999U, kNone);
    std::string bytes = std::string(80, ' ') + bytesOf(kFacets);
    for (std::uint32_t facet = 0; facet < kFacets; ++facet)
        bytes += bytesOf(glm::vec3(0), glm::vec3(0), glm::vec3(facet == 1400 ? 5 : 1, 0, 0),
                         glm::vec3(0, facet == faulty ? NAN : 2, 0), std::uint16_t{0});
    const Model model = loadBytes("a.stl", bytes);
    CHECK(model.meshes.at(0).triangles.size() == (faulty == kNone ? kFacets : kFacets - 1));
    CHECK(model.content.size() == near(glm::vec3(5, 0, 2), 1e-5));
    CHECK((allWarnings(model).find("not a number") == std::string::npos) == (faulty == kNone));
}

TEST_CASE("an OBJ's corners keep their own attributes, and its maps their scale and offset", "[io]") {
    const Sandbox sandbox;
    sandbox.write("a.png", encodePng({1, 1, {1, 1, 1, 255}}));
    sandbox.write("a.mtl",
                  "newmtl a\nKd 0 0 0\nTr 1\nPr 0.25\nmap_Kd -s 2 4 1 -o 0.5 0 0 a.png\nnewmtl b\nKd 1 0 0\nd 0.5\n");
    const Model model = loadBytes("a.obj",
                                  "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0.25\nvn 0 0 1\nusemtl a\n"
                                  "f 1/1/1 2/1/1 3/1/1\nusemtl b\nf 1/2 3/1/1 2//1\nmtllib a.mtl\n",
                                  {}, sandbox);
    const Mesh& mesh = model.meshes[0];
    CHECK(mesh.positions.size() == 5);
    CHECK(mesh.uvs[mesh.triangles[1].x] == glm::vec2(1, 0.75f));
    CHECK(mesh.normals[mesh.triangles[1].x] == glm::vec3(0));
    CHECK(materialAt(model, 0).baseColour == glm::vec4(1));
    CHECK(materialAt(model, 0).roughness == 0.25f);
    CHECK(materialAt(model, 0).baseColourMap.transform * glm::vec3(1, 0.75f, 1) == near({2.5, 0, 1}, 1e-6));
    CHECK(glm::vec3(materialAt(model, 1).baseColour) == near({1, 0, 0}, 1e-6));
    CHECK(materialAt(model, 1).baseColour.a == 0.5f);
}

TEST_CASE("a COLLADA polygon keeps its hole", "[io]") {
    const Model model = loadBytes("a.dae", colladaWithHole());
    CHECK(allWarnings(model) == "");
    CHECK(surfaceArea(model) == near(4 * 3 - 2 * 1, 1e-5));
    for (const glm::vec3& normal : model.meshes[0].normals)
        CHECK(normal == glm::vec3(0, 0, 1));
}

TEST_CASE("a DXF block is placed by its base point, scale, turn, plane and array", "[io]") {
    const std::string blocks = std::string("0 BLOCK 2 A") + kDxfPanel + "0 ENDBLK 0 BLOCK 2 B 10 1" + kDxfPanel +
                               "0 ENDBLK 0 BLOCK 2 C 0 INSERT 2 A 10 2 50 90 0 ENDBLK";
    // In the file's own axes.
    const auto [insertion, low, high] =
        GENERATE(table<std::string, glm::vec3, glm::vec3>({{"2 A 10 10 41 2 42 2 43 2", {10, 0, 0}, {12, 0, 2}},
                                                           {"2 A 10 10 41 3 50 90", {10, 0, 0}, {10, 3, 1}},
                                                           {"2 B 10 10 41 2", {8, 0, 0}, {10, 0, 1}},
                                                           {"2 A 10 10 210 0 220 0 230 -1", {-11, 0, -1}, {-10, 0, 0}},
                                                           {"2 A 41 2 70 3 44 5 71 2 45 7", {0, 0, 0}, {12, 7, 1}},
                                                           {"2 C 20 1 50 90", {-1, 3, 0}, {0, 3, 1}}}));
    const Scene scene(loadBytes("a.dxf", dxfText(blocks, "0 INSERT " + insertion), {.up = UpAxis::Y}));
    CAPTURE(insertion);
    CHECK(scene.bounds().low == near(low, 1e-5));
    CHECK(scene.bounds().high == near(high, 1e-5));
}

TEST_CASE("a DXF's layers are its objects, with their meshes and colours", "[io]") {
    const Model model = loadBytes(
        "a.dxf",
        dxfText(std::string("0 BLOCK 2 A") + kDxfPanel + "8 Doors 62 0 0 ENDBLK",
                "0 POLYLINE 8 Roof 70 64 0 VERTEX 0 VERTEX 10 2 0 VERTEX 20 2 0 VERTEX 71 1 72 -2 73 3 0 SEQEND "
                "0 POLYLINE 8 Site 70 16 71 2 72 2 420 66051 0 VERTEX 0 VERTEX 10 3 0 VERTEX 20 1 0 VERTEX 10 3 20 1 0 "
                "SEQEND "
                "0 MESH 8 Site 10 0 10 4 10 0 20 2 93 4 90 3 90 0 90 1 90 2 94 0 90 7 "
                "0 LINE 8 Site 11 5 39 2 0 INSERT 2 A 62 30 0 3DSOLID",
                "0 LAYER 2 ROOF 62 5"));
    REQUIRE(model.objects.size() == 3);
    CHECK(model.objects[0].name + model.objects[1].name + model.objects[2].name == "RoofSiteDoors");
    CHECK(surfaceArea(model) == near(2 + 3 + 4 + 10 + 1, 1e-5));
    CHECK(colourOfTriangle(model.meshes[0], 0) == glm::vec3(0, 0, 255));
    CHECK(colourOfTriangle(model.meshes[1], 0) == glm::vec3(1, 2, 3));
    CHECK(colourOfTriangle(model.meshes[2], 0) == glm::vec3(255, 128, 0));
    CHECK_THAT(allWarnings(model), says("export them as STEP: 3DSOLID"));
}

TEST_CASE("DXF blocks that would pass the limit, or hold themselves, are refused", "[io]") {
    const std::string many = " 70 30000 71 30000 ";
    CHECK_THROWS_WITH(
        loadBytes("a.dxf", dxfText(std::string("0 BLOCK 2 A") + kDxfPanel + "0 ENDBLK", "0 INSERT 2 A" + many)),
        says("--max-triangles"));
    CHECK_THROWS_WITH(loadBytes("a.dxf", dxfText("0 BLOCK 2 A 0 INSERT 2 A 0 ENDBLK", "0 INSERT 2 A")),
                      says("in a loop"));
}

TEST_CASE("a model in an archive opens with its textures, and with no file from outside", "[io]") {
    const Sandbox sandbox;
    sandbox.write("outside.png", encodePng({1, 1, {1, 1, 1, 255}}));
    const std::string inner =
        zipped({{"__MACOSX/._a.obj", "attributes"},
                {"scan\\a.obj", "mtllib A.mtl\nusemtl a\n" + sampleObj()},
                {"scan/a.mtl", "newmtl a\nmap_Kd C:\\maps\\wall.png\nmap_Ke ../../../outside.png\n"}});
    const Model model = loadBytes("a.zip",
                                  zipped({{"licence.txt", "Free."},
                                          {"source/b.zip", inner},
                                          {"textures/Wall.png", encodePng({1, 1, {7, 7, 7, 255}})}}),
                                  {}, sandbox);
    checkIsSample(model);
    CHECK(model.images.at(materialAt(model, 0).baseColourMap.image).pixels[0] == 7);
    CHECK(allWarnings(model) == "missing textures: ../../../outside.png\n");
}

TEST_CASE("an archive of several models says which it took", "[io]") {
    const Model model = loadBytes("a.zip", zipped({{"a.stl", sampleTextStl({9, 9, 9})}, {"b/c.obj", sampleObj()}}));
    checkIsSample(model);
    CHECK_THAT(allWarnings(model), says("\"b/c.obj\" was opened") && says("a.stl"));
}

TEST_CASE("an archive is refused by what it claims, before it is unpacked", "[io]") {
    std::string archive = zipped({{"a.obj", sampleObj() + std::string(100'000, '\n')}});
    archive[45] ^= 0x55;
    CHECK_THROWS_WITH(loadBytes("a.zip", archive), says("a.obj: the archive is damaged"));
    CHECK_THROWS_WITH(loadBytes("a.zip", archive, {.limits = {.bytes = 50'000}}), says("--max-bytes"));
    CHECK_THROWS_WITH(loadBytes("a.zip", archive.substr(0, 99)), says("cut off"));
    CHECK_THROWS_WITH(loadBytes("a.zip", zipped({{"notes.txt", "Hello"}})), says("holds no model"));
}

TEST_CASE("a sound file that cannot be read is refused by name, and not called damaged", "[io]") {
    const auto [name, bytes, format] = GENERATE(table<std::string, std::string, std::string>(
        {{"a.fbx", "; FBX 6.1.0 project file\nFBXHeaderExtension:  {\n    FBXVersion: 6100\n}\n", "FBX 6.1"},
         {"a.fbx", std::string("Kaydara FBX Binary  \0\x1A\0", 23) + bytesOf(6100, 0), "FBX 6.1"},
         {"a.xml", "<?xml version=\"1.0\"?>\n<!-- a > b -->\n<mujoco model=\"arm\"/>", "MJCF"},
         {"a.xacro", "<robot><xacro:include/></robot>", "xacro"},
         {"a.dxf", "AutoCAD Binary DXF\r\n\x1A", "binary DXF"},
         {"a.usdz", zipped({{"a.usdc", "PXR-USDC"}}), "USD"},
         {"a.zip", zipped({{"house.skp", "SketchUp Model"}}), "house.skp is a SketchUp model"}}));
    CHECK_THROWS_WITH(loadBytes(name, bytes), says(format) && says("not supported") && !says("damaged"));
}

TEST_CASE("a command that draws nothing decodes no texture, and still names a missing one", "[io]") {
    const Sandbox sandbox;
    const std::string picture = encodePng({64, 64, std::vector<std::uint8_t>(4 * 64 * 64, 255)});
    sandbox.write("cut.png", picture.substr(0, picture.size() / 2));
    sandbox.write("a.mtl", "newmtl a\nmap_Kd cut.png\nnorm gone.png\n");
    sandbox.write("a.obj", "mtllib a.mtl\nusemtl a\n" + sampleObj());
    CHECK_THAT(sandbox.hullwalk({"info", "a.obj"}).err, says("missing textures: gone.png") && !says("cut.png"));
    CHECK_THAT(sandbox.hullwalk({"render", "a.obj", "-o", "a.png", "--size", "16x16"}).err, says("cut.png (damaged"));
}

}  // namespace hullwalk::test
