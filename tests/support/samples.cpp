#include "tests/support/samples.h"

#include <fmt/core.h>
#include <zip.h>

#include "core/files/files.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {
namespace {

constexpr std::array<glm::dvec3, 4> kCorners{{kSampleLow, {4, 0.25, -1}, kSampleHigh, {1.5, 2, -1}}};

glm::dvec3 zUp(glm::dvec3 p) {
    return {p.x, -p.z, p.y};
}

/// The pattern once for each corner, with its x, y and z.
std::string eachCorner(const std::string& pattern, glm::dvec3 offset, bool turned = false, double unit = 1) {
    std::string text;
    for (const glm::dvec3& corner : kCorners) {
        const glm::dvec3 p = (turned ? zUp(corner + offset) : corner + offset) / unit;
        text += fmt::format(fmt::runtime(pattern), p.x, p.y, p.z);
    }
    return text;
}

std::string plyHeader(const char* encoding) {
    return fmt::format(
        "ply\nformat {} 1.0\nelement vertex 4\nproperty double x\nproperty double y\nproperty double z\n"
        "element face 1\nproperty list uchar int vertex_indices\nend_header\n",
        encoding);
}

}  // namespace

std::string sampleObj(glm::dvec3 offset, const std::string& extra) {
    return eachCorner("v {} {} {}" + extra + "\n", offset) + "f 1 2 3\nf 1 3 4\n";
}

std::string sampleTextStl(glm::dvec3 offset) {
    std::string text = "solid left wing\n";
    for (const std::size_t second : {1U, 2U}) {
        text += "facet normal 0 -1 0\nouter loop\n";
        for (const glm::dvec3& corner : {kCorners[0], kCorners[second], kCorners[second + 1]})
            text += fmt::format("vertex {} {} {}\n", corner.x + offset.x, -corner.z - offset.z, corner.y + offset.y);
        text += "endloop\nendfacet\n";
    }
    return text + "endsolid left wing\n";
}

std::string sampleBinaryStl(std::string header) {
    header.resize(80, ' ');
    header += bytesOf(2U);
    for (const std::size_t second : {1U, 2U})
        header += bytesOf(glm::vec3(0), glm::vec3(zUp(kCorners[0])), glm::vec3(zUp(kCorners[second])),
                          glm::vec3(zUp(kCorners[second + 1])), std::uint16_t{0});
    return header;
}

std::string sampleTextPly(glm::dvec3 offset) {
    return plyHeader("ascii") + eachCorner("{} {} {}\n", offset) + "4 0 1 2 3\n";
}

std::string sampleBinaryPly(bool bigEndian, glm::dvec3 offset) {
    std::string bytes = plyHeader(bigEndian ? "binary_big_endian" : "binary_little_endian");
    const auto add = [&](auto value) {
        const std::string raw = bytesOf(value);
        bytes += bigEndian ? std::string(raw.rbegin(), raw.rend()) : raw;
    };
    for (const glm::dvec3& corner : kCorners)
        for (int axis = 0; axis < 3; ++axis)
            add(corner[axis] + offset[axis]);
    add('\4');
    for (const int corner : {0, 1, 2, 3})
        add(corner);
    return bytes;
}

std::string sampleFbx(double metresPerUnit) {
    std::string positions = eachCorner("{},{},{},", {}, true, metresPerUnit);
    positions.pop_back();
    return fmt::format(R"(; FBX 7.3.0 project file
FBXHeaderExtension: {{
  FBXVersion: 7300
}}
GlobalSettings: {{
  Properties70: {{
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",{}
  }}
}}
Objects: {{
  Model: 10, "Model::panel", "Mesh" {{
    Version: 232
  }}
  Geometry: 11, "Geometry::", "Mesh" {{
    Vertices: *12 {{
      a: {}
    }}
    PolygonVertexIndex: *4 {{
      a: 0,1,2,-4
    }}
  }}
}}
Connections: {{
  C: "OO",10,0
  C: "OO",11,10
}}
)",
                       100 * metresPerUnit, positions);
}

std::string sampleCollada(double metresPerUnit) {
    return fmt::format(R"(<?xml version="1.0"?>
<COLLADA version="1.4.1"><asset><unit meter="{}"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="e"><profile_COMMON><technique sid="t"><lambert>
<diffuse><color>1 0 0 1</color></diffuse></lambert></technique></profile_COMMON></effect></library_effects>
<library_geometries><geometry id="g"><mesh><source id="p"><float_array id="a" count="12">{}</float_array>
<technique_common><accessor source="#a" count="4" stride="3"><param name="X" type="float"/><param name="Y" type="float"/>
<param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<triangles count="2"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2 0 2 3</p></triangles></mesh></geometry>
</library_geometries><library_visual_scenes><visual_scene id="s"><node id="n" name="panel"><instance_geometry url="#g"/>
</node></visual_scene></library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>
)",
                       metresPerUnit, eachCorner("{} {} {} ", {}, true, metresPerUnit));
}

