#include <fmt/core.h>

#include "core/scene/object_search.h"
#include "tests/support/checks.h"
#include "tests/support/ifc_text.h"
#include "tests/support/loading.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

constexpr const char* kCube = "<BLOCK(#5,1.,1.,1.)>";

std::string withName(const std::string& written) {
    return replaced(sampleIfc("IFC4", kIfcFaceSet), R"(T\X2\00FC\X0\r''s Wand)", written);
}

std::string style(const std::string& colour, const std::string& transparency = "$") {
    return "(<SURFACESTYLE($,.BOTH.,(<SURFACESTYLESHADING(<COLOURRGB($," + colour + ")>," + transparency + ")>))>)";
}

std::string propertiesText(const Model& model, const Node& node) {
    std::string text;
    for (const std::uint32_t index : node.propertySets)
        for (const Property& property : model.propertySets[index].properties)
            text += fmt::format("{}.{}={};", model.propertySets[index].name, property.name, property.value);
    return text;
}

}  // namespace

TEST_CASE("an IFC element has its class, name and storey, and a space is not solid", "[ifc]") {
    const std::string text = sampleIfc("IFC4", kIfcFaceSet);
    for (const Model& model : {loadBytes("a.ifc", text), loadBytes("a.ifc", replaced(text, R"(\X2\00FC\X0\)", "ü")),
                               loadBytes("a.ifc", replaced(text, R"(\X2\00FC\X0\)", "\xFC")),
                               loadBytes("a.ifczip", zipped({{"in/a.IFC", text}}))}) {
        REQUIRE(model.objects.size() == 1);
        CHECK(model.objects[0].name == "Tür's Wand");
        CHECK(model.objects[0].kind == "IfcWall");
        CHECK(model.objects[0].storey == "Erdgeschoß");
    }
}

TEST_CASE("every edition of IFC opens, however its statements are laid out", "[ifc]") {
    for (const char* schema : {"IFC2X_FINAL", "IFC2X2_FINAL", "IFC2X3", "ifc4", "IFC4X1", "IFC4X3_RC2", "IFC4X3_ADD2"})
        checkIsSample(loadBytes("a.ifc", sampleIfc(schema, kIfcFaceSet)));
    const std::string text = sampleIfc("IFC4", kIfcFaceSet);
    for (const auto& [from, to] : {std::pair(";\n", ";"), std::pair("\n", "\r"), std::pair("=IFC", " = ifc"),
                                   std::pair(",#", " , /* ') ; */\n #"), std::pair("#10", "#9000000000010")}) {
        const Model model = loadBytes("a.ifc", replaced(text, from, to));
        checkIsSample(model);
        CHECK(allWarnings(model) == "");
    }
    CHECK(loadBytes("a.ifc", replaced(text, "IFCWALL", "IFCPAVEMENT")).objects[0].kind == "IfcPavement");
    CHECK_THROWS_WITH(loadBytes("a.ifc", sampleIfc("AUTOMOTIVE_DESIGN", kIfcFaceSet)), says("not IFC"));
}

TEST_CASE("IFC strings are decoded by ISO 10303-21", "[ifc]") {
    const std::vector<std::pair<std::string, std::string>> cases{{R"(a\\b)", R"(a\b)"},
                                                                 {R"(\S\Dh)", "Äh"},
                                                                 {R"(\S\'1)", "§1"},
                                                                 {R"(\PE\\S\P\PA\\S\P)", "аÐ"},
                                                                 {R"(\X\E9)", "é"},
                                                                 {R"(\X2\58C1D83DDE00\X0\!)", "壁😀!"},
                                                                 {R"(\X4\0001F600\X0\)", "😀"},
                                                                 {"plans/*.pdf", "plans/*.pdf"},
                                                                 {"a);#5=(b", "a);#5=(b"},
                                                                 {"long\r\nline", "longline"},
                                                                 {R"(C:\temp\)", R"(C:\temp\)"},
                                                                 {"6' 2\"", "6' 2\""}};
    for (const auto& [written, meant] : cases) {
        const Model model = loadBytes("a.ifc", withName(written));
        CHECK(model.objects.at(0).name == meant);
        checkIsSample(model);
    }
}

TEST_CASE("one bad IFC element is named with its GlobalId, and costs no other", "[ifc]") {
    const auto [item, cause] =
        GENERATE(table<std::string, std::string>({{"<EXTRUDEDAREASOLID($,#5,#14,1.)>", "a profile is missing"},
                                                  {"#777", "#777 is not defined"},
                                                  {"<NEWKINDOFSOLID(#5)>", "IFCNEWKINDOFSOLID"},
                                                  {"<BLOCK(#5,1.,'a',1.)>", "a number is malformed"},
                                                  {"<SPHERE(#5,1.E9)>", "million"},
                                                  {"<#200=CSGSOLID(#200)>", "in a loop"},
                                                  {"<#200=BOOLEANRESULT(.DIFFERENCE.,#200,#200)>", "in a loop"}}));
    const Model model = loadBytes("a.ifc", ifcWith(kCube, "<#113=BEAM('2Xk',$,'Lintel',$,$," + ifcBody(item)));
    CHECK(model.objects.size() == 1);
    CHECK_THAT(allWarnings(model), says("could not be built: Lintel (#113) 2Xk") && says(cause));
}

