#pragma once

#include <array>

#include "core/import/process/limits.h"
#include "core/scene/scene.h"

namespace hullwalk {

struct NamedUnit {
    const char* name;
    double metres;
};

inline constexpr std::array<NamedUnit, 5> kUnits{
    {{"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}, {"ft", 0.3048}}};

struct LoadOptions {
    std::optional<double> unit;  // m; overrides what the file declares
    std::optional<UpAxis> up;    // overrides what the file declares
    ImportLimits limits;
};

}  // namespace hullwalk
