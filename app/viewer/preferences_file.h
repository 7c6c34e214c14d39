#pragma once

#include <string>

#include "app/ui/preferences.h"

namespace hullwalk {

/// In the user's XDG configuration folder.
[[nodiscard]] std::filesystem::path preferencesPath();

/// A missing file gives the defaults. So does a damaged one, which is set aside, and `notice` then says where.
[[nodiscard]] Preferences loadPreferences(const std::filesystem::path& file, std::string& notice);

/// Keeps the keys that it does not know, which a later version may have written. Throws SaveError.
void savePreferences(const Preferences& preferences, const std::filesystem::path& file);

}  // namespace hullwalk
