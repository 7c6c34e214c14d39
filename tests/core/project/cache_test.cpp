#include "core/project/cache.h"

#include "core/collision/build_world.h"
#include "core/collision/sweeper.h"
#include "core/files/files.h"
#include "tests/support/loading.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {
namespace {

std::vector<std::filesystem::path> entriesIn(const std::filesystem::path& folder) {
    return {std::filesystem::directory_iterator(folder), {}};
}

Cache::Settings keepingAll(const Sandbox& sandbox) {
    return {.folder = sandbox / "cache", .leastSeconds = 0};
}

}  // namespace

TEST_CASE("kept volumes are the built ones, and are not taken for another scene's or setting's", "[cache]") {
    const Sandbox sandbox;
    Progress progress;
    Random random(1);
    std::vector<Soup> objects = clutter(random);
    const Scene scene = sceneOf(objects);
    CHECK_FALSE(Cache(keepingAll(sandbox)).keptWorld(scene, {}));
    const auto built = Cache(keepingAll(sandbox)).world(scene, {}, progress);

    const Cache cache(keepingAll(sandbox));
    const auto kept = cache.keptWorld(sceneOf(objects), {});
    REQUIRE(kept);
    CHECK(kept->volumeCount() == built->volumeCount());
    CHECK(kept->tree().nodes().size() == built->tree().nodes().size());
    CHECK(Sweeper(*kept).nearest({{9, 9, 9}}, 30)->gap == Sweeper(*built).nearest({{9, 9, 9}}, 30)->gap);
    CHECK(kept->volumes().store.words() == built->volumes().store.words());
    CHECK(cache.keptWorld(scene, {.index = IndexKind::Octree})->octree() != nullptr);
    CHECK_FALSE(cache.keptWorld(scene, {.tolerance = 0.01f}));
    CHECK_FALSE(cache.keptWorld(scene, {VolumeKind::Hull}));
    objects[0][0][0].x += 1e-4f;
    CHECK_FALSE(cache.keptWorld(sceneOf(objects), {}));
}

TEST_CASE("a changed or cut entry is built again", "[cache]") {
    const Sandbox sandbox;
    Progress progress;
    Random random(GENERATE(range(0, 20)));
    const Scene scene = sceneOf({ball(1, 6)});
    (void)Cache(keepingAll(sandbox)).world(scene, {}, progress);
    const std::filesystem::path entry = entriesIn(sandbox / "cache").at(0);
    const std::string whole = readFile(entry);
    std::string damaged = whole;
    if (random.chance(0.5f))
        ++damaged[random.below(damaged.size())];
    else
        damaged.resize(random.chance(0.3f) ? random.below(20) : random.below(damaged.size()));
    writeFile(entry, damaged);
    CHECK_FALSE(Cache(keepingAll(sandbox)).keptWorld(scene, {}));
    CHECK(Cache(keepingAll(sandbox)).world(scene, {}, progress)->volumeCount() == buildWorld(scene).volumeCount());
    CHECK(Cache(keepingAll(sandbox)).keptWorld(scene, {}));
}

TEST_CASE("a kept model is read again when its end or its material changes", "[cache]") {
    const Sandbox sandbox;
    Progress progress;
    const std::string start = "mtllib a.mtl\nusemtl paint\n" + std::string(70'000, '\n');
    const std::string file = sandbox.write("site/a.obj", start + sampleObj());
    sandbox.write("site/a.mtl", "newmtl paint\nKd 1 0 0\n");
    const auto open = [&] { return Cache(keepingAll(sandbox)).model(file, {}, progress); };
    const auto redOf = [](const Model& model) {
        return model.materials[model.meshes[0].surfaces[0].material].baseColour.r;
    };
    CHECK(redOf(*open()) == near(1, 1e-6));
    const std::filesystem::path entry = entriesIn(sandbox / "cache").at(0);
    // A second name shows whether the entry was used or replaced.
    std::filesystem::create_hard_link(entry, sandbox / "link");
    checkIsSample(*open());
    CHECK(std::filesystem::equivalent(entry, sandbox / "link"));

    sandbox.write("site/a.mtl", "newmtl paint\nKd 0 1 0\n");
    CHECK(redOf(*open()) == 0);
    sandbox.write("site/a.obj", start + sampleObj({1, 0, 0}));
    checkIsSample(*open(), {1, 0, 0});
}

TEST_CASE("the cache keeps to its size by dropping what was used longest ago", "[cache]") {
    const Sandbox sandbox;
    const CacheFolder folder(sandbox / "cache", 3500);
    const auto has = [&](std::uint64_t key) { return folder.find({key, 0}, [](const ByteSource&, std::uint64_t) {}); };
    const auto keep = [&](std::uint64_t key, std::size_t bytes) {
        folder.keep({key, 0}, [=](const ByteSink& sink) { sink(std::vector<std::byte>(bytes)); });
        for (const std::filesystem::path& entry : entriesIn(sandbox / "cache"))
            std::filesystem::last_write_time(entry, std::filesystem::last_write_time(entry) - std::chrono::hours(1));
    };
    for (const std::uint64_t key : {1, 2, 3})
        keep(key, 1000);
    CHECK(has(1));
    keep(4, 1000);
    keep(5, 3000);
    CHECK(std::array{has(1), has(2), has(3), has(4), has(5)} == std::array{true, false, true, true, false});
    CHECK(entriesIn(sandbox / "cache").size() == 3);
}

TEST_CASE("a cache that cannot be written costs nothing", "[cache]") {
    const Sandbox sandbox;
    Progress progress;
    sandbox.write("file", "");
    CHECK(Cache({.folder = sandbox / "file/cache", .leastSeconds = 0})
              .world(sceneOf({sheet(1)}), {}, progress)
              ->volumeCount() == 1);
}

TEST_CASE("a command caches what took longer than --cache-after, and nothing with --no-cache", "[cache]") {
    const Sandbox sandbox;
    const std::string house = testModel("IFC/AC14-FZK-Haus.ifc");
    const Outcome plain = sandbox.hullwalk({"info", "--json", "--no-cache", "--cache-after", "0", house});
    CHECK(plain.status == 0);
    CHECK(sandbox.hullwalk({"info", "--json", "--cache-after", "1e6", house}).out == plain.out);
    CHECK_FALSE(std::filesystem::exists(sandbox / "cache/hullwalk"));
    for (int opening = 0; opening < 2; ++opening)
        CHECK(sandbox.hullwalk({"info", "--json", "--cache-after", "0", house}).out == plain.out);
    CHECK_FALSE(entriesIn(sandbox / "cache/hullwalk").empty());
}

}  // namespace hullwalk::test
