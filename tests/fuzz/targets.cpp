#include "tests/fuzz/targets.h"

#include <fstream>
#include <sstream>

#include "app/cli/number_lines.h"
#include "core/files/files.h"
#include "core/import/assimp/repair.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/ifc/ifc_reader.h"
#include "core/import/maze/maze.h"
#include "core/project/cache_folder.h"
#include "core/project/scene_file.h"
#include "tests/support/ifc_shapes.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

using Seeds = std::vector<std::string>;

const Sandbox& scratch() {
    static const Sandbox sandbox;
    return sandbox;
}

void expect(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

/// For a step that must take what the step before it gave.
template <class Step>
auto surely(Step step) try {
    return step();
} catch (const Error& error) {
    throw std::logic_error(error.what());
}

void fuzzMaze(std::string_view bytes) {
    Import import{.file = scratch().write("a.maze", bytes)};
    const Maze maze = readMaze(import);
    expect(maze.contains(maze.start) && !maze.isWall(maze.start), "the start is no free cell");
    expect(!modelOfMaze(maze, import.file).objects.empty(), "there is nothing to stand on");
    Import again{.file = scratch().write("a.maze", mazeText(maze))};
    expect(surely([&] { return readMaze(again); }) == maze, "a saved maze is another");
}

void fuzzSceneFile(std::string_view bytes) {
    scratch().write("version-1.obj", "");
    const std::string file = scratch().write("a.hullwalk", bytes);
    const std::string saved = sceneFileText(readSceneFile(file), file);
    scratch().write("a.hullwalk", saved);
    expect(surely([&] { return sceneFileText(readSceneFile(file), file); }) == saved, "a second save differs");
}

void fuzzInputLines(std::string_view bytes) {
    std::istringstream stream{std::string(bytes)};
    for (NumberLines lines(stream, "x y z"); lines.next();)
        expect(lines.numbers().size() == 3 &&
                   std::ranges::all_of(lines.numbers(), [](double x) { return std::isfinite(x); }),
               "a line is not three numbers");
}

/// The first byte chooses the format, and the rest is the file.
void fuzzByteRepair(std::string_view bytes) {
    const char format = bytes.empty() ? ' ' : bytes[0];
    const std::string file(bytes.substr(bytes.empty() ? 0 : 1));
    Import import{.file = scratch() / "repair/a"};
    CompanionFinder finder(import.file);
    if (format == 'o' || format == 'm') {
        scratch().write("repair/a.mtl", format == 'm' ? file : "");
        expect(
            isFinite(repairObj(format == 'm' ? "mtllib a.mtl\nusemtl a\n" + sampleObj() : file, import, finder).offset),
            "the offset is no number");
    } else if (format == 'p') {
        checkPlyHeader(file, file.size(), import);
        expect(isFinite(repairPly(file, import).offset), "the offset is no number");
    } else if (format == 's') {
        checkStlHeader(file, file.size(), import);
        expect(isFinite(repairStl(file, import).offset), "the offset is no number");
    } else {
        checkGlbHeader(file, file.size(), import);
        (void)repairAny(file);
    }
}

void fuzzIfc(std::string_view bytes) {
    Import import{.file = scratch().write("a.ifc", bytes), .limits = {.triangles = 200'000, .threads = 1}};
    readIfc(import);
    const Scene scene(finish(std::move(import), {}));
    expect(isFinite(scene.bounds().size()), "it has no real size");
}

/// As an entry's whole file, which must be refused; and then under a right digest, as a model.
void fuzzCache(std::string_view bytes) {
    const Digest key{1, 2};
    const std::string name = "cache/00000000000000010000000000000002.entry";
    const CacheFolder folder(scratch() / "cache", 1U << 24U);
    scratch().write(name, bytes);
    expect(!folder.find(key, [](const ByteSource&, std::uint64_t) {}), "an entry with no right digest was taken");

    const Digest digest = digestOf([&](const ByteSink& sink) {
        sink(std::as_bytes(std::span(key)));
        sink(std::as_bytes(std::span(bytes)));
    });
    scratch().write(name, std::string(bytes) + bytesOf(digest));
    Model model;
    if (!folder.find(key, [&](const ByteSource& source, std::uint64_t size) { model = readModel(source, size); }))
        throw Error("it was refused");
    const Scene scene(std::move(model));
    expect(placedTriangles(scene).size() <= scene.triangleCount(), "it has triangles that it does not count");
}

Seeds repairSeeds() {
    return {"o" + sampleObj({5e5, 0, 0}, " 1 0 0") + "vt 0 0\nvn 0 0 1\ng a b\nusemtl c\nf 1/1/1 2//1 \\\n-1/1\n",
            "o" + asUtf16(sampleObj(), true),
            "mnewmtl a\nKd 1 0 0\nd 0.5\nTr 0.5\nmap_Kd -s 1 2 1 -clamp on \"C:\\a b.png\"\nmap_bump -bm 1 b.png\n",
            "p" + sampleTextPly(),
            "p" + sampleBinaryPly(),
            "p" + sampleBinaryPly(true),
            "s" + sampleTextStl(),
            "s" + sampleBinaryStl(),
            "x" + sampleCollada(1),
            "x" + packGlb(sampleGltf(), sampleGltfBuffer())};
}

Seeds ifcSeeds() {
    Seeds seeds{ifcWith(ifcBlock({0, 0, 0}, {4, 1, 3}), ifcOpening(ifcBlock({1, 0, 0}, {2, 1, 2})))};
    for (const IfcShape& shape : ifcShapes())
        seeds.push_back(shape.text);
    return seeds;
}

Seeds cacheSeeds() {
    Model model = *sceneOf({sheet(1), box({0, 0, 0}, {1, 1, 1})}).models()[0];
    model.images.push_back({1, 1, {1, 2, 3, 4}});
    model.nodes = {{"a"}, {"b", "", 0}};
    std::string bytes;
    writeModel(model, [&](std::span<const std::byte> part) {
        bytes.append(reinterpret_cast<const char*>(part.data()), part.size());
    });
    return {bytes};
}

constexpr std::array<FuzzTarget, 6> kTargets{{
    {"maze", fuzzMaze,
     [] {
         return Seeds{"####\n#S.#\n####\n", "int m[2][2] = {{1, 2}, // a\r\n{0.0, 1}};",
                      asUtf16("sep=;\n1;0\n", false)};
     }},
    {"scene-file", fuzzSceneFile, [] { return Seeds{readFile(HULLWALK_SOURCE "/tests/data/version-1.hullwalk")}; }},
    {"input-lines", fuzzInputLines, [] { return Seeds{"1 2 3\r\n# a\n-.5,1e3,\t+2\n"}; }},
    {"byte-repair", fuzzByteRepair, repairSeeds},
    {"ifc", fuzzIfc, ifcSeeds},
    {"cache", fuzzCache, cacheSeeds},
}};

}  // namespace

bool FuzzTarget::run(std::string_view bytes) const try {
    parse(bytes);
    return true;
} catch (const Error&) {
    return false;
}

std::span<const FuzzTarget> fuzzTargets() {
    return kTargets;
}

}  // namespace hullwalk::test
