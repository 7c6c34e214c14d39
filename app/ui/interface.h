#pragma once

#include "app/ui/dialogs.h"
#include "app/ui/panels/axes_panel.h"
#include "app/ui/panels/map_panel.h"
#include "app/ui/panels/maze_panel.h"
#include "app/ui/panels/scene_panel.h"
#include "app/ui/preferences.h"
#include "app/ui/widgets/file_browser.h"
#include "app/ui/widgets/layout.h"
#include "app/workspace/options.h"
#include "app/workspace/telemetry.h"
#include "core/base/stopwatch.h"

namespace hullwalk {

/// What the viewer lends the panels for one frame.
struct ViewerState {
    Workspace& workspace;
    Preferences& preferences;
    MoveOptions& movement;
    const Telemetry& telemetry;
    TourState& tour;
    BodyOptions& bodies;
    const BodyReadout& readout;
    const Sweeper& sweeper;
    Camera camera;
    Camera shownCamera;  // which may stand behind it
    bool canUndo;
    bool canRedo;
    Viewpoint here;
    const std::filesystem::path& sceneFile;  // empty until there is one
    KeyNames keyNames;
    Quality automaticQuality;
    const Progress* progress;  // null unless some job runs
    std::string progressTitle;
};

/// The menu, the panels, the status line and the dialogs.
class Interface {
public:
    /// Between ImGui's NewFrame and Render.
    void draw(const ViewerState& state, Requests& requests);

    /// Call when the workspace has been replaced.
    void adopt(const Workspace& workspace, bool isNewScene);

    /// Call when its world has.
    void forgetVolumes();

    void browseToOpen(const Preferences& preferences, bool add);

    /// Saves at once if there is a file for it, and else asks for one. A maze that is in no file comes first.
    void save(const Workspace& workspace, const std::filesystem::path& sceneFile, Requests& requests);
    void askToSave() { askingToSave_ = true; }
    [[nodiscard]] bool isAboutToSave() const { return askingToSave_ || browser_.isOpen(); }
    void toggleHelp() { helpOpen_ = !helpOpen_; }
    void showError(std::string_view message);

    /// A line over the view, for a few seconds.
    void notify(std::string_view message);
    [[nodiscard]] bool isNotifying() const;

    [[nodiscard]] const Rectangle& view() const { return layout_.view; }
    [[nodiscard]] Theme& theme() { return theme_; }

    OverlayOptions overlays;

    ContactOptions contacts;
    ToolOptions tools;
    ExportSettings exportSettings{.skipPassable = true};
    std::optional<Action> rebinding;

private:
    enum class Browsing : std::uint8_t { Open, Add, AddColliders, SaveScene, SaveMaze, SavePlan, Export };

    void browseToSave(Browsing what, const std::filesystem::path& like);
    void drawDialogs(const ViewerState& state, Requests& requests);
    void takeFile(const std::filesystem::path& file, Requests& requests) const;
    void drawMenu(const ViewerState& state, Requests& requests);
    void drawFileMenu(const ViewerState& state, Requests& requests);
    static void drawPanelSets(Preferences& preferences);
    void drawDocks(const ViewerState& state, Requests& requests);
    void drawStatus(const ViewerState& state) const;
    void drawNotice() const;

    Theme theme_;
    Layout layout_;
    ScenePanel scenePanel_;
    VolumeSettings wantedVolumes_;
    std::vector<ModelPlacement> wantedPlacements_;
    MapPanel mapPanel_;
    MazePanel mazePanel_;
    AxesPanel axesPanel_;
    float leastClash_ = 0.02f;  // m
    bool raiseModels_ = false;
    bool raiseMap_ = false;

    FileBrowser browser_;
    Browsing browsing_ = Browsing::Open;
    bool askingToSave_ = false;
    bool helpOpen_ = false;
    bool settingsOpen_ = false;
    std::string error_;
    std::string notice_;
    Stopwatch noticeAge_;
};

}  // namespace hullwalk
