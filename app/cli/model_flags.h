#pragma once

#include <functional>

#include "app/cli/arguments.h"
#include "core/collision/collision_world.h"
#include "core/io/load_model.h"

namespace hullwalk {

/// The flags of every command that opens a model.
struct ModelFlags {
    std::string file;
    LoadOptions load;
    VolumeSettings volumes;
    std::optional<int> threads;
};

/// All but the file, of which the viewer takes any number.
void declareModelOptions(const Arguments& arguments, ModelFlags& flags);

/// The file and the options.
void declareModel(const Arguments& arguments, ModelFlags& flags);

/// Runs the job on as many threads as the flags allow.
void withThreads(const ModelFlags& flags, const std::function<void()>& job);

/// Throws SaveError if the output is the model itself.
void refuseToOverwrite(const ModelFlags& flags, const std::filesystem::path& output);

/// Prints the model's warnings, and shows progress on a terminal.
[[nodiscard]] Scene openScene(const ModelFlags& flags);
[[nodiscard]] CollisionWorld openWorld(const Scene& scene, const ModelFlags& flags);

}  // namespace hullwalk
