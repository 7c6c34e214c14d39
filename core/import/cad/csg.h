#pragma once

#include "core/import/cad/snap.h"

namespace hullwalk::cad {

enum class Operation : std::uint8_t { Difference, Intersection, Union };

/// A further operand: what is cut away, kept or added.
struct Tool {
    Shell shell;
    Fit fit = Fit::Exact;
};

struct Combined {
    Shell shell;
    bool proven = true;  // of a difference: each tool has an inside, and no facet is left in one
};

/// The host less all the tools, or the part of it within their union, or the union of all. The host need not be
/// closed: a cut is capped where it surrounds the tool's face. Caps take the host's colour.
[[nodiscard]] Combined combine(Operation operation, Shell host, std::span<const Tool> tools);

}  // namespace hullwalk::cad
