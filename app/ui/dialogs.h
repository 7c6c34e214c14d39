#pragma once

#include <string>

#include "app/ui/preferences.h"
#include "core/base/progress.h"

namespace hullwalk {

void helpDialog(bool& open);

/// `automatic` is the quality that applies while none is chosen.
void settingsDialog(bool& open, Preferences& preferences, Quality automatic);

/// Shown while there is a message; closing it clears the message.
void errorDialog(std::string& message);

/// A bar that does not block the view. Returns whether Cancel was pressed.
[[nodiscard]] bool progressBox(const std::string& title, const Progress& progress);

}  // namespace hullwalk
