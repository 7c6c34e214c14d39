#include "app/ui/interface.h"

#include <utility>

#include "app/ui/labels.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/text.h"
#include "core/files/files.h"
#include "core/project/scene_file.h"

namespace hullwalk {

void Interface::draw(const ViewerState& state, Requests& requests) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    layout_ = layOut({window.x, window.y}, ems(1), ImGui::GetFrameHeight(), state.preferences.showPanels);
    tools.growth.shown = false;
    drawMenu(state, requests);
    if (layout_.hasDocks)
        drawDocks(state, requests);
    drawStatus(state);
    drawNotice();
    drawLabels(layout_.view, state.shownCamera, state.workspace, tools);
    if (std::exchange(requests.browseForPlan, false))
        browseToSave(Browsing::SavePlan, state.workspace.project.models[0].file);
    if (state.telemetry.obstacle && contacts.explain && state.progress == nullptr)
        obstacleLine(layout_.view, state.workspace, *state.telemetry.obstacle, requests);
    if (state.progress != nullptr) {
        theme_.needLetters(state.progressTitle);
        requests.cancelLoad |= progressBox(state.progressTitle, *state.progress);
    }

    drawDialogs(state, requests);
}

void Interface::drawDialogs(const ViewerState& state, Requests& requests) {
    // ImGui shows one dialog at a time, and an error goes before the others.
    errorDialog(error_);
    if (!error_.empty())
        return;
    const SaveAnswer answer = unsavedDialog(askingToSave_);
    requests.discard |= answer == SaveAnswer::Discard;
    if (answer == SaveAnswer::Save)
        save(state.workspace, state.sceneFile, requests);
    if (askingToSave_)
        return;
    helpDialog(helpOpen_, state.keyNames, rebinding, state.preferences);
    settingsDialog(settingsOpen_, state.preferences, state.automaticQuality);
    const std::optional<std::filesystem::path> file = browser_.draw(state.preferences.recentFiles, theme_);
    if (file)
        takeFile(*file, requests);
}

void Interface::takeFile(const std::filesystem::path& file, Requests& requests) const {
    switch (browsing_) {
        case Browsing::Open: requests.open.push_back(file); break;
        case Browsing::AddColliders: requests.addAsColliders = true; [[fallthrough]];
        case Browsing::Add: requests.add.push_back(file); break;
        case Browsing::SaveScene: requests.saveScene = file; break;
        case Browsing::SaveMaze: requests.saveMaze = file; break;
        case Browsing::SavePlan: requests.savePlan = file; break;
        case Browsing::Export: requests.exportTo = file; break;
    }
}

void Interface::save(const Workspace& workspace, const std::filesystem::path& sceneFile, Requests& requests) {
    if (workspace.project.models.empty())
        return;
    const ProjectModel& first = workspace.project.models[0];
    if (first.made)
        browseToSave(Browsing::SaveMaze, first.file);
    else if (sceneFile.empty())
        browseToSave(Browsing::SaveScene, first.file);
    else
        requests.saveScene = sceneFile;
}

void Interface::browseToSave(Browsing what, const std::filesystem::path& like) {
    browsing_ = what;
    helpOpen_ = settingsOpen_ = false;
    FileBrowser::Purpose purpose{"Save the scene", "Save", isSceneFile, ".hullwalk"};
    std::filesystem::path name = std::filesystem::absolute(like).replace_extension();
    if (what == Browsing::SaveMaze) {
        purpose = {"Save the maze", "Save", isMazeFile, ".maze"};
    } else if (what == Browsing::SavePlan) {
        purpose = {"Save the plans", "Save",
                   [](const std::filesystem::path& file) { return extensionOf(file) == ".png"; }, ".png"};
        name += "-reach";
    } else if (what == Browsing::Export) {
        const std::span<const std::string_view> endings = endingsFor(exportSettings.target.value_or(ExportTarget::Any));
        const auto fits = [endings](const std::filesystem::path& file) {
            return std::ranges::count(endings, extensionOf(file)) > 0;
        };
        purpose = {"Export the volumes", "Export", fits, endings[0].data()};
        name += "-volumes";
    }
    browser_.open(purpose, name += purpose.ending);
}

