#include "core/import/common/file_text.h"

#include <algorithm>
#include <limits>

#include "core/base/text.h"

namespace hullwalk {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unitAt = [&](std::size_t at) -> char32_t {
        const auto byte = [&](bool second) {
            return static_cast<char32_t>(static_cast<unsigned char>(bytes[at + (second ? 1 : 0)]));
        };
        return byte(!bigEndian) << 8U | byte(bigEndian);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t character = unitAt(at);
        if (character >= 0xD800 && character < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            character = 0x10000 + ((character & 0x3FFU) << 10U | (unitAt(at) & 0x3FFU));
        }
        appendUtf8(text, character);
    }
    return text;
}

bool isPlain(char c) {
    return (c >= ' ' && c <= '~') || c == '\n' || c == '\r' || c == '\t';
}

/// Whether it begins as ASCII does in UTF-16, with its zeros at even or odd places.
bool startsWide(std::string_view bytes, std::size_t zeros) {
    constexpr std::size_t kLooked = 24;
    for (std::size_t at = 0; at < kLooked; at += 2)
        if (bytes.size() < kLooked || bytes[at + zeros] != 0 || !isPlain(bytes[at + 1 - zeros]))
            return false;
    return true;
}

}  // namespace

std::string decodeText(std::string bytes) {
    const bool bigEndian = bytes.starts_with("\xFE\xFF") || startsWide(bytes, 0);
    if (bigEndian || bytes.starts_with("\xFF\xFE") || startsWide(bytes, 1))
        bytes = fromUtf16(bytes, bigEndian);
    while (bytes.starts_with(kByteOrderMark))
        bytes.erase(0, kByteOrderMark.size());
    return bytes;
}

std::optional<double> parseFileNumber(std::string_view word) {
    if (const std::optional<double> number = parseNumber(word))
        return number;
    if (word.find(".#") != std::string_view::npos)
        return std::numeric_limits<double>::quiet_NaN();
    std::string pointed(word.substr(0, word.find_last_not_of(',') + 1));
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    return parseNumber(pointed);
}

}  // namespace hullwalk
