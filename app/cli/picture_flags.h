#pragma once

#include "app/cli/model_flags.h"
#include "app/render/view.h"

namespace hullwalk {

/// The flags of every command that draws without a display.
struct PictureFlags {
    glm::ivec2 size{1280, 720};
    float degrees = 60;
    Quality quality = Quality::High;
};

void declarePicture(const Arguments& arguments, PictureFlags& flags);

/// With the scene file's section, storey and hidden objects. The caller still has to place the camera.
[[nodiscard]] View viewFor(const PictureFlags& flags, const Opened& opened);

}  // namespace hullwalk
