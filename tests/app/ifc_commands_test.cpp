#include <fmt/core.h>

#include "core/files/files.h"
#include "core/project/scene_file.h"
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/ifc_text.h"
#include "tests/support/samples.h"

namespace hullwalk::test {
namespace {

using nlohmann::json;

/// A block of 1 by 2 by 3 m at the origin of a model that lies there on the map.
std::string onMap(const std::string& conversion, const std::string& system = "EPSG:25832") {
    return ifcWith("<BLOCK(#5,1.,2.,3.)>", "<MAPCONVERSION(#6,<PROJECTEDCRS('" + system + "')>," + conversion + ")>");
}

void writeSite(const Sandbox& sandbox) {
    sandbox.write("a.ifc", onMap("500000.,5400000.,100.,0.,1.,$"));
    sandbox.write("b.ifc", onMap("500000.,5400010.,102.,-1.,0.,$"));
}

glm::dvec3 pointIn(const json& list) {
    return {list[0], list[1], list[2]};
}

json infoOf(const Sandbox& sandbox, Words files) {
    files.insert(files.begin(), {"info", "--objects", "--json"});
    return json::parse(sandbox.hullwalk(files).out);
}

}  // namespace

TEST_CASE("further models lie beside the first as they do on the map", "[ifc][commands]") {
    const Sandbox sandbox;
    writeSite(sandbox);
    // North is the first model's x, and the second is turned a further quarter.
    const json both = infoOf(sandbox, {"a.ifc", "b.ifc"})["objectList"];
    CHECK(pointIn(both[0]["bounds"]["min"]) == near({0, 0, -2}, 1e-4));
    CHECK(pointIn(both[1]["bounds"]["min"]) == near({8, 2, -1}, 1e-4));
    CHECK(pointIn(both[1]["bounds"]["max"]) == near({10, 5, 0}, 1e-4));
    CHECK(pointIn(infoOf(sandbox, {"b.ifc"})["bounds"]["max"]) == near({1, 3, 0}, 1e-4));

    sandbox.write("old.hullwalk", R"({"version": 1, "models": [{"file": "a.ifc"}, {"file": "b.ifc"}]})");
    CHECK(pointIn(infoOf(sandbox, {"old.hullwalk"})["bounds"]["max"]) == near({1, 3, 0}, 1e-4));

    sandbox.write("c.ifc", onMap("500000.,5400000.,100.,$,$,$", "EPSG:2056"));
    CHECK_THAT(sandbox.hullwalk({"info", "a.ifc", "c.ifc"}).err, says("EPSG:2056"));
}

TEST_CASE("a model added by its map conversion stays there when saved, and when the first goes", "[ifc][workspace]") {
    Desk desk;
    writeSite(desk.sandbox);
    desk.open({desk.sandbox / "a.ifc"});
    const auto corner = [&] { return desk.workspace.scene().toWorld(desk.workspace.scene().bounds().high); };
    desk.execute(Edit(AddModel{desk.sandbox / "b.ifc"}));
    desk.settle();
    CHECK(corner() == near({10, 5, 0}, 1e-4));
    desk.sandbox.write("s.hullwalk", sceneFileText(desk.workspace.project(), desk.sandbox / "s.hullwalk"));
    CHECK(pointIn(infoOf(desk.sandbox, {"s.hullwalk"})["bounds"]["max"]) == near({10, 5, 0}, 1e-4));
    const auto models = desk.workspace.scene().models();
    desk.execute(Edit(RemoveModel{0, {models.begin(), models.end()}}));
    desk.settle();
    CHECK(desk.workspace.scene().objects().size() == 1);
    CHECK(corner() == near({10, 5, 0}, 1e-4));
}

TEST_CASE("commands give an object's GlobalId", "[ifc][commands]") {
    const Sandbox sandbox;
    sandbox.write("a.ifc", ifcWith(ifcBlock({0, 0, 0}, {2, 2, 2}),
                                   "<BEAM('2Xk',$,'Lintel',$,$," + ifcBody(ifcBlock({1, 1, 1}, {3, 3, 3}))));
    CHECK_THAT(sandbox.hullwalk({"info", "a.ifc", "--objects"}).out, says("Lintel\t2Xk\tIfcBeam\t\t12\n"));
    const json info = infoOf(sandbox, {"a.ifc"});
    CHECK(info["objects"] == 2);
    CHECK(info["objectList"][1]["id"] == "2Xk");
    CHECK(info["storeys"][0]["name"] == "Erdgeschoß");
    for (const char* command : {"contacts", "audit"})
        CHECK_THAT(sandbox.hullwalk({command, "a.ifc", "--json", "--volume", "sphere"}).out, says("\"2Xk\""));
    REQUIRE(sandbox.hullwalk({"volumes", "a.ifc", "-o", "v.json"}).status == 0);
    CHECK_THAT(readFile(sandbox / "v.json"), says("\"2Xk\""));
}

TEST_CASE("a saved rule finds its element by its GlobalId, or as release 0.1.0 named and counted it",
          "[ifc][commands]") {
    const Sandbox sandbox;
    const auto pane = [](const std::string& start, int x) {
        return "<" + start + "," + ifcBody("<CSGSOLID(" + ifcBlock({x, -9, -9}, {x + 0.5, 9, 9}) + ")>");
    };
    const auto [first, key] = GENERATE(table<std::string, std::string>(
        {{"WALL('2Xk',$,'Renamed',$,$", R"("name": "Pane", "occurrence": 1, "id": "2Xk")"},
         {"WALL('a',$,'Pane',$,$", R"("name": "Pane", "occurrence": 1)"},
         {R"(WALL('a',$,'a\\b',$,$)", R"("name": "a\\\\b", "occurrence": 0)"},
         {"#300=WALLSTANDARDCASE('a',$,$,$,$", R"("name": "IfcWallstandardcase #300", "occurrence": 0)"}}));
    sandbox.write("a.ifc", ifcWith(ifcBlock({8, -9, -9}, {9, 9, 9}),
                                   "<WALL('new',$,'Pane',$,$," + ifcBody(ifcBlock({6, -9, -9}, {7, 9, 9})) +
                                       pane("BUILDINGELEMENTPROXY('p',$,'Pane',$,'ProvisionForVoid'", 1) +
                                       pane(first, 2) + pane("WALL('b',$,'Pane',$,$", 4)));
    sandbox.write("s.hullwalk",
                  R"({"version": 1, "models": [{"file": "a.ifc"}], "passable": [{"passable": true, )" + key + "}]}");
    const Outcome moved = sandbox.hullwalk({"move", "s.hullwalk", "--from", "0,0,0"}, "9 0 0 1\n");
    CHECK(numberRows(moved.out).at(0).at(0) == near(3.75, 0.01));
}

TEST_CASE("glTF extras are properties", "[commands]") {
    const Sandbox sandbox;
    json document = sampleGltf();
    document["nodes"][0]["extras"] = {{"door", {{"locked", true}, {"key", "brass"}}}};
    sandbox.write("a.glb", packGlb(document, sampleGltfBuffer()));
    CHECK(infoOf(sandbox, {"a.glb"})["objectList"][0]["properties"] ==
          json{{"Extras", {{"door.key", "brass"}, {"door.locked", "true"}}}});
}

}  // namespace hullwalk::test
