#pragma once

#include <vector>

#include "app/render/view.h"

namespace hullwalk {

/// The farthest that has been drawn so far in each small tile of the picture, which tells what would be hidden.
class DepthTiles {
public:
    /// From the bound framebuffer, which must have one sample a pixel. It waits until all is drawn, which costs a
    /// software renderer nothing and a graphics card much.
    void read(glm::ivec2 pixels);

    void clear() { farthest_.clear(); }

    /// True only if all of the box is certainly behind that.
    [[nodiscard]] bool hides(const Box& box, const Projection& projection) const;

private:
    static constexpr int kSide = 8;  // pixels

    glm::ivec2 pixels_{0};
    glm::ivec2 tiles_{0};
    std::vector<float> depths_;
    std::vector<float> farthest_;  // nearer is more
};

}  // namespace hullwalk
