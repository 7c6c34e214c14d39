#pragma once

#include <optional>
#include <string>

#include "app/ui/workspace.h"
#include "core/motion/fly.h"

namespace hullwalk {

enum class VolumeOverlay : std::uint8_t { None, Outlines, Solids };

/// What is drawn over the scene and stays put.
struct OverlayOptions {
    VolumeOverlay volumes = VolumeOverlay::None;
    bool nearbyOnly = true;
    float nearby = 4;  // m
    bool octree = false;
    int octreeDepth = 2;

    bool operator==(const OverlayOptions&) const = default;
};

/// What is drawn of the last step.
struct ContactOptions {
    bool contacts = true;
    bool candidates = false;

    bool operator==(const ContactOptions&) const = default;
};

struct MoveOptions {
    FlySettings fly;
    bool collide = true;
    float speed = 2;  // m/s
};

/// What the panels and keys ask of the viewer in one frame.
struct Requests {
    std::vector<std::filesystem::path> open;  // in place of the scene
    std::vector<std::filesystem::path> add;
    std::optional<std::vector<ModelSource>> reload;  // the scene's models, some gone or to be read another way
    std::optional<VolumeSettings> rebuild;
    std::optional<Box> frame;
    bool openDemo = false;
    bool goToStart = false;
    bool cancelLoad = false;
    bool quit = false;
};

}  // namespace hullwalk
