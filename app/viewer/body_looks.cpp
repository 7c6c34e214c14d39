#include "app/viewer/body_looks.h"

#include <glm/ext/matrix_transform.hpp>

#include "core/collision/draw.h"
#include "core/export/hull_meshes.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

constexpr float kSwarmSight = 90;    // m
constexpr float kOverlaySight = 12;  // m

/// With a pale band, so that its spin can be seen.
Mesh ballMesh() {
    Mesh mesh = meshOfHull(facetedSphere(1));
    for (glm::vec3& position : mesh.positions) {
        position = mesh.normals.emplace_back(glm::normalize(position));
        mesh.colours.emplace_back(glm::u8vec3(std::abs(position.x) < 0.25f ? 255 : 195), 255);
    }
    return mesh;
}

std::shared_ptr<const Model> paintable(std::vector<Mesh> meshes) {
    return std::make_shared<const Model>(
        Model{.meshes = std::move(meshes), .materials = {{.baseColour = glm::vec4(1), .roughness = 0.5f}}});
}

void drawMeeting(DebugDraw& draw, const Proximity& contact, const PairOverlays& overlays) {
    if (overlays.points)
        drawMark(draw, contact.point, 0.04f, {1, 1, 1, 1});
    if (overlays.normals)
        drawArrow(draw, contact.point, contact.point + 0.25f * contact.normal, {0.1f, 0.95f, 1, 1});
    if (overlays.depths && contact.gap < 0) {
        draw.line(contact.point, contact.point + contact.gap * contact.normal, {1, 0.2f, 1, 1});
        drawCircle(draw, contact.point, contact.normal, -contact.gap, {1, 0.2f, 1, 1});
    }
}

void drawPairs(DebugDraw& draw, DebugDraw& onTop, const Colliders& colliders, const Detector& detector,
               const PairOverlays& overlays, glm::vec3 eye) {
    const auto isNear = [&](std::uint32_t collider) {
        return glm::distance(colliders.poses[collider].position, eye) < kOverlaySight;
    };
    const auto middleOf = [&](std::uint32_t collider) {
        return colliders.poses[collider].outward(colliders.shapes[collider]->centre);
    };
    for (std::uint32_t collider = 0; collider < colliders.size() && overlays.cells; ++collider)
        if (isNear(collider))
            drawBox(draw, detector.cellOf(collider), {0.1f, 0.1f, 0.15f, 0.7f});
    for (const Pair& pair : detector.pairs()) {
        if (!isNear(pair.first))
            continue;
        if (overlays.candidates)
            onTop.line(middleOf(pair.first), middleOf(pair.second),
                       {0.6f * kStageInks[static_cast<std::size_t>(pair.passed)], 1});
        if (pair.isContact())
            drawMeeting(onTop, pair.proximity, overlays);
    }
}

void drawSceneContacts(DebugDraw& onTop, const Simulation& simulation, const PairOverlays& overlays) {
    for (const BodyContact& contact : simulation.contacts())
        if (contact.first >= simulation.bodies().size() && contact.second < simulation.bodies().size())
            for (const ContactPoint& point : contact.points())
                drawMeeting(onTop,
                            {point.gap, contact.normal, simulation.bodies()[contact.second].position + point.secondArm},
                            overlays);
}

}  // namespace

BodyLooks::BodyLooks()
    : plain_(paintable({ballMesh(), meshOfHull(convexHull(Box{glm::vec3(-1), glm::vec3(1)}.corners()))})) {}

void BodyLooks::dress(const std::shared_ptr<const Solid>& solid, const Scene& objects) {
    std::erase_if(dressed_, [](const auto& entry) { return entry.first.use_count() == 1; });
    for (const SceneObject& object : objects.objects()) {
        const auto model = std::ranges::find(objects.models(), object.model, &std::shared_ptr<const Model>::get);
        dressed_[solid].push_back({*model, object.mesh, {{object.transform}}});
    }
}

void BodyLooks::addDressed(const std::shared_ptr<const Solid>& solid, const glm::mat4& transform,
                           std::vector<PropBatch>& batches) const {
    for (const PropBatch& batch : dressed_.at(solid))
        batches.push_back({batch.model, batch.mesh, {{transform * batch.props[0].transform}}});
}

void BodyLooks::addBodies(std::span<const RigidBody> bodies, std::vector<PropBatch>& batches) const {
    std::array<PropBatch, 2> plain{{{plain_, &plain_->meshes[0]}, {plain_, &plain_->meshes[1]}}};
    for (std::uint32_t index = 0; index < bodies.size(); ++index) {
        const RigidBody& body = bodies[index];
        if (dressed_.contains(body.solid))
            addDressed(body.solid, body.pose().matrix(), batches);
        else if (!body.driven)
            plain[body.solid->isBall() ? 0 : 1].props.push_back(
                {glm::scale(body.pose().matrix(), body.solid->parts[0].box.half),
                 glm::pow(glm::vec3(distinctInk(index)), glm::vec3(1.6f))});
    }
    std::ranges::move(plain, std::back_inserter(batches));
}

std::vector<PropBatch> BodyLooks::propsOf(const Workspace& workspace) {
    const Playground& playground = workspace.playground();
    if (std::exchange(swarm_, playground.swarm()) != playground.swarm() && swarm_) {
        std::vector<Mesh> meshes;
        for (const ConvexShape& shape : swarm_->shapes())
            meshes.push_back(meshOfHull(convexHull(shape.vertices)));
        swarmShapes_ = paintable(std::move(meshes));
    }
    std::vector<PropBatch> batches;
    if (playground.simulation() != nullptr)
        addBodies(playground.shownBodies(), batches);
    if (swarm_)
        addSwarm(playground.shownSwarm(), workspace.navigator().controller.camera().eye, batches);
    if (const VehicleController* vehicle = workspace.navigator().vehicle())
        addDressed(vehicle->solid(), vehicle->pose().matrix(), batches);
    return batches;
}

void BodyLooks::addSwarm(std::span<const Pose> poses, glm::vec3 eye, std::vector<PropBatch>& batches) const {
    std::vector<Stage> passed(poses.size(), Stage::Grid);
    for (const Pair& pair : swarm_->detector().pairs())
        for (const std::uint32_t body : {pair.first, pair.second})
            passed[body] = std::max(passed[body], pair.passed);
    const std::size_t first = batches.size();
    for (const Mesh& mesh : swarmShapes_->meshes)
        batches.push_back({swarmShapes_, &mesh});
    for (std::size_t body = 0; body < passed.size(); ++body) {
        const Pose& pose = poses[body];
        const glm::vec3 ink = kStageInks[static_cast<std::size_t>(passed[body])];
        if (std::abs(pose.position.z - eye.z) < kSwarmSight)
            batches[first + body % swarmShapes_->meshes.size()].props.push_back({pose.matrix(), ink * ink});
    }
}

void drawBodyOverlays(DebugDraw& draw, DebugDraw& onTop, const Playground& playground, glm::vec3 eye) {
    const PairOverlays& overlays = playground.options.overlays;
    if (const std::shared_ptr<const Swarm> swarm = playground.swarm())
        drawPairs(draw, onTop, swarm->colliders(), swarm->detector(), overlays, eye);
    if (const Simulation* simulation = playground.simulation()) {
        drawPairs(draw, onTop, simulation->colliders(), simulation->detector(), overlays, eye);
        drawSceneContacts(onTop, *simulation, overlays);
    }
}

}  // namespace hullwalk
