#include <glm/ext/matrix_transform.hpp>

#include "app/render/draw_list.h"
#include "app/render/glimpse.h"
#include "app/render/headless_context.h"
#include "app/render/renderer.h"
#include "app/workspace/loaded_scene.h"
#include "core/collision/build_world.h"
#include "core/export/glb_writer.h"
#include "core/files/files.h"
#include "core/navigation/start.h"
#include "core/scene/nearest_triangles.h"
#include "core/volumes/common/welded_mesh.h"
#include "tests/support/checks.h"
#include "tests/support/desktop.h"
#include "tests/support/promises.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

/// 20 m square, with 20,000 triangles that share their vertices.
Model field() {
    Random random(1);
    Model model = *sceneOf({terrain(random, 20, 100, 0.02f)}).models()[0];
    const WeldedMesh welded(model.meshes[0], glm::mat4(1));
    model.meshes[0].positions.assign(welded.positions().begin(), welded.positions().end());
    model.meshes[0].triangles.assign(welded.triangles().begin(), welded.triangles().end());
    return model;
}

}  // namespace

TEST_CASE("a preview keeps both promises in its region, and names the right objects", "[threads]") {
    const Scene scene(tiled(field(), 80'000, Copies::Instances));
    const Reference surface(scene);
    const bool merged = GENERATE(false, true);
    Progress progress;
    const LoadedVolumes preview = previewVolumes(scene, {}, {22, 0, 19}, 0, merged, progress);
    CHECK(preview.world->volumeCount() < 25'000);
    Random random(2);
    int hits = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        const Sweep sweep = aimedSweep(random, surface, 0.25f);
        if (!preview.previewRegion->contains(sweep.probe.bounds()) ||
            !preview.previewRegion->contains(sweep.probe.at(sweep.probe.position + sweep.motion).bounds()))
            continue;
        const auto hit = Sweeper(*preview.world).sweep(sweep.probe, sweep.motion);
        REQUIRE(brokenPromise(surface, sweep, hit ? hit->fraction : 1, 0.02f) == "");
        REQUIRE((!hit || scene.objects()[preview.world->objectOf(hit->volume)].bounds.padded(0.01f).contains(
                             {hit->point, hit->point})));
        hits += hit ? 1 : 0;
    }
    CHECK(hits > 200);
}

TEST_CASE("the nearest triangles are all that reach into their region", "[scene]") {
    Random random(GENERATE(range(0, 6)));
    Model model = tiled(field(), 80'000, Copies::Instances);
    for (Object& object : model.objects)
        object.transform = glm::scale(glm::rotate(object.transform, random.between(0, 1), random.direction()),
                                      {random.between(0.5f, 2), random.chance(0.3f) ? 0 : 1, -1});
    const Scene scene(model);
    const Soup all = placedTriangles(scene);
    const NearestTriangles found = nearestTriangles(scene, all[random.below(all.size())][0], 5000, 0);
    const auto reaching = [&](float margin) {
        return std::ranges::count_if(
            all, [&](const Triangle& t) { return boundsOf(t).overlaps(found.region.padded(margin)); });
    };
    CHECK(std::ssize(found.triangles) >= reaching(-1e-4f));
    CHECK(std::ssize(found.triangles) <= reaching(1e-4f));
    CHECK(found.triangles.size() == near(5000, 300));
}

TEST_CASE("a glimpse shows what is near the eye as the whole scene does, the rest roughly, and nothing hidden",
          "[render]") {
    Model model = tiled(field(), 2'100'000, Copies::Instances);
    model.materials[0].baseColour = {0.8f, 0.1f, 0.1f, 1};
    const Scene scene(model);
    REQUIRE(needsGlimpse(scene));
    View view{.camera = {.eye = {10, 3, 10}}, .size = {60, 40}, .quality = Quality::Light};
    view.camera.lookAt({11, 0, 10});
    const Scene glimpse = glimpseOf(scene, view.camera.eye, {});
    CHECK(glimpse.triangleCount() < 70'000);
    const HeadlessContext context;
    const auto meanOf = [&](const Scene& shown) {
        Renderer renderer;
        renderer.setScene(shown);
        renderer.render(view, {});
        const Image picture = renderer.capture();
        glm::vec3 sum(0);
        for (std::size_t byte = 0; byte < picture.pixels.size(); byte += 4)
            sum += glm::vec3(picture.pixels[byte], picture.pixels[byte + 1], picture.pixels[byte + 2]);
        return sum / 2400.0f;
    };
    const glm::vec3 whole = meanOf(scene);
    CHECK(meanOf(glimpse) == near(whole, 4));
    CHECK(glm::distance(meanOf(glimpseOf(scene, view.camera.eye, ObjectSet(std::array{0U}))), whole) > 30);

    view.camera = overview(scene.bounds(), 1.5f);
    const glm::vec3 fromAfar = meanOf(scene);
    CHECK(glm::distance(meanOf(glimpseOf(scene, view.camera.eye, {})), fromAfar) <
          0.2f * glm::distance(meanOf(Scene()), fromAfar));
}

TEST_CASE("the start is in a room even where only a preview's volumes are built", "[navigation]") {
    Random random(1);
    const Soup room = moved(box({-3, 0, -3}, {3, 3, 3}), glm::mat3(-1), {0, 3, 0}) + terrain(random, 1, 40, 0.01f);
    Model model = *sceneOf({room}).models()[0];
    for (int copy = 1; copy < 900; ++copy)
        model.objects.push_back(
            {.transform = glm::translate(glm::mat4(1), 47.0f * glm::vec3(copy % 30, 0, copy / 30))});
    const Scene scene(model);
    Progress progress;
    const LoadedVolumes preview = previewVolumes(scene, {}, {470, 1, 470}, 0, false, progress);
    const glm::vec3 eye = findStart(scene, Sweeper(*preview.world), 0.25f).eye;
    CHECK(std::ranges::any_of(scene.objects(), [&](const SceneObject& one) {
        return one.bounds.contains({eye, eye});
    }));
}

TEST_CASE("a large scene stops the camera from the first step, and is kept once it is merged", "[window]") {
    Desktop desktop;
    const std::string file = desktop.sandbox.write("fields.glb", encodeGlb(tiled(field(), 300'000, Copies::Distinct)));
    desktop.launch({file, "--mode", "fly", "--from", "5,1,5", "--to", "6,1,5", "--cache-after", "0"}, "fields.glb");
    desktop.holdUntil("q", "the ground", [&] { return desktop.trace().back()[4] > 0; });
    CHECK(desktop.eye().y == near(0.27, 0.03));
    // The model has an entry too. That of the merged volumes holds their very words.
    const CollisionWorld merged = buildWorld(Scene(loadModel(file, {})));
    const auto& words = merged.volumes().store.words();
    const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]);
    desktop.await("the volumes in the cache", [&] {
        std::error_code absent;
        return std::any_of(std::filesystem::directory_iterator(desktop.sandbox / "cache/hullwalk", absent), {},
                           [&](const auto& entry) {
                               return entry.path().extension() == ".entry" &&
                                      readFile(entry.path()).find(bytes) != std::string::npos;
                           });
    });
    desktop.holdUntil("q", "the ground", [&] { return desktop.trace().back()[4] > 0; });
    CHECK(desktop.eye().y == near(0.27, 0.03));
    CHECK(desktop.quit() == 0);
}

TEST_CASE("LOD clusters give the same picture from far fewer triangles", "[threads]") {
    const Scene scene(tiled(field(), 300'000, GENERATE(Copies::Instances, Copies::Distinct)));
    View view{.camera = {.eye = {30, 6, 30}}, .size = {120, 80}, .quality = Quality::Light};
    view.camera.lookAt({60, 0, 50});
    const HeadlessContext context;
    Renderer renderer;
    renderer.setScene(scene);
    renderer.render(view, {});
    const Image whole = renderer.capture();
    const std::size_t before = renderer.drawnTriangles();
    Progress progress;
    renderer.adopt(buildLodClusters(renderer.uncut().at(0), progress));
    CHECK(renderer.uncut().empty());
    renderer.render(view, {});
    CHECK(renderer.drawnTriangles() < before / 3);
    const Image cut = renderer.capture();
    std::size_t different = 0;
    for (std::size_t byte = 0; byte < whole.pixels.size(); ++byte)
        different += std::abs(whole.pixels[byte] - cut.pixels[byte]) > 24 ? 1 : 0;
    CHECK(different < whole.pixels.size() / 200);
}

TEST_CASE("what a wall hides is not drawn, and what its door shows is", "[render]") {
    Model model = tiled(field(), 300'000, Copies::Instances);
    model.objects.push_back({.mesh = count(model.meshes)});
    model.meshes.push_back(meshOf(moved(wallWithDoor(0, 0.4f, 2), glm::mat3(1), {2, 0, 30})));
    model.meshes.back().surfaces[0].material = count(model.materials);
    model.materials.push_back({.baseColour = {1, 0, 0, 1}});
    View view{.camera = {.eye = {0.5f, 1.5f, 30}}, .size = {200, 120}};
    view.camera.lookAt({10, 0, 30});
    const HeadlessContext context;
    Renderer renderer;
    renderer.setScene(Scene(model));
    renderer.render(view, {});
    const std::size_t all = renderer.drawnTriangles();
    const Image whole = renderer.capture();
    view.quality = Quality::Light;
    renderer.render(view, {});
    if (isSoftwareRenderer())
        CHECK(renderer.drawnTriangles() < 0.7 * all);
    const Image culled = renderer.capture();
    std::size_t different = 0;
    for (std::size_t byte = 2; byte < whole.pixels.size(); byte += 4)
        different += std::abs(whole.pixels[byte] - culled.pixels[byte]) > 50 ? 1 : 0;
    CHECK(different < 250);

    view.quality = Quality::Standard;
    view.asBefore = true;
    renderer.render(view, {});
    if (isSoftwareRenderer())
        CHECK(renderer.drawnTriangles() < 0.7 * all);
    CHECK(renderer.capture().pixels == whole.pixels);
}

TEST_CASE("small meshes with one use share an instance, and a selected one has its own in the same place", "[render]") {
    Model model = tiled(*sceneOf({box({0, 0, 0}, {1, 1, 1})}).models()[0], 1200, Copies::Distinct);
    Scene scene;
    scene.add(std::make_shared<const Model>(model), {.degrees = 30, .scale = 2});
    const HeadlessContext context;
    DrawList list;
    list.setScene(scene);
    list.gather({.selected = 7}, {{}, glm::scale(glm::mat4(1), glm::vec3(0.001f))});
    CHECK(list.solid().size() == 100);
    REQUIRE(list.instances().size() == 2);
    const glm::vec4 point(1, 2, 3, 1);
    CHECK(point * list.instances()[0].rows == near(point * list.instances()[1].rows, 1e-4));
}

TEST_CASE("a mesh that is used 10,000 times has its volumes once", "[volumes]") {
    const Scene one = sceneOf({ball(1, 12)});
    const CollisionWorld single = buildWorld(one, {.tolerance = 0.02f});
    const CollisionWorld many = buildWorld(
        Scene(tiled(*one.models()[0], 10'000 * one.triangleCount(), Copies::Instances)), {.tolerance = 0.02f});
    CHECK(many.volumes().placements.size() == 10'000);
    CHECK(many.volumes().store.bytes() < 1.3 * single.volumes().store.bytes());
}

}  // namespace hullwalk::test
