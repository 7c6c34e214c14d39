#include "app/ui/panels/contacts_panel.h"

#include "app/ui/widgets/widgets.h"

namespace hullwalk {
namespace {

void volumeLine(const Workspace& workspace, VolumeId volume, std::string_view before, Commands& commands) {
    const std::uint32_t object = workspace.world().objectOf(volume);
    if (selectableText(fmt::format("{}{}, volume {}", before, workspace.scene().objects()[object].source->name, volume),
                       workspace.selection().volume == volume))
        commands.emplace_back(Select{{object, volume}});
}

void drawProbe(const Workspace& workspace, const Telemetry& telemetry, MoveOptions& movement) {
    label("Probe");
    choose(kProbeKindNames, movement.settings.fly.probe);
    tooltip(
        "A ball around the eye slides along what it meets. A point, one radius ahead along the motion, stops the "
        "camera.");
    label("Radius");
    bareSlider("##radius", movement.settings.fly.radius, {0.001f, 2}, "%.3f m", ImGuiSliderFlags_Logarithmic);
    tooltip("How near the eye may come to a wall in flight");
    fact("Probe at", triple(workspace.scene().toWorld(telemetry.move.probe)));
}

void drawStop(const Workspace& workspace, const MoveContact& contact, Commands& commands) {
    const TouchedFace face = touchedFace(workspace.world(), contact, contact.normal);
    const glm::dvec3 point = workspace.scene().toWorld(contact.point);
    ImGui::PushID("stop");
    volumeLine(workspace, contact.volume, "", commands);
    ImGui::PopID();
    fact(fmt::format("Plane {}: N", face.index), triple(face.normal));
    fact("d", fmt::format("{:.3f}", -glm::dot(glm::dvec3(face.normal), point)));
    fact("N·T + d", fmt::format("{:+.4f} m", glm::dot(face.normal, contact.probe - contact.point)));
    tooltip(
        "How far the probe's point T was in front of the plane when it touched. A ball touches at its radius, plus a "
        "skin of 2.5 mm.");
    fact("Point", triple(point));
    fact("Normal", triple(contact.normal));
    tooltip("The direction in which the contact pushes. At an edge it differs from the plane's N.");
}

}  // namespace

void contactsPanel(const Workspace& workspace, MoveOptions& movement, ContactOptions& drawn, Commands& commands) {
    const Telemetry& telemetry = workspace.telemetry();
    drawProbe(workspace, telemetry, movement);
    label("Draw");
    ImGui::Checkbox("Contact", &drawn.contacts);
    tooltip("The point, the normal and the plane, in red");
    ImGui::SameLine();
    ImGui::Checkbox("Candidates", &drawn.candidates);
    tooltip("The volumes that the last step tested, in yellow, and the probe's point");

    const std::span<const MoveContact> contacts = telemetry.move.contacts.all();
    if (!contacts.empty()) {
        ImGui::Spacing();
        paragraph(contacts.size() == 1 ? "Stopped by" : fmt::format("Stopped by {} planes, first by", contacts.size()),
                  kContactInk);
        drawStop(workspace, contacts[0], commands);
    } else if (!telemetry.log.empty()) {
        heading("Free; last stopped by");
        drawStop(workspace, telemetry.log[0].contact, commands);
    } else {
        heading("Free");
        hint("Move into something to see what stops you.");
    }

    const std::span<const VolumeId> candidates = telemetry.queries.candidates();
    if (ImGui::TreeNode("candidates", "Candidates in the last step: %zu", candidates.size())) {
        longList(candidates.size(), [&](std::size_t i) { volumeLine(workspace, candidates[i], "", commands); });
        ImGui::TreePop();
    }
    if (ImGui::TreeNodeEx("log", ImGuiTreeNodeFlags_DefaultOpen, "Recent contacts: %zu", telemetry.log.size())) {
        longList(telemetry.log.size(), [&](std::size_t i) {
            volumeLine(workspace, telemetry.log[i].contact.volume, fmt::format("{:.1f} s  ", telemetry.log[i].time),
                       commands);
        });
        ImGui::TreePop();
    }
}

}  // namespace hullwalk
