#include "app/ui/widgets/side_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

std::string shownName(const Tab& tab) {
    return tab.name.substr(0, tab.name.find("###"));
}

/// Returns whether the button to fold it was pressed. With no sign, there is no such button.
bool drawDock(const Dock& dock, const Rectangle& place, const char* foldSign, std::string& raised) {
    bool folds = false;
    const Tab* open = nullptr;
    beginFixed(dock.id.c_str(), place);
    // Tabs are narrower than buttons, so that five names fit whole in a side of the default width.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(ems(0.25f), ImGui::GetStyle().FramePadding.y));
    if (ImGui::BeginTabBar("tabs")) {
        if (foldSign != nullptr) {
            folds = ImGui::TabItemButton(foldSign, ImGuiTabItemFlags_Leading | ImGuiTabItemFlags_NoTooltip);
            tooltip("Fold this side away");
        }
        for (const Tab& tab : dock.tabs) {
            const bool raise = tab.name == raised;
            if (!ImGui::BeginTabItem(tab.name.c_str(), nullptr, raise ? ImGuiTabItemFlags_SetSelected : 0))
                continue;
            if (raise)
                raised.clear();
            open = &tab;
            ImGui::EndTabItem();
        }
        ImGui::EndTabBar();
    }
    ImGui::PopStyleVar();
    if (open != nullptr) {
        ImGui::BeginChild(open->name.c_str());
        open->draw();
        ImGui::EndChild();
    }
    ImGui::End();
    return folds;
}

void beginUnpadded(const std::string& id, const Rectangle& place) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(0, 0));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    beginFixed(id.c_str(), place);
    ImGui::PopStyleVar(2);
}

/// Returns whether it is being dragged.
bool drawGrip(const std::string& id, const Rectangle& place) {
    beginUnpadded(id, place);
    ImGui::InvisibleButton("grip", {place.size.x, place.size.y});
    const bool held = ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled(
        ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
        ImGui::GetColorU32(held || ImGui::IsItemHovered() ? ImGuiCol_ButtonActive : ImGuiCol_MenuBarBg));
    tooltip("Drag to resize");
    const bool dragged = ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) && (held || ImGui::IsItemDeactivated());
    ImGui::End();
    return dragged;
}

/// A button whose words read downwards.
bool uprightButton(const std::string& words, float width) {
    const ImVec2 size = ImGui::CalcTextSize(words.c_str());
    ImGui::PushID(words.c_str());
    const bool pressed = ImGui::Button("##tab", {width, size.x + ems(1.2f)});
    ImGui::PopID();
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 start(std::round(corner.x + (width + size.y) / 2), std::round(corner.y + ems(0.6f)));
    // ImGui draws only level text, so it is drawn at the window's origin, and then turned into place.
    ImDrawList& pen = *ImGui::GetWindowDrawList();
    pen.PushClipRectFullScreen();
    const int first = pen.VtxBuffer.Size;
    pen.AddText({0, 0}, ImGui::GetColorU32(ImGuiCol_Text), words.c_str());
    for (int vertex = first; vertex < pen.VtxBuffer.Size; ++vertex) {
        ImVec2& position = pen.VtxBuffer[vertex].pos;
        position = {start.x - position.y, start.y + position.x};
    }
    pen.PopClipRect();
    return pressed;
}

/// Returns the tab that was chosen, if any.
const Tab* drawStrip(const std::string& id, const Rectangle& place, const std::array<Dock, 2>& docks) {
    const Tab* chosen = nullptr;
    beginUnpadded(id, place);
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_Tab));
    for (const Dock& dock : docks)
        for (const Tab& tab : dock.tabs)
            chosen = uprightButton(shownName(tab), place.size.x) ? &tab : chosen;
    ImGui::PopStyleColor();
    ImGui::End();
    return chosen;
}

}  // namespace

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

void sidePanel(bool isLeft, const SideLayout& layout, const std::array<Dock, 2>& docks, SidePanel& panel,
               std::string& raised) {
    const std::string id = isLeft ? "left" : "right";
    if (layout.state == SideLayout::State::Folded) {
        if (const Tab* tab = drawStrip(id + " strip", layout.whole, docks)) {
            panel.folded = false;
            raised = tab->name;
        }
    }
    if (layout.state != SideLayout::State::Open)
        return;
    panel.folded = drawDock(docks[0], layout.docks[0], isLeft ? "«" : "»", raised);
    drawDock(docks[1], layout.docks[1], nullptr, raised);

    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const Rectangle& whole = layout.whole;
    if (drawGrip(id + " width", layout.widthGrip)) {
        const float width = isLeft ? pointer.x - whole.corner.x : whole.corner.x + whole.size.x - pointer.x;
        panel.width = std::clamp((width + layout.shareGrip.size.y / 2) / ems(1), SidePanel::kWidthRange.x,
                                 SidePanel::kWidthRange.y);
    }
    if (drawGrip(id + " share", layout.shareGrip))
        panel.upperShare = std::clamp((pointer.y - whole.corner.y) / whole.size.y, SidePanel::kUpperShareRange.x,
                                      SidePanel::kUpperShareRange.y);
}

}  // namespace hullwalk
