#pragma once

#include "core/import/load_model.h"
#include "tests/support/checks.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

namespace hullwalk::test {

/// Writes the bytes to a file of this name, and loads that.
[[nodiscard]] inline Model loadBytes(const std::string& name, const std::string& bytes, const LoadOptions& options = {},
                                     const Sandbox& sandbox = {}) {
    return loadModel(sandbox.write(name, bytes), options);
}

inline void checkIsSample(const Model& model, glm::dvec3 offset = {}) {
    const Scene scene(model);
    CHECK(scene.triangleCount() == 2);
    CHECK(scene.toWorld(scene.bounds().low) == near(kSampleLow + offset, 1e-4));
    CHECK(scene.toWorld(scene.bounds().high) == near(kSampleHigh + offset, 1e-4));
}

[[nodiscard]] inline std::string allWarnings(const Model& model) {
    std::string all;
    for (const Warning& warning : model.warnings)
        all += warning.text + '\n';
    return all;
}

[[nodiscard]] inline float surfaceArea(const Model& model) {
    float area = 0;
    for (const Triangle& triangle : placedTriangles(Scene(model)))
        area += areaOf(triangle);
    return area;
}

}  // namespace hullwalk::test
