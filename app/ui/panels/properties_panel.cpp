#include "app/ui/panels/properties_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

/// A name and a value that wrap in their columns. A click copies the value.
void row(std::string_view name, const std::string& value) {
    ImGui::TableNextColumn();
    hint(name);
    ImGui::TableNextColumn();
    paragraph(value);
    if (ImGui::IsItemClicked())
        ImGui::SetClipboardText(value.c_str());
    tooltip("Click to copy");
}

bool beginRows(float nameShare) {
    if (!ImGui::BeginTable("rows", 2, ImGuiTableFlags_RowBg))
        return false;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, nameShare);
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 1 - nameShare);
    return true;
}

void drawIdentity(const Node& node, const std::string& storey) {
    if (node.kind.empty() || !beginRows(0.24f))
        return;
    for (const auto& [name, value] :
         {std::pair("Class", &node.kind), std::pair("GlobalId", &node.id), std::pair("Type", &node.typeName),
          std::pair("Material", &node.material), std::pair("Storey", &storey)})
        if (!value->empty())
            row(name, *value);
    ImGui::EndTable();
}

void drawSets(const Model& model, const Node& node) {
    for (const std::uint32_t index : node.propertySets) {
        const PropertySet& set = model.propertySets[index];
        ImGui::PushID(static_cast<int>(index));
        ImGui::Spacing();
        paragraph(set.ofType ? set.name + " (of its type)" : set.name, kAccentInk);
        if (beginRows(0.5f)) {
            for (const Property& property : set.properties)
                row(property.name, property.value);
            ImGui::EndTable();
        }
        ImGui::PopID();
    }
}

}  // namespace

void propertiesPanel(const Workspace& workspace) {
    if (workspace.selection().object == kNone) {
        hint("Click an object to see its properties.");
        return;
    }
    const SceneObject& object = workspace.scene().objects()[workspace.selection().object];
    const Model& model = *object.model;
    paragraph(object.source->name);
    bool any = false;
    for (std::uint32_t index = object.source->node; index != kNone; index = model.nodes[index].parent) {
        const Node& node = model.nodes[index];
        const bool isOwn = index == object.source->node;
        if (node.kind.empty() && node.propertySets.empty())
            continue;
        any = true;
        ImGui::PushID(static_cast<int>(index));
        const bool open = isOwn || ImGui::TreeNodeEx("##above", ImGuiTreeNodeFlags_NoTreePushOnOpen);
        if (!isOwn) {
            ImGui::SameLine();
            paragraph("In " + (node.name.empty() ? (node.kind.empty() ? "a group" : node.kind) : node.name));
        }
        if (open) {
            drawIdentity(node, isOwn ? object.source->storey : "");
            drawSets(model, node);
            ImGui::Spacing();
        }
        ImGui::PopID();
    }
    if (!any)
        hint("Its file gives it no properties.");
}

}  // namespace hullwalk
