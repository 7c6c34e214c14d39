#pragma once

#include <string_view>

#include "core/scene/scene.h"

namespace hullwalk {

/// A scene's objects, grouped by model, and then by storey and class or by the file's own nodes.
class ObjectTree {
public:
    /// A branch or an object. Entries are listed depth first.
    struct Entry {
        std::string name;
        std::uint32_t depth = 0;
        std::uint32_t end = 0;         // the first entry that is not under it
        std::uint32_t object = kNone;  // none for a branch
    };

    ObjectTree() = default;

    /// With only the objects that searchObjects finds.
    ObjectTree(const Scene& scene, std::string_view search);

    [[nodiscard]] std::span<const Entry> entries() const { return entries_; }

    /// Those under a branch, or the one object.
    [[nodiscard]] std::span<const std::uint32_t> objectsOf(std::uint32_t entry) const {
        return std::span(objects_).subspan(firstObject_[entry],
                                           firstObject_[entries_[entry].end] - firstObject_[entry]);
    }
    [[nodiscard]] std::span<const std::uint32_t> objects() const { return objects_; }

private:
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> objects_;      // in the order of the entries
    std::vector<std::uint32_t> firstObject_;  // for each entry, and for the end
};

}  // namespace hullwalk
