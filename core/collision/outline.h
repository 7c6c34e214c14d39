#pragma once

#include "core/base/debug_draw.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// The lines that show an object's shape: its borders and creases, and from each eye its silhouette.
class ObjectOutline {
public:
    /// An object with more is outlined by its bounding box, since the lines are drawn anew in each frame.
    static constexpr std::size_t kMostTriangles = 30'000;

    explicit ObjectOutline(const SceneObject& object);

    void draw(DebugDraw& draw, glm::vec3 eye, Ink ink) const;

private:
    struct Line {
        glm::vec3 from;
        glm::vec3 to;
        std::array<glm::vec3, 2> normals;  // of the faces beside it, wound alike; opposite where it always shows
    };

    std::optional<Box> box_;
    std::vector<Line> lines_;
};

}  // namespace hullwalk
