#include "app/ui/widgets/layout.h"

#include <imgui.h>

namespace hullwalk {

Layout layOut(glm::vec2 window, float em, float barHeight, bool wantDocks) {
    constexpr float kDockEms = 19.5f;
    constexpr float kLeastViewEms = 16;
    Layout layout;
    layout.hasDocks = wantDocks && window.x >= (2 * kDockEms + kLeastViewEms) * em && window.y >= 20 * em;
    const float side = layout.hasDocks ? std::round(kDockEms * em) : 0;
    const float height = std::max(1.0f, window.y - 2 * barHeight);
    layout.view = {{side, barHeight}, {std::max(1.0f, window.x - 2 * side), height}};
    layout.status = {{0, barHeight + height}, {window.x, barHeight}};
    const float left = std::round(0.4f * height);
    const float right = std::round(0.58f * height);
    layout.docks = {{{{0, barHeight}, {side, left}},
                     {{0, barHeight + left}, {side, height - left}},
                     {{window.x - side, barHeight}, {side, right}},
                     {{window.x - side, barHeight + right}, {side, height - right}}}};
    return layout;
}

void beginFixed(const char* id, const Rectangle& place) {
    ImGui::SetNextWindowPos({place.corner.x, place.corner.y});
    ImGui::SetNextWindowSize({place.size.x, place.size.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, ImVec2(1, 1));
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
}

void dock(const char* id, const Rectangle& place, std::initializer_list<Tab> tabs) {
    beginFixed(id, place);
    if (ImGui::BeginTabBar("tabs")) {
        for (const Tab& tab : tabs) {
            if (!ImGui::BeginTabItem(tab.name.c_str(), nullptr, tab.raise ? ImGuiTabItemFlags_SetSelected : 0))
                continue;
            ImGui::BeginChild("contents");
            tab.draw();
            ImGui::EndChild();
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::End();
}

}  // namespace hullwalk
