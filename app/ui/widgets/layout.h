#pragma once

#include <array>
#include <functional>
#include <string>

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

/// The window below the menu: a column of two docks on each side, the view between them, and a status line.
/// Nothing overlaps, at any size.
struct Layout {
    Rectangle view;
    Rectangle status;
    std::array<Rectangle, 4> docks;  // top left, bottom left, top right, bottom right
    bool hasDocks = false;           // false if they are hidden, or the window is too small for them
};

[[nodiscard]] Layout layOut(glm::vec2 window, float em, float barHeight, bool wantDocks);

struct Tab {
    std::string name;
    std::function<void()> draw;
    bool raise = false;
};

/// A fixed panel with tabs.
void dock(const char* id, const Rectangle& place, std::initializer_list<Tab> tabs);

/// A fixed window without decoration. Call ImGui::End afterwards.
void beginFixed(const char* id, const Rectangle& place);

}  // namespace hullwalk
