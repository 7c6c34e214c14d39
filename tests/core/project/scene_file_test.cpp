#include "core/project/scene_file.h"
#include "core/files/files.h"
#include "core/files/images.h"
#include "tests/support/checks.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

std::filesystem::path versionOne() {
    return std::filesystem::path(HULLWALK_SOURCE) / "tests/data/version-1.hullwalk";
}

/// The version 1 file with one change, beside a copy of its model.
std::string changedScene(const Sandbox& sandbox, std::string_view from, std::string_view to) {
    sandbox.write("version-1.obj", readFile(versionOne().replace_extension(".obj")));
    return sandbox.write("s.hullwalk", replaced(readFile(versionOne()), from, to));
}

}  // namespace

TEST_CASE("a version 1 scene file opens whole", "[io]") {
    const Project project = readSceneFile(versionOne());
    CHECK(project.volumes.tolerance == 0.01f);
    CHECK(project.volumes.maxPlanes == 24);
    CHECK(project.body == WalkSettings{0.3f, 1.6f, 1.5f, 0.2f, 40, 9, 0.1f, true});
    CHECK(project.passRules == std::vector<PassRule>{{"Cur*"}, {ObjectKey{"Wall", 0}, false}});
    CHECK(project.viewpoints.at(0).name == "Entrée");
    CHECK(project.routes.at(0).points.at(1) == near({98, 1.5, -5}, 0));

    const Sandbox sandbox;
    const auto info = nlohmann::json::parse(sandbox.hullwalk({"info", versionOne(), "--json"}).out);
    CHECK(info["bounds"] == nlohmann::json{{"min", {96, 0, -8}}, {"max", {100, 3, 0}}});
    const auto end = [&](const Words& words) { return numberRows(sandbox.hullwalk(words, "0 5 -2 9").out).at(0); };
    const std::vector<double> walked = end({"move", versionOne()});
    CHECK(glm::dvec3(walked[0], walked[1], walked[2]) == near({98, 1.5, -7.697}, 0.001));
    CHECK(end({"move", versionOne(), "--passable", "Wall", "--solid", "*", "--radius", "0.2"})[2] ==
          near(-2.797, 0.001));
}

TEST_CASE("a save keeps everything, unknown keys too, and names models from its own folder", "[io]") {
    const Sandbox sandbox;
    const Project project = readSceneFile(changedScene(sandbox, "Entr", "Entr"));
    writeSceneFile(project, sandbox.write("deeper/copy.hullwalk", "old"));
    CHECK(nlohmann::json::parse(readFile(sandbox / "deeper/copy.hullwalk")) ==
          nlohmann::json::parse(replaced(readFile(versionOne()), "version-1.obj", "../version-1.obj")));
    CHECK(std::distance(std::filesystem::directory_iterator(sandbox / "deeper"), {}) == 1);
}

TEST_CASE("a scene file that cannot be opened says why", "[io]") {
    const Sandbox sandbox;
    const auto [from, to, cause] = GENERATE(table<const char*, const char*, const char*>(
        {{"\"version\": 1", "\"version\": 2", "of version 2, and this hullwalk reads up to 1"},
         {"version-1.obj", "moved.obj", "its model \"moved.obj\" is not at"},
         {"\"radius\": 0.3", "\"radius\": -1", "body.radius must be a number from"},
         {"[98.0,1.5,-5.0]", "[98.0,1.5]", "routes[0].points must be"},
         {"\"z\"", "\"x\"", "models[0].up must be one of y, z"},
         {"\"layer\": 4", "\"layer\": ", "line 13"}}));
    CHECK_THROWS_WITH(readSceneFile(changedScene(sandbox, from, to)), says(cause));
}

