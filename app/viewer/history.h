#pragma once

#include <deque>

#include "app/workspace/workspace.h"

namespace hullwalk {

/// All that a person can edit.
struct Edits {
    Project project;
    std::optional<Maze> maze;
    std::vector<std::uint8_t> hidden;
};

/// Undo and redo. It finds edits by comparing, so no panel has to report them.
class History {
public:
    /// Forgets all before this.
    void begin(const Workspace& workspace) {
        states_ = {editsOf(workspace)};
        at_ = 0;
    }

    /// Call when no edit is half done, as in the middle of a drag or a load.
    void note(const Workspace& workspace) {
        constexpr std::size_t kMostStates = 200;
        const Edits& last = states_[at_];
        if (last.project == workspace.project && last.hidden == workspace.hidden)
            return;
        states_.resize(at_ + 1);
        states_.push_back(editsOf(workspace));
        if (states_.size() > kMostStates)
            states_.pop_front();
        at_ = states_.size() - 1;
    }

    /// Takes what has become of the present state for that state, and for no new edit.
    void amend(const Workspace& workspace) { states_[at_] = editsOf(workspace); }

    [[nodiscard]] bool canUndo() const { return at_ > 0; }
    [[nodiscard]] bool canRedo() const { return at_ + 1 < states_.size(); }
    [[nodiscard]] const Edits& undo() { return states_[at_ -= canUndo() ? 1 : 0]; }
    [[nodiscard]] const Edits& redo() { return states_[at_ += canRedo() ? 1 : 0]; }

private:
    [[nodiscard]] static Edits editsOf(const Workspace& workspace) {
        return {workspace.project, workspace.maze, workspace.hidden};
    }

    std::deque<Edits> states_{1};
    std::size_t at_ = 0;
};

}  // namespace hullwalk
