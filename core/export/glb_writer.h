#pragma once

#include <string>

#include "core/scene/scene.h"

namespace hullwalk {

/// The model as a binary glTF file. It keeps names, normals, one set of texture coordinates, colour maps.
[[nodiscard]] std::string encodeGlb(const Model& model);

}  // namespace hullwalk
