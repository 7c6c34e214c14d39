#include <sys/wait.h>
#include <unistd.h>
#include <csignal>
#include <fstream>
#include <future>
#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/faulty_reader.h"
#include "tests/support/loading.h"

namespace hullwalk::test {

TEST_CASE("a reader's crash, hang, runaway allocation or nonsense is a clear error", "[io]") {
    CHECK_THROWS_WITH(loadModel("model.crash", faulty()), says("model.crash: its reader crashed"));
    CHECK_THROWS_WITH(loadBytes("a.hang", "", faulty({.seconds = 0.05})), says("--max-seconds"));
    CHECK_THROWS_WITH(loadModel("a.hog", faulty({.memory = 100'000'000})), says("--max-memory"));
    CHECK_THROWS_WITH(loadModel("a.nonsense", faulty()), says("parts that it does not have"));
    CHECK_THROWS_WITH(loadModel("a.stray", faulty()), says("parts that it does not have"));
    CHECK_THROWS_WITH(loadModel("a.nan", faulty()), says("parts that it does not have"));
}

TEST_CASE("no reader's process is left behind", "[io]") {
    checkIsSample(loadBytes("a.stl", sampleBinaryStl()));
    CHECK_THROWS(loadBytes("a.stl", "solid"));
    const auto hasChild = [] {
        siginfo_t child{};
        return waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
    };
    for (int tries = 0; tries < 1000 && hasChild(); ++tries)
        usleep(10'000);
    CHECK_FALSE(hasChild());
}

TEST_CASE("a model arrives as it was sent, whatever meshes were announced", "[io]") {
    const Model model = loadModel("a.fickle", faulty());
    REQUIRE(model.meshes.size() == 2);
    CHECK(model.meshes[0].positions == std::vector<glm::vec3>{{1, 2, 3}});
    CHECK(model.meshes[0].triangles.empty());
    CHECK(model.meshes[1].positions.size() == 400'000);
    CHECK(model.meshes[1].positions.back().z == 7);
    CHECK(model.meshes[1].triangles.back().z == 399'999);
}

TEST_CASE("a file that is rewritten while it is read is not called damaged", "[io]") {
    CHECK_THROWS_WITH(loadBytes("a.shrinks", std::string(2'000'000, 'x'), faulty()), says("it changed"));
}

TEST_CASE("a text file that is large enough to be mapped reads alike in each encoding", "[io]") {
    std::string text = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";
    for (int face = 0; face < 140'000; ++face)
        text += "f 1 2 3\n";
    std::string wide = "\xFF\xFE";
    for (const char letter : text)
        wide += {letter, '\0'};
    for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, wide}) {
        const Model model = loadBytes("a.obj", bytes);
        CHECK(model.meshes.at(0).triangles.size() == 140'000);
        CHECK(model.content.size() == glm::vec3(2, 3, 0));
        CHECK(model.warnings.empty());
    }
}

TEST_CASE("the reader is a program started anew, and cancelling ends it", "[io]") {
    const Sandbox sandbox;
    Progress progress;
    std::future<Model> job = std::async(
        std::launch::async, [&] { return loadModel(sandbox / "id.hang", faulty({.seconds = 1000}), progress); });
    while (!std::filesystem::exists(sandbox / "id.hang"))
        REQUIRE(job.wait_for(std::chrono::milliseconds(2)) == std::future_status::timeout);
    const std::string id = readFile(sandbox / "id.hang");
    std::string name;
    std::getline(std::ifstream("/proc/" + id + "/cmdline"), name, '\0');
    CHECK(name == "hullwalk-reader");
    progress.cancel();
    CHECK_THROWS_AS(job.get(), Cancelled);
    CHECK(kill(std::stoi(id), 0) == -1);
}

TEST_CASE("a copy of the program alone is its own reader", "[io]") {
    const Sandbox sandbox;
    std::filesystem::copy_file(HULLWALK_PROGRAM, sandbox / "alone");
    sandbox.write("a.obj", "v 0 0 0\nv 2 0 0\nv 0 3 0\nf 1 2 3\n");
    const Outcome outcome = sandbox.run({sandbox / "alone", "info", "a.obj"});
    CHECK(outcome.status == 0);
    CHECK_THAT(outcome.out, says("triangles  1"));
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
