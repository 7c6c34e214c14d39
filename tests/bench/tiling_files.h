#pragma once

#include "core/scene/scene.h"

// A model's shape alone, as the bytes of a file. PLY and STL are binary.
namespace hullwalk::bench {

[[nodiscard]] std::string objOf(const Model& model);
[[nodiscard]] std::string plyOf(const Model& model);
[[nodiscard]] std::string stlOf(const Model& model);

}  // namespace hullwalk::bench
