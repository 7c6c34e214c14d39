#pragma once

#include <string>
#include <vector>

#include "core/import/common/import.h"

namespace hullwalk {

struct PlyType {
    std::string_view name;
    std::string_view alias;
    std::size_t bytes;
    enum Kind : std::uint8_t { Signed, Unsigned, Real } kind;
};

struct PlyProperty {
    std::string name;  // in lower case
    const PlyType* type;
    const PlyType* lengthType;  // null unless it is a list
};

struct PlyElement {
    std::string name;  // in lower case
    std::uint64_t count;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    enum Encoding : std::uint8_t { Text, LittleEndian, BigEndian } encoding = Text;
    std::vector<PlyElement> elements;
    std::vector<std::string> textures;
    std::size_t bytes = 0;  // up to the first of the data
    std::size_t lines = 0;
};

/// `start` is the beginning of a file of `size` bytes. Refuses a header that is malformed, or that claims more than
/// the limit or than the file can hold.
[[nodiscard]] PlyHeader readPlyHeader(std::string_view start, std::uint64_t size, const Import& import);

/// The same refusals, if the header ends within `start`.
void checkPlyHeader(std::string_view start, std::uint64_t size, const Import& import);

}  // namespace hullwalk
