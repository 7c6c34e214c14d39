#include "app/ui/dialogs.h"

#include "app/ui/widgets/imgui_version.h"
#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

void keyLine(const char* keys, const char* effect) {
    paragraph(keys, kAccentInk);
    ImGui::SameLine(ems(8));
    text(effect);
}

void closeButton(bool& open) {
    ImGui::Spacing();
    open &= !ImGui::Button("Close", {ems(6), 0});
    ImGui::EndPopup();
}

}  // namespace

void helpDialog(bool& open, const KeyNames& keyNames, std::optional<Action>& rebinding, Preferences& preferences) {
    if (!beginDialog("Controls", open, 54)) {
        rebinding.reset();
        return;
    }
    ImGui::Columns(2, nullptr, false);
    hint("Click a key to change it");
    for (std::size_t index = 0; index < kActions.size(); ++index) {
        const auto action = static_cast<Action>(index);
        ImGui::PushID(kActions[index].id);
        ImGui::PushStyleColor(ImGuiCol_Text, colourOf(rebinding == action ? kWarningInk : kAccentInk));
        if (selectableText(rebinding == action ? "Press a key…" : keyNames(action), rebinding == action,
                           ImGuiSelectableFlags_DontClosePopups))
            rebinding = action;
        ImGui::PopStyleColor();
        ImGui::PopID();
        ImGui::SameLine(ems(9));
        text(kActions[index].effect);
    }
    ImGui::NextColumn();
    hint("Mouse");
    keyLine("Right button", "Hold it to look around");
    keyLine("Wheel", "Change the speed, or zoom in orbit");
    keyLine("Click", "Select a volume, or kick a body");
    keyLine("Drag", "Carry a body");
    keyLine("Double click", "Go there");
    hint("Shortcuts");
    keyLine("1 to 9", "Go to a viewpoint");
    keyLine("Ctrl+O", "Open, or drop a file on the window");
    keyLine("Ctrl+Shift+O", "Add a model, or drop with Shift");
    keyLine("Ctrl+S", "Save the scene");
    keyLine("Ctrl+Z, Ctrl+Y", "Undo, redo");
    keyLine("Ctrl+Q", "Quit");
    hint("Gamepad");
    keyLine("Sticks", "Move and look");
    keyLine("A, B", "Up or jump, down or crouch");
    keyLine("Right trigger", "Faster");
    keyLine("Y, X", "Fly or walk, see the body");
    ImGui::Columns();
    if (ImGui::Button("Restore the keys"))
        preferences.keys.clear();
    closeButton(open);
}

SaveAnswer unsavedDialog(bool& open) {
    if (!beginDialog("Unsaved changes", open, 26))
        return SaveAnswer::None;
    paragraph("This scene has changes that are not saved.");
    ImGui::Spacing();
    SaveAnswer answer =
        ImGui::Button("Save", {ems(6), 0}) || isKeyPressed(ImGuiKey_Enter) ? SaveAnswer::Save : SaveAnswer::None;
    ImGui::SameLine();
    answer = ImGui::Button("Discard them") ? SaveAnswer::Discard : answer;
    ImGui::SameLine();
    open &= !ImGui::Button("Cancel", {ems(6), 0}) && answer == SaveAnswer::None;
    if (!open)
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return answer;
}

void settingsDialog(bool& open, Preferences& preferences, Quality automatic) {
    if (!beginDialog("Settings", open, 26))
        return;
    heading("Camera");
    slider("Field of view", preferences.degrees, Preferences::kDegreesRange, "%.0f°");
    slider("Sensitivity", preferences.sensitivity, Preferences::kSensitivityRange, "%.2f° a pixel");
    ImGui::Checkbox("Invert looking up and down", &preferences.invertLook);

    heading("Picture");
    label("Quality");
    if (Quality quality = preferences.quality.value_or(automatic); choose(kQualityNames, quality))
        preferences.quality = quality;
    tooltip("Light leaves out ambient occlusion and anti-aliasing, for computers with no graphics card");
    ImGui::Checkbox("Refine a light picture when the camera stops", &preferences.refineWhenStill);
    ImGui::Checkbox("Lines along creases", &preferences.creases);

    // Buttons, since a slider would move away under the pointer as the text grows.
    label("Text size");
    const glm::vec2 range = Preferences::kTextScaleRange;
    if (ImGui::Button("Smaller"))
        preferences.textScale = std::max(range.x, preferences.textScale - 0.125f);
    ImGui::SameLine();
    if (ImGui::Button("Larger"))
        preferences.textScale = std::min(range.y, preferences.textScale + 0.125f);
    closeButton(open);
}

void errorDialog(std::string& message) {
    bool open = !message.empty();
    if (beginDialog("That did not work", open, 34)) {
        paragraph(message);
        closeButton(open);
    }
    if (!open)
        message.clear();
}

bool progressBox(const std::string& title, const Progress& progress) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, ems(3)}, ImGuiCond_Always, {0.5f, 0});
    ImGui::SetNextWindowSize({ems(22), 0});
    ImGui::Begin("progress", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    paragraph(title);
    // With no known end, the bar swings to show that work goes on.
    const float done = progress.fraction();
    ImGui::ProgressBar(done >= 0 ? done : 0.5f - 0.45f * std::cos(2 * static_cast<float>(ImGui::GetTime())),
                       {-ems(5), 0}, progress.stage());
    ImGui::SameLine();
    const bool cancel = ImGui::Button("Cancel", {-FLT_MIN, 0});
    ImGui::End();
    return cancel;
}

}  // namespace hullwalk
