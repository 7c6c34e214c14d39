#include "core/import/assimp/repair.h"

#include "core/base/text.h"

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
