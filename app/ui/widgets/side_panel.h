#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ui/widgets/layout.h"

namespace hullwalk {

struct Tab {
    std::string name;  // what follows a "###" is its id, and is not shown
    std::function<void()> draw;
};

struct Dock {
    std::string id;
    std::vector<Tab> tabs;
};

/// One side of the window: its two docks with their grips, or while it is folded, a strip of their tabs' names.
/// `raised` names a tab to bring to the front, and is cleared when that is done.
void sidePanel(bool isLeft, const SideLayout& layout, const std::array<Dock, 2>& docks, SidePanel& panel,
               std::string& raised);

/// A fixed window without decoration. Call ImGui::End afterwards.
void beginFixed(const char* id, const Rectangle& place);

}  // namespace hullwalk
