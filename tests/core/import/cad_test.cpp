#include <fmt/core.h>

#include "tests/support/checks.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

/// A bench of two red legs, each a cylinder of radius 10 and height 40. The second lies 100 along x, on its side.
std::string stepBench(const std::string& prefix) {
    return R"(ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('bench','',(''),(''),'','','');
FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));
ENDSEC;
DATA;
#1=APPLICATION_CONTEXT('design');
#2=PRODUCT_CONTEXT('',#1,'mechanical');
#3=PRODUCT_DEFINITION_CONTEXT('part definition',#1,'design');
#4=(LENGTH_UNIT()NAMED_UNIT(*)SI_UNIT()" +
           prefix + R"(,.METRE.));
#5=(NAMED_UNIT(*)PLANE_ANGLE_UNIT()SI_UNIT($,.RADIAN.));
#6=(GEOMETRIC_REPRESENTATION_CONTEXT(3)GLOBAL_UNIT_ASSIGNED_CONTEXT((#4,#5))REPRESENTATION_CONTEXT('',''));
#10=CARTESIAN_POINT('',(0.,0.,0.));#11=CARTESIAN_POINT('',(0.,0.,40.));#12=CARTESIAN_POINT('',(100.,0.,0.));
#13=DIRECTION('',(0.,0.,1.));#14=DIRECTION('',(1.,0.,0.));#15=DIRECTION('',(0.,1.,0.));
#16=AXIS2_PLACEMENT_3D('',#10,#13,#14);#17=AXIS2_PLACEMENT_3D('',#11,#13,#14);#18=AXIS2_PLACEMENT_3D('',#12,#14,#15);
#19=AXIS2_PLACEMENT_3D('',#10,#13,#14);
#20=CARTESIAN_POINT('',(10.,0.,0.));#21=VERTEX_POINT('',#20);#22=CIRCLE('',#16,10.);#23=EDGE_CURVE('',#21,#21,#22,.T.);
#24=CARTESIAN_POINT('',(10.,0.,40.));#25=VERTEX_POINT('',#24);#26=CIRCLE('',#17,10.);#27=EDGE_CURVE('',#25,#25,#26,.T.);
#30=ORIENTED_EDGE('',*,*,#23,.T.);#31=EDGE_LOOP('',(#30));#32=FACE_BOUND('',#31,.T.);#33=FACE_BOUND('',#31,.F.);
#34=ORIENTED_EDGE('',*,*,#27,.T.);#35=EDGE_LOOP('',(#34));#36=FACE_BOUND('',#35,.T.);#37=FACE_BOUND('',#35,.F.);
#40=CYLINDRICAL_SURFACE('',#16,10.);#41=PLANE('',#16);#42=PLANE('',#17);
#43=ADVANCED_FACE('',(#32,#37),#40,.T.);#44=ADVANCED_FACE('',(#33),#41,.F.);#45=ADVANCED_FACE('',(#36),#42,.T.);
#46=CLOSED_SHELL('',(#43,#44,#45));#47=MANIFOLD_SOLID_BREP('',#46);
#50=PRODUCT('leg','Fu\X2\00DF\X0\','',(#2));#51=PRODUCT_DEFINITION_FORMATION('','',#50);
#52=PRODUCT_DEFINITION('','',#51,#3);#53=PRODUCT_DEFINITION_SHAPE('','',#52);
#54=ADVANCED_BREP_SHAPE_REPRESENTATION('',(#16,#47),#6);#55=SHAPE_DEFINITION_REPRESENTATION(#53,#54);
#60=PRODUCT('bench','Bench','',(#2));#61=PRODUCT_DEFINITION_FORMATION('','',#60);
#62=PRODUCT_DEFINITION('','',#61,#3);#63=PRODUCT_DEFINITION_SHAPE('','',#62);
#64=SHAPE_REPRESENTATION('',(#19,#18),#6);#65=SHAPE_DEFINITION_REPRESENTATION(#63,#64);
#70=NEXT_ASSEMBLY_USAGE_OCCURRENCE('1','','',#62,#52,$);#71=PRODUCT_DEFINITION_SHAPE('','',#70);
#72=ITEM_DEFINED_TRANSFORMATION('','',#16,#19);#74=CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(#73,#71);
#73=(REPRESENTATION_RELATIONSHIP('','',#54,#64)REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(#72)
SHAPE_REPRESENTATION_RELATIONSHIP());
#80=NEXT_ASSEMBLY_USAGE_OCCURRENCE('2','','',#62,#52,$);#81=PRODUCT_DEFINITION_SHAPE('','',#80);
#82=ITEM_DEFINED_TRANSFORMATION('','',#16,#18);#84=CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(#83,#81);
#83=(REPRESENTATION_RELATIONSHIP('','',#54,#64)REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(#82)
SHAPE_REPRESENTATION_RELATIONSHIP());
#90=COLOUR_RGB('',1.,0.5,0.);#91=FILL_AREA_STYLE_COLOUR('',#90);#92=FILL_AREA_STYLE('',(#91));
#93=SURFACE_STYLE_FILL_AREA(#92);#94=SURFACE_SIDE_STYLE('',(#93));#95=SURFACE_STYLE_USAGE(.BOTH.,#94);
#96=PRESENTATION_STYLE_ASSIGNMENT((#95));#97=STYLED_ITEM('',(#96),#47);
#98=MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION('',(#97),#6);
ENDSEC;
END-ISO-10303-21;
)";
}

