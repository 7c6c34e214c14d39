#include "core/files/images.h"
#include "tests/support/checks.h"
#include "tests/support/exporter_files.h"
#include "tests/support/loading.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

namespace {

using NamedBytes = std::vector<std::pair<std::string, std::string>>;

constexpr glm::dvec3 kFarAway{6'123'456.789, 412.3456, -4'500'000.0004};

std::string sample3mf(const std::string& unit, double metres) {
    return zipped(
        {{"_rels/.rels",
          R"(<Relationships><Relationship Id="a" Target="/3D/m.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)"},
         {"3D/m.model", sample3mfModel(unit, metres)}});
}

NamedBytes textSamples() {
    return {{"a.obj", sampleObj()},     {"a.stl", sampleTextStl()},       {"a.ply", sampleTextPly()},
            {"a.fbx", sampleFbx(0.01)}, {"a.dae", sampleCollada(0.0254)}, {"a.ifc", sampleIfc("IFC4", kIfcFaceSet)},
            {"a.dxf", sampleDxf()}};
}

NamedBytes binarySamples() {
    return {{"a.stl", sampleBinaryStl()},         {"a.ply", sampleBinaryPly()},
            {"a.ply", sampleBinaryPly(true)},     {"a.3ds", sample3ds()},
            {"a.3mf", sample3mf("inch", 0.0254)}, {"a.glb", packGlb(sampleGltf(), sampleGltfBuffer())}};
}

void checkAllAreTheSample(const NamedBytes& files, glm::dvec3 offset = {}) {
    for (const auto& [name, bytes] : files) {
        CAPTURE(name, bytes.substr(0, 90));
        const Model model = loadBytes(name, bytes);
        checkIsSample(model, offset);
        CHECK(allWarnings(model) == "");
    }
}

std::string shouted(std::string text) {
    std::transform(text.begin(), text.end(), text.begin(), [](unsigned char letter) { return std::toupper(letter); });
    return text;
}

}  // namespace

TEST_CASE("each format is read in its own unit and axis", "[io]") {
    checkAllAreTheSample(textSamples());
    checkAllAreTheSample(binarySamples());
    checkAllAreTheSample(
        {{"a.fbx", sampleFbx(0.001)}, {"a.3mf", sample3mf("millimeter", 0.001)}, {"a.dae", sampleCollada(1)}});
}

TEST_CASE("flags override a declared unit and axis", "[io]") {
    for (const auto& [name, bytes] : NamedBytes{
             {"a.fbx", sampleFbx(0.01)}, {"a.dae", sampleCollada(0.01)}, {"a.3mf", sample3mf("centimeter", 0.01)}}) {
        CAPTURE(name);
        CHECK(loadBytes(name, bytes).unit == 0.01);
        CHECK(loadBytes(name, bytes).up == UpAxis::Z);
        CHECK(Scene(loadBytes(name, bytes, {0.02, UpAxis::Y})).bounds().high == near({8, 2, 4}, 1e-4));
    }
}

TEST_CASE("text formats are read in any encoding, with any line end", "[io]") {
    for (const auto& [name, text] : textSamples())
        checkAllAreTheSample({{name, "\xEF\xBB\xBF" + text},
                              {name, asUtf16(text, false)},
                              {name, asUtf16(text, true)},
                              {name, asUtf16(text, false).substr(2)},
                              {"模型/" + shouted(name), replaced(text, "\n", "\r\n")},
                              {name, replaced(text, "\n", "\r")},
                              {name, replaced(text, "\n", " \n\n")}});
}

TEST_CASE("files as people and their tools save them are read alike", "[io]") {
    const std::string obj = sampleObj();
    std::string lineFeedFirst = sampleBinaryPly();
    lineFeedFirst[lineFeedFirst.find("end_header\n") + 11] = '\n';
    checkAllAreTheSample(
        {{"a.obj", shouted(obj)},
         {"a.obj", replaced(obj, "v ", " \tv\t")},
         {"a.obj", obj.substr(0, obj.size() - 1)},
         {"a.obj", replaced(obj, "0.25", ".25")},
         {"a.obj", replaced(obj, ".", ",")},
         {"a.obj", replaced(obj, "\n", " #note\n")},
         {"a.obj", replaced(obj, "f 1 2 3", "# in D:\\old\\\nf 1 \\\n 2 3")},
         {"a.obj", replaced(obj, "f 1 3 4", "f -4/1 -2//7 -1")},
         {"a.obj", sampleObj({}, " 1 0 0 1")},
         {"a.ply", lineFeedFirst},
         {"a.ply", replaced(sampleTextPly(), "element face", "element camera 0\nproperty float zoom\nelement face")},
         {"renamed.obj", sampleTextPly()},
         {"no ending", sampleTextStl()},
         {"a.stl", shouted(sampleTextStl())},
         {"a.stl", "solid nothing\nendsolid nothing\n" + sampleTextStl()},
         {"a.stl", sampleBinaryStl("solid wing") + std::string(3, '\0')},
         {"a.dae", replaced(sampleCollada(1), "<color>1 0", "<color>\n  .5 0")}});
}

