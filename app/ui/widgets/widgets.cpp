#include "app/ui/widgets/widgets.h"

#include "app/ui/widgets/imgui_version.h"

namespace hullwalk {
namespace {

constexpr float kLabelEms = 6.2f;

void dimText(std::string_view words) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    text(words);
    ImGui::PopStyleColor();
}

template <class Number>
bool markedSlider(const char* id, ImGuiDataType type, Number& value, Number least, Number most, const char* format,
                  ImGuiSliderFlags flags) {
    const ImU32 mark = ImGui::GetColorU32(ImGuiCol_SliderGrabActive);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0);
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0);
    const bool changed =
        ImGui::SliderScalar(id, type, &value, &least, &most, format, flags | ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor(2);

    // ImGui's logarithmic scale starts at the least number that the format can show.
    const auto place = [&](Number number) {
        const auto real = static_cast<double>(number);
        return (flags & ImGuiSliderFlags_Logarithmic) != 0 ? std::log(std::max(real, least > 0 ? 0.0 : 1.0)) : real;
    };
    const double share = least == most ? 0 : (place(value) - place(least)) / (place(most) - place(least));
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float end = glm::mix(low.x + ems(0.3f), high.x, static_cast<float>(std::clamp(share, 0.0, 1.0)));
    ImGui::GetWindowDrawList()->AddRectFilled({low.x, high.y - ems(0.17f)}, {end, high.y}, mark, ems(0.1f));
    return changed;
}

}  // namespace

bool bareSlider(const char* id, float& value, glm::vec2 range, const char* format, ImGuiSliderFlags flags) {
    return markedSlider(id, ImGuiDataType_Float, value, range.x, range.y, format, flags);
}

bool bareSlider(const char* id, double& value, glm::dvec2 range, const char* format) {
    return markedSlider(id, ImGuiDataType_Double, value, range.x, range.y, format, 0);
}

bool bareSlider(const char* id, int& value, glm::ivec2 range, const char* format, ImGuiSliderFlags flags) {
    return markedSlider(id, ImGuiDataType_S32, value, range.x, range.y, format, flags);
}

float column(float lines) {
    return lines * std::min(ems(1), ImGui::GetWindowContentRegionMax().x / 18);
}

void text(std::string_view words) {
    ImGui::TextUnformatted(words.empty() ? "" : words.data(), words.empty() ? nullptr : words.data() + words.size());
}

void paragraph(std::string_view words) {
    ImGui::PushTextWrapPos(0);
    text(words);
    ImGui::PopTextWrapPos();
}

void paragraph(std::string_view words, glm::vec4 ink) {
    ImGui::PushStyleColor(ImGuiCol_Text, colourOf(ink));
    paragraph(words);
    ImGui::PopStyleColor();
}

void hint(std::string_view words) {
    ImGui::PushTextWrapPos(0);
    dimText(words);
    ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
    ImGui::Spacing();
    paragraph(words, kAccentInk);
}

void tooltip(std::string_view words) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive())
        return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ems(22));
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

void label(std::string_view name) {
    ImGui::AlignTextToFramePadding();
    dimText(name);
    ImGui::SameLine(ems(kLabelEms));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool slider(const char* name, float& value, glm::vec2 range, const char* format, ImGuiSliderFlags flags) {
    label(name);
    ImGui::PushID(name);
    const bool changed = bareSlider("##slider", value, {range.x, std::max(range.x, range.y)}, format, flags);
    ImGui::PopID();
    return changed;
}

void rightAligned(const std::string& words, float end) {
    ImGui::SameLine(end - ImGui::CalcTextSize(words.c_str()).x);
    text(words);
}

void fact(std::string_view name, std::string_view value) {
    dimText(name);
    ImGui::SameLine(ems(kLabelEms));
    paragraph(value);
}

bool selectableText(std::string_view words, bool selected, ImGuiSelectableFlags flags) {
    const float start = ImGui::GetCursorPosX();
    ImGui::BeginGroup();
    const bool clicked =
        ImGui::Selectable("##line", selected, flags, {0, ems(static_cast<float>(1 + std::ranges::count(words, '\n')))});
    ImGui::SameLine();
    ImGui::SetCursorPosX(start);
    text(words);
    ImGui::EndGroup();
    return clicked;
}

bool chooseIndex(std::span<const char* const> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    const float gap = ems(0.12f);
    float spare = ImGui::GetContentRegionAvail().x + gap;
    for (const char* name : names)
        spare -= ImGui::CalcTextSize(name).x + gap;
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, ImGui::GetStyle().FramePadding.y));
    ImGui::PushID(names.data());
    ImGui::BeginGroup();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (index > 0)
            ImGui::SameLine(0, gap);
        ImGui::PushStyleColor(ImGuiCol_Button,
                              ImGui::GetColorU32(index == before ? ImGuiCol_ButtonActive : ImGuiCol_FrameBg));
        if (ImGui::Button(names[index],
                          {ImGui::CalcTextSize(names[index]).x + spare / static_cast<float>(names.size()), 0}))
            chosen = index;
        ImGui::PopStyleColor();
    }
    ImGui::EndGroup();
    ImGui::PopID();
    ImGui::PopStyleVar();
    return chosen != before;
}

bool beginDialog(const char* title, bool& open, float widthInEms) {
    if (open && !ImGui::IsPopupOpen(title))
        ImGui::OpenPopup(title);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({std::min(ems(widthInEms), screen.x), 0});
    ImGui::SetNextWindowSizeConstraints({0, 0}, screen);
    if (!ImGui::BeginPopupModal(title, &open, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove))
        return false;
    if (isKeyPressed(ImGuiKey_Escape))
        open = false;
    return true;
}

std::string triple(glm::dvec3 v, int decimals) {
    const double scale = std::pow(10.0, decimals);
    v = glm::round(v * scale) / scale + 0.0;
    return fmt::format("{:.{}f}, {:.{}f}, {:.{}f}", v.x, decimals, v.y, decimals, v.z, decimals);
}

std::string grouped(std::size_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

}  // namespace hullwalk
