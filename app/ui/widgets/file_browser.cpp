#include "app/ui/widgets/file_browser.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

#include "app/ui/widgets/widgets.h"
#include "core/base/text.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace fs = std::filesystem;

void FileBrowser::open(const Purpose& purpose, const fs::path& start) {
    purpose_ = purpose;
    open_ = true;
    replacing_.clear();
    std::error_code ignored;
    const bool folder = fs::is_directory(start, ignored);
    enter(folder ? start : start.parent_path());
    if (!folder)
        typed_ = start.string();
}

void FileBrowser::enter(const fs::path& folder) {
    folder_ = (folder / "").lexically_normal();
    typed_ = folder_.string();
    focusPath_ = true;
    entries_.clear();
    std::error_code problem;
    for (fs::directory_iterator entry(folder_, problem); !problem && entry != fs::directory_iterator();
         entry.increment(problem)) {
        std::error_code ignored;
        const bool isFolder = entry->is_directory(ignored);
        const std::string name = printable(entry->path().filename().string());
        if (listAll_ || (!name.starts_with('.') && (isFolder || purpose_.lists(entry->path()))))
            entries_.push_back({entry->path(), isFolder ? name + '/' : name, isFolder});
    }
    problem_ = problem ? "This folder cannot be read: " + problem.message() : "";
    std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
        return a.folder != b.folder ? a.folder : lowercase(a.shown) < lowercase(b.shown);
    });
    if (folder_.has_relative_path())
        entries_.insert(entries_.begin(), {folder_ / "..", "../", true});
}

fs::path FileBrowser::typedPath() const {
    const std::string_view typed = trimmed(typed_, " \t\r\n\"");
    const char* home = std::getenv("HOME");
    if (home != nullptr && (typed == "~" || typed.starts_with("~/")))
        return home + std::string(typed.substr(1));
    return folder_ / typed;
}

std::optional<fs::path> FileBrowser::drawEntries(std::span<const Entry> entries, Theme& theme) {
    std::optional<fs::path> taken;
    longList(entries.size(), [&](std::size_t row) {
        const Entry& entry = entries[row];
        theme.needLetters(entry.shown);
        ImGui::PushStyleColor(ImGuiCol_Text,
                              entry.folder ? colourOf(kAccentInk) : ImGui::GetStyleColorVec4(ImGuiCol_Text));
        const bool wasSelected = typed_ == entry.path.string();
        if (selectableText(entry.shown, wasSelected,
                           ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
            typed_ = entry.path.string();
            // The second click of a double click on a folder must not land on whatever is now under the pointer.
            if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? wasSelected : entry.folder)
                taken = entry.path;
        }
        ImGui::PopStyleColor();
    });
    return taken;
}

std::optional<fs::path> FileBrowser::draw(std::span<const fs::path> recent, Theme& theme) {
    if (!beginDialog(purpose_.title, open_, 46))
        return std::nullopt;
    std::optional<fs::path> taken;
    if (std::exchange(focusPath_, false))
        ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::InputText("##path", &typed_, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
        taken = typedPath();
    theme.needLetters(typed_);

    const float height = std::min(ems(22), 0.6f * ImGui::GetIO().DisplaySize.y);
    ImGui::BeginChild("recent", {ems(15), height}, true);
    hint(recent.empty() ? "No recent files" : "Recent files");
    std::vector<Entry> latest;
    for (const fs::path& file : recent)
        latest.push_back({file, printable(file.filename().string()), false});
    if (std::optional<fs::path> chosen = drawEntries(latest, theme))
        taken = chosen;
    ImGui::EndChild();
    ImGui::SameLine();
    ImGui::BeginChild("folder", {0, height}, true);
    if (std::optional<fs::path> chosen = drawEntries(entries_, theme))
        taken = chosen;
    paragraph(problem_, kWarningInk);
    ImGui::EndChild();

    if (!replacing_.empty())
        paragraph(printable(replacing_.filename().string()) + " exists. Save again to replace it.", kWarningInk);
    if (ImGui::Button(purpose_.verb, {ems(6), 0}))
        taken = typedPath();
    ImGui::SameLine();
    open_ &= !ImGui::Button("Cancel", {ems(6), 0});
    ImGui::SameLine();
    if (ImGui::Checkbox("List all files", &listAll_))
        enter(fs::path(folder_));
    ImGui::EndPopup();

    if (!taken || !accept(*taken))
        return std::nullopt;
    open_ = false;
    return taken;
}

bool FileBrowser::accept(fs::path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        enter(path);
        return false;
    }
    if (purpose_.ending == nullptr)
        return true;
    path += purpose_.lists(path) ? "" : purpose_.ending;
    focusPath_ = true;
    return !fs::exists(path, ignored) || std::exchange(replacing_, path) == path;
}

}  // namespace hullwalk
