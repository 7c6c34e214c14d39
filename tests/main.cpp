#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

#include "core/import/process/isolation.h"
#include "tests/support/faulty_reader.h"

int main(int argc, char** argv) {
    hullwalk::serveIfReader({argv, argv + argc}, hullwalk::test::readOrMisbehave);
    return Catch::Session().run(argc, argv);
}
