#pragma once

#include <fmt/core.h>
#include <imgui.h>

#include <span>
#include <string>
#include <string_view>

#include "core/base/math.h"

// Small pieces that all panels share. Text from files goes through these, and never into a format or a label.

namespace hullwalk {

inline constexpr glm::vec4 kAccentInk{0.36f, 0.68f, 1.0f, 1};
inline constexpr glm::vec4 kWarningInk{1.0f, 0.76f, 0.3f, 1};
inline constexpr glm::vec4 kContactInk{1.0f, 0.36f, 0.32f, 1};
inline constexpr glm::vec4 kFreeInk{0.3f, 0.85f, 0.5f, 1};

[[nodiscard]] inline ImVec4 colourOf(glm::vec4 ink) {
    return {ink.r, ink.g, ink.b, ink.a};
}

/// A length in lines of text, which follows the screen's density.
[[nodiscard]] inline float ems(float lines) {
    return lines * ImGui::GetFontSize();
}

void text(std::string_view words);
void paragraph(std::string_view words);
void paragraph(std::string_view words, glm::vec4 ink);
void hint(std::string_view words);
void heading(std::string_view words);

/// For the item just before.
void tooltip(std::string_view words);

/// A dim label, and the next item beside it, filling the rest of the line.
void label(std::string_view name);

/// A label and a slider that keeps the value in its range. Returns whether the value changed.
bool slider(const char* name, float& value, glm::vec2 range, const char* format, ImGuiSliderFlags flags = 0);

/// The same with no label. A slider is marked by a bar along its lower edge, which leaves its number clear.
bool bareSlider(const char* id, float& value, glm::vec2 range, const char* format, ImGuiSliderFlags flags = 0);
bool bareSlider(const char* id, double& value, glm::dvec2 range, const char* format);
bool bareSlider(const char* id, int& value, glm::ivec2 range, const char* format, ImGuiSliderFlags flags = 0);

/// A distance along a table that is laid out 18 ems wide, which shrinks in a narrower panel.
[[nodiscard]] float column(float lines);

/// On the same line as the item before, ending at this distance from the line's start.
void rightAligned(const std::string& words, float end);

/// A label and a value.
void fact(std::string_view name, std::string_view value);

/// A selectable line whose text is shown as it is, even with "##" in it. The caller pushes an id.
[[nodiscard]] bool selectableText(std::string_view words, bool selected, ImGuiSelectableFlags flags = 0);

/// Buttons side by side, of which one is lit. Returns whether the choice changed.
bool chooseIndex(std::span<const char* const> names, std::size_t& chosen);

template <class Choice>
bool choose(std::span<const char* const> names, Choice& chosen) {
    auto index = static_cast<std::size_t>(chosen);
    const bool changed = chooseIndex(names, index);
    chosen = static_cast<Choice>(index);
    return changed;
}

/// A button that stays lit while `chosen` is its choice. Pressed again, it goes back to the default.
template <class Choice>
void clickButton(const char* name, Choice own, Choice& chosen) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(chosen == own ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    if (ImGui::Button(name))
        chosen = chosen == own ? Choice() : own;
    ImGui::PopStyleColor();
}

/// Calls `row(index)` for those of many equal lines that can be seen.
template <class Row>
void longList(std::size_t rows, Row row) {
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            ImGui::PushID(index);
            row(static_cast<std::size_t>(index));
            ImGui::PopID();
        }
    }
}

/// Opens the dialog in the middle of the window while `open` is set; Esc clears it. If true, call ImGui::EndPopup.
[[nodiscard]] bool beginDialog(const char* title, bool& open, float widthInEms);

[[nodiscard]] std::string triple(glm::dvec3 v, int decimals = 3);

/// With its thousands set apart.
[[nodiscard]] std::string grouped(std::size_t number);

}  // namespace hullwalk