void Interface::adopt(const Workspace& workspace, bool isNewScene) {
    mapPanel_.refresh(workspace.scene.bounds());
    error_.clear();
    raiseMap_ = isNewScene && workspace.maze;
    for (const Viewpoint& viewpoint : workspace.project.viewpoints)
        theme_.needLetters(viewpoint.name);
    for (const Route& route : workspace.project.routes)
        theme_.needLetters(route.name);
    scenePanel_.refresh();
    wantedVolumes_ = workspace.project.volumes;
    wantedPlacements_.clear();
    for (const ProjectModel& model : workspace.project.models)
        wantedPlacements_.push_back(model.placement);
    tools.firstPoint.reset();

    raiseModels_ = workspace.scene.warnings().size() > 0;
    for (const std::shared_ptr<const Model>& model : workspace.scene.models()) {
        theme_.needLetters(model->file.string());
        for (const std::string& warning : model->warnings)
            theme_.needLetters(warning);
        for (const Object& object : model->objects)
            theme_.needLetters(object.name + object.storey);
    }
}

void Interface::forgetVolumes() {
    mapPanel_.forgetCuts();
    tools.replay = {};
}

void Interface::browseToOpen(const Preferences& preferences, bool add) {
    browsing_ = add ? Browsing::Add : Browsing::Open;
    error_.clear();
    helpOpen_ = settingsOpen_ = false;
    std::error_code ignored;
    const auto opens = [](const std::filesystem::path& file) { return isSceneFile(file) || looksLikeModel(file); };
    browser_.open({add ? "Add a model" : "Open a model or a scene", add ? "Add" : "Open", opens},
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
    if (notice_.starts_with("there "))
        notice_[0] = 'T';
    noticeAge_ = {};
    theme_.needLetters(notice_);
}

bool Interface::isNotifying() const {
    return !notice_.empty() && noticeAge_.seconds() < 2 + 0.06 * static_cast<double>(notice_.size());
}

void Interface::drawStatus(const ViewerState& state) const {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        ImVec2(ImGui::GetStyle().WindowPadding.x, ImGui::GetStyle().FramePadding.y));
    beginFixed("status", layout_.status);
    ImGui::PopStyleVar();
    const CameraMode mode = state.movement.mode();
    text(!state.readout.vehicle.empty() ? "Driving; Esc gets out"
         : mode == CameraMode::Orbit    ? "Orbiting"
                                     : fmt::format("{} at {:.3g} m/s", mode == CameraMode::Walk ? "Walking" : "Flying",
                                                   state.movement.speed()));
    ImGui::SameLine(0, ems(1.5f));
    ImGui::TextColored(state.movement.collide ? ImGui::GetStyleColorVec4(ImGuiCol_Text) : colourOf(kWarningInk),
                       "Collision %s", state.movement.collide ? "on" : "off");
    ImGui::SameLine(0, ems(1.5f));
    text("Eye at " + triple(state.workspace.scene.toWorld(state.camera.eye), 2));
    const auto first = [&](Action action) {
        return state.keyNames(action).substr(0, state.keyNames(action).find(", "));
    };
    const std::string keys =
        fmt::format("{} {} {} {} move  ·  hold the right button to look  ·  {} {}  ·  F1 help", first(Action::Forward),
                    first(Action::Left), first(Action::Back), first(Action::Right), first(Action::Mode),
                    mode == CameraMode::Walk ? "flies" : "walks");
    ImGui::SameLine();
    if (const float spare = ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(keys.c_str()).x; spare > 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
        ImGui::TextDisabled("%s", keys.c_str());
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
