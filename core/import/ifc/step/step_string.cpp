#include "core/import/ifc/step/step_string.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "core/files/unicode.h"
#include "core/import/ifc/step/value.h"

namespace hullwalk::ifc {
namespace {

std::optional<std::string> fromHex(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        std::uint8_t byte = 0;
        if (std::from_chars(digits.data(), digits.data() + 2, byte, 16).ptr != digits.data() + 2)
            return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    return digits.empty() ? std::optional(bytes) : std::nullopt;
}

/// Returns the length of the escape that begins the text, or 0. `page` is the part of ISO 8859 that `\S\` uses.
std::size_t takeEscape(std::string_view text, int& page, std::string& out) {
    if (text.starts_with(R"(\\)")) {
        out += '\\';
        return 2;
    }
    if (text.starts_with(R"(\N\)") || text.starts_with(R"(\F\)")) {  // a new line, a new page
        out += ' ';
        return 3;
    }
    if (text.size() < 4)
        return 0;
    if (text.starts_with(R"(\S\)")) {
        const char letter = text[3] == kApostrophe ? '\'' : text[3];
        out += toUtf8(std::string{static_cast<char>(letter | 0x80)}, ("ISO-8859-" + std::to_string(page)).c_str());
        return 4;
    }
    if (text[1] == 'P' && text[2] >= 'A' && text[2] <= 'I' && text[3] == '\\') {
        page = text[2] - 'A' + 1;
        return 4;
    }
    if (const auto byte = fromHex(text.substr(3, 2)); byte && text.starts_with(R"(\X\)")) {
        out += printable(*byte);
        return 5;
    }
    if (!text.starts_with(R"(\X2\)") && !text.starts_with(R"(\X4\)"))
        return 0;
    const std::size_t end = std::min(text.find('\\', 4), text.size());
    const std::optional<std::string> bytes = fromHex(text.substr(4, end - 4));
    if (!bytes || !text.substr(end).starts_with(R"(\X0\)"))
        return 0;
    out += toUtf8(*bytes, text[2] == '2' ? "UTF-16BE" : "UTF-32BE");
    return end + 4;
}

}  // namespace

std::string decodeStepString(std::string_view text) {
    if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\\'; }))
        return std::string(text);
    std::string out;
    for (int page = 1; !text.empty();) {
        if (const std::size_t length = text[0] == '\\' ? takeEscape(text, page, out) : 0; length > 0) {
            text.remove_prefix(length);
        } else {
            const char32_t character = takeCharacter(text);
            appendUtf8(out, character == char32_t{kApostrophe} ? U'\'' : character);
        }
    }
    return printable(out);
}

}  // namespace hullwalk::ifc