std::string sample3ds() {
    const auto chunk = [](std::uint16_t id, const std::string& data) { return bytesOf(id, count(data) + 6) + data; };
    std::string vertices = bytesOf(std::uint16_t{4});
    for (const glm::dvec3& corner : kCorners)
        vertices += bytesOf(glm::vec3(zUp(corner)));
    const std::string mesh =
        chunk(0x4110, vertices) + chunk(0x4120, bytesOf(std::array<std::uint16_t, 9>{2, 0, 1, 2, 0, 0, 2, 3, 0}));
    return chunk(0x4D4D, chunk(0x3D3D, chunk(0x0100, bytesOf(2.54f)) +
                                           chunk(0x4000, std::string("panel\0", 6) + chunk(0x4100, mesh))));
}

std::string sample3mfModel(const std::string& unit, double metresPerUnit) {
    return fmt::format(
        R"(<model unit="{}"><resources><object id="1" type="model"><mesh><vertices>{}</vertices><triangles>
<triangle v1="0" v2="1" v3="2"/><triangle v1="0" v2="2" v3="3"/></triangles></mesh></object></resources>
<build><item objectid="1"/></build></model>)",
        unit, eachCorner(R"(<vertex x="{}" y="{}" z="{}"/>)", {}, true, metresPerUnit));
}

nlohmann::json sampleGltf() {
    return nlohmann::json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"mode": 6, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 80}], "buffers": [{"byteLength": 80, "uri": "data.bin"}]})");
}

std::string sampleGltfBuffer() {
    std::string bytes;
    for (const glm::dvec3& corner : kCorners)
        bytes += bytesOf(glm::vec3(corner));
    return bytes + bytesOf(std::array<float, 8>{0, 1, 1, 1, 1, 0, 0, 0});
}

std::string packGlb(nlohmann::json document, std::string buffer) {
    document["buffers"][0] = {{"byteLength", buffer.size()}};
    std::string json = document.dump();
    json.resize((json.size() + 3) / 4 * 4, ' ');
    buffer.resize((buffer.size() + 3) / 4 * 4);
    return "glTF" + bytesOf(2U, 28 + count(json) + count(buffer), count(json)) + "JSON" + json +
           bytesOf(count(buffer), 0x004E4942U) + buffer;
}

std::string sampleIfc(const std::string& schema, const std::string& body, const std::string& prefix) {
    return fmt::format(R"(ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('','',(''),(''),'','','');
FILE_SCHEMA(('{}'));
ENDSEC;
DATA;
#1=IFCPROJECT('0000000000000000000001',$,'Project',$,$,$,$,(#6),#3);
#2=IFCSIUNIT(*,.LENGTHUNIT.,{},.METRE.);
#3=IFCUNITASSIGNMENT((#2));
#4=IFCCARTESIANPOINT((0.,0.,0.));
#5=IFCAXIS2PLACEMENT3D(#4,$,$);
#6=IFCGEOMETRICREPRESENTATIONCONTEXT($,'Model',3,1.E-05,#5,$);
#7=IFCLOCALPLACEMENT($,#5);
#8=IFCBUILDINGSTOREY('0000000000000000000002',$,'Erdgescho\X\DF',$,$,#7,$,$,.ELEMENT.,0.);
#9=IFCSHAPEREPRESENTATION(#6,'Body','SweptSolid',(#100));
#10=IFCPRODUCTDEFINITIONSHAPE($,$,(#9));
#11=IFCWALL('0000000000000000000003',$,'T\X2\00FC\X0\r''s Wand',$,$,#7,#10,$,$);
#12=IFCSPACE('0000000000000000000004',$,'Room',$,$,#7,#10,$,.ELEMENT.,$,$);
#13=IFCRELCONTAINEDINSPATIALSTRUCTURE('0000000000000000000005',$,$,$,(#11),#8);
#14=IFCDIRECTION((0.,0.,1.));
{}ENDSEC;
END-ISO-10303-21;
)",
                       schema, prefix, body);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    if (text.find(from) == std::string::npos)
        throw std::logic_error("the sample has no " + std::string(from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string asUtf16(std::string_view ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : ascii)
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

std::string zipped(const std::vector<std::pair<std::string, std::string>>& entries) {
    const Sandbox scratch;
    zip_t* archive = zip_open((scratch / "archive").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : entries)
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_close(archive);
    return readFile(scratch / "archive");
}

}  // namespace hullwalk::test