/// A green tube in inches, of radius 1 and height 4: a line turned around the z axis.
std::string igesTube() {
    struct Entity {
        int type;
        const char* status;
        const char* parameters;
    };
    std::string text = fmt::format("{:72}S{:7}\n", "", 1);
    text += fmt::format("{:72}G{:7}\n", "1H,,1H;,1Ha,1Ha,1Ha,1Ha,32,38,6,308,15,1Ha,1.,1,4HINCH,1,1.,", 1);
    text += fmt::format("{:72}G{:7}\n", "15H20260101.000000,1.E-6,4.,1Ha,1Ha,11,0;", 2);
    std::string parameters;
    int number = 0;
    for (const Entity& entity :
         {Entity{110, "00010000", "0.,0.,0.,0.,0.,1.;"}, Entity{110, "00010000", "1.,0.,0.,1.,0.,4.;"},
          Entity{120, "00000000", "1,3,0.,6.283185307179586;"}}) {
        const int line = 2 * number++ + 1;
        text += fmt::format("{0:8}{1:8}{2:8}{2:8}{2:8}{2:8}{2:8}{2:8}{3}D{4:7}\n", entity.type, number, 0,
                            entity.status, line);
        text += fmt::format("{0:8}{1:8}{2:8}{3:8}{1:8}{4:16}{5:>8}{1:8}D{6:7}\n", entity.type, 0, 3, 1, "", "Tube",
                            line + 1);
        parameters +=
            fmt::format("{:64}{:8}P{:7}\n", fmt::format("{},{}", entity.type, entity.parameters), line, number);
    }
    return text + parameters + fmt::format("{:72}T{:7}\n", "S      1G      2D      6P      3", 1);
}

}  // namespace

TEST_CASE("a STEP assembly keeps its names, colours, unit and instances", "[io]") {
    const auto [prefix, unit] = GENERATE(table<std::string, double>({{".MILLI.", 0.001}, {"$", 1}}));
    const Model model = loadBytes("a.stp", stepBench(prefix));
    CHECK(allWarnings(model) == "");
    CHECK(model.unit == unit);
    REQUIRE(model.objects.size() == 2);
    CHECK(model.objects[0].mesh == model.objects[1].mesh);
    CHECK(model.objects[1].name == "Fuß");
    CHECK(model.nodes[model.nodes[model.objects[1].node].parent].name == "Bench");
    CHECK(glm::vec3(model.materials[model.meshes[0].surfaces[0].material].baseColour) == near({1, 0.214, 0}, 0.005));

    const Scene scene(model);
    const double chords = std::min(0.002, 0.06 * unit);
    CHECK(scene.toWorld(scene.bounds().low) == near(unit * glm::dvec3(-10, -10, -10), 2 * chords));
    CHECK(scene.toWorld(scene.bounds().high) == near(unit * glm::dvec3(140, 40, 10), 2 * chords));
    CHECK(surfaceArea(model) == Approx(2 * 1000 * kPi * unit * unit).epsilon(0.005));
    for (const Triangle& triangle : placedTriangles(scene.only(std::array{0U})))
        if (const glm::dvec3 middle = scene.toWorld((triangle[0] + triangle[1] + triangle[2]) / 3.0f) / unit;
            middle.y > 0.01 && middle.y < 39.99)
            REQUIRE(std::hypot(middle.x, middle.z) == near(10, chords / unit));
}

TEST_CASE("an IGES surface keeps its colour and unit", "[io]") {
    const Model model = loadBytes("a.igs", igesTube());
    CHECK(allWarnings(model) == "");
    CHECK(model.unit == near(0.0254, 1e-9));
    CHECK(Scene(model).bounds().size() == near({0.0508, 0.1016, 0.0508}, 2e-4));
    CHECK(glm::vec3(model.materials[model.meshes[0].surfaces[0].material].baseColour) == near({0, 1, 0}, 1e-3));
}

TEST_CASE("STEP and IGES are read alike however they were saved", "[io]") {
    for (const auto& [name, text] : {std::pair("a.step", stepBench(".MILLI.")), std::pair("a.iges", igesTube())}) {
        const float area = surfaceArea(loadBytes(name, text));
        for (const std::string& saved :
             {"\xEF\xBB\xBF" + text, asUtf16(text, false), replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r")})
            CHECK(surfaceArea(loadBytes(name, saved)) == area);
        CHECK(surfaceArea(loadBytes("a.zip", zipped({{name, text}}))) == area);
    }
}

TEST_CASE("what a STEP file loses is told", "[io]") {
    const std::string text = stepBench(".MILLI.");
    CHECK_THROWS_WITH(loadBytes("a.step", text.substr(0, text.size() / 2)), says("cut off"));
    CHECK_THAT(allWarnings(loadBytes("a.step", replaced(text, "#42=PLANE('',#17);", ""))),
               says("faces may be missing"));
    CHECK_THROWS_WITH(loadBytes("a.step", text, {.limits = {.triangles = 20}}), says("--max-triangles"));
}

}  // namespace hullwalk::test
