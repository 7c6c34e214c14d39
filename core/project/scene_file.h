#pragma once

#include "core/project/project.h"

namespace hullwalk {

inline constexpr int kSceneFileVersion = 1;

[[nodiscard]] bool isSceneFile(const std::filesystem::path& file);

/// Throws LoadError for a file that is damaged, is of a newer version, or names a model that is not there.
[[nodiscard]] Project readSceneFile(const std::filesystem::path& file);

/// The text of the project as a scene file at this path; models are named relative to it.
[[nodiscard]] std::string sceneFileText(const Project& project, const std::filesystem::path& file);

/// Replaces the file only once the new one is whole, and returns its text. Throws SaveError.
std::string writeSceneFile(const Project& project, const std::filesystem::path& file);

}  // namespace hullwalk
