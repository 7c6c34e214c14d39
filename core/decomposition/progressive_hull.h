#pragma once

#include <functional>
#include <optional>

#include "core/geometry/polytope.h"

namespace hullwalk {

/// m; how much one minds these faces, which all begin at one new vertex. Less than `least` makes no difference.
using FaceCost = std::function<float(std::span<const Triangle> faces, float least)>;

/// A polytope of at most so many vertices that encloses `start`, which encloses `hull` or is that, and is not flat. It
/// keeps down how far it stands off `hull`, and also the cost of its faces. Nothing if it finds none. Its time grows
/// with the square of the vertices of `start`.
[[nodiscard]] std::optional<Polytope> progressiveHull(const Polytope& hull, const Polytope& start,
                                                      std::size_t mostVertices, const FaceCost& costOf = {});

}  // namespace hullwalk
