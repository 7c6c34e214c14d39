#include "core/base/text.h"
#include "core/files/files.h"
#include "tests/support/checks.h"
#include "tests/support/sandbox.h"

namespace hullwalk::test {
namespace {

std::string outputOf(const Sandbox& sandbox, const Words& command) {
    const Outcome outcome = sandbox.run(command);
    CAPTURE(command, outcome.out, outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

void installInto(const Sandbox& sandbox) {
    outputOf(sandbox, {HULLWALK_CMAKE, "--install", HULLWALK_BUILD, "--prefix", sandbox / "first"});
    std::filesystem::rename(sandbox / "first", sandbox / "moved");
}

void checkExample(const Sandbox& sandbox, const std::string& whereFrom) {
    const std::string example = HULLWALK_SOURCE "/docs/example";
    const std::string compiler = "-DCMAKE_CXX_COMPILER=" HULLWALK_COMPILER;
    // Where this builds the library too, that is quickest as one file and for one instruction set.
    outputOf(sandbox, {HULLWALK_CMAKE, "-S", example, "-B", "example", "-G", "Ninja", whereFrom, compiler,
                       "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0",
                       "-DCMAKE_CXX_FLAGS=-DHWY_COMPILE_ONLY_STATIC"});
    outputOf(sandbox, {HULLWALK_CMAKE, "--build", "example"});
    CHECK(outputOf(sandbox, {sandbox / "example/slide"}) ==
          "2 volumes\nthe wall is 0.75 m ahead\nthe ball ends at 0.75 1.00 3.00\n");
    const std::string page = readFile(HULLWALK_SOURCE "/docs/library.md");
    const std::string printed = outputOf(sandbox, {sandbox / "example/tour"});
    CHECK_THAT(page, says("```text\n" + printed + "```"));
    const std::size_t start = page.find("```cpp\n") + 7;
    const std::string source = readFile(example + "/tour.cpp");
    for (const std::string_view line :
         split(std::string_view(page).substr(start, page.find("```", start) - start), "\n"))
        CHECK_THAT(source, says(std::string(line)));
    const std::string rules = readFile(sandbox / "example/build.ninja");
    for (const char* unwanted : {"assimp", "epoxy", "glfw", "Recast"})
        CHECK_THAT(rules, !says(unwanted));
}

}  // namespace

TEST_CASE("installed and moved, the program finds its demo and its web player, and bash completes it", "[install]") {
    const Sandbox sandbox;
    installInto(sandbox);
    const std::string program = sandbox / "moved/bin/hullwalk";
    CHECK_THAT(outputOf(sandbox, {program}), says("A picture of the way taken"));
    CHECK_THAT(outputOf(sandbox, {"find", "moved", "-name", "hullwalk-reader"}), says("/hullwalk/hullwalk-reader"));
    CHECK_THAT(outputOf(sandbox, {program, "publish", "moved/share/hullwalk/models/playroom.glb", "-o", "a.html"}),
               says(" MB, with "));
    const auto completed = [&](const std::string& words) {
        return outputOf(sandbox, {"bash", "-c", R"(. moved/share/bash-completion/completions/hullwalk
            COMP_WORDS=("$0" $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _hullwalk "$0" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}")",
                                  program, words});
    };
    CHECK(completed("re") == "render reach\n");
    CHECK(completed("render --sh") == "--show\n");
    CHECK(completed("info --volume s") == "single sphere\n");
    const std::string manual = outputOf(sandbox, {"zcat", "moved/share/man/man1/hullwalk.1.gz"});
    for (const char* entry : {".SS simulate", R"(\-\-tolerance\fR METRES)", R"(\-\-max\-gap)"})
        CHECK_THAT(manual, says(entry));
}

TEST_CASE("the example builds against the installed library", "[install]") {
    const Sandbox sandbox;
    installInto(sandbox);
    checkExample(sandbox, "-DCMAKE_PREFIX_PATH=" + (sandbox / "moved").string());
}

TEST_CASE("the example builds with no install, by FetchContent from git", "[install]") {
    const Sandbox sandbox;
    std::filesystem::create_directory(sandbox / "origin");
    for (const char* part : {"CMakeLists.txt", "core"})
        std::filesystem::copy(std::filesystem::path(HULLWALK_SOURCE) / part, sandbox / "origin" / part,
                              std::filesystem::copy_options::recursive);
    outputOf(sandbox,
             {"sh", "-c",
              "cd origin && git init -q -b main && git add . && "
              "git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -q -m Copy"});
    checkExample(sandbox, "-DHULLWALK_GIT=file://" + (sandbox / "origin").string());
}

}  // namespace hullwalk::test
