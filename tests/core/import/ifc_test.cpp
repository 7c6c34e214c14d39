#include "tests/support/checks.h"
#include "tests/support/loading.h"
#include "tests/support/reference.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

TEST_CASE("an IFC element has its class, name and storey, and a space is not solid", "[io]") {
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

TEST_CASE("a profile given by index is extruded with its arcs, in millimetres", "[io]") {
    const Model model = loadBytes(
        "a.ifc",
        sampleIfc(
            "IFC4",
            "#101=IFCCARTESIANPOINTLIST2D(((0.,0.),(2000.,0.),(3000.,1000.),(2000.,2000.),(0.,2000.)));\n"
            "#102=IFCINDEXEDPOLYCURVE(#101,(IFCLINEINDEX((1,2)),IFCARCINDEX((2,3,4)),IFCLINEINDEX((4,5,1))),.F.);\n"
            "#103=IFCARBITRARYCLOSEDPROFILEDEF(.AREA.,$,#102);\n#100=IFCEXTRUDEDAREASOLID(#103,#5,#14,1000.);\n",
            ".MILLI."));
    CHECK(model.unit == 0.001);
    CHECK(Scene(model).bounds().size() == near({3, 1, 2}, 0.01));
    CHECK(surfaceArea(model) == near(2 * (4 + kPi / 2) + 6 + kPi, 0.06));
}

TEST_CASE("a face given by index keeps its hole", "[io]") {
    const Model model = loadBytes("a.ifc", sampleIfc("IFC4",
                                                     "#101=IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(4.,0.,0.),(4.,4.,0.),("
                                                     "0.,4.,0.),(1.,1.,0.),(1.,3.,0.),(3.,3.,0.),(3.,1.,0.)));\n"
                                                     "#102=IFCINDEXEDPOLYGONALFACEWITHVOIDS((1,2,3,4),((5,6,7,8)));\n#"
                                                     "100=IFCPOLYGONALFACESET(#101,.F.,(#102),$);\n"));
    CHECK(surfaceArea(model) == near(12, 1e-4));
}

TEST_CASE("IFC4X3 is read, with its new kinds of element", "[io]") {
    const std::string text = sampleIfc("IFC4X3_ADD2", replaced(kIfcFaceSet, "2.)));", "2.)),$);"));
    const Model model = loadBytes("a.ifc", replaced(text, "IFCWALL", "IFCPAVEMENT"));
    checkIsSample(model);
    CHECK(model.objects[0].kind == "IfcPavement");
}

TEST_CASE("an element that cannot be built is named", "[io]") {
    const Model model = loadBytes(
        "a.ifc",
        sampleIfc(
            "IFC4",
            std::string(kIfcFaceSet) +
                "#110=IFCEXTRUDEDAREASOLID($,#5,#14,1.);\n#111=IFCSHAPEREPRESENTATION(#6,'Body','SweptSolid',(#110));\n"
                "#112=IFCPRODUCTDEFINITIONSHAPE($,$,(#111));\n#113=IFCBEAM('0000000000000000000006',$,'Lintel',$,$,#7,#"
                "112,$,$);\n"));
    checkIsSample(model);
    CHECK_THAT(allWarnings(model), says("could not be built: Lintel (#113)"));
}

TEST_CASE("the real house has its size, its storeys and its openings", "[io]") {
    const Scene house(loadModel(testModel("IFC/AC14-FZK-Haus.ifc")));
    CHECK(house.bounds().low == near({-3, -1, -13}, 0.01));
    CHECK(house.bounds().high == near({15, 6.318, 3}, 0.01));
    CHECK(allWarnings(*house.models()[0]) == "");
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
}

}  // namespace hullwalk::test
