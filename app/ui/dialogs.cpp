#include "app/ui/dialogs.h"

#include "app/ui/widgets/imgui_version.h"
#include "app/ui/widgets/widgets.h"
#include "core/files/unicode.h"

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
    keyLine("Click", "Select an object, or kick a body");
    keyLine("Click again", "Select its volume there");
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

void questionDialog(const Session& session, Commands& commands) {
    const bool conflict = session.question() == Question::Conflict;
    bool open = session.question() != Question::None;
    const bool asked = open;
    std::optional<Answer> answer;
    if (beginDialog(conflict ? "The scene file has changed" : "Unsaved changes", open, 30)) {
        paragraph(conflict
                      ? printable(session.document().file().filename().string()) +
                            " was changed by another window or program after it was read here. Saving over it would "
                            "destroy those changes."
                      : "This scene has changes that are not saved.");
        ImGui::Spacing();
        if (ImGui::Button(conflict ? "Save under another name…" : "Save", {conflict ? 0 : ems(6), 0}) ||
            isKeyPressed(ImGuiKey_Enter))
            answer = Answer::Save;
        ImGui::SameLine();
        if (ImGui::Button(conflict ? "Save over it" : "Discard them"))
            answer = Answer::Discard;
        ImGui::SameLine();
        open &= !ImGui::Button("Cancel", {ems(6), 0}) && !answer;
        if (!open)
            ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (asked && !open)
        commands.emplace_back(answer.value_or(Answer::Cancel));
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

void progressBoxes(std::span<const JobStatus> jobs, const Rectangle& view, Commands& commands) {
    if (jobs.empty())
        return;
    ImGui::SetNextWindowPos({view.corner.x + view.size.x / 2, view.corner.y + ems(1.5f)}, ImGuiCond_Always, {0.5f, 0});
    ImGui::SetNextWindowSize({ems(22), 0});
    ImGui::Begin("progress", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing);
    for (const JobStatus& job : jobs) {
        ImGui::PushID(static_cast<int>(job.activity));
        paragraph(job.title);
        // With no known end, the bar swings to show that work goes on.
        const float done = job.progress->fraction();
        ImGui::ProgressBar(done >= 0 ? done : 0.5f - 0.45f * std::cos(2 * static_cast<float>(ImGui::GetTime())),
                           {-ems(5), 0}, job.progress->stage());
        ImGui::SameLine();
        if (ImGui::Button("Cancel", {-FLT_MIN, 0}))
            commands.emplace_back(Cancel{job.activity});
        ImGui::PopID();
    }
    ImGui::End();
}

}  // namespace hullwalk
