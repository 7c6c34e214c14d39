#pragma once

#include "app/workspace/options.h"

namespace hullwalk {

/// The objects, with search: select one, hide some.
class ScenePanel {
public:
    void draw(Workspace& workspace, Requests& requests);

    /// Call when the scene has other objects.
    void refresh() { listedFor_.reset(); }

private:
    void list(const Scene& scene);
    void drawRow(std::uint32_t index, Workspace& workspace, Requests& requests);

    std::string search_;
    std::optional<std::string> listedFor_;
    std::vector<std::uint32_t> listed_;
    std::uint32_t scrolledTo_ = kNone;
};

}  // namespace hullwalk
