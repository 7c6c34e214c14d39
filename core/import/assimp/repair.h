#pragma once

#include <string>
#include <vector>

#include "core/import/common/companions.h"
#include "core/import/common/file_text.h"

namespace hullwalk {

// Assimp misreads or refuses many ordinary files. These rewrite a file's bytes into the plainest form of its format,
// which it reads rightly, and refuse what is cut off or malformed, with the line where there is one.

struct Repaired {
    std::string bytes;

    /// In the file's units. It was taken off every position, since Assimp's floats would lose the last digits.
    glm::dvec3 offset{0};

    /// The names of objects, which the bytes give as their indices here, since Assimp cuts names at a space.
    std::vector<std::string> names;

    /// What Assimp is to get when it asks for kMaterialLibrary.
    std::string materials;
};

inline constexpr std::string_view kMaterialLibrary = "repaired.mtl";

/// How much of a file the checks below need. Each refuses one whose header claims more than its size or a limit allows.
inline constexpr std::size_t kHeaderBytes = 1U << 16U;

void checkPlyHeader(std::string_view start, std::uint64_t size, const Import& import);
void checkStlHeader(std::string_view start, std::uint64_t size, const Import& import);

[[nodiscard]] Repaired repairObj(std::string bytes, Import& import, CompanionFinder& finder);
[[nodiscard]] Repaired repairPly(std::string bytes, Import& import);
[[nodiscard]] Repaired repairStl(std::string bytes, Import& import);

/// For all other formats: mends the encoding of those that are text, and the spaces in those that are XML.
[[nodiscard]] Repaired repairAny(std::string bytes);

/// What to take off the positions: nothing, unless most of them lie far from the origin.
[[nodiscard]] glm::dvec3 offsetFor(std::span<const glm::dvec3> positions);

template <class T>
void appendBytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

}  // namespace hullwalk
