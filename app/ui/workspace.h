#pragma once

#include <memory>
#include <optional>

#include "core/collision/collision_world.h"
#include "core/io/load_model.h"

namespace hullwalk {

/// A model's file, and how it is to be read.
struct ModelSource {
    std::filesystem::path file;
    LoadOptions options;
};

struct Selection {
    std::uint32_t object = kNone;
    VolumeId volume = kNone;

    bool operator==(const Selection&) const = default;
};

/// What is open. A load or a rebuild makes a new one beside the frame loop, so a failure leaves the old one whole.
struct Workspace {
    std::vector<ModelSource> sources;  // one for each of the scene's models
    Scene scene;
    VolumeSettings volumeSettings;
    std::shared_ptr<const CollisionWorld> world = std::make_shared<CollisionWorld>();
    double buildSeconds = 0;

    std::vector<std::uint8_t> hidden;  // nonzero for each object that is neither drawn nor solid
    Selection selection;
};

}  // namespace hullwalk
