#pragma once

#include <filesystem>

#include "core/scene/scene.h"
#include "tests/bench/results.h"

namespace hullwalk::bench {

/// From a file to its triangles, with no cache, beside web-ifc for an IFC file and Assimp for any other. For an IFC
/// file, it also reports how time and memory grow with the number of entities.
void timeReading(const std::filesystem::path& file, int rounds, const Report& report);

/// The same for the model written as OBJ, GLB, PLY and STL.
void timeFormats(const Model& model, int rounds, const Report& report);

}  // namespace hullwalk::bench
