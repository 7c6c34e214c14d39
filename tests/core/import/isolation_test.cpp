#include "core/import/process/isolation.h"
#include <unistd.h>
#include <csignal>
#include <future>
#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

namespace {

Model hang() {
    for (;;)
        pause();
}

Model inChild(const std::function<Model()>& read, const ImportLimits& limits = {}) {
    Progress progress;
    return readInChild("model.x", limits, progress, read);
}

}  // namespace

TEST_CASE("a reader's crash, hang, runaway allocation or nonsense is a clear error", "[io]") {
    CHECK_THROWS_WITH(inChild([] { return std::raise(SIGSEGV), Model(); }), says("model.x: its reader crashed"));
    CHECK_THROWS_WITH(inChild(hang, {.seconds = 0.05}), says("--max-seconds"));
    CHECK_THROWS_WITH(inChild([] { return Model{.nodes = std::vector<Node>(30'000'000)}; }, {.memory = 100'000'000}),
                      says("--max-memory"));
    CHECK_THROWS_WITH(inChild([] { return Model{.objects = {{.mesh = 4}}}; }), says("parts that it does not have"));
    CHECK(inChild([] { return Model{.warnings = {{WarningKind::Guessed, "fine"}}}; }).warnings.at(0).text == "fine");
}

TEST_CASE("cancelling ends the reader's process", "[io]") {
    const Sandbox sandbox;
    Progress progress;
    std::future<Model> job = std::async(std::launch::async, [&] {
        return readInChild("model.x", {.seconds = 1000}, progress,
                           [&] { return writeFile(sandbox / "id", std::to_string(getpid())), hang(); });
    });
    while (!std::filesystem::exists(sandbox / "id"))
        REQUIRE(job.wait_for(std::chrono::milliseconds(2)) == std::future_status::timeout);
    progress.cancel();
    CHECK_THROWS_AS(job.get(), Cancelled);
    CHECK(kill(std::stoi(readFile(sandbox / "id")), 0) == -1);
}

TEST_CASE("each limit names the flag that raises it", "[io]") {
    const Sandbox sandbox;
    nlohmann::json gltf = sampleGltf();
    gltf["nodes"] = nlohmann::json::parse(R"([{"children": [1]}, {"children": [2]}, {"children": [3]}, {"mesh": 0}])");
    sandbox.write("a.glb", packGlb(gltf, sampleGltfBuffer()));
    const auto [flag, tooLow, enough] = GENERATE(table<std::string, std::string, std::string>(
        {{"--max-bytes", "100", "1e4"}, {"--max-triangles", "1", "2"}, {"--max-nesting", "2", "3"}}));
    const Outcome refused = sandbox.hullwalk({"info", "a.glb", flag, tooLow});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.err, says("raise " + flag));
    CHECK(sandbox.hullwalk({"info", "a.glb", flag, enough}).status == 0);
}

}  // namespace hullwalk::test
