#include "app/ui/panels/scene_panel.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

float indentOf(const ObjectTree::Entry& entry) {
    constexpr std::uint32_t kDeepestIndent = 8;
    return ems(0.7f) * static_cast<float>(std::min(entry.depth, kDeepestIndent));
}

/// Where the name begins, after the arrow and the check box.
float nameStartOf(const ObjectTree::Entry& entry) {
    return indentOf(entry) + ems(2.5f);
}

void setHidden(const Workspace& workspace, const ObjectSet& objects, bool hidden, Commands& commands) {
    const ObjectSet next = ObjectSet::where(workspace.scene().objects().size(), [&](std::uint32_t object) {
        return objects.contains(object) ? hidden : workspace.visibility().hidden.contains(object);
    });
    commands.emplace_back(hiding(workspace.project(), workspace.scene(), next));
}

void isolate(const Workspace& workspace, const ObjectSet& objects, Commands& commands) {
    // What is hidden is not solid, so a walker would lose the floor.
    if (workspace.navigator().controller.options.mode() == CameraMode::Walk)
        commands.emplace_back(SetMode{CameraMode::Fly});
    const ObjectSet others = ObjectSet::where(workspace.scene().objects().size(),
                                              [&](std::uint32_t object) { return !objects.contains(object); });
    commands.emplace_back(hiding(workspace.project(), workspace.scene(), others));
}

}  // namespace

void ScenePanel::refresh(bool isNewScene) {
    keepsOpen_ = !isNewScene && treeFor_ == search_;
    treeFor_.reset();
}

void ScenePanel::buildTree(const Scene& scene) {
    constexpr std::size_t kFewEntries = 12;
    treeFor_ = search_;
    tree_ = ObjectTree(scene, search_);
    rowsFor_ = {};
    chosen_ = selected_ = kNone;
    const std::span<const ObjectTree::Entry> entries = tree_.entries();
    if (std::exchange(keepsOpen_, false) && open_.size() == entries.size())
        return;
    open_.assign(entries.size(), !search_.empty() || entries.size() <= kFewEntries);
    // A branch with no siblings, from the top down, is not worth a click.
    for (std::uint32_t entry = 0; entry < entries.size() && entries[entry].end == entries.size(); ++entry)
        open_[entry] = true;
}

void ScenePanel::reveal(std::uint32_t object) {
    const std::span<const ObjectTree::Entry> entries = tree_.entries();
    const auto found = std::ranges::find(entries, object, &ObjectTree::Entry::object);
    chosen_ = object == kNone || found == entries.end() ? kNone : static_cast<std::uint32_t>(found - entries.begin());
    if (chosen_ == kNone)
        return;
    for (std::uint32_t entry = 0; entry < chosen_; ++entry)
        open_[entry] = open_[entry] || entries[entry].end > chosen_;
    rowsFor_ = {};
    scrollsToChosen_ = true;
}

std::string ScenePanel::labelOf(std::uint32_t entry) const {
    const ObjectTree::Entry& item = tree_.entries()[entry];
    return item.object != kNone ? item.name
                                : fmt::format("{}  ({})", item.name, grouped(tree_.objectsOf(entry).size()));
}

void ScenePanel::layOutRows(float width) {
    rowsFor_ = {width, ems(1)};
    rows_.clear();
    float top = 0;
    const std::span<const ObjectTree::Entry> entries = tree_.entries();
    for (std::uint32_t entry = 0; entry < entries.size(); entry = open_[entry] ? entry + 1 : entries[entry].end) {
        rows_.push_back({entry, top});
        const float wrap = width - nameStartOf(entries[entry]);
        top += ImGui::CalcTextSize(labelOf(entry).c_str(), nullptr, false, wrap).y + ImGui::GetStyle().ItemSpacing.y;
    }
    rows_.push_back({kNone, top});
}

