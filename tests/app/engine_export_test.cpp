#include <nlohmann/json.hpp>

#include "app/workspace/demos.h"
#include "core/files/files.h"
#include "tests/app/read_back.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

/// 8 cm across and 10 cm high, with walls of 5 mm.
std::string writeMug(const Sandbox& sandbox) {
    return sandbox.write(
        "mug.obj",
        objText({turnedOnLathe({{0, 0}, {0.04f, 0}, {0.04f, 0.1f}, {0.035f, 0.1f}, {0.035f, 0.005f}, {0, 0.005f}})}));
}

constexpr double kMugVolume = 0.9959 * kPi * (0.04 * 0.04 * 0.1 - 0.035 * 0.035 * 0.095);  // of 40 sides

/// Prints the mug's mass, and where a ball that is dropped into it comes to rest.
constexpr const char* kDropScript = R"(
import sys, mujoco
spec = mujoco.MjSpec.from_file(sys.argv[1])
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[1, 1, 1])
ball = spec.worldbody.add_body(name='ball', pos=[0.005, 0, 0.13])
ball.add_freejoint()
ball.add_geom(size=[0.025, 0, 0])
model = spec.compile()
data = mujoco.MjData(model)
mujoco.mj_step(model, data, 1500)
print(model.body_mass.sum() - model.body('ball').mass[0], model.nq, *data.body('ball').xpos))";

}  // namespace

TEST_CASE("a ball drops into an exported mug in MuJoCo", "[export]") {
    const Sandbox sandbox;
    const char* chosen = std::getenv("HULLWALK_MUJOCO_PYTHON");
    const std::string python = chosen != nullptr ? chosen : "python3";
    if (sandbox.run({"env", python, "-c", "import mujoco"}).status != 0) {
        WARN("MuJoCo is not installed for " + python);
        return;
    }
    const std::string file = GENERATE("mug.xml", "mug.urdf");
    REQUIRE(sandbox.hullwalk({"volumes", writeMug(sandbox), "--max-volumes", "16", "--density", "2000", "-o", file})
                .status == 0);
    const Outcome drop = sandbox.run({python, "-c", kDropScript, file});
    CAPTURE(drop.err);
    const std::vector<double> found = numberRows(drop.out).at(0);
    CHECK(found.at(0) == near(2000 * kMugVolume, 1e-3));
    CHECK(found.at(1) == 14);
    CHECK(std::hypot(found.at(2), found.at(3)) < 0.015);
    CHECK(found.at(4) == near(0.032, 0.004));
}

TEST_CASE("a free body has the real mesh's mass, and names that another export does not have", "[export]") {
    const Sandbox sandbox;
    const Outcome said = sandbox.hullwalk(
        {"volumes", writeMug(sandbox), "--gap", "0.004", "--density", "2000", "--json", "-o", "left.xml"});
    const auto json = nlohmann::json::parse(said.out);
    CHECK(json["mass"].get<double>() == near(2000 * kMugVolume, 1e-4));
    CHECK(json["widestGap"].get<double>() <= 0.004);
    CHECK(json["volumes"].get<int>() <= 14);
    const std::string text = readFile(sandbox / "left.xml");
    CHECK_THAT(text, says("<freejoint") && says("contype=\"0\"") && says("fullinertia"));
    for (std::size_t at = text.find(" name=\""); at != std::string::npos; at = text.find(" name=\"", at + 1))
        REQUIRE(text.substr(at + 7, 5) == "left_");

    CHECK_THAT(sandbox.hullwalk({"volumes", "mug.obj", "--volume", "hull", "--mass", "3", "-o", "right.urdf"}).out,
               says("3 kg") && says("y axis was taken for up"));
    CHECK_THAT(sandbox.run({"check_urdf", "right.urdf"}).out, says("child(1):  right"));
    sandbox.write("sheet.obj", objText({sheet(0)}));
    CHECK_THAT(sandbox.hullwalk({"volumes", "sheet.obj", "--density", "1", "-o", "a.xml"}).err, says("is open"));
    CHECK_THAT(sandbox.hullwalk({"volumes", "mug.obj", "--density", "1", "-o", "a.obj"}).err,
               says("only URDF and MJCF"));
    CHECK_FALSE(std::filesystem::exists(sandbox / "a.xml"));
    sandbox.write("flag.obj", objText({box({0, 2, 0}, {1, 3, 1}), quad({0, 1, 0}, {0, 1, 3}, {6, 1, 3}, {6, 1, 0})}));
    CHECK_THAT(sandbox.hullwalk({"volumes", "flag.obj", "--density", "1", "-o", "a.xml"}).err,
               says("75 % of the surface is open"));
}

