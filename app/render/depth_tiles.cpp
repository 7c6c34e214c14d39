// Occlusion culling against a coarse depth buffer.
#include "app/render/depth_tiles.h"

#include "app/render/targets.h"

namespace hullwalk {

void DepthTiles::read(glm::ivec2 pixels) {
    pixels_ = pixels;
    tiles_ = (pixels + kSide - 1) / kSide;
    const auto width = static_cast<std::size_t>(pixels.x);
    depths_.resize(width * static_cast<std::size_t>(pixels.y));
    glReadPixels(0, 0, pixels.x, pixels.y, GL_DEPTH_COMPONENT, GL_FLOAT, depths_.data());
    farthest_.clear();
    for (int row = 0; row < pixels.y; row += kSide) {
        const std::span<float> least = std::span(depths_).subspan(static_cast<std::size_t>(row) * width, width);
        for (int other = row + 1; other < std::min(row + kSide, pixels.y); ++other)
            std::transform(least.begin(), least.end(), &depths_[static_cast<std::size_t>(other) * width], least.begin(),
                           [](float a, float b) { return std::min(a, b); });
        for (std::size_t column = 0; column < width; column += kSide)
            farthest_.push_back(std::ranges::min(least.subspan(column, std::min<std::size_t>(kSide, width - column))));
    }
    const glm::vec2 stored = storedDepth();
    for (float& depth : farthest_)
        depth = (depth - stored.y) / stored.x;
}

bool DepthTiles::hides(const Box& box, const Projection& projection) const {
    if (farthest_.empty())
        return false;
    Box seen;
    for (const glm::vec3& corner : box.corners()) {
        const glm::vec4 place = projection.matrix * glm::vec4(corner - projection.eye, 1);
        if (place.w <= place.z)
            return false;
        seen.grow(glm::vec3(place) / place.w);
    }
    const auto tileAt = [&](glm::vec3 place, float margin) {
        return glm::ivec2(glm::clamp((0.5f * glm::vec2(place) + 0.5f) * glm::vec2(pixels_) + margin, glm::vec2(0),
                                     glm::vec2(pixels_ - 1))) /
               kSide;
    };
    const glm::ivec2 first = tileAt(seen.low, -1);
    const glm::ivec2 last = tileAt(seen.high, 1);
    const float nearest = 1.01f * seen.high.z;  // with room for rounding
    for (int row = first.y; row <= last.y; ++row) {
        const auto tiles = farthest_.begin() + std::ptrdiff_t{row} * tiles_.x;
        if (std::any_of(tiles + first.x, tiles + last.x + 1, [nearest](float depth) { return depth <= nearest; }))
            return false;
    }
    return true;
}

}  // namespace hullwalk