TEST_CASE("a site far from the origin keeps a tenth of a millimetre", "[io]") {
    nlohmann::json gltf = sampleGltf();
    gltf["nodes"][0]["translation"] = {kFarAway.x, kFarAway.y, kFarAway.z};
    checkAllAreTheSample(
        {{"a.obj", sampleObj(kFarAway)},
         {"a.stl", sampleTextStl(kFarAway)},
         {"a.ply", sampleTextPly(kFarAway)},
         {"a.ply", sampleBinaryPly(false, kFarAway)},
         {"a.glb", packGlb(gltf, sampleGltfBuffer())},
         {"a.ifc", replaced(sampleIfc("IFC4", kIfcFaceSet), "((0.,0.,0.))", "((6123456.789,4500000.0004,412.3456))")}},
        kFarAway);
    const std::string collada =
        replaced(sampleCollada(1), "<instance_geometry", "<translate>5e6 0 0</translate><instance_geometry");
    CHECK_THAT(allWarnings(loadBytes("a.dae", collada)), says("exact only to 500 mm"));

    const Sandbox sandbox;
    sandbox.write("far.obj", sampleObj(kFarAway));
    const std::vector<double> end =
        numberRows(sandbox.hullwalk({"move", "far.obj", "--from", "6123459,413,-4500000"}, "0.1234 0 -2 1").out).at(0);
    CHECK(glm::dvec3(end[0], end[1], end[2]) == near({6'123'459.1234, 413, -4'500'000.7478}, 2e-4));
}

TEST_CASE("objects keep their whole names, as text", "[io]") {
    const Model model = loadBytes("a.obj",
                                  "o K\xFC"
                                  "che links # old\n" +
                                      sampleObj() + "g Дверь #2\nf 1 2 4\no 門\nf 2 3 4\n");
    REQUIRE(model.objects.size() == 3);
    CHECK(model.objects[0].name == "Küche links");
    CHECK(model.objects[1].name == "Küche links Дверь #2");
    CHECK(model.objects[2].name == "門");
    CHECK(loadBytes("a.stl", sampleTextStl()).objects[0].name == "left wing");
}

