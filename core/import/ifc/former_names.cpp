#include "core/import/ifc/former_names.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "core/base/text.h"
#include "core/files/unicode.h"
#include "core/import/ifc/step/step_string.h"

namespace hullwalk::ifc {
namespace {

/// Takes the digits off the text. Each four were one character, even half of a surrogate pair.
void takeCodeUnits(std::string_view& text, std::string& name) {
    for (std::uint16_t unit = 0;
         text.size() >= 4 && std::from_chars(text.data(), text.data() + 4, unit, 16).ptr == text.data() + 4;
         text.remove_prefix(4))
        appendUtf8(name, unit);
}

/// It could not find an x axis for this.
bool pointsAlongX(const Value& frame) {
    if (!frame.is("AXIS2PLACEMENT3D") || !frame[1] || frame[2])
        return false;
    const Value direction = frame[1][0];
    return direction[1].numberOr(0) == 0 && direction[2].numberOr(0) == 0;
}

bool wasLeftOut(const Value& item) {
    const std::string_view type = item.type();
    return type == "BLOCK" || type == "SPHERE" || type == "RECTANGULARPYRAMID" || type.starts_with("RIGHTCIRCULAR") ||
           type.starts_with("SECTIONED") || type.starts_with("DIRECTRIXDERIVED") ||
           (type.starts_with("EXTRUDEDAREASOLID") && pointsAlongX(item[1]));
}

}  // namespace

std::string formerNameOf(const Value& product) {
    std::string name;
    for (std::string_view text = product[2].rawText(); !text.empty();) {
        std::size_t taken = 4;
        if (text.starts_with(R"(\X2\)")) {
            text.remove_prefix(std::exchange(taken, 0));
            takeCodeUnits(text, name);
        } else if (text.starts_with(R"(\S\)") || text.starts_with(R"(\X\)") || text.starts_with(R"(\N\)")) {
            taken = text[1] == 'X' ? 5 : (text[1] == 'S' ? 4 : 3);
            name += text[1] == 'N' ? " " : decodeStepString(text.substr(0, taken));
        } else if (text.starts_with("/*")) {
            taken = std::min(text.find("*/"), text.size()) + 2;
        } else if (!text.starts_with(R"(\X0\)")) {
            taken = 1;
            name += text[0] == kApostrophe ? '\'' : text[0];
        }
        text.remove_prefix(std::min(taken, text.size()));
    }
    if (const std::string_view type = product.type(); name.empty())
        return fmt::format("Ifc{}{} #{}", type.substr(0, 1), lowercase(type.substr(type.empty() ? 0 : 1)),
                           product.id());
    return std::string(trimmed(printable(name)));
}

bool wasBuilt(const Value& product, std::span<const Value> items) try {
    constexpr int kLongestChain = 32;
    Value placement = product[5];
    for (int step = 0; step < kLongestChain && placement; ++step, placement = placement[0])
        if (placement.is("LINEARPLACEMENT") || pointsAlongX(placement[1]))
            return false;
    return !std::ranges::all_of(items, wasLeftOut);
} catch (const cad::ShapeError&) {
    return true;
}

bool wasSolid(const Value& product) {
    const std::string_view type = product.type();
    return product[6] && (type == "BUILDINGELEMENTPROXY" || type == "EARTHWORKSCUT" || type.ends_with("EDGEFEATURE"));
}

}  // namespace hullwalk::ifc
