#pragma once

#include "app/ui/widgets/widgets.h"

namespace hullwalk {

[[nodiscard]] inline ImU32 packed(glm::vec4 ink) {
    return ImGui::ColorConvertFloat4ToU32(colourOf(ink));
}

/// A rectangle of the panel to draw in and click on. It clips what is drawn while it lives.
class Canvas {
public:
    Canvas(const char* id, float height)
        : corner_(ImGui::GetCursorScreenPos()),
          size_(std::max(1.0f, ImGui::GetContentRegionAvail().x), std::max(1.0f, height)) {
        clicked = ImGui::InvisibleButton(id, {size_.x, size_.y});
        pen.PushClipRect(at({-1, -size_.y / size_.x}), at({1, size_.y / size_.x}), true);
        pen.AddRectFilled(at({-1, -9}), at({1, 9}), IM_COL32(18, 20, 24, 255));
    }
    ~Canvas() { pen.PopClipRect(); }
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// From the middle, in half widths, with y down.
    [[nodiscard]] ImVec2 at(glm::vec2 point) const {
        const glm::vec2 offset = 0.5f * (size_ + size_.x * point);
        return {corner_.x + offset.x, corner_.y + offset.y};
    }

    [[nodiscard]] glm::vec2 pointer() const {
        const ImVec2 mouse = ImGui::GetMousePos();
        return (2.0f * glm::vec2(mouse.x - corner_.x, mouse.y - corner_.y) - size_) / size_.x;
    }

    ImDrawList& pen = *ImGui::GetWindowDrawList();
    bool clicked = false;

private:
    ImVec2 corner_;
    glm::vec2 size_;
};

}  // namespace hullwalk
