#include "core/import/ifc/units.h"

#include <fmt/core.h>

#include "core/base/text.h"

namespace hullwalk::ifc {
namespace {

constexpr int kLongestChain = 8;  // of units that are defined by others

struct Prefix {
    std::string_view name;
    std::string_view symbol;
    double factor;
};

Prefix prefixOf(const Value& unit) {
    constexpr std::array<Prefix, 17> kPrefixes{{{"", "", 1},
                                                {"EXA", "E", 1e18},
                                                {"PETA", "P", 1e15},
                                                {"TERA", "T", 1e12},
                                                {"GIGA", "G", 1e9},
                                                {"MEGA", "M", 1e6},
                                                {"KILO", "k", 1e3},
                                                {"HECTO", "h", 1e2},
                                                {"DECA", "da", 10},
                                                {"DECI", "d", 0.1},
                                                {"CENTI", "c", 1e-2},
                                                {"MILLI", "m", 1e-3},
                                                {"MICRO", "µ", 1e-6},
                                                {"NANO", "n", 1e-9},
                                                {"PICO", "p", 1e-12},
                                                {"FEMTO", "f", 1e-15},
                                                {"ATTO", "a", 1e-18}}};
    const auto* found = std::ranges::find(kPrefixes, unit[2].word(), &Prefix::name);
    if (found == kPrefixes.end())
        throwUnexpected(unit[2], "a unit's prefix");
    return *found;
}

std::string namedSymbolOf(const Value& unit) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 19> kSymbols{{{"METRE", "m"},
                                                                                      {"SQUARE_METRE", "m²"},
                                                                                      {"CUBIC_METRE", "m³"},
                                                                                      {"GRAM", "g"},
                                                                                      {"SECOND", "s"},
                                                                                      {"RADIAN", "rad"},
                                                                                      {"KELVIN", "K"},
                                                                                      {"DEGREE_CELSIUS", "°C"},
                                                                                      {"WATT", "W"},
                                                                                      {"VOLT", "V"},
                                                                                      {"AMPERE", "A"},
                                                                                      {"NEWTON", "N"},
                                                                                      {"PASCAL", "Pa"},
                                                                                      {"HERTZ", "Hz"},
                                                                                      {"JOULE", "J"},
                                                                                      {"LUMEN", "lm"},
                                                                                      {"LUX", "lx"},
                                                                                      {"CANDELA", "cd"},
                                                                                      {"OHM", "Ω"}}};
    if (!unit.is("SIUNIT"))
        return lowercase(unit[2].text());
    for (const auto& [name, symbol] : kSymbols)
        if (name == unit[3].word())
            return fmt::format("{}{}", prefixOf(unit).symbol, symbol);
    return lowercase(fmt::format("{}{}", unit[2].word(), unit[3].word()));
}

}  // namespace

double sizeOf(const Value& unit) {
    double factor = 1;
    Value base = unit;
    for (int step = 0; step < kLongestChain && base.type().starts_with("CONVERSIONBASEDUNIT"); ++step) {
        factor *= base[3][0].number();
        base = base[3][1];
    }
    if (!base.is("SIUNIT"))
        throwUnexpected(base, "a unit of known size");
    return factor * prefixOf(base).factor;
}

std::string symbolOf(const Value& unit) {
    if (!unit.is("DERIVEDUNIT"))
        return namedSymbolOf(unit);
    std::string above;
    std::string below;
    for (const Value element : unit[0]) {
        const double power = element[1].number();
        const std::string symbol =
            namedSymbolOf(element[0]) + (std::abs(power) == 1 ? "" : fmt::format("^{}", std::abs(power)));
        if (power < 0)
            below += '/' + symbol;
        else
            above += (above.empty() ? "" : "·") + symbol;
    }
    return (above.empty() ? "1" : above) + below;
}

Units::Units(const StepFile& file) {
    const Value ofProject = file.first("PROJECT")[8];
    for (const Value unit : (ofProject ? ofProject : file.first("UNITASSIGNMENT"))[0])
        if (const std::string_view type = unit[1].word(); type.ends_with("UNIT"))
            assigned_.try_emplace(type.substr(0, type.size() - 4), unit);
}

Value Units::of(std::string_view quantity) const {
    const auto found = assigned_.find(quantity);
    return found != assigned_.end() ? found->second : Value();
}

}  // namespace hullwalk::ifc