TEST_CASE("tour writes a frame for each moment of the route, and warns where it is blocked", "[commands]") {
    const Sandbox sandbox;
    const Words tour{"tour", versionOne(), "--fps", "2", "--size", "48x32", "--quality", "light", "-o", "frames"};
    const Outcome open = sandbox.hullwalk(tour);
    CHECK(open.status == 0);
    CHECK(open.err == "");
    CHECK(std::distance(std::filesystem::directory_iterator(sandbox / "frames"), {}) == 5);
    const auto frame = [&](const char* name) { return decodeImage(readFile(sandbox / "frames" / name), 48).pixels; };
    CHECK((frame("frame-00004.png") != frame("frame-00005.png")));

    Words blocked = tour;
    blocked.insert(blocked.end(), {"--solid", "Curtain"});
    CHECK_THAT(sandbox.hullwalk(blocked).err, says("blocked from 1.") && says("by Curtain"));
    CHECK((frame("frame-00004.png") == frame("frame-00005.png")));
    CHECK_THAT(sandbox.hullwalk({"tour", versionOne(), "-o", "x", "--route", "Other"}).err,
               says("it has \"Straight on\""));
}

TEST_CASE("tour pipes a video's frames to ffmpeg, and reports its absence or failure", "[commands]") {
    const Sandbox sandbox;
    const std::string name = "-a $(b); c.mp4";
    const auto tourWith = [&](const std::string& script) {
        if (!script.empty())
            std::filesystem::permissions(sandbox.write("bin/ffmpeg", "#!/bin/sh\n" + script),
                                         std::filesystem::perms::owner_all);
        return sandbox.run({"env", "PATH=" + (sandbox / "bin").string(), HULLWALK_PROGRAM, "tour", versionOne(),
                            "--fps", "1", "--size", "8x4", "--output=" + name});
    };
    CHECK_THAT(tourWith("").err, says("needs ffmpeg"));
    CHECK_THAT(tourWith("echo no such codec >&2; exit 1").err, says("ffmpeg failed: no such codec"));
    CHECK_FALSE(std::filesystem::exists(sandbox / name));
    CHECK(tourWith("for last; do :; done; /bin/cat >\"${last#file:}\"").status == 0);
    CHECK(readFile(sandbox / name).size() == 3 * 8 * 4 * 4);
}

TEST_CASE("the section, the storey, measurements, colliders and an object's volumes are kept", "[scene file]") {
    const Sandbox sandbox;
    Project project{
        .models = {{.file = sandbox.write("a.obj", "")}, {.file = sandbox.write("b.obj", ""), .colliders = true}},
        .volumes = {.objects = {{{"Rail", 2}, VolumeKind::Hull}, {{"Knob", 0}, VolumeKind::Tight, 0.003f}}},
        .section = {true, 2, 5e6 + 0.25, true},
        .storey = "1. Étage",
        .measurements = {{{1, 2, 3}, {4, 5, 6.125}}}};
    std::string text = sceneFileText(project, sandbox / "s.hullwalk");
    for (const std::string key : {"\"flipped\"", "\"to\"", "\"occurrence\""})
        text.insert(text.find(key), "\"later\": 1, ");
    Project read = readSceneFile(sandbox.write("s.hullwalk", text));
    CHECK(read.models[1].colliders);
    CHECK((read.volumes == project.volumes && read.section == project.section && read.storey == project.storey));
    CHECK(read.measurements.at(0).to == project.measurements[0].to);
    const auto saved = nlohmann::json::parse(sceneFileText(read, sandbox / "s.hullwalk"));
    CHECK(saved["section"]["later"].get<int>() + saved["measurements"][0]["later"].get<int>() +
              saved["volumes"]["objects"][0]["later"].get<int>() ==
          3);

    read.measurements.clear();
    read.storey.clear();
    read.volumes.objects.clear();
    read = readSceneFile(sandbox.write("s.hullwalk", sceneFileText(read, sandbox / "s.hullwalk")));
    CHECK((read.measurements.empty() && read.storey.empty() && read.volumes.objects.empty()));
}

}  // namespace hullwalk::test
