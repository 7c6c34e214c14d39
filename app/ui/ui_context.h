#pragma once

#include "app/ui/preferences.h"
#include "app/workspace/workspace.h"

namespace hullwalk {

using KeyNames = std::function<std::string(Action)>;

/// What the viewer lends the interface for one frame. The workspace is only read: panels set options, which are no part
/// of the document, and ask for all else by commands.
struct UiContext {
    const Workspace& workspace;
    Commands& commands;
    Preferences& preferences;
    MoveOptions& movement;
    BodyOptions& bodies;
    OverlayOptions& overlays;
    ContactOptions& contacts;
    ToolOptions& tools;
    KeyNames keyNames;
    Quality automaticQuality;
};

}  // namespace hullwalk
