#pragma once

#include <optional>

#include "core/scene/scene.h"

namespace hullwalk {

/// Makes some objects passable, or solid again, with all their children.
struct PassRule {
    std::string pattern;  // a glob, in any case, for the name or the IFC class of an object or of a node above it
    bool passable = true;

    /// If given, the pattern is one object's exact name, and this tells which of the objects so named, from 0.
    std::optional<std::uint32_t> occurrence;

    bool operator==(const PassRule&) const = default;
};

/// Nonzero for each passable object. IFC doors are passable to begin with, and a later rule overrides an earlier.
/// The patterns that match nothing are added to `unmatched`, if that is given.
[[nodiscard]] std::vector<std::uint8_t> passableObjects(const Scene& scene, std::span<const PassRule> rules,
                                                        std::vector<std::string>* unmatched = nullptr);

/// The rule for this very object, which still finds it if others are added to its file.
[[nodiscard]] PassRule ruleFor(const Scene& scene, std::uint32_t object, bool passable);

}  // namespace hullwalk
