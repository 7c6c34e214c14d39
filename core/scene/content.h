#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

/// Where a model is, for a person who has come to see it.
struct Content {
    Box main;     // all but what strays far from the rest
    Box visited;  // within that, what is built, without a sky dome or a wide ground around it
};

/// `objectBounds` holds each object's box in the model.
[[nodiscard]] Content findContent(const Model& model, std::span<const Box> objectBounds);

}  // namespace hullwalk
