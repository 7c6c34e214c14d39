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

/// Of a mesh's long lists.
struct MeshSizes {
    std::uint32_t positions;
    std::uint32_t normals;
    std::uint32_t uvs;
    std::uint32_t triangles;

    [[nodiscard]] std::uint64_t bytes() const;
};

[[nodiscard]] MeshSizes sizesOf(const Mesh& mesh);

/// An empty mesh whose memory is mapped already, which takes as long as filling it.
[[nodiscard]] Mesh roomFor(const MeshSizes& sizes);

/// All but the file's name. Throws Error if the model refers to parts that it lacks, or claims over `mostBytes`.
/// Its first meshes go into the memory of those in `room`.
[[nodiscard]] Model readModel(const ByteSource& source, std::uint64_t mostBytes, std::vector<Mesh> room = {});

}  // namespace hullwalk
