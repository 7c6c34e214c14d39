#pragma once

#include "app/ui/ui_context.h"

namespace hullwalk {

/// Lists the keys. A click on one sets `rebinding`, for the viewer to give that action the next key pressed.
void helpDialog(bool& open, const KeyNames& keyNames, std::optional<Action>& rebinding, Preferences& preferences);

/// Shows the session's question while it has one, and answers it.
void questionDialog(const Session& session, Commands& commands);

/// `automatic` is the quality that applies while none is chosen.
void settingsDialog(bool& open, Preferences& preferences, Quality automatic);

/// Shown while there is a message; closing it clears the message.
void errorDialog(std::string& message);

/// A bar for each job, at the top of the view, with a button that cancels it.
void progressBoxes(std::span<const JobStatus> jobs, const Rectangle& view, Commands& commands);

}  // namespace hullwalk
