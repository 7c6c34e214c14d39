#include "core/import/ifc/properties.h"

#include <fmt/format.h>

#include <array>

namespace hullwalk::ifc {
namespace {

/// Complex properties may share their parts, so without a limit a few could name millions.
constexpr std::size_t kMostProperties = 10'000;
constexpr int kDeepestProperty = 8;

std::string withUnit(double number, const Value& unit) {
    const std::string symbol = symbolOf(unit);
    return fmt::format("{:.12g}{}{}", number, symbol.empty() ? "" : " ", symbol);
}

/// From a type such as IfcPositiveLengthMeasure to the quantity that has a unit.
std::string_view quantityOf(std::string_view type) {
    for (const std::string_view start : {"POSITIVE", "NONNEGATIVE"})
        type.remove_prefix(type.starts_with(start) ? start.size() : 0);
    return type.ends_with("MEASURE") ? type.substr(0, type.rfind("MEASURE")) : std::string_view();
}

/// Of an IfcValue, or of a list of them.
std::string textOf(const Value& value, const Value& unit, const Units& units) {
    std::vector<std::string> texts;
    for (const Value& item : value.isList() ? value.items() : std::vector{value}) {
        const Value held = item.type().empty() ? item : item[0];
        const std::string_view word = held.word();
        if (held.isNumber())
            texts.push_back(withUnit(held.number(), unit ? unit : units.of(quantityOf(item.type()))));
        else if (held.isList())
            texts.push_back(fmt::format("{}", fmt::join(held.numbers(), " ")));
        else if (word == "T" || word == "F" || word == "U")
            texts.emplace_back(word == "U" ? "unknown" : (word == "T" ? "true" : "false"));
        else
            texts.push_back(word.empty() ? held.text() : std::string(word));
    }
    return fmt::format("{}", fmt::join(texts, ", "));
}

std::string valueOf(const Value& property, const Units& units) {
    const std::string_view type = property.type();
    if (type.starts_with("QUANTITY")) {
        const std::string_view quantity = type == "QUANTITYWEIGHT" ? "MASS" : type.substr(8);
        return withUnit(property[3].number(), property[2] ? property[2] : units.of(quantity));
    }
    if (type == "PROPERTYENUMERATEDVALUE")
        return textOf(property[2], property[3][2], units);
    if (type == "PROPERTYBOUNDEDVALUE")
        return fmt::format("{} … {}", textOf(property[3], property[4], units), textOf(property[2], property[4], units));
    if (type == "PROPERTYTABLEVALUE")
        return fmt::format("{}: {}", textOf(property[2], property[5], units), textOf(property[3], property[6], units));
    if (type == "PROPERTYREFERENCEVALUE")
        return property[3][0].text();
    return textOf(property[2], property[3], units);
}

void addProperties(const Value& list, const std::string& prefix, int depth, const Units& units,
                   std::vector<Property>& all) {
    for (const Value property : list) {
        if (depth > kDeepestProperty || all.size() >= kMostProperties)
            throw cad::ShapeError("it has over 10,000 properties, or they are nested too deep");
        std::string name = prefix + property[0].text();
        if (property.type().find("COMPLEX") == std::string_view::npos) {
            all.push_back({std::move(name), valueOf(property, units)});
            continue;
        }
        const Value parts = property[property.is("COMPLEXPROPERTY") ? 3 : 2];
        if (parts.size() == 0)
            all.push_back({name, ""});
        addProperties(parts, name + '.', depth + 1, units, all);
    }
}

/// A set whose properties are the entity's own attributes, from the fifth on.
struct PredefinedSet {
    struct Attribute {
        std::string_view name;  // empty for one that holds no value
        bool isLength = true;
    };

    std::string_view type;
    std::string_view name;
    std::array<Attribute, 13> attributes;
};

constexpr std::array<PredefinedSet, 5> kPredefinedSets{{
    {"DOORLININGPROPERTIES",
     "Door lining",
     {{{"LiningDepth"},
       {"LiningThickness"},
       {"ThresholdDepth"},
       {"ThresholdThickness"},
       {"TransomThickness"},
       {"TransomOffset"},
       {"LiningOffset"},
       {"ThresholdOffset"},
       {"CasingThickness"},
       {"CasingDepth"},
       {},
       {"LiningToPanelOffsetX"},
       {"LiningToPanelOffsetY"}}}},
    {"DOORPANELPROPERTIES",
     "Door panel",
     {{{"PanelDepth"}, {"PanelOperation"}, {"PanelWidth", false}, {"PanelPosition"}}}},
    {"WINDOWLININGPROPERTIES",
     "Window lining",
     {{{"LiningDepth"},
       {"LiningThickness"},
       {"TransomThickness"},
       {"MullionThickness"},
       {"FirstTransomOffset", false},
       {"SecondTransomOffset", false},
       {"FirstMullionOffset", false},
       {"SecondMullionOffset", false},
       {},
       {"LiningOffset"},
       {"LiningToPanelOffsetX"},
       {"LiningToPanelOffsetY"}}}},
    {"WINDOWPANELPROPERTIES",
     "Window panel",
     {{{"OperationType"}, {"PanelPosition"}, {"FrameDepth"}, {"FrameThickness"}}}},
    {"PERMEABLECOVERINGPROPERTIES",
     "Permeable covering",
     {{{"OperationType"}, {"PanelPosition"}, {"FrameDepth"}, {"FrameThickness"}}}},
}};

PropertySet predefinedSetOf(const Value& set, const PredefinedSet& layout, const Units& units) {
    PropertySet read{set[2].text()};
    if (read.name.empty())
        read.name = layout.name;
    for (std::size_t index = 0; index < layout.attributes.size(); ++index) {
        const auto& [name, isLength] = layout.attributes[index];
        if (const Value value = set[4 + index]; value && !name.empty())
            read.properties.push_back(
                {std::string(name), textOf(value, isLength ? units.of("LENGTH") : Value(), units)});
    }
    return read;
}

}  // namespace

PropertySet propertySetOf(const Value& set, const Units& units) {
    for (const PredefinedSet& layout : kPredefinedSets)
        if (set.is(layout.type))
            return predefinedSetOf(set, layout, units);
    PropertySet read{set[2].text()};
    if (set.is("PROPERTYSET") || set.is("ELEMENTQUANTITY"))
        addProperties(set[set.is("PROPERTYSET") ? 4 : 5], "", 0, units, read.properties);
    return read;
}

}  // namespace hullwalk::ifc
