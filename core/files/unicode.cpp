#include "core/files/unicode.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>

#include "core/base/error.h"

#pragma GCC diagnostic ignored "-Wconversion"  // in ICU's macros

namespace hullwalk {

std::string toUtf8(std::string_view bytes, const char* encoding) {
    if (bytes.size() > INT32_MAX / 2)
        throw Error("it is over 1 GB of text that is not UTF-8; save it as UTF-8");
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding).toUTF8String(text);
}

char32_t takeCharacter(std::string_view& text) {
    const std::string_view first = text.substr(0, 4);
    std::size_t length = 0;
    UChar32 character = 0;
    U8_NEXT(first, length, first.size(), character);  // NOLINT(readability-*,bugprone-*): ICU's macro
    text.remove_prefix(character < 0 ? 1 : length);
    if (character >= 0)
        return static_cast<char32_t>(character);
    character = icu::UnicodeString(first.data(), 1, "windows-1252").char32At(0);
    return u_iscntrl(character) != 0 ? U'?' : static_cast<char32_t>(character);  // five bytes stand for nothing
}

std::string printable(std::string_view text) {
    if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; }))
        return std::string(text);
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
    std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, character);  // NOLINT(readability-*,bugprone-*): ICU's macro
    text.append(bytes.begin(), bytes.begin() + length);
}

}  // namespace hullwalk
