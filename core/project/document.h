#pragma once

#include <deque>

#include "core/project/edits.h"
#include "core/project/project_flags.h"

namespace hullwalk {

/// The part of a project that its scene and its volumes are built from.
struct Sources {
    std::vector<ProjectModel> models;
    VolumeSettings volumes;

    bool operator==(const Sources&) const = default;
};

[[nodiscard]] inline Sources sourcesOf(const Project& project) {
    return {project.models, project.volumes};
}

/// A project that is being edited, with its history and its scene file. It changes only by edits.
class Document {
public:
    static constexpr std::size_t kMostUndos = 200;

    /// In no file.
    explicit Document(Project project = {});

    /// Of one scene file, or of any number of models. Throws LoadError.
    [[nodiscard]] static Document open(std::span<const std::filesystem::path> files, const ProjectFlags& flags);

    [[nodiscard]] const Project& project() const { return states_[at_].project; }

    /// Grows with every edit, undo and redo.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// An edit that changes nothing is not recorded. Throws Error if the edit cannot be made.
    void apply(const Edit& edit);

    /// During a gesture, such as a drag, the edits that set the same thing again are one step to undo.
    void beginGesture() { inGesture_ = true; }
    void endGesture() { inGesture_ = merges_ = false; }

    [[nodiscard]] bool canUndo() const { return at_ > 0; }
    [[nodiscard]] bool canRedo() const { return at_ + 1 < states_.size(); }
    void undo();
    void redo();

    /// For when the sources could not be built: goes back to those that were. An undo or a redo is taken back.
    /// Otherwise the edits since then are made again, leaving out those that `isUnwanted`.
    void retract(const Sources& built, const std::function<bool(const Edit&)>& isUnwanted);

    /// Empty until there is a scene file.
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// Without a scene file, trying another body, kind of volume or section, or hiding something, is only looking.
    [[nodiscard]] bool isUnsaved() const;

    /// Whether saving to this path would destroy what someone else wrote since the scene file was read or saved.
    [[nodiscard]] bool conflictsAt(const std::filesystem::path& file) const;

    /// Throws SaveError.
    void save(const std::filesystem::path& file);

    /// Writes the maze to the file, which becomes the first model's. `inOldFile` is what that model's present file
    /// holds, if it has one; the history keeps it if the file is replaced. Throws SaveError.
    void saveMaze(const std::filesystem::path& file, const Maze& maze, const std::shared_ptr<const Maze>& inOldFile);

private:
    struct State {
        Project project;
        std::optional<Edit> edit;  // that led to it
    };

    void moveTo(std::size_t state);

    std::deque<State> states_;
    std::size_t at_ = 0;
    std::uint64_t revision_ = 0;
    bool inGesture_ = false;
    bool merges_ = false;     // the present state was made during this gesture
    bool navigated_ = false;  // the last change was an undo or a redo

    std::filesystem::path file_;
    Digest fileDigest_{};
    Project saved_;
};

}  // namespace hullwalk