TEST_CASE("a broken file is refused with its cause", "[io]") {
    const std::string ply = sampleBinaryPly();
    const auto [name, bytes, cause] = GENERATE_REF(table<std::string, std::string, std::string>(
        {{"a.obj", "v 0 0 0\nv 1 0 0\n", "no surfaces"},
         {"a.obj", sampleObj() + "f 1 2 9\n", "line 7: a face uses vertex 9 of only 4"},
         {"a.obj", sampleObj() + "v 1 2\n", "line 7: a vertex needs three numbers"},
         {"a.obj", replaced(sampleObj(), "v 4 2", "v 4 2m"), "line 3: \"2m\" is not a number"},
         {"a.glb", "\n<!DOCTYPE html><p>Sign in", "web page"},
         {"a.fbx", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
         {"a.doc", "Dear architect, here is the plan.", "no format that can be read"},
         {"a.ply", ply.substr(0, 50), "cut off within its header"},
         {"a.ply", ply.substr(0, ply.size() - 3), "cut off"},
         {"a.ply", replaced(sampleTextPly(), "vertex 4", "vertex 4000000000"), "too short for the 4000000000"},
         {"a.ply", replaced(sampleTextPly(), "2 3\n", "2 4\n"), "line 14: a face uses vertex 4"},
         {"a.stl", sampleBinaryStl().substr(0, 150), "claims 2 triangles and it holds 1"},
         {"a.glb", packGlb(sampleGltf(), sampleGltfBuffer()).substr(0, 200), "cut off"},
         {"a.gltf", sampleGltf().dump(), "\"data.bin\" is missing"},
         {"a.gltf", std::string("{\"a\":") + std::string(100'000, '['), "nested"},
         {"a.ifc", sampleIfc("IFC4", kIfcFaceSet).substr(0, 700), "cut off"},
         {"a.obj", replaced(sampleObj(), "v 4 2", "v 4e30 2"), "no real size"}}));
    CHECK_THROWS_WITH(loadBytes(name, bytes), says(name) && says(cause));
}

TEST_CASE("what is lost or guessed is named, and repeats are grouped", "[io]") {
    const Sandbox sandbox;
    sandbox.write("junk.png", "no picture");
    sandbox.write("paint.mtl", "newmtl a\nmap_Kd one.png\nnewmtl b\nmap_Kd two.png\nnewmtl c\nmap_Kd junk.png\n");
    const std::string stl = sampleTextStl();
    const auto [name, bytes, warning] = GENERATE_REF(table<std::string, std::string, std::string>(
        {{"a.obj", "mtllib absent.mtl\n" + sampleObj(), "missing material libraries: absent.mtl"},
         {"a.obj", "mtllib paint.mtl\nusemtl b\nusemtl a\n" + sampleObj(), "missing textures (2): one.png, two.png"},
         {"a.obj", "mtllib paint.mtl\nusemtl c\n" + sampleObj(), "junk.png (not a PNG"},
         {"a.obj", "mtllib paint.mtl\nusemtl z\n" + sampleObj(), "no library defines: z"},
         {"a.obj", "mtllib /etc/passwd\n" + sampleObj(), "missing material libraries: /etc/passwd"},
         {"a.obj", sampleObj() + "v nan 0 1.#INF\nf 1 2 5\n", "not a number"},
         {"a.obj", sampleObj() + "l 1 2\n", "lines and points"},
         {"a.obj", sampleObj() + "f 1 2", "cut off"},
         {"a.stl", stl.substr(0, stl.rfind("endsolid")), "cut off"}}));
    const Model model = loadBytes(name, bytes, {}, sandbox);
    checkIsSample(model);
    CHECK_THAT(allWarnings(model), says(warning));
}

TEST_CASE("a unit is suggested only where the size is implausible and none was given", "[io]") {
    const auto warnings = [](glm::vec3 size, const LoadOptions& options = {}) {
        return allWarnings(loadBytes("a.obj", objText({box({}, size)}), options));
    };
    CHECK_THAT(warnings({6000, 2800, 4000}), says("--units mm"));
    CHECK_THAT(warnings({600, 280, 400}), says("--units cm"));
    CHECK(warnings({600, 30, 400}) == "");
    CHECK(warnings({6000, 2800, 4000}, {.unit = 1}) == "");
}

TEST_CASE("textures are found however their names were written", "[io]") {
    const std::string written =
        GENERATE("maps/Red brick.png", "maps\\Red brick.png", "MAPS/RED BRICK.PNG", "E:\\jobs\\maps\\Red brick.png",
                 "\"maps/Red brick.png\"", "maps/Red%20brick.png", "Red brick.png", "file:///home/x/Far.png",
                 "-s 2 2 -bm 0.5 maps/Red brick.png", "maps/Gr\xFCn.png");
    const Sandbox sandbox;
    for (const char* file : {"model/maps/Red brick.png", "textures/far.png", "model/maps/Grün.png"})
        sandbox.write(file, encodePng({1, 1, {200, 10, 20, 255}}));
    sandbox.write("model/My Paints.MTL", "\xEF\xBB\xBFnewmtl Material #25\r  MAP_KD " + written + "\r");
    const Model model =
        loadBytes("model/a.obj", "mtllib C:\\x\\my paints.mtl\nusemtl Material #25\n" + sampleObj(), {}, sandbox);
    CAPTURE(written);
    CHECK(allWarnings(model) == "");
    CHECK(model.images.at(model.materials[model.meshes[0].surfaces[0].material].baseColourMap.image).pixels[0] == 200);
}

TEST_CASE("a cut or changed file gives a usable model or a clear error", "[io]") {
    Random random(1);
    NamedBytes samples = textSamples();
    for (const auto& sample : binarySamples())
        samples.push_back(sample);
    const Sandbox sandbox;
    int refused = 0;
    for (const auto& [name, whole] : samples) {
        for (int trial = 0; trial < 24; ++trial) {
            std::string bytes = trial % 3 == 0 ? whole.substr(0, random.below(whole.size())) : whole;
            for (int change = 0; change < trial % 3; ++change)
                bytes[random.below(bytes.size())] =
                    static_cast<char>(random.chance(0.5f) ? random.below(256) : '0' + random.below(10));
            sandbox.write(name, bytes);
            const Outcome outcome = sandbox.hullwalk({"info", name, "--max-seconds", "2", "--max-memory", "5e8"});
            CAPTURE(name, trial, outcome.err);
            REQUIRE((outcome.status == 0 || outcome.status == 1));
            REQUIRE_THAT(outcome.status == 0 ? outcome.out : outcome.err,
                         says(outcome.status == 0 ? "volumes" : "cannot open " + name));
            refused += outcome.status;
        }
    }
    CHECK(refused > 60);
}

}  // namespace hullwalk::test
