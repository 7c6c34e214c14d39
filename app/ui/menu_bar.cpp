#include "app/ui/menu_bar.h"

#include "app/ui/panels/export_panel.h"
#include "app/ui/widgets/widgets.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

void endMenu() {
    if (isKeyPressed(ImGuiKey_Escape))
        ImGui::CloseCurrentPopup();
    ImGui::EndMenu();
}

void drawOpenItems(const UiContext& ui, FileDialog& files, Theme& theme) {
    if (ImGui::MenuItem("Open…", "Ctrl+O"))
        files.askToOpen(ui.preferences);
    if (ImGui::MenuItem("Add a model…", "Ctrl+Shift+O"))
        files.askToAdd(ui.preferences);
    if (ImGui::MenuItem("Add colliders made elsewhere…", nullptr, false, !ui.workspace.session().isEmpty()))
        files.askForColliders(ui.workspace.project().models[0].file);
    if (ImGui::MenuItem("Add viewpoints from BCF…", nullptr, false, !ui.workspace.session().isEmpty()))
        files.askForTopics(ui.workspace.project().models[0].file);
    if (!ImGui::BeginMenu("Open recent", !ui.preferences.recentFiles.empty()))
        return;
    for (const std::filesystem::path& file : ui.preferences.recentFiles) {
        theme.needLetters(file.string());
        ImGui::PushID(file.c_str());
        if (selectableText(printable(file.string()), false))
            ui.commands.emplace_back(Open{std::vector{file}});
        ImGui::PopID();
    }
    endMenu();
}

void drawSaveItems(const UiContext& ui, FileDialog& files, ExportSettings& exportSettings) {
    if (ImGui::MenuItem("Save the scene", "Ctrl+S"))
        ui.commands.emplace_back(Save());
    if (ImGui::MenuItem("Save the scene as…", "Ctrl+Shift+S"))
        ui.commands.emplace_back(Save{true});
    if (ImGui::MenuItem("Export the viewpoints…", nullptr, false, !ui.workspace.project().viewpoints.empty()))
        files.askToSaveFindings(ui.workspace.project().models[0].file, {FindingKind::Viewpoints}, ".bcf");
    if (!ImGui::BeginMenu("Export the volumes", !ui.workspace.session().isEmpty()))
        return;
    ImGui::Dummy({ems(17), 0});
    if (exportSettingsPanel(exportSettings)) {
        files.askToExport(ui.workspace.project().models[0].file, exportSettings);
        ImGui::CloseCurrentPopup();
    }
    endMenu();
}

void drawPublishMenu(const UiContext& ui, FileDialog& files, PublishSettings& settings) {
    if (!ImGui::BeginMenu("Publish", !ui.workspace.session().isEmpty()))
        return;
    ImGui::Dummy({ems(17), 0});
    hint("One web page, in which anyone can walk through the scene. Hidden objects are left out.");
    ImGui::Checkbox("Include the objects' properties", &settings.withProperties);
    label("Textures");
    constexpr std::array kSides{"512", "1024", "2048", "4096"};
    if (int halvings = std::countr_zero(static_cast<unsigned>(settings.textureSide / 512)); choose(kSides, halvings))
        settings.textureSide = 512 << halvings;
    tooltip("A larger texture is scaled down to this many pixels");
    if (ImGui::Button("Publish…")) {
        files.askToPublish(ui.workspace.project().models[0].file, settings);
        ImGui::CloseCurrentPopup();
    }
    endMenu();
}

void drawEditMenu(const UiContext& ui) {
    if (!ImGui::BeginMenu("Edit"))
        return;
    if (ImGui::MenuItem("Undo", "Ctrl+Z", false, ui.workspace.document().canUndo()))
        ui.commands.emplace_back(Undo());
    if (ImGui::MenuItem("Redo", "Ctrl+Y", false, ui.workspace.document().canRedo()))
        ui.commands.emplace_back(Redo());
    endMenu();
}

