#pragma once

#include <string>

#include "core/scene/scene.h"

namespace hullwalk::demo {

/// The model as a binary glTF file. It keeps what the demo uses: normals, one set of texture coordinates, colour maps.
[[nodiscard]] std::string encodeGlb(const Model& model);

}  // namespace hullwalk::demo
