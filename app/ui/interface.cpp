#include "app/ui/interface.h"

#include <utility>

#include "app/ui/contacts_panel.h"
#include "app/ui/dialogs.h"
#include "app/ui/models_panel.h"
#include "app/ui/timings_panel.h"
#include "app/ui/volumes_panel.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"

namespace hullwalk {

void Interface::draw(const ViewerState& state, Requests& requests) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    layout_ = layOut({window.x, window.y}, ems(1), ImGui::GetFrameHeight(), state.preferences.showPanels);
    drawMenu(state, requests);
    if (layout_.hasDocks)
        drawDocks(state, requests);
    drawStatus(state);
    drawNotice();
    if (state.progress != nullptr) {
        theme_.needLetters(state.progressTitle);
        requests.cancelLoad |= progressBox(state.progressTitle, *state.progress);
    }

    // ImGui shows one dialog at a time, and an error goes before the others.
    errorDialog(error_);
    if (!error_.empty())
        return;
    helpDialog(helpOpen_);
    settingsDialog(settingsOpen_, state.preferences, state.automaticQuality);
    if (const std::optional<std::filesystem::path> file = browser_.draw(state.preferences.recentFiles, theme_))
        (adding_ ? requests.add : requests.open).push_back(*file);
}

void Interface::adopt(const Workspace& workspace) {
    scenePanel_.refresh();
    wantedVolumes_ = workspace.volumeSettings;
    raiseModels_ = warningCount(workspace.scene) > 0;
    for (const std::shared_ptr<const Model>& model : workspace.scene.models()) {
        theme_.needLetters(model->file.string());
        for (const std::string& warning : model->warnings)
            theme_.needLetters(warning);
        for (const Object& object : model->objects)
            theme_.needLetters(object.name + object.storey);
    }
}

void Interface::browseToOpen(const Preferences& preferences, bool add) {
    adding_ = add;
    error_.clear();
    helpOpen_ = settingsOpen_ = false;
    std::error_code ignored;
    browser_.open({add ? "Add a model" : "Open a model", add ? "Add" : "Open", looksLikeModel},
                  preferences.recentFiles.empty() ? std::filesystem::current_path(ignored)
                                                  : preferences.recentFiles[0].parent_path());
}

void Interface::showError(std::string_view message) {
    error_ = printable(message);
    error_[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(error_[0])));
    theme_.needLetters(error_);
}

void Interface::notify(std::string_view message) {
    notice_ = printable(message);
    noticeAge_ = {};
    theme_.needLetters(notice_);
}

bool Interface::isNotifying() const {
    return !notice_.empty() && noticeAge_.seconds() < 2 + 0.06 * static_cast<double>(notice_.size());
}

void Interface::drawMenu(const ViewerState& state, Requests& requests) {
    if (!ImGui::BeginMainMenuBar())
        return;
    if (ImGui::BeginMenu("File")) {
        if (ImGui::MenuItem("Open…", "Ctrl+O"))
            browseToOpen(state.preferences, false);
        if (ImGui::MenuItem("Add a model…", "Ctrl+Shift+O"))
            browseToOpen(state.preferences, true);
        if (ImGui::BeginMenu("Open recent", !state.preferences.recentFiles.empty())) {
            for (const std::filesystem::path& file : state.preferences.recentFiles) {
                theme_.needLetters(file.string());
                ImGui::PushID(file.c_str());
                if (selectableText(printable(file.string()), false))
                    requests.open = {file};
                ImGui::PopID();
            }
            ImGui::EndMenu();
        }
        requests.openDemo |= ImGui::MenuItem("Open the demo gallery");
        ImGui::Separator();
        settingsOpen_ |= ImGui::MenuItem("Settings…");
        requests.quit |= ImGui::MenuItem("Quit", "Ctrl+Q");
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("View")) {
        if (ImGui::MenuItem("Frame everything", "F"))
            requests.frame = state.workspace.scene.bounds();
        requests.goToStart |= ImGui::MenuItem("Back to the start", "Home");
        ImGui::MenuItem("Collision", "C", &state.movement.collide);
        ImGui::MenuItem("Panels", "F2", &state.preferences.showPanels);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Help")) {
        helpOpen_ |= ImGui::MenuItem("Controls", "F1");
        ImGui::EndMenu();
    }
    ImGui::EndMainMenuBar();
}

void Interface::drawDocks(const ViewerState& state, Requests& requests) {
    Workspace& workspace = state.workspace;
    const std::size_t warnings = warningCount(workspace.scene);
    const std::string models =
        warnings == 0 ? "Models" : fmt::format("Models, {} warning{}", warnings, warnings == 1 ? "" : "s");
    dock("top left", layout_.docks[0],
         {{"Scene", [&] { scenePanel_.draw(workspace, requests); }},
          {models + "###models", [&] { modelsPanel(workspace, requests); }, std::exchange(raiseModels_, false)}});
    dock("bottom left", layout_.docks[1],
         {{"Volumes", [&] { volumesPanel(workspace, wantedVolumes_, overlays, requests); }}});
    dock("top right", layout_.docks[2],
         {{"Contacts", [&] { contactsPanel(workspace, state.telemetry, state.movement, contacts); }}});
    dock("bottom right", layout_.docks[3], {{"Timings", [&] { timingsPanel(state.telemetry); }}});
}

void Interface::drawStatus(const ViewerState& state) const {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        ImVec2(ImGui::GetStyle().WindowPadding.x, ImGui::GetStyle().FramePadding.y));
    beginFixed("status", layout_.status);
    ImGui::PopStyleVar();
    text(fmt::format("Flying at {:.3g} m/s", state.movement.speed));
    ImGui::SameLine(0, ems(1.5f));
    ImGui::TextColored(state.movement.collide ? ImGui::GetStyleColorVec4(ImGuiCol_Text) : colourOf(kWarningInk),
                       "Collision %s", state.movement.collide ? "on" : "off (C)");
    ImGui::SameLine(0, ems(1.5f));
    text("Eye at " + triple(state.workspace.scene.toWorld(state.eye), 2));
    const char* keys = "W A S D move  ·  hold the right button to look  ·  F1 help";
    ImGui::SameLine();
    if (const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(keys).x; spare > 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
        ImGui::TextDisabled("%s", keys);
    }
    ImGui::End();
}

void Interface::drawNotice() const {
    if (!isNotifying())
        return;
    const Rectangle& view = layout_.view;
    ImGui::SetNextWindowPos({view.corner.x + view.size.x / 2, view.corner.y + view.size.y - ems(1.5f)},
                            ImGuiCond_Always, {0.5f, 1});
    ImGui::SetNextWindowBgAlpha(0.85f);
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_AlwaysAutoResize |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PushTextWrapPos(0.85f * view.size.x);
    text(notice_);
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace hullwalk