void drawViewMenu(const UiContext& ui) {
    constexpr std::array kModes{std::pair("Fly", Action::Mode), std::pair("Walk", Action::Mode),
                                std::pair("Orbit", Action::Orbit)};
    if (!ImGui::BeginMenu("View"))
        return;
    for (std::size_t mode = 0; mode < kModes.size(); ++mode)
        if (ImGui::MenuItem(kModes[mode].first, ui.keyNames(kModes[mode].second).c_str(),
                            ui.movement.mode() == static_cast<CameraMode>(mode)))
            ui.commands.emplace_back(SetMode{static_cast<CameraMode>(mode)});
    ImGui::Separator();
    if (ImGui::MenuItem("Frame everything", ui.keyNames(Action::Frame).c_str()))
        ui.commands.emplace_back(Frame{ui.workspace.scene().content()});
    if (ImGui::MenuItem("Plan from above", ui.keyNames(Action::Plan).c_str(),
                        ui.workspace.navigator().plan.has_value()))
        ui.commands.emplace_back(TogglePlan());
    if (ImGui::MenuItem("Back to the start", ui.keyNames(Action::Start).c_str()))
        ui.commands.emplace_back(GoToStart());
    ImGui::MenuItem("Collision", ui.keyNames(Action::Collision).c_str(), &ui.movement.collide);
    ImGui::MenuItem("Say why I am blocked", nullptr, &ui.contacts.explain);
    ImGui::MenuItem("Panels", ui.keyNames(Action::Panels).c_str(), &ui.preferences.showPanels);
    if (ImGui::MenuItem("Restore the panels' sizes"))
        ui.preferences.sides = kFirstSidePanels;
    endMenu();
}

void drawDemosMenu(Commands& commands) {
    if (!ImGui::BeginMenu("Demos"))
        return;
    for (std::size_t demo = 0; demo < kDemoTitles.size(); ++demo)
        if (ImGui::MenuItem(kDemoTitles[demo]))
            commands.emplace_back(Open{static_cast<Demo>(demo)});
    endMenu();
}

void drawPanelSets(Preferences& preferences) {
    constexpr std::array<const char*, kPanelSetNames.size()> kPurposes{
        "Panels for moving about: volumes, contacts, the map and tours",
        "Panels for a building: rooms, where one can go, clashes, sections and measuring",
        "Panels for a game level: traps, leaks, where a player can go, and how the volumes fit",
        "Panels for the volumes themselves: how they grew, how well they fit, and exports",
        "Panels for things that move: balls, boxes, vehicles and the swarm"};
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() / 2 - ems(13.5f)));
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, 0);
    for (std::size_t set = 0; set < kPanelSetNames.size(); ++set) {
        const bool chosen = static_cast<PanelSet>(set) == preferences.panelSet;
        ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(chosen ? ImGuiCol_ButtonActive : ImGuiCol_MenuBarBg));
        if (ImGui::Button(kPanelSetNames[set], {ems(5), 0})) {
            preferences.panelSet = static_cast<PanelSet>(set);
            preferences.showPanels = true;
            preferences.sides[0].folded = preferences.sides[1].folded = false;
        }
        ImGui::PopStyleColor();
        tooltip(kPurposes[set]);
    }
    ImGui::PopStyleVar();
}

void drawUnsavedMark() {
    constexpr const char* kMark = "Unsaved changes";
    const float start = ImGui::GetWindowWidth() - ImGui::CalcTextSize(kMark).x - ems(0.8f);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start));
    ImGui::TextColored(colourOf(kWarningInk), kMark);
    tooltip("Ctrl+S saves them");
}

}  // namespace

MenuAction menuBar(const UiContext& ui, FileDialog& files, ExportSettings& exportSettings,
                   PublishSettings& publishSettings, Theme& theme) {
    MenuAction action = MenuAction::None;
    if (!ImGui::BeginMainMenuBar())
        return action;
    if (ImGui::BeginMenu("File")) {
        drawOpenItems(ui, files, theme);
        ImGui::Separator();
        drawSaveItems(ui, files, exportSettings);
        drawPublishMenu(ui, files, publishSettings);
        ImGui::Separator();
        action = ImGui::MenuItem("Settings…") ? MenuAction::ShowSettings : action;
        if (ImGui::MenuItem("Quit", "Ctrl+Q"))
            ui.commands.emplace_back(Quit());
        endMenu();
    }
    drawEditMenu(ui);
    drawViewMenu(ui);
    drawDemosMenu(ui.commands);
    if (ImGui::BeginMenu("Help")) {
        action = ImGui::MenuItem("Controls", "F1") ? MenuAction::ShowHelp : action;
        endMenu();
    }
    drawPanelSets(ui.preferences);
    if (ui.workspace.document().isUnsaved())
        drawUnsavedMark();
    ImGui::EndMainMenuBar();
    return action;
}

}  // namespace hullwalk
