#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

namespace hullwalk {
namespace {

/// Takes one well-formed UTF-8 character off the text.
std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text[0]);
    const auto length = static_cast<std::size_t>(std::max(1, std::countl_one(first)));
    if ((first >= 0x80 && length == 1) || length > std::min<std::size_t>(4, text.size()))
        return std::nullopt;
    char32_t character = length == 1 ? first : first & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80)
            return std::nullopt;
        character = character << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    if (character < kLeast[length] || character > 0x10FFFF || (character >= 0xD800 && character < 0xE000))
        return std::nullopt;
    text.remove_prefix(length);
    return character;
}

char32_t takeWindows1252(std::string_view& text) {
    constexpr std::u32string_view kFrom0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    const auto byte = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    return byte < 0xA0 ? kFrom0x80[byte - 0x80U] : byte;
}

}  // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z')
            letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string_view trimmed(std::string_view text, std::string_view unwanted) {
    text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
    return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
        const std::size_t end = text.find_first_of(separators, start);
        pieces.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::find_if(text.begin(), text.end(), [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size())
        return std::nullopt;
    return value;
}

char32_t takeCharacter(std::string_view& text) {
    const std::optional<char32_t> decoded = takeUtf8(text);
    return decoded ? *decoded : takeWindows1252(text);
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        const bool control =
            character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x2028 || character == 0x2029;
        appendUtf8(result, control ? U' ' : character);
    }
    return result;
}

void appendUtf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const unsigned tails = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> tails) | (character >> (6 * tails)));
    for (unsigned tail = tails; tail-- > 0;)
        text += static_cast<char>(0x80U | ((character >> (6 * tail)) & 0x3FU));
}

}  // namespace hullwalk
