#pragma once

#include <span>
#include <vector>

#include "core/base/math.h"

namespace hullwalk {

/// Appends the triangles that fill one face, wound as the face is. The face may be concave, slightly bent, or have
/// holes that are joined to its outline by a cut. `face` holds indices into `positions`.
void triangulate(std::span<const std::uint32_t> face, std::span<const glm::vec3> positions,
                 std::vector<glm::uvec3>& triangles);

}  // namespace hullwalk
