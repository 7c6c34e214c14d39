#pragma once

#include <string>
#include <vector>

// Small files, laid out as slicers, CAD programs and SketchUp write them.

namespace hullwalk::test {

/// A `.model` part in millimetres, which declares the prefixes m and p.
[[nodiscard]] std::string model3mf(const std::string& resources, const std::string& build = "");

/// An object of two triangles, 10 mm square at z = 0. `first` and `second` are further attributes of each.
[[nodiscard]] std::string square3mf(const std::string& attributes, const std::string& first = "",
                                    const std::string& second = "");

/// With a thumbnail, and any further entries.
[[nodiscard]] std::string package3mf(const std::string& root,
                                     std::vector<std::pair<std::string, std::string>> others = {});

/// A part that has each kind of property, and components.
[[nodiscard]] std::string paintedModel3mf();

/// A DXF file from words: codes and values in turn, separated by spaces.
[[nodiscard]] std::string dxfText(const std::string& blocks, const std::string& entities,
                                  const std::string& layers = "");

/// A 3DFACE, upright in the plane y = 0, from the origin to x = 1 and z = 1.
inline constexpr const char* kDxfPanel = " 0 3DFACE 10 0 20 0 30 0 11 1 21 0 31 0 12 1 22 0 32 1 13 0 23 0 33 1 ";

/// The sample rectangle.
[[nodiscard]] std::string sampleDxf();

/// A wall of 4 by 3 m in the plane z = 0, with a window of 2 by 1 m as a hole. Each corner has two indices.
[[nodiscard]] std::string colladaWithHole();

}  // namespace hullwalk::test
