#pragma once

#include "app/cli/arguments.h"
#include "app/render/view.h"
#include "core/scene/scene.h"

namespace hullwalk {

/// The flags of every command that draws without a display.
struct PictureFlags {
    glm::ivec2 size{1280, 720};
    float degrees = 60;
    Quality quality = Quality::High;
};

void declarePicture(const Arguments& arguments, PictureFlags& flags);

/// The caller still has to place the camera.
[[nodiscard]] View viewFor(const PictureFlags& flags, const Scene& scene);

}  // namespace hullwalk