TEST_CASE("a prop in several face groups is cut as one with --merge", "[export]") {
    const Sandbox sandbox;
    const Soup bracket = box({0, 0, 0}, {2, 1, 1});
    std::vector<Soup> groups;
    for (std::size_t first = 0; first < bracket.size(); first += 2)
        groups.push_back({bracket[first], bracket[first + 1]});
    sandbox.write("nut.obj", objText(groups));
    CHECK_THAT(sandbox.hullwalk({"volumes", "nut.obj", "--max-volumes", "8", "-o", "a.json"}).out, says("6 volumes"));
    CHECK(sandbox.hullwalk({"volumes", "nut.obj", "--max-volumes", "8", "--merge", "-o", "a.json"}).out ==
          "1 volume; the widest gap is 0.0 mm, on nut\n");
    CHECK_THAT(sandbox.hullwalk({"volumes", "nut.obj", "-o", "a.fbx"}).err, says("only the first mesh"));
    CHECK(sandbox.hullwalk({"volumes", "nut.obj", "--merge", "--volume", "hull", "-o", "a.fbx"}).err == "");
    CHECK(ReadBack(sandbox / "a.fbx").names == Words{"nut", "UCX_nut_00"});
}

TEST_CASE("a prop with hulls to spare stops at the same gap, however it is turned and scaled", "[export]") {
    const Sandbox sandbox;
    const Soup tube = turnedOnLathe({{0.2f, 0}, {0.25f, 0}, {0.25f, 1}, {0.2f, 1}, {0.2f, 0}});
    const auto gapOf = [&](const Soup& soup) {
        const std::string file = sandbox.write("tube.obj", objText({soup}));
        const std::string report =
            sandbox
                .hullwalk({"volumes", file, "--units", "m", "--merge", "--max-volumes", "48", "--json", "-o", "a.obj"})
                .out;
        return nlohmann::json::parse(report)["widestGap"].get<double>();
    };
    Random random(1);
    const double upright = gapOf(tube);
    CHECK(upright <= 0.005 * std::hypot(0.5, 1));
    for (const float scale : {0.1f, 50.0f})
        CHECK(gapOf(moved(tube, scale * random.rotation())) / scale == near(upright, 0.1 * upright));
}

TEST_CASE("a level keeps its textured meshes, and its colliders cover them", "[export]") {
    const Sandbox sandbox;
    const auto [file, target] = GENERATE(std::pair("a.glb", "godot"), std::pair("a.fbx", "unreal"));
    REQUIRE(sandbox.hullwalk({"volumes", demoFile(), "--volume", "hull", "--for", target, "--with-meshes", "-o", file})
                .status == 0);
    const ReadBack read(sandbox / file);
    CHECK(read.textured.size() == ReadBack(demoFile()).textured.size());
    CHECK(read.textured.size() > 10);
    CHECK((read.allHaveNormals || target == std::string("godot")));
    const auto info = [&](const std::string& model) {
        return nlohmann::json::parse(sandbox.hullwalk({"info", model, "--json"}).out);
    };
    CHECK(info(file)["warnings"].empty());
    CHECK(sandbox.hullwalk({"audit", file, "--max-gap", "99"}).status == 0);
}

TEST_CASE("names that an engine would misread are changed, and a complex object gets a triangle collider", "[export]") {
    const Sandbox sandbox;
    std::string text = objText(
        {box({0, 0, 0}, {1, 1, 1}), box({2, 0, 0}, {3, 1, 1}), wallWithDoor(5, 1, 2), box({7, 0, 0}, {8, 1, 1})});
    for (const auto& [from, to] :
         {std::pair("part0", "Crate"), {"part1", "Crate_01"}, {"part2", "Wall"}, {"part3", "front_wheel"}})
        text.replace(text.find(from), 5, to);
    sandbox.write("a.obj", text);
    const auto names = [&](const char* target, const char* file) {
        REQUIRE(sandbox
                    .hullwalk({"volumes", "a.obj", "--volume", "compact", "--for", target, "--with-meshes",
                               "--triangles-beyond", "2", "-o", file})
                    .status == 0);
        return ReadBack(sandbox / file).names;
    };
    CHECK(names("unreal", "a.fbx") ==
          Words{"Crate", "Crate_m01", "Wall", "front_wheel", "UCX_Crate_00", "UCX_Crate_m01_00", "UCX_front_wheel_00"});
    CHECK(names("godot", "a.glb") == Words{"Crate", "Crate_01", "Wall-col", "front_wheel-mesh", "Crate_00-convcolonly",
                                           "Crate_01_00-convcolonly", "front_wheel_00-convcolonly"});
    CHECK(sandbox.hullwalk({"audit", "a.glb", "--volume", "given"}).status == 0);
}

}  // namespace hullwalk::test