void ScenePanel::draw(const Workspace& workspace, Commands& commands) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    ImGui::InputTextWithHint("##search", "Search names, ids and properties", &search_);
    if (treeFor_ != search_)
        buildTree(workspace.scene());
    if (std::exchange(selected_, workspace.selection().object) != workspace.selection().object)
        reveal(selected_);
    drawButtons(workspace, commands);

    ImGui::BeginChild("objects", {0, 0}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ImVec2(0, 0));
    if (tree_.entries().empty() && !search_.empty())
        hint("No object matches.");
    else
        drawRows(workspace, commands);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void ScenePanel::drawButtons(const Workspace& workspace, Commands& commands) const {
    const std::span<const std::uint32_t> subject =
        chosen_ != kNone ? tree_.objectsOf(chosen_)
                         : tree_.objects().first(search_.empty() ? 0 : tree_.objects().size());
    ImGui::BeginDisabled(subject.empty());
    if (ImGui::Button("Isolate"))
        isolate(workspace, ObjectSet(subject), commands);
    tooltip("Hide all but the chosen object or branch, or what the search found");
    ImGui::SameLine();
    if (ImGui::Button("Look at it"))
        commands.emplace_back(LookAtObjects{ObjectSet(subject)});
    tooltip("Fly to a free place that has it in view. A double click on its name does the same.");
    ImGui::EndDisabled();
    if (const std::size_t hidden = workspace.visibility().hidden.size(); hidden > 0) {
        ImGui::SameLine();
        if (ImGui::Button(fmt::format("Show {} hidden###show", grouped(hidden)).c_str()))
            commands.emplace_back(SetHidden());
    }
}

void ScenePanel::drawRows(const Workspace& workspace, Commands& commands) {
    if (const float width = ImGui::GetContentRegionAvail().x; rowsFor_ != glm::vec2(width, ems(1)))
        layOutRows(width);
    const float shown = ImGui::GetWindowHeight();
    if (const auto row = std::ranges::lower_bound(rows_, chosen_, {}, &Row::entry);
        std::exchange(scrollsToChosen_, false))
        ImGui::SetScrollY(std::max(0.0f, row->top - shown / 2));
    const auto first = std::ranges::upper_bound(rows_, ImGui::GetScrollY(), {}, &Row::top) - 1;
    for (auto row = first; row + 1 < rows_.end() && row->top < ImGui::GetScrollY() + shown; ++row) {
        ImGui::SetCursorPosY(row->top);
        ImGui::PushID(static_cast<int>(row->entry));
        drawRow(row->entry, row[1].top - row->top - ImGui::GetStyle().ItemSpacing.y, workspace, commands);
        ImGui::PopID();
    }
    ImGui::SetCursorPosY(rows_.back().top);
    ImGui::Dummy({0, 0});
}

void ScenePanel::drawRow(std::uint32_t entry, float height, const Workspace& workspace, Commands& commands) {
    const ObjectTree::Entry& item = tree_.entries()[entry];
    const std::span<const std::uint32_t> objects = tree_.objectsOf(entry);
    const float top = ImGui::GetCursorPosY();
    if (item.object == kNone) {
        ImGui::SetCursorPosX(indentOf(item));
        ImGui::PushStyleColor(ImGuiCol_Button, 0);
        if (ImGui::ArrowButton("open", open_[entry] ? ImGuiDir_Down : ImGuiDir_Right)) {
            open_[entry] = !open_[entry];
            rowsFor_ = {};
        }
        ImGui::PopStyleColor();
    }

    // One flag for "some are shown" and one for "all are" give ImGui's check box its third state.
    const auto isHidden = [&](std::uint32_t object) { return workspace.visibility().hidden.contains(object); };
    const bool allShown = workspace.visibility().hidden.empty() || std::ranges::none_of(objects, isHidden);
    int shown = allShown ? 3 : static_cast<int>(!std::ranges::all_of(objects, isHidden));
    ImGui::SetCursorPos({indentOf(item) + ems(1.15f), top});
    if (ImGui::CheckboxFlags("##shown", &shown, 3))
        setHidden(workspace, ObjectSet(objects), shown == 0, commands);
    tooltip("Shown and solid");

    ImGui::SetCursorPos({nameStartOf(item), top});
    if (ImGui::Selectable("##row", chosen_ == entry, ImGuiSelectableFlags_AllowDoubleClick, {0, height})) {
        chosen_ = entry;
        selected_ = item.object;
        commands.emplace_back(Select{{item.object}});
        if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))
            commands.emplace_back(LookAtObjects{ObjectSet(objects)});
    }
    if (item.object != kNone && ImGui::IsItemHovered())
        tooltip(grouped(workspace.scene().objects()[item.object].mesh->triangles.size()) + " triangles");
    ImGui::SetCursorPos({nameStartOf(item), top});
    paragraph(labelOf(entry));
}

}  // namespace hullwalk
