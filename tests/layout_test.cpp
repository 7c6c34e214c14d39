#include <map>
#include <regex>
#include <set>

#include "core/base/text.h"
#include "core/files/files.h"
#include "tests/support/checks.h"

namespace hullwalk::test {
namespace {

/// The text of each header and source file under these folders, by its path from the project's root.
std::map<std::filesystem::path, std::string> sourcesIn(std::initializer_list<const char*> folders) {
    const std::filesystem::path root = HULLWALK_SOURCE;
    std::map<std::filesystem::path, std::string> sources;
    for (const char* folder : folders)
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / folder))
            if (entry.path().extension() == ".h" || entry.path().extension() == ".cpp")
                sources[entry.path().lexically_relative(root)] = readFile(entry.path());
    return sources;
}

}  // namespace

TEST_CASE("a folder includes only the folders above it", "[layout]") {
    const std::vector<std::string_view> layers = split(
        "core/base core/geometry core/spatial core/scene core/volumes/common core/volumes/tight core/volumes/compact "
        "core/volumes core/decomposition/common core/decomposition/cutting core/decomposition/regrouping "
        "core/decomposition core/collision core/motion core/hullwalk core/library core/dynamics core/navigation/floor "
        "core/navigation "
        "core/review/clashes "
        "core/review/access core/review core/files core/import/process "
        "core/import/common core/import/cad core/import/assimp core/import/gltf core/import/obj core/import/ply "
        "core/import/stl core/import/3mf core/import/dxf core/import/occt core/import/ifc/step core/import/ifc/shapes "
        "core/import/ifc core/import/maze core/import/robots core/import core/export/pictures core/export/findings "
        "core/export/page "
        "core/export "
        "core/project app/workspace "
        "app/render app/ui/widgets app/ui/panels app/ui app/viewer app/cli app/python app/web/serial/tbb app/web");
    const auto layerOf = [&](const std::filesystem::path& file) {
        return std::find(layers.begin(), layers.end(), file.parent_path().string());
    };
    int includes = 0;
    for (const auto& [path, text] : sourcesIn({"core", "app"})) {
        const std::filesystem::path file = path;
        CAPTURE(file);
        REQUIRE(layerOf(file) != layers.end());
        for (const std::string_view line : split(text, "\n")) {
            if (line.starts_with("#include \"") && line.find(".h\"") != std::string_view::npos) {
                CAPTURE(line);
                CHECK(layerOf(split(line, "\"")[1]) <= layerOf(file));
                ++includes;
            }
        }
    }
    CHECK(includes > 100);
}

TEST_CASE("no class spans several source files, and the workspace knows no window", "[layout]") {
    const std::regex definition(R"(^(?:[\w:<>,&*]+ )*([A-Z]\w+)::~?\w+\()");
    const std::regex windowing("#include <(GLFW|imgui|epoxy)");
    std::map<std::string, std::set<std::string>> filesOfClass;
    for (const auto& [file, text] : sourcesIn({"core", "app"})) {
        for (const std::string_view line : split(text, "\n"))
            if (std::cmatch found; line[0] != ' ' && std::regex_search(line.begin(), line.end(), found, definition))
                filesOfClass[found[1]].insert(file.filename());
        if (file.parent_path().filename() == "workspace")
            CHECK_FALSE(std::regex_search(text, windowing));
    }
    CHECK(filesOfClass.contains("Sweeper"));
    for (const auto& [name, files] : filesOfClass) {
        CAPTURE(name, files);
        CHECK(files.size() == 1);
    }
}

// The linker would silently take one type's templates and inline functions for the other's.
TEST_CASE("no two headers define a type of the same name", "[layout]") {
    const std::regex opening(R"(^namespace ([\w:]+) \{)");
    const std::regex definition(R"(^(?:struct|class|enum class) (\w+)(?: final)?(?: : .*)? \{)");
    std::map<std::string, std::set<std::string>> headersOfType;
    for (const auto& [file, text] : sourcesIn({"core", "app", "tests"})) {
        if (file.extension() != ".h")
            continue;
        std::string scope;
        for (const std::string_view line : split(text, "\n")) {
            if (std::cmatch found; line[0] == 'n' && std::regex_search(line.begin(), line.end(), found, opening))
                scope = found[1];
            else if (line[0] != ' ' && std::regex_search(line.begin(), line.end(), found, definition))
                headersOfType[scope + "::" + found[1].str()].insert(file);
        }
    }
    CHECK(headersOfType.contains("hullwalk::Polytope"));
    for (const auto& [name, headers] : headersOfType) {
        CAPTURE(name, headers);
        CHECK(headers.size() == 1);
    }
}

}  // namespace hullwalk::test
