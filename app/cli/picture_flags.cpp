#include "app/cli/picture_flags.h"

#include <fmt/core.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace hullwalk {
namespace {

glm::ivec2 readSize(const std::string& text) {
    constexpr double kLongestSide = 8192;
    const std::vector<std::string_view> sides = split(text, "xX");
    glm::dvec2 size(0);
    if (sides.size() == 2)
        size = {parseNumber(sides[0]).value_or(0), parseNumber(sides[1]).value_or(0)};
    if (size != glm::clamp(glm::floor(size), 1.0, kLongestSide))
        throw Error("a width and a height of 1 to 8192 pixels, such as 1280x720");
    return size;
}

}  // namespace

void declarePicture(const Arguments& arguments, PictureFlags& flags) {
    arguments.value("--size", "WxH", "In pixels (default: 1280x720)",
                    [&flags](const std::string& text) { flags.size = readSize(text); });
    arguments.number("--fov", "DEGREES", flags.degrees, {1, 170},
                     "The field of view, from bottom to top (default: 60)");
    arguments.choice("--quality", kQualityNames, flags.quality, "Shadows, occlusion and anti-aliasing (default: high)");
}

View viewFor(const PictureFlags& flags, const Opened& opened) {
    const Scene& scene = opened.scene;
    const ObjectSet& unseen = opened.visibility().unseen;
    if (unseen.size() == scene.objects().size())
        fmt::print(stderr, "hullwalk: warning: the scene file's storey and hidden objects leave nothing to draw\n");
    return {.camera = {.fieldOfView = glm::radians(flags.degrees)},
            .size = flags.size,
            .nearPlane = std::clamp(0.001f * scene.bounds().diagonal(), 1e-6f, 0.02f),
            .quality = flags.quality,
            .lineWidth = std::max(1.0f, static_cast<float>(flags.size.y) / 600),
            .hidden = unseen,
            .section = opened.project.section.planeIn(scene)};
}

}  // namespace hullwalk