TEST_CASE("an IFC element that is not whole, or not cut, is kept and named", "[ifc]") {
    const std::string sheet =
        "<FACEBASEDSURFACEMODEL((<CONNECTEDFACESET(" + ifcBoxFaces({0, 0, 0.5}, {1, 1, 1}, 1) + ")>))>";
    const auto [text, problem] = GENERATE_REF(table<std::string, std::string>(
        {{ifcWith(kCube + std::string(",#777")), "only in part"},
         {ifcWith(kCube, ifcOpening("#777")), "may not all be cut"},
         {ifcWith(kCube, ifcOpening(sheet)), "encloses no volume"},
         {ifcWith(kCube, "<RELVOIDSELEMENT('v',$,$,$,#11,#777)>"), "an opening is not defined"}}));
    const Model model = loadBytes("a.ifc", text);
    CHECK(measuresOf(model).volume == near(1, 1e-5));
    CHECK_THAT(allWarnings(model), says(problem) && says("0000000000000000000003"));
}

TEST_CASE("a reference to nothing, anywhere in an IFC file, is a warning or a clear error", "[ifc]") {
    const std::string text = ifcWith(
        kCube,
        "<RELDEFINESBYTYPE('t',$,$,$,(#11),<WALLTYPE('u',$,'Thin',$,$,$,$,$,$,$)>)>"
        "<RELASSOCIATESMATERIAL('m',$,$,$,(#11),<MATERIAL('Brick',$,$)>)><RELAGGREGATES('a',$,$,$,#1,(#8,#12))>" +
            ifcOpening(ifcBlock({0, 0, 0}, {0.5, 1, 1})));
    for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at + 1)) {
        if (text[at - 1] == '\n')
            continue;
        CAPTURE(text.substr(text.rfind('\n', at), 60));
        try {
            const Model model = loadBytes("a.ifc", std::string(text).insert(at + 1, "77"));
            CHECK((std::abs(measuresOf(model).volume - 0.5) < 1e-5 || !model.warnings.empty()));
        } catch (const LoadError& error) {
            CHECK_THAT(error.what(), says("is not defined"));
        }
    }
}

TEST_CASE("what only reserves room is not solid", "[ifc]") {
    const std::string far = ifcBlock({5, 5, 5}, {6, 6, 6});
    const std::string other =
        GENERATE_REF("<SPATIALZONE('z',$,$,$,$," + ifcBody(far), "<EARTHWORKSCUT('c',$,$,$,$," + ifcBody(far),
                     replaced("<BUILDINGELEMENTPROXY('p',$,$,$,$," + ifcBody(far), ",$,$)>", ",$,.PROVISIONFORVOID.)>"),
                     "<BUILDINGELEMENTPROXY('p',$,$,$,'ProvisionForVoid'," + ifcBody(far),
                     replaced("<PUMP('q',$,$,$,$," + ifcBody(far), "'Body'", "'Clearance'"));
    CHECK(measuresOf(loadBytes("a.ifc", ifcWith(kCube, other))).high == near({1, 1, 1}, 1e-5));
}

TEST_CASE("an IFC colour comes from the item, or else the material, or else the type's material", "[ifc]") {
    const std::string material =
        "<#201=MATERIAL('Glass',$,$)><MATERIALDEFINITIONREPRESENTATION($,$,(<STYLED"
        "REPRESENTATION(#6,$,$,(<STYLEDITEM($," +
        style("0.,0.,1.", "0.6") + ",$)>))>),#201)>";
    const std::string layers = "<MATERIALLAYERSETUSAGE(<MATERIALLAYERSET((<MATERIALLAYER(#201,0.1,$)>),$)>)>";
    const std::string own = "<RELASSOCIATESMATERIAL('m',$,$,$,(#11)," + layers + ")>";
    const std::string typed =
        "<RELDEFINESBYTYPE('t',$,$,$,(#11),<#202=WALLTYPE('u',$,'Thin')>)><RELASSOCIATESMATERIAL('m',$,$,$,(#202),#201)"
        ">";
    const auto colourWith = [&](const std::string& more) {
        const Model model = loadBytes("a.ifc", ifcWith("<#200=BLOCK(#5,1.,1.,1.)>", material + more));
        return model.materials[model.meshes[0].surfaces[0].material].baseColour;
    };
    CHECK(glm::distance(colourWith(own + "<STYLEDITEM(#200," + style("1.,0.,0.") + ",$)>"), {1, 0, 0, 1}) < 0.01);
    CHECK(glm::distance(colourWith(own), {0, 0, 1, 0.4}) < 0.01);
    CHECK(glm::distance(colourWith(typed), {0, 0, 1, 0.4}) < 0.01);
}

