#pragma once

#include "app/workspace/workspace.h"
#include "core/geometry/polygon.h"

namespace hullwalk {

class Canvas;

/// The separating axis test on two polygons that can be dragged and turned.
class AxesPanel {
public:
    AxesPanel() { restore(); }

    void draw(const Workspace& workspace);

private:
    void restore();
    void fit();
    void handle(const Canvas& canvas);
    void drawPicture(std::span<const AxisShadows> axes);

    std::array<Polygon, 2> polygons_;
    glm::vec2 middle_{0};
    float reach_ = 1;                   // m from the picture's middle to its side
    std::size_t held_ = 0;              // the polygon that the mouse last took
    std::optional<std::size_t> shown_;  // the axis under the pointer, in the list
};

}  // namespace hullwalk
