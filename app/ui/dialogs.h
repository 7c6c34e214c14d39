#pragma once

#include <functional>
#include <string>

#include "app/ui/preferences.h"
#include "core/base/progress.h"

namespace hullwalk {

using KeyNames = std::function<std::string(Action)>;

/// Lists the keys. A click on one sets `rebinding`, for the viewer to give that action the next key pressed.
void helpDialog(bool& open, const KeyNames& keyNames, std::optional<Action>& rebinding, Preferences& preferences);

enum class SaveAnswer : std::uint8_t { None, Save, Discard };

[[nodiscard]] SaveAnswer unsavedDialog(bool& open);

/// `automatic` is the quality that applies while none is chosen.
void settingsDialog(bool& open, Preferences& preferences, Quality automatic);

/// Shown while there is a message; closing it clears the message.
void errorDialog(std::string& message);

/// A bar that does not block the view. Returns whether Cancel was pressed.
[[nodiscard]] bool progressBox(const std::string& title, const Progress& progress);

}  // namespace hullwalk
