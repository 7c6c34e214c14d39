#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <functional>
#include "app/ui/widgets/theme.h"

namespace hullwalk {

/// A dialog to choose a file: a path to type, the folder's contents, and recent files.
class FileBrowser {
public:
    struct Purpose {
        const char* title;
        const char* verb;
        std::function<bool(const std::filesystem::path&)> lists;
        const char* ending = nullptr;  // for saving: it is added to a name that the list would not show
    };

    /// The path field starts as `start`, focused and selected, so that typing replaces it.
    void open(const Purpose& purpose, const std::filesystem::path& start);

    [[nodiscard]] bool isOpen() const { return open_; }

    /// Returns a file in the frame in which it is chosen. It need not exist.
    [[nodiscard]] std::optional<std::filesystem::path> draw(std::span<const std::filesystem::path> recent,
                                                            Theme& theme);

private:
    struct Entry {
        std::filesystem::path path;
        std::string shown;
        bool folder;
    };

    /// Enters a folder, and asks before a file is replaced. Returns whether the path is the answer.
    [[nodiscard]] bool accept(std::filesystem::path& path);
    void enter(const std::filesystem::path& folder);
    [[nodiscard]] std::filesystem::path typedPath() const;

    /// Returns the entry that was double-clicked, or a folder that was clicked.
    [[nodiscard]] std::optional<std::filesystem::path> drawEntries(std::span<const Entry> entries, Theme& theme);

    Purpose purpose_{"Open", "Open", nullptr};
    bool open_ = false;
    bool focusPath_ = false;
    bool listAll_ = false;
    std::string typed_;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::filesystem::path replacing_;  // a file that was chosen once, and must be chosen again to be replaced
};

}  // namespace hullwalk
