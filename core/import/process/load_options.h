#pragma once

#include <array>
#include <functional>

#include "core/scene/scene.h"

namespace hullwalk {

struct NamedUnit {
    const char* name;
    double metres;
};

inline constexpr std::array<NamedUnit, 5> kUnits{
    {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}}};

/// An import that passes one of these is refused, and the message names the flag that raises it.
struct ImportLimits {
    std::uint64_t bytes = 16'000'000'000;   // of one file
    std::uint64_t triangles = 200'000'000;  // with each instance counted
    std::uint32_t nesting = 1000;           // nodes within nodes
    int textureSide = 16384;                // pixels; a larger texture is left out, with a warning
    std::optional<double> seconds;          // by default 15, and 3 more for each megabyte read; see also runJobs
    std::optional<std::uint64_t> memory;    // bytes; by default two thirds of the machine's
    std::optional<std::size_t> threads;     // by default all cores; it changes no result
};

struct LoadOptions {
    std::optional<double> unit;  // m; overrides what the file declares
    std::optional<UpAxis> up;    // overrides what the file declares
    ImportLimits limits;
    bool forDrawing = true;  // otherwise textures are only found and checked, and the model has none

    /// A program that calls serveIfReader, in place of hullwalk-reader. The string must outlive the load.
    const char* reader = nullptr;
};

/// Told of a model's meshes once they are final, before the rest of it is. It may be null.
using MeshesKnown = std::function<void(std::span<const Mesh> meshes)>;

}  // namespace hullwalk
