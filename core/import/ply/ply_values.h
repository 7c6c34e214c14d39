#pragma once

#include <bit>
#include <cstring>

#include "core/import/ply/ply_header.h"

namespace hullwalk {

/// The values after a PLY header, one at a time, in any of the three encodings.
class PlyValues {
public:
    PlyValues(std::string_view data, const PlyHeader& header, const Import& import)
        : data_(data), encoding_(header.encoding), line_(header.lines), import_(import) {}

    /// In a text file, an item is a line, so a value that is missing or spare cannot shift all later ones.
    void beginItem() {
        if (encoding_ == PlyHeader::Text)
            beginLine();
    }

    [[nodiscard]] double next(const PlyType& type) {
        if (encoding_ == PlyHeader::Text)
            return nextWord();
        if (data_.size() < type.bytes)
            cutOff();
        std::uint64_t bits = 0;
        if (data_.size() >= sizeof bits)  // a copy of a fixed size is one load
            std::memcpy(&bits, data_.data(), sizeof bits);
        else
            std::memcpy(&bits, data_.data(), type.bytes);
        data_.remove_prefix(type.bytes);
        const auto spare = static_cast<unsigned>(64 - 8 * type.bytes);
        const std::uint64_t high = encoding_ == PlyHeader::BigEndian ? __builtin_bswap64(bits) : bits << spare;
        if (type.kind == PlyType::Real)
            return type.bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(high >> spare))
                                   : std::bit_cast<double>(high);
        return static_cast<double>(type.kind == PlyType::Signed ? static_cast<std::int64_t>(high) >> spare
                                                                : static_cast<std::int64_t>(high >> spare));
    }

    /// A property that is no list gives one value.
    void readList(const PlyProperty& property, std::vector<double>& list);

    [[nodiscard]] bool hasMore() const;

    /// Names the line, if there are lines.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    void beginLine();
    [[nodiscard]] double nextWord();
    [[noreturn]] void cutOff() const;

    std::string_view data_;
    PlyHeader::Encoding encoding_;
    std::size_t line_;
    const Import& import_;
    std::string_view words_;  // what is left of the line
};

}  // namespace hullwalk
