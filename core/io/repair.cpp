#include "core/io/repair.h"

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

/// Assimp refuses a list of numbers that begins with a space, or with a point.
std::string tidyXml(std::string_view text) {
    const auto isDigit = [&](std::size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
    std::string tidy;
    tidy.reserve(text.size());
    bool inNumbers = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (inNumbers && text[at] == '.' && !isDigit(at - 1))
            tidy += '0';
        tidy += text[at];
        inNumbers &= text[at] != '<';
        if (text[at] == '>') {
            const std::size_t first = std::min(text.find_first_not_of(" \t\r\n", at + 1), text.size());
            inNumbers = text.find_first_not_of("0123456789+-.eE \t\r\n", first) == text.find('<', first) &&
                        text.substr(first, 1) != "<";
            at = inNumbers ? first - 1 : at;
        }
    }
    return tidy;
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

Repaired repairAny(std::string bytes) {
    bytes = decodeText(std::move(bytes));
    if (bytes.find('\0') != std::string::npos)
        return {std::move(bytes)};
    if (trimmed(bytes).starts_with('<'))
        return {tidyXml(trimmed(bytes))};
    if (bytes.find('\n') == std::string::npos)
        std::replace(bytes.begin(), bytes.end(), '\r', '\n');
    return {std::move(bytes)};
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

glm::dvec3 offsetFor(std::span<const glm::dvec3> positions) {
    constexpr std::size_t kSamples = 255;
    constexpr double kFar = 100;
    glm::dvec3 middle(0);
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<double> values;
        for (std::size_t i = 0; i < positions.size(); i += 1 + positions.size() / kSamples)
            if (isFinite(positions[i]))
                values.push_back(positions[i][axis]);
        std::sort(values.begin(), values.end());
        middle[axis] = values.empty() ? 0 : values[values.size() / 2];
    }
    return glm::length(middle) > kFar ? glm::round(middle) : glm::dvec3(0);
}

}  // namespace hullwalk
