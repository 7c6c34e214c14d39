#pragma once

#include <functional>
#include <span>

#include "core/scene/scene.h"

namespace hullwalk {

// A model as a stream of bytes, to pass it from one process of this program to another. It is not a file format.

using ByteSink = std::function<void(std::span<const std::byte>)>;

/// Fills the whole span, or throws.
using ByteSource = std::function<void(std::span<std::byte>)>;

void writeModel(const Model& model, const ByteSink& sink);

/// All but the file's name. Throws Error if the model refers to parts that it lacks, or claims over `mostBytes`.
[[nodiscard]] Model readModel(const ByteSource& source, std::uint64_t mostBytes);

}  // namespace hullwalk