TEST_CASE("an IFC element keeps its identity and its properties, and search finds them", "[ifc]") {
    const Model model = loadBytes(
        "a.ifc",
        ifcWith(
            kCube,
            "<RELDEFINESBYTYPE('t',$,$,$,(#11),<WALLTYPE('u',$,'Thin',$,$,(<PROPERTYSET('s',$,'Maker',$,("
            "<PROPERTYSINGLEVALUE('Name',$,IFCLABEL('Acme'),$)>))>))>)>"
            "<RELASSOCIATESMATERIAL('m',$,$,$,(#11),<MATERIALLIST((<MATERIAL('Brick')>,<MATERIAL('Lime')>))>)>"
            "<RELDEFINESBYPROPERTIES('d',$,$,$,(#11),<PROPERTYSET('s',$,'Common',$,("
            "<PROPERTYSINGLEVALUE('Fire',$,IFCLABEL('REI90'),$)>,<PROPERTYSINGLEVALUE('Outer',$,IFCBOOLEAN(.T.),$)>,"
            "<PROPERTYENUMERATEDVALUE('Use',$,(IFCLABEL('a'),IFCLABEL('b')),$)>))>)>"
            "<RELDEFINESBYPROPERTIES('e',$,$,$,(#11),<ELEMENTQUANTITY('q',$,'Base',$,$,("
            "<QUANTITYLENGTH('Width',$,$,0.24,$)>))>)><BEAM('other',$,$,$,$," +
                ifcBody(kCube)));
    const Node& node = model.nodes[model.objects[0].node];
    CHECK(node.id == "0000000000000000000003");
    CHECK(node.typeName == "Thin");
    CHECK(node.material == "Brick, Lime");
    CHECK(propertiesText(model, node) ==
          "Common.Fire=REI90;Common.Outer=true;Common.Use=a, b;Base.Width=0.24 m;Maker.Name=Acme;");
    const Scene scene(model);
    for (const char* words : {"0000000000000000000003", "rei90", "acme lime"})
        CHECK(searchObjects(scene, words) == std::vector{0U});
    CHECK(searchObjects(scene, "rei90 other").empty());
}

TEST_CASE("a door's lining and panel are property sets", "[ifc]") {
    const Model model =
        loadBytes("a.ifc", ifcWith(kCube,
                                   "<RELDEFINESBYTYPE('t',$,$,$,(#11),<DOORTYPE('u',$,'Door',$,$,("
                                   "<DOORLININGPROPERTIES('l',$,$,$,0.1,0.05,$,$,$,$,$,$,$,$,<SHAPEASPECT()>,0.02)>,"
                                   "<DOORPANELPROPERTIES('p',$,'Leaf',$,0.04,.SWINGING.,0.5,.LEFT.,$)>))>)>"));
    CHECK(propertiesText(model, model.nodes[model.objects[0].node]) ==
          "Door lining.LiningDepth=0.1 m;Door lining.LiningThickness=0.05 m;Door lining.LiningToPanelOffsetX=0.02 m;"
          "Leaf.PanelDepth=0.04 m;Leaf.PanelOperation=SWINGING;Leaf.PanelWidth=0.5;Leaf.PanelPosition=LEFT;");
}

TEST_CASE("the real house has its size, its storeys, its rooms and its openings", "[ifc]") {
    const Scene house(loadModel(testModel("IFC/AC14-FZK-Haus.ifc")));
    const Model& model = *house.models()[0];
    CHECK(house.bounds().low == near({-3, -1, -13}, 0.01));
    CHECK(house.bounds().high == near({15, 6.318, 3}, 0.01));
    CHECK(allWarnings(model) == "");
    REQUIRE(model.storeys.size() == 2);
    CHECK(model.origin.y + model.storeys[1].origin.y == near(2.7, 1e-6));
    REQUIRE(model.spaces.size() == 7);
    // The bathroom lies between the inner faces of its walls.
    const Space& bath = *std::ranges::find(model.spaces, "Bad", &Space::longName);
    CHECK(bath.area() == near(3.37 * 3.71, 0.01));
    CHECK(bath.height == near(2.5, 1e-6));
    Soup walls;
    int doors = 0;
    for (const SceneObject& object : house.objects()) {
        doors += object.source->kind == "IfcDoor" && object.source->storey == "0. Erdgeschoss" ? 1 : 0;
        for (const glm::uvec3& t :
             object.source->kind.starts_with("IfcWall") ? object.mesh->triangles : std::vector<glm::uvec3>())
            walls.push_back({transformed(object.transform, object.mesh->positions[t.x]),
                             transformed(object.transform, object.mesh->positions[t.y]),
                             transformed(object.transform, object.mesh->positions[t.z])});
    }
    CHECK(doors == 5);
    CHECK(Reference(walls).pathClearance({{-1, 1, -5}}, {2, 0, 0}, 1) > 0.4);
    CHECK(Reference(walls).pathClearance({{-1, 1, -3.5f}}, {2, 0, 0}, 1) == 0);
    CHECK(measuresOf(loadModel(model.file, {.limits = {.threads = 1}})).triangles == measuresOf(model).triangles);
}

}  // namespace hullwalk::test
