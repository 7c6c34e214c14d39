#include "app/ui/file_dialog.h"

#include "core/files/files.h"
#include "core/import/formats.h"
#include "core/project/scene_file.h"

namespace hullwalk {
namespace fs = std::filesystem;
namespace {

fs::path lastFolder(const Preferences& preferences) {
    std::error_code ignored;
    return preferences.recentFiles.empty() ? fs::current_path(ignored) : preferences.recentFiles[0].parent_path();
}

}  // namespace

void FileDialog::askToOpen(const Preferences& preferences) {
    const auto opens = [](const fs::path& file) { return isSceneFile(file) || looksLikeModel(file); };
    browser_.open({"Open a model or a scene", "Open", opens}, lastFolder(preferences));
    take_ = [](const fs::path& file) { return Open{std::vector{file}}; };
}

void FileDialog::askToAdd(const Preferences& preferences) {
    browser_.open({"Add a model", "Add", looksLikeModel}, lastFolder(preferences));
    take_ = [](const fs::path& file) { return AddModel{file}; };
}

void FileDialog::askForColliders(const fs::path& like) {
    browser_.open({"Add colliders", "Add", looksLikeModel}, fs::absolute(like).parent_path());
    take_ = [](const fs::path& file) { return AddModel{file, true}; };
}

void FileDialog::askToSave(const FileBrowser::Purpose& purpose, const fs::path& like, const char* suffix, Take take) {
    browser_.open(purpose, fs::absolute(like).replace_extension().concat(suffix).concat(purpose.ending));
    take_ = std::move(take);
}

void FileDialog::askToSaveScene(const fs::path& like) {
    askToSave({"Save the scene", "Save", isSceneFile, ".hullwalk"}, like, "",
              [](const fs::path& file) { return SaveScene{file}; });
}

void FileDialog::askToSaveMaze(const fs::path& like) {
    askToSave({"Save the maze", "Save", isMazeFile, ".maze"}, like, "",
              [](const fs::path& file) { return SaveMaze{file}; });
}

void FileDialog::askToSavePlans(const fs::path& like) {
    const auto isPng = [](const fs::path& file) { return extensionOf(file) == ".png"; };
    askToSave({"Save the plans", "Save", isPng, ".png"}, like, "-reach",
              [](const fs::path& file) { return SavePlans{file}; });
}

void FileDialog::askToExport(const fs::path& like, const ExportSettings& settings) {
    const std::span<const std::string_view> endings = endingsFor(settings.target.value_or(ExportTarget::Any));
    const auto fits = [endings](const fs::path& file) { return std::ranges::count(endings, extensionOf(file)) > 0; };
    askToSave({"Export the volumes", "Export", fits, endings[0].data()}, like, "-volumes",
              [settings](const fs::path& file) {
                  return ExportVolumes{file, settings};
              });
}

void FileDialog::draw(const Preferences& preferences, Theme& theme, Commands& commands) {
    const std::optional<fs::path> file = browser_.draw(preferences.recentFiles, theme);
    if (take_ && (file || !browser_.isOpen()))
        commands.push_back(file ? take_(*file) : Command(Answer::Cancel));
    if (file || !browser_.isOpen())
        take_ = nullptr;
}

}  // namespace hullwalk
