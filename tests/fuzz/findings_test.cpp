#include "core/files/files.h"
#include "tests/fuzz/targets.h"
#include "tests/support/checks.h"

namespace hullwalk::test {

TEST_CASE("each fuzz target takes its seeds, and survives what the fuzzer has found", "[fuzz]") {
    for (const FuzzTarget& target : fuzzTargets()) {
        CAPTURE(target.name);
        for (const std::string& seed : target.seeds())
            CHECK_NOTHROW(target.parse(seed));
        for (const auto& finding : std::filesystem::directory_iterator(HULLWALK_SOURCE "/tests/fuzz/findings")) {
            CAPTURE(finding.path());
            if (finding.path().filename().string().starts_with(target.name))
                CHECK_NOTHROW(target.run(readFile(finding.path())));
        }
    }
}

}  // namespace hullwalk::test
