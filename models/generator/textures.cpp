#include "models/generator/textures.h"

#include <functional>

namespace hullwalk::demo {
namespace {

/// In [0, 1), the same for the same cell.
float scatter(glm::vec2 cell) {
    const glm::uvec2 whole = glm::ivec2(glm::floor(cell));
    std::uint32_t bits = whole.x * 0x9E3779B1U + whole.y * 0x85EBCA77U + 0x1234567U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / 16777216.0f;
}

/// Smooth noise in [-0.5, 0.5] that repeats with the texture.
float clouds(glm::vec2 uv, glm::vec2 cells) {
    const glm::vec2 at = uv * cells;
    const glm::vec2 blend = glm::smoothstep(0.0f, 1.0f, glm::fract(at));
    const auto corner = [&](float x, float y) { return scatter(glm::mod(at + glm::vec2(x, y), cells)); };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x), glm::mix(corner(0, 1), corner(1, 1), blend.x),
                    blend.y) -
           0.5f;
}

Image paint(int side, const std::function<glm::vec3(glm::vec2)>& colourAt) {
    Image image{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec3 colour = colourAt((glm::vec2(x, y) + 0.5f) / static_cast<float>(side));
            const glm::u8vec4 bytes(glm::clamp(colour, 0.0f, 1.0f) * 255.0f, 255);
            image.pixels.insert(image.pixels.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
        }
    }
    return image;
}

struct Course {
    glm::vec2 cell;
    bool joint;
};

/// Rows of blocks, each row shifted by `shift` of a block against the last.
Course courses(glm::vec2 uv, glm::vec2 blocks, float shift, float joint) {
    glm::vec2 at = uv * blocks;
    at.x = glm::mod(at.x + shift * std::floor(at.y), blocks.x);
    return {at, glm::any(glm::lessThan(glm::fract(at) / blocks, glm::vec2(joint)))};
}

}  // namespace

Image floorTiles() {
    return paint(512, [](glm::vec2 uv) {
        const Course tile = courses(uv, {2, 2}, 0, 0.004f);
        const bool dark = (static_cast<int>(tile.cell.x) + static_cast<int>(tile.cell.y)) % 2 == 1;
        const glm::vec3 stone = dark ? glm::vec3(0.55f, 0.56f, 0.57f) : glm::vec3(0.80f, 0.78f, 0.73f);
        return tile.joint ? glm::vec3(0.42f) : stone + 0.05f * clouds(uv, {6, 6}) + 0.025f * clouds(uv, {24, 24});
    });
}

Image planks() {
    return paint(512, [](glm::vec2 uv) {
        const Course plank = courses(uv, {1, 12}, 0.37f, 0.003f);
        const float tone = 0.88f + 0.2f * scatter(plank.cell) + 0.14f * clouds(uv, {3, 96});
        return glm::vec3(0.70f, 0.52f, 0.34f) * (plank.joint ? 0.55f : tone);
    });
}

Image bricks() {
    return paint(512, [](glm::vec2 uv) {
        const Course brick = courses(uv, {8, 24}, 0.5f, 0.006f);
        const glm::vec3 clay =
            glm::mix(glm::vec3(0.60f, 0.31f, 0.23f), glm::vec3(0.74f, 0.46f, 0.33f), scatter(brick.cell));
        return brick.joint ? glm::vec3(0.76f, 0.73f, 0.68f) : clay + 0.05f * clouds(uv, {32, 32});
    });
}

Image lawn() {
    return paint(128, [](glm::vec2 uv) {
        return glm::vec3(0.38f, 0.50f, 0.28f) * (1 + 0.08f * clouds(uv, {5, 5}) + 0.16f * clouds(uv, {48, 48}));
    });
}

Image painting(int number) {
    constexpr std::array<glm::vec3, 6> kPalette{{{0.93f, 0.89f, 0.80f},
                                                 {0.86f, 0.31f, 0.20f},
                                                 {0.96f, 0.72f, 0.22f},
                                                 {0.13f, 0.33f, 0.50f},
                                                 {0.24f, 0.58f, 0.56f},
                                                 {0.13f, 0.14f, 0.19f}}};
    return paint(384, [&](glm::vec2 uv) {
        const glm::vec2 at = uv * glm::vec2(3 + number % 2 * 3, 2 + number % 2 * 2);
        const auto pick = [&](float salt, float choices) {
            return static_cast<std::size_t>(choices * scatter(at + glm::vec2(11 * salt, 17 * number)));
        };
        // Each square holds rings around one of its corners.
        const std::size_t corner = pick(1, 4);
        const auto ring =
            static_cast<std::size_t>(2 * glm::distance(glm::fract(at), glm::vec2(corner % 2, corner / 2)));
        return kPalette[(pick(2, 6) + ring * (1 + pick(3, 2))) % kPalette.size()];
    });
}

}  // namespace hullwalk::demo
