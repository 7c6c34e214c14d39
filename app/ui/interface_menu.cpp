// The menu bar.
#include "app/ui/interface.h"
#include "app/ui/panels/export_panel.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/text.h"

namespace hullwalk {

void Interface::drawMenu(const ViewerState& state, Requests& requests) {
    if (!ImGui::BeginMainMenuBar())
        return;
    if (ImGui::BeginMenu("File")) {
        drawFileMenu(state, requests);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Edit")) {
        requests.undo |= ImGui::MenuItem("Undo", "Ctrl+Z", false, state.canUndo);
        requests.redo |= ImGui::MenuItem("Redo", "Ctrl+Y", false, state.canRedo);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("View")) {
        constexpr std::array kModes{std::pair("Fly", Action::Mode), std::pair("Walk", Action::Mode),
                                    std::pair("Orbit", Action::Orbit)};
        for (std::size_t mode = 0; mode < kModes.size(); ++mode)
            if (ImGui::MenuItem(kModes[mode].first, state.keyNames(kModes[mode].second).c_str(),
                                state.movement.mode() == static_cast<CameraMode>(mode)))
                requests.mode = static_cast<CameraMode>(mode);
        ImGui::Separator();
        if (ImGui::MenuItem("Frame everything", state.keyNames(Action::Frame).c_str()))
            requests.frame = state.workspace.scene.bounds();
        requests.goToStart |= ImGui::MenuItem("Back to the start", state.keyNames(Action::Start).c_str());
        ImGui::MenuItem("Collision", state.keyNames(Action::Collision).c_str(), &state.movement.collide);
        ImGui::MenuItem("Say why I am blocked", nullptr, &contacts.explain);
        ImGui::MenuItem("Panels", state.keyNames(Action::Panels).c_str(), &state.preferences.showPanels);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Demos")) {
        for (std::size_t demo = 0; demo < kDemoTitles.size(); ++demo)
            if (ImGui::MenuItem(kDemoTitles[demo]))
                requests.openDemo = static_cast<Demo>(demo);
        ImGui::EndMenu();
    }
    if (ImGui::BeginMenu("Help")) {
        helpOpen_ |= ImGui::MenuItem("Controls", "F1");
        ImGui::EndMenu();
    }
    drawPanelSets(state.preferences);
    ImGui::EndMainMenuBar();
}

void Interface::drawFileMenu(const ViewerState& state, Requests& requests) {
    if (ImGui::MenuItem("Open…", "Ctrl+O"))
        browseToOpen(state.preferences, false);
    if (ImGui::MenuItem("Add a model…", "Ctrl+Shift+O"))
        browseToOpen(state.preferences, true);
    if (ImGui::MenuItem("Add colliders made elsewhere…", nullptr, false, !state.workspace.project.models.empty())) {
        browsing_ = Browsing::AddColliders;
        browser_.open({"Add colliders", "Add", looksLikeModel},
                      std::filesystem::absolute(state.workspace.project.models[0].file).parent_path());
    }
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

    ImGui::Separator();
    if (ImGui::MenuItem("Save the scene", "Ctrl+S"))
        save(state.workspace, state.sceneFile, requests);
    if (ImGui::MenuItem("Save the scene as…", "Ctrl+Shift+S"))
        save(state.workspace, {}, requests);
    if (ImGui::BeginMenu("Export the volumes", !state.workspace.project.models.empty())) {
        ImGui::Dummy({ems(17), 0});
        if (exportPanel(exportSettings)) {
            browseToSave(Browsing::Export, state.workspace.project.models[0].file);
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    settingsOpen_ |= ImGui::MenuItem("Settings…");
    requests.quit |= ImGui::MenuItem("Quit", "Ctrl+Q");
}

void Interface::drawPanelSets(Preferences& preferences) {
    constexpr std::array<const char*, kPanelSetNames.size()> kPurposes{
        "Panels for moving about: volumes, contacts, the map and tours",
        "Panels for a building or a level: where one can go, clashes, sections and measuring",
        "Panels for the volumes themselves: how they grew, how well they fit, and exports",
        "Panels for things that move: balls, boxes, vehicles and the swarm"};
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() / 2 - ems(11)));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0);
    for (std::size_t set = 0; set < kPanelSetNames.size(); ++set) {
        const bool chosen = static_cast<PanelSet>(set) == preferences.panelSet;
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_MenuBarBg));
        if (ImGui::Button(kPanelSetNames[set], {ems(5), 0})) {
            preferences.panelSet = static_cast<PanelSet>(set);
            preferences.showPanels = true;
        }
        ImGui::PopStyleColor();
        tooltip(kPurposes[set]);
    }
    ImGui::PopStyleVar();
}

}  // namespace hullwalk
