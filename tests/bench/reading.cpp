#include "tests/bench/reading.h"

#include <fmt/core.h>

#include <assimp/Importer.hpp>

#include "core/export/glb_writer.h"
#include "core/files/files.h"
#include "core/files/unicode.h"
#include "core/import/load_model.h"
#include "tests/bench/tiling_files.h"
#include "tests/support/sandbox.h"

namespace hullwalk::bench {
namespace {

/// Prints the best time of three, so that starting Node.js and compiling do not count, and then the triangles.
constexpr const char* kWebIfcScript = R"(
const api = new (require(process.argv[1]).IfcAPI)();
api.Init(undefined, true).then(() => {
  let best = Infinity, triangles = 0;
  for (let round = 0; round < 3; ++round) {
    const start = performance.now();
    const model = api.OpenModel(require('fs').readFileSync(process.argv[2]));
    triangles = 0;
    api.StreamAllMeshes(model, (mesh) => {
      for (let part = 0; part < mesh.geometries.size(); ++part) {
        const geometry = api.GetGeometry(model, mesh.geometries.get(part).geometryExpressID);
        triangles += geometry.GetIndexDataSize() / 3;
        geometry.delete();
      }
    });
    best = Math.min(best, performance.now() - start);
    api.CloseModel(model);
  }
  console.error(best / 1000, triangles);
}))";

double webIfcSeconds(const std::filesystem::path& file) {
    const test::Outcome outcome =
        test::Sandbox().run({"node", "-e", kWebIfcScript, HULLWALK_WEB_IFC, std::filesystem::absolute(file)});
    const std::vector<std::vector<double>> rows = test::numberRows(outcome.err);
    if (outcome.status != 0 || rows.empty() || rows.back().size() != 2 || rows.back()[1] == 0)
        throw Error("web-ifc read no triangles: " + outcome.err);
    return rows.back()[0];
}

double assimpSeconds(const std::filesystem::path& file) {
    Assimp::Importer importer;
    const double seconds = wallSeconds([&] { importer.ReadFile(file, 0); });
    if (importer.GetScene() == nullptr)
        throw Error(fmt::format("Assimp cannot read {}: {}", file.string(), importer.GetErrorString()));
    return seconds;
}

/// Each copy of the entities gets other ids, by a prefix to their digits.
std::string withCopies(std::string_view text, int copies) {
    const std::size_t start = text.find("DATA;") + 5;
    const std::size_t end = text.rfind("ENDSEC;");
    std::string all(text.substr(0, start));
    for (int copy = 0; copy < copies; ++copy) {
        for (const char letter : text.substr(start, end - start)) {
            all += letter;
            if (letter == '#')
                all += std::to_string(100 + copy);
        }
    }
    return all.append(text.substr(end));
}

void timeGrowth(const std::filesystem::path& file, const std::string& name, int rounds, const Report& report) {
    const test::Sandbox sandbox;
    const std::array files{sandbox.write("few.ifc", withCopies(readFile(file), 3)),
                           sandbox.write("many.ifc", withCopies(readFile(file), 30))};
    std::vector<Result> results{{"read-scale", name, "hullwalk"}, {"read-scale", name, "ten-times"}};
    std::array<double, 2> kilobytes{};
    for (std::size_t size = 0; size < 2; ++size) {
        for (int round = 0; round < rounds; ++round)
            results[size].keepBest(wallSeconds([&] { (void)loadModel(files[size]); }));
        const test::Outcome outcome =
            sandbox.run({"time", "-f", "%M", HULLWALK_PROGRAM, "info", files[size], "--no-cache", "--volume", "box"});
        kilobytes[size] = test::numberRows(outcome.err).back().at(0);
    }
    report(results);
    fmt::print(stderr, "Ten times the entities of {} take {:.1f} times the memory.\n", name,
               kilobytes[1] / kilobytes[0]);
}

}  // namespace

void timeReading(const std::filesystem::path& file, int rounds, const Report& report) {
    const std::string name = printable(file.stem().string());
    const bool isIfc = extensionOf(file) == ".ifc";
    const bool hasPeer = !isIfc || std::filesystem::exists(HULLWALK_WEB_IFC);
    std::vector<Result> results{{"read", name, "hullwalk"}, {"read", name, "two-threads"}};
    if (hasPeer)
        results.push_back({"read", name, isIfc ? "web-ifc" : "assimp"});
    else
        fmt::print(stderr, "web-ifc is not installed, and is left out\n");
    for (int round = 0; round < rounds; ++round) {
        for (const std::size_t threads : {1U, 2U}) {
            Model model;  // freed outside the timer, as Assimp's is
            results[threads - 1].keepBest(
                wallSeconds([&] { model = loadModel(file, {.limits = {.threads = threads}, .forDrawing = false}); }));
        }
        if (hasPeer)
            results[2].keepBest(isIfc ? webIfcSeconds(file) : assimpSeconds(file));
    }
    report(results);
    if (isIfc)
        timeGrowth(file, name, rounds, report);
}

void timeFormats(const Model& model, int rounds, const Report& report) {
    const test::Sandbox sandbox;
    timeReading(sandbox.write("1m-obj.obj", objOf(model)), rounds, report);
    timeReading(sandbox.write("1m-glb.glb", encodeGlb(model)), rounds, report);
    timeReading(sandbox.write("1m-ply.ply", plyOf(model)), rounds, report);
    timeReading(sandbox.write("1m-stl.stl", stlOf(model)), rounds, report);
}

}  // namespace hullwalk::bench
