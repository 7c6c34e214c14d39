#include "core/import/assimp/assimp_text.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/import/common/file_text.h"

namespace hullwalk {
namespace {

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

std::string tidiedForAssimp(std::string bytes) {
    bytes = decodeText(std::move(bytes));
    if (bytes.find('\0') != std::string::npos)
        return bytes;
    if (trimmed(bytes).starts_with('<'))
        return tidyXml(trimmed(bytes));
    if (bytes.find('\n') == std::string::npos)
        std::replace(bytes.begin(), bytes.end(), '\r', '\n');
    return bytes;
}

}  // namespace hullwalk
