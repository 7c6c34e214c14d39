#pragma once

#include "app/ui/panels/object_tree.h"
#include "app/workspace/workspace.h"

namespace hullwalk {

/// The objects as a tree, with search: select one, hide a branch, isolate it or look at it.
class ScenePanel {
public:
    void draw(const Workspace& workspace, Commands& commands);

    /// Call when the scene has other objects. For the same document, the branches that are open stay so if they can.
    void refresh(bool isNewScene);

private:
    /// An entry that is not inside a closed branch. Names wrap, so rows differ in height.
    struct Row {
        std::uint32_t entry;
        float top;
    };

    void buildTree(const Scene& scene);
    void reveal(std::uint32_t object);
    void layOutRows(float width);
    void drawButtons(const Workspace& workspace, Commands& commands) const;
    void drawRows(const Workspace& workspace, Commands& commands);
    void drawRow(std::uint32_t entry, float height, const Workspace& workspace, Commands& commands);
    [[nodiscard]] std::string labelOf(std::uint32_t entry) const;

    std::string search_;
    std::optional<std::string> treeFor_;  // the search
    ObjectTree tree_;
    std::vector<bool> open_;          // for each entry
    std::vector<Row> rows_;           // and one more for the end
    glm::vec2 rowsFor_{0};            // the width and the text's size; 0 if they must be laid out again
    std::uint32_t chosen_ = kNone;    // an entry
    std::uint32_t selected_ = kNone;  // the object, when last seen
    bool scrollsToChosen_ = false;
    bool keepsOpen_ = false;
};

}  // namespace hullwalk
