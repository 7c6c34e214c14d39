#include "app/ui/widgets/theme.h"

#include <imgui.h>

#include <array>
#include <cmath>
#include <vector>

#include "app/ui/widgets/imgui_version.h"
#include "core/files/fonts.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

constexpr float kTextSize = 16;

void setStyle(float scale) {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {7, 5};
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.WindowRounding = style.PopupRounding = 5;
    style.ScrollbarSize = 11;
    const auto paint = [&](ImVec4 colour, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = colour;
    };
    paint({0.91f, 0.92f, 0.94f, 1}, {ImGuiCol_Text});
    paint({0.60f, 0.64f, 0.70f, 1}, {ImGuiCol_TextDisabled});
    paint({0.105f, 0.115f, 0.135f, 1}, {ImGuiCol_WindowBg, ImGuiCol_Tab, ImGuiCol_ScrollbarBg});
    paint({0.135f, 0.148f, 0.175f, 1}, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg});
    paint({0.18f, 0.20f, 0.24f, 1}, {ImGuiCol_FrameBg, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TitleBg});
    paint({0.23f, 0.27f, 0.34f, 1},
          {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TitleBgActive});
    paint({0.24f, 0.42f, 0.65f, 1},
          {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_SliderGrab});
    paint({0.17f, 0.37f, 0.63f, 1},
          {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_PlotHistogram});
    paint({0.36f, 0.68f, 1.0f, 1}, {ImGuiCol_CheckMark, ImGuiCol_PlotLines, ImGuiCol_SliderGrabActive});
    paint({0, 0, 0, 0.45f}, {ImGuiCol_ModalWindowDimBg});
    style.ScaleAllSizes(scale);
    ImGui::GetStyle() = style;
}

}  // namespace

void Theme::needLetters(std::string_view text) {
    while (!text.empty() && !kDrawsLettersAsNeeded)
        if (const char32_t letter = takeCharacter(text); letter > 0xFF && letter <= IM_UNICODE_CODEPOINT_MAX)
            stale_ |= letters_.insert(letter).second;
}

bool Theme::update(float scale, float density) {
    if (!stale_ && scale == scale_ && density == density_)
        return false;
    stale_ = false;
    scale_ = scale;
    density_ = density;
    setStyle(scale);
    loadFonts(std::round(kTextSize * scale * density) / density, density);
    return true;
}

void Theme::loadFonts(float size, float density) const {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    if (kDrawsLettersAsNeeded && !atlas.Fonts.empty()) {
        finishFonts(size, density);
        return;
    }
    std::vector<ImWchar> ranges{0x20, 0xFF, 0x2026, 0x2026, 0xFFFD, 0xFFFD};
    for (const char32_t letter : letters_)
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(letter));
    ranges.push_back(0);

    atlas.Clear();
    ImFontConfig config;
    config.SizePixels = size * density;
    for (const std::string& file : fontFiles()) {
        atlas.AddFontFromFileTTF(file.c_str(), config.SizePixels, &config,
                                 kDrawsLettersAsNeeded ? nullptr : ranges.data());
        config.MergeMode = true;
    }
    if (!config.MergeMode)
        atlas.AddFontDefault(&config);
    finishFonts(size, density);  // now, while the ranges live
}

}  // namespace hullwalk
