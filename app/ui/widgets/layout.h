#pragma once

#include <array>

#include "core/base/math.h"

namespace hullwalk {

/// In window units, from the top left.
struct Rectangle {
    glm::vec2 corner{0};
    glm::vec2 size{1};

    [[nodiscard]] bool contains(glm::vec2 point) const {
        return glm::all(glm::greaterThanEqual(point, corner)) && glm::all(glm::lessThan(point, corner + size));
    }

    bool operator==(const Rectangle&) const = default;
};

/// How the person wants one side of the window: two docks, one above the other.
struct SidePanel {
    static constexpr glm::vec2 kWidthRange{15, 60};
    static constexpr glm::vec2 kUpperShareRange{0.15f, 0.85f};

    float width = 19.5f;  // ems
    float upperShare = 0.5f;
    bool folded = false;

    bool operator==(const SidePanel&) const = default;
};

/// Left and right.
using SidePanels = std::array<SidePanel, 2>;
inline constexpr SidePanels kFirstSidePanels{{{.upperShare = 0.45f}, {.upperShare = 0.58f, .folded = true}}};

struct SideLayout {
    enum class State : std::uint8_t { Absent, Folded, Open };

    State state = State::Absent;
    Rectangle whole;                 // while folded, this is the strip of tab names
    std::array<Rectangle, 2> docks;  // upper and lower
    Rectangle widthGrip;
    Rectangle shareGrip;
};

/// The window below the menu: a panel on each side, the view between them, and a status line. Nothing overlaps, at any
/// size: where the view would get too narrow, the panels shrink, then fold, and then go.
struct Layout {
    Rectangle view;
    Rectangle status;
    std::array<SideLayout, 2> sides;
};

[[nodiscard]] Layout layOut(glm::vec2 window, float em, float barHeight, const SidePanels& panels, bool showPanels);

}  // namespace hullwalk
