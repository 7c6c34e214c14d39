#include "tests/support/exporter_files.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "tests/support/samples.h"

namespace hullwalk::test {

std::string model3mf(const std::string& resources, const std::string& build) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<model unit="millimeter" xmlns="{0}/core/2015/02" xmlns:m="{0}/material/2015/02" xmlns:p="{0}/production/2015/06">
<resources>{1}</resources><build>{2}</build></model>)",
                       "http://schemas.microsoft.com/3dmanufacturing", resources, build);
}

std::string square3mf(const std::string& attributes, const std::string& first, const std::string& second) {
    return fmt::format(R"(<object {}><mesh><vertices>
<vertex x="0" y="0" z="0"/><vertex x="10" y="0" z="0"/><vertex x="10" y="10" z="0"/><vertex x="0" y="10" z="0"/>
</vertices><triangles><triangle v1="0" v2="1" v3="2" {}/><triangle v1="0" v2="2" v3="3" {}/></triangles></mesh></object>)",
                       attributes, first, second);
}

std::string package3mf(const std::string& root, std::vector<std::pair<std::string, std::string>> others) {
    others.emplace_back("Metadata/thumbnail.png", "a preview");
    others.emplace_back("3D/main.model", root);
    others.emplace_back("_rels/.rels", R"(<Relationships>
<Relationship Target="/Metadata/thumbnail.png" Type="http://schemas.openxmlformats.org/package/2006/relationships/metadata/thumbnail"/>
<Relationship Target="/3D/main.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>)");
    return zipped(others);
}

std::string paintedModel3mf() {
    return model3mf(
        R"(<basematerials id="1"><base displaycolor="#FF0000"/><base displaycolor="#0000FF80"/></basematerials>
<m:colorgroup id="2"><m:color color="#00FF00FF"/><m:color color="#102030FF"/></m:colorgroup>
<m:texture2d id="3" path="/3D/Textures/a%20b.png" tilestyleu="mirror" filter="nearest"/>
<m:texture2dgroup id="4" texid="3"><m:tex2coord u="0.25" v="1"/></m:texture2dgroup>
<m:compositematerials id="5" matid="2" matindices="0 1"><m:composite values="1 1"/></m:compositematerials>
<m:multiproperties id="6" pids="1 4"><m:multi pindices="0 0"/></m:multiproperties>)" +
            square3mf(R"(id="7" pid="1" pindex="0")", "", R"(p1="1")") +
            square3mf(R"(id="8")", R"(pid="2" p1="0" p2="1" p3="0")", R"(pid="5" p1="0")") +
            square3mf(R"(id="9" pid="6" pindex="0")") +
            R"(<object id="10"><components><component objectid="7"/><component objectid="8"/></components></object>)",
        R"(<item objectid="10"/><item objectid="9" transform="1 0 0 0 1 0 0 0 1 10 0 0"/>)");
}

std::string dxfText(const std::string& blocks, const std::string& entities, const std::string& layers) {
    const std::string words = fmt::format(
        "0 SECTION 2 TABLES {} 0 ENDSEC 0 SECTION 2 BLOCKS {} 0 ENDSEC 0 SECTION 2 ENTITIES {} 0 ENDSEC 0 EOF", layers,
        blocks, entities);
    std::string text;
    for (const std::string_view word : split(words))
        text.append(word) += '\n';
    return text;
}

std::string sampleDxf() {
    return dxfText(std::string("0 BLOCK 2 Panel") + kDxfPanel + "0 ENDBLK",
                   "0 INSERT 2 PANEL 10 1.5 20 1 30 0.25 41 2.5 43 1.75");
}

std::string colladaWithHole() {
    return R"(<?xml version="1.0"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="pa" count="24">0 0 0 4 0 0 4 3 0 0 3 0 1 1 0 1 2 0 3 2 0 3 1 0</float_array>
<technique_common><accessor source="#pa" count="8" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<source id="n"><float_array id="na" count="6">1 0 0 0 0 1</float_array>
<technique_common><accessor source="#na" count="2" stride="3">
<param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
</accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polygons count="1"><input semantic="NORMAL" source="#n" offset="0"/><input semantic="VERTEX" source="#v" offset="1"/>
<ph><p>1 0 1 1 1 2 1 3</p><h>1 4 1 5 1 6 1 7</h></ph></polygons>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node name="wall"><instance_geometry url="#g"/></node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>
)";
}

}  // namespace hullwalk::test
