// hullwalk-fuzz --TARGET CORPUS [libFuzzer's flags]. libFuzzer passes over words that begin with two dashes.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets.h"

namespace {

const hullwalk::test::FuzzTarget*& chosen() {
    static const hullwalk::test::FuzzTarget* target =
        nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    return target;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    const std::vector<std::string> words(*argv, *argv + *argc);
    for (const hullwalk::test::FuzzTarget& target : hullwalk::test::fuzzTargets())
        if (words.size() > 2 && words[1] == std::string("--") + target.name)
            chosen() = &target;
    if (chosen() == nullptr) {
        std::cerr << "hullwalk-fuzz: name a target and a folder or file of inputs; the targets are";
        for (const hullwalk::test::FuzzTarget& target : hullwalk::test::fuzzTargets())
            std::cerr << " --" << target.name;
        std::cerr << '\n';
        std::exit(2);
    }
    int index = 0;
    if (std::filesystem::is_directory(words[2]))
        for (const std::string& seed : chosen()->seeds())
            std::ofstream(words[2] + "/seed-" + std::to_string(++index), std::ios::binary) << seed;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    (void)chosen()->run({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
