#pragma once

#include "core/import/ifc/relations.h"
#include "core/import/ifc/units.h"

namespace hullwalk::ifc {

/// Its name, or else its class and number.
[[nodiscard]] std::string nameOf(const Value& product);

/// For a warning: its name, number and GlobalId.
[[nodiscard]] std::string labelOf(const Value& product);

/// Adds a node for a product and for each one above it, with its identity and its properties.
class Hierarchy {
public:
    Hierarchy(const Relations& relations, const Units& units, Import& import)
        : relations_(relations), units_(units), import_(import) {}

    [[nodiscard]] std::uint32_t nodeOf(const Value& product) { return nodeOf(product, 0); }

    /// The name of the storey that the node is in, if any.
    [[nodiscard]] std::string storeyOf(std::uint32_t node) const;

private:
    std::uint32_t nodeOf(const Value& product, std::uint32_t depth);
    void describe(const Value& product, Node& node);
    void addPropertySet(const Value& set, bool ofType, Node& node);

    const Relations& relations_;
    const Units& units_;
    Import& import_;
    std::unordered_map<std::uint32_t, std::uint32_t> nodes_;  // by the entity's index; kNone while it is being made
    std::map<std::pair<std::uint32_t, bool>, std::uint32_t> propertySets_;
};

}  // namespace hullwalk::ifc
