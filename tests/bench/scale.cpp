#include "tests/bench/scale.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include <assimp/Importer.hpp>

#include "app/render/glimpse.h"
#include "app/render/headless_context.h"
#include "app/render/renderer.h"
#include "app/workspace/loaded_scene.h"
#include "core/collision/build_world.h"
#include "core/export/glb_writer.h"
#include "tests/bench/tiling_files.h"
#include "tests/bench/workloads.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

namespace hullwalk::bench {
namespace {

using test::Copies;

/// All that the viewer does before the first step, and then before the first picture.
void timeStart(const std::string& name, const std::string& file, int rounds, const Report& report) {
    std::vector<Result> moves{{"first-move", name, "hullwalk"}, {"first-move", name, "assimp"}};
    std::vector<Result> pictures{{"first-picture", name, "hullwalk"}, {"first-picture", name, "read"}};
    const HeadlessContext context;
    Renderer renderer;
    for (int round = 0; round < rounds; ++round) {
        Model model;
        pictures[1].keepBest(wallSeconds([&] { model = loadModel(file); }));
        model = {};
        Progress unwatched;
        std::optional<LoadedScene> loaded;
        Cache none;
        const double loading = wallSeconds([&] { loaded = load({{.models = {{.file = file}}}}, {}, none, unwatched); });
        moves[0].keepBest(loading);
        pictures[0].keepBest(
            loading + wallSeconds([&] {
                const Scene& scene = loaded->scene;
                renderer.setScene(needsGlimpse(scene) ? glimpseOf(scene, loaded->start.eye, {}) : scene);
                renderer.render({.camera = loaded->start, .size = {1280, 720}, .quality = Quality::Light}, {});
                glFinish();
            }));
        loaded.reset();
        Assimp::Importer importer;
        moves[1].keepBest(wallSeconds([&] { importer.ReadFile(file, 0); }));
        if (importer.GetScene() == nullptr)
            throw Error(fmt::format("Assimp cannot read {}: {}", name, importer.GetErrorString()));
    }
    pictures.push_back({"first-picture", name, "assimp", moves[1].seconds});
    report(moves);
    report(pictures);
}

/// A smooth terrain in one mesh.
Model oneMeshOf(std::size_t triangles) {
    const auto side = static_cast<std::uint32_t>(std::sqrt(triangles / 2)) + 2;
    Mesh mesh;
    for (std::uint32_t vertex = 0; vertex < side * side; ++vertex) {
        const glm::vec2 place = 0.2f * glm::vec2(vertex % side, vertex / side);
        mesh.positions.emplace_back(place.x, 3 * std::sin(place.x / 17) * std::cos(place.y / 23), place.y);
        if (vertex % side == 0 || vertex < side)
            continue;
        mesh.triangles.emplace_back(vertex - side - 1, vertex - 1, vertex - side);
        mesh.triangles.emplace_back(vertex - side, vertex - 1, vertex);
    }
    mesh.surfaces = {{0, count(mesh.triangles), 0}};
    return {.meshes = {std::move(mesh)}, .materials = {{}}, .objects = {{.name = "terrain"}}};
}

struct Opening {
    double seconds;
    double megabytes;  // the peak, of the program or its reader
};

/// The real program, until all volumes are merged.
Opening openWhole(const test::Sandbox& sandbox, const std::string& file) {
    test::Outcome outcome{};
    const double seconds = wallSeconds([&] {
        outcome = sandbox.run({"time", "-f", "%M", HULLWALK_PROGRAM, "info", file});
    });
    if (outcome.status != 0)
        throw Error(outcome.err);
    return {seconds, test::numberRows(outcome.err).back().at(0) * 1024 / 1e6};
}

Opening timeOpenings(const std::string& name, const Model& model, int rounds, const Report& report) {
    const test::Sandbox sandbox;
    const std::string file = sandbox.write("tiling.glb", encodeGlb(model));
    timeStart(name, file, rounds, report);
    const Opening first = openWhole(sandbox, file);
    report({{"reopen", name, "hullwalk", openWhole(sandbox, file).seconds},
            {"reopen", name, "first-opening", first.seconds}});
    fmt::print(stderr, "{} opens in {:.0f} MB.\n", name, first.megabytes);
    return first;
}

/// The same steps in both, since the larger tiling holds the smaller.
std::vector<Result> timeSteps(Model small, Model large, int rounds) {
    const std::array subjects{Subject{"1m", Scene(std::move(small))}, Subject{"10m", Scene(std::move(large))}};
    const std::vector<Sweep> sweeps = [&scene = subjects[0].scene] {
        const CollisionWorld world = buildWorld(scene);
        return recordWorkloads(world, startIn(scene, world))[0].sweeps;
    }();
    std::vector<Result> results{{"step-scale", "tiling", "hullwalk"}, {"step-scale", "tiling", "hullwalk-10m"}};
    const std::array contenders{makeHullwalk("hullwalk", {}), makeHullwalk("hullwalk", {})};
    std::vector<float> fractions(sweeps.size());
    for (std::size_t i = 0; i < 2; ++i)
        contenders[i]->build(subjects[i]);
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < 2; ++i)
            results[i].keepBest(cpuSeconds([&] { contenders[i]->sweep(sweeps, true, fractions); }) /
                                static_cast<double>(sweeps.size()));
    return results;
}

}  // namespace

void timeScale(const Model& tile, int rounds, const Report& report) {
    const int fewRounds = std::min(rounds, 3);
    Model small = test::tiled(tile, kMillion, Copies::Distinct);
    const std::size_t tenfold = 10 * Scene(small).triangleCount();
    const test::Sandbox sandbox;
    timeStart("1m-obj", sandbox.write("tiling.obj", objOf(small)), fewRounds, report);
    timeStart("10m-one-mesh", sandbox.write("terrain.glb", encodeGlb(oneMeshOf(10 * kMillion))), fewRounds, report);
    (void)timeOpenings("10m-instances", test::tiled(tile, tenfold, Copies::Instances), fewRounds, report);
    Model large = test::tiled(tile, tenfold, Copies::Distinct);
    const Opening one = timeOpenings("1m", small, fewRounds, report);
    const Opening ten = timeOpenings("10m", large, fewRounds, report);
    fmt::print(stderr, "Ten times the triangles take {:.1f} times the time and {:.1f} times the memory to open.\n",
               ten.seconds / one.seconds, ten.megabytes / one.megabytes);
    report(timeSteps(std::move(small), std::move(large), rounds));
}

}  // namespace hullwalk::bench
