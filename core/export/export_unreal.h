#pragma once

#include "core/decomposition/export_hulls.h"

namespace hullwalk {

/// An FBX in centimetres: each object's mesh in one colour, and its hulls as UCX_<mesh name>_NN.
/// Throws Error.
[[nodiscard]] std::string encodeForUnreal(const Scene& scene, std::span<const ObjectHull> hulls);

}  // namespace hullwalk
