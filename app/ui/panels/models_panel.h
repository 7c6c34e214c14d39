#pragma once

#include "app/workspace/workspace.h"

namespace hullwalk {

/// Each open model's size, unit, up axis and warnings. One click reads it again differently.
class ModelsPanel {
public:
    void draw(const Workspace& workspace, Commands& commands);

private:
    std::optional<PlaceModel> dragged_;  // volumes are built again for a new place, so a drag takes effect when it ends
};

}  // namespace hullwalk
