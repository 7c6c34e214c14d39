// Which panel goes where.
#include <utility>

#include "app/ui/interface.h"
#include "app/ui/panels/bodies_panel.h"
#include "app/ui/panels/clashes_panel.h"
#include "app/ui/panels/contacts_panel.h"
#include "app/ui/panels/export_panel.h"
#include "app/ui/panels/fit_panels.h"
#include "app/ui/panels/growth_panel.h"
#include "app/ui/panels/models_panel.h"
#include "app/ui/panels/reach_panel.h"
#include "app/ui/panels/replay_panel.h"
#include "app/ui/panels/timings_panel.h"
#include "app/ui/panels/tools_panel.h"
#include "app/ui/panels/tours_panel.h"
#include "app/ui/panels/volumes_panel.h"
#include "app/ui/panels/walk_panel.h"
#include "app/ui/widgets/widgets.h"

namespace hullwalk {

void Interface::drawDocks(const ViewerState& state, Requests& requests) {
    Workspace& workspace = state.workspace;
    const PanelSet panelSet = state.preferences.panelSet;
    const std::size_t warnings = workspace.scene.warnings().size();
    const std::string models =
        warnings == 0 ? "Models" : fmt::format("Models, {} warning{}", warnings, warnings == 1 ? "" : "s");
    dock("top left", layout_.docks[0],
         {{"Scene", [&] { scenePanel_.draw(workspace, requests); }},
          {models + "###models", [&] { modelsPanel(workspace, wantedPlacements_, requests); },
           std::exchange(raiseModels_, false)}});

    const Tab volumes{"Volumes", [&] { volumesPanel(workspace, wantedVolumes_, overlays, requests); }};
    const Tab walk{"Walk", [&] { walkPanel(workspace, state.movement, requests); }};
    const Tab tours{"Tours", [&] { toursPanel(workspace.project, state.tour, state.here, requests); }};
    const Tab maze{"Maze", [&] {
                       if (mazePanel_.draw(workspace.maze, requests))
                           browseToSave(Browsing::SaveMaze, workspace.project.models[0].file);
                   }};
    mapPanel_.reach = overlays.reach ? workspace.findings.reach.get() : nullptr;
    mapPanel_.takesThere = tools.click == ClickTool::TakeMeThere;
    const Tab map{"Map", [&] { mapPanel_.draw(workspace, state.sweeper, state.camera, state.telemetry, requests); },
                  std::exchange(raiseMap_, false)};
    const auto exportTab = [&] {
        if (exportPanel(exportSettings) && !workspace.project.models.empty())
            browseToSave(Browsing::Export, workspace.project.models[0].file);
    };
    const auto fill = [&](std::initializer_list<Tab> left, std::initializer_list<Tab> upper,
                          std::initializer_list<Tab> lower) {
        const std::string set = kPanelSetNames[static_cast<std::size_t>(panelSet)];
        dock((set + " left").c_str(), layout_.docks[1], left);
        dock((set + " upper").c_str(), layout_.docks[2], upper);
        dock((set + " lower").c_str(), layout_.docks[3], lower);
    };
    switch (panelSet) {
        case PanelSet::Explore:
            fill({volumes, walk, tours, maze},
                 {{"Contacts", [&] { contactsPanel(workspace, state.telemetry, state.movement, contacts); }},
                  map,
                  {"Replay", [&] { replayPanel(workspace, state.telemetry, tools.replay); }}},
                 {{"Timings", [&] { timingsPanel(state.telemetry); }}});
            break;
        case PanelSet::Review:
            fill({{"Tools", [&] { toolsPanel(workspace, tools, state.here.eye); }}, walk, tours}, {map},
                 {{"Reach", [&] { reachPanel(workspace, tools, overlays, requests); }},
                  {"Clashes", [&] { clashesPanel(workspace, leastClash_, requests); }}});
            break;
        case PanelSet::Colliders:
            fill({volumes, {"Growth", [&] { growthPanel(workspace, tools.growth, requests); }}},
                 {{"Compare", [&] { comparePanel(workspace, requests); }}, {"Export", exportTab}},
                 {{"Audit", [&] { auditPanel(workspace, overlays, requests); }}});
            break;
        case PanelSet::Bodies:
            fill({{"Bodies", [&] { bodiesPanel(workspace, state.readout, state.bodies, requests.bodies); }},
                  walk,
                  tours},
                 {{"Pairs", [&] { pairsPanel(state.readout, state.bodies); }},
                  {"Separating axes", [&] { axesPanel_.draw(workspace); }}},
                 {{"Energy", [&] { energyPanel(state.readout); }}});
            break;
    }
}

}  // namespace hullwalk
