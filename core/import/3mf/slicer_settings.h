#pragma once

#include <map>

#include "core/import/common/xml.h"

namespace hullwalk {

inline constexpr const char* kSlicerVolumes =
    "volumes that only guide a slicer were left out, and negative ones were not cut from their parts";

/// What PrusaSlicer, Bambu Studio and their kin keep beside the model: the names of objects, and which volumes are
/// modifiers, support blockers or negative. In the model itself, those look like any other mesh.
class SlicerSettings {
public:
    struct Entry {
        std::string name;
        bool isPrinted = true;
        std::map<std::uint32_t, std::uint32_t> unprinted;  // runs of triangles: the first, by the last

        [[nodiscard]] bool printsTriangle(std::uint32_t triangle) const {
            const auto run = unprinted.lower_bound(triangle);
            return run == unprinted.end() || run->second > triangle;
        }
    };

    explicit SlicerSettings(Import& import);

    /// By the ids of a build item's object and of one of its components, which is empty for the object itself.
    [[nodiscard]] const Entry& of(std::string_view object, std::string_view component) const;

private:
    void readObject(pugi::xml_node object, Warnings& warnings);

    std::map<std::pair<std::string, std::string>, Entry> entries_;
    Entry none_;
};

}  // namespace hullwalk
