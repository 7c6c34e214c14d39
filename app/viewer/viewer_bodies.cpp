// The viewer's bodies and vehicle.
#include "app/viewer/viewer.h"
#include "core/base/text.h"
#include "core/decomposition/convex_decomposition.h"
#include "core/decomposition/engine_hull.h"

namespace hullwalk {

void Viewer::carryOutBodyRequests(const BodyRequests& requests) {
    const Camera camera = pilot_.camera();
    if (requests.clear)
        playground_.clear();
    if (requests.reset)
        playground_.reset();
    if (requests.step)
        playground_.advance(0, true, ignored_, pusher());
    if (requests.throwBall)
        playground_.throwBall(camera, driver_ ? driver_->solid()->outerRadius : pilot_.body().radius);
    if (requests.stack) {
        const float half = 0.8f * playground_.options.radius;
        const glm::vec3 spot = spotAhead(2 * half, 20 * half);
        const std::optional<SweepHit> ground = sweeper_.sweep({spot}, -workspace_.scene.bounds().diagonal() * kUp);
        playground_.stackBoxes(ground ? ground->point : spot, half);
    }
    if (!requests.drop.empty())
        makeSolid(requests.drop, false);
    if (!requests.drive.empty())
        makeSolid(requests.drive, true);
    if (requests.leaveVehicle)
        leaveVehicle();
}

glm::vec3 Viewer::spotAhead(float radius, float distance) const {
    const Camera camera = currentView().camera;
    const glm::vec3 displacement = distance * Camera{.yaw = camera.yaw}.forward();
    const std::optional<SweepHit> hit = sweeper_.sweep({camera.eye, radius}, displacement);
    return camera.eye + (hit ? hit->fraction : 1) * displacement;
}

void Viewer::makeSolid(std::span<const std::uint32_t> chosen, bool asVehicle) {
    const std::vector objects(chosen.begin(), chosen.end());
    const SceneObject& first = workspace_.scene.objects()[objects[0]];
    const std::string name = objects.size() == 1 ? first.source->name : printable(first.model->file.stem().string());
    inquire("Making a body of " + name,
            [=, this, scene = workspace_.scene.only(objects)](Progress& progress) -> Finish {
                progress.begin("Cutting it into solids", 0);
                const float tolerance = 0.01f * scene.bounds().diagonal();
                std::vector<std::vector<glm::vec3>> parts;
                for (const FittedHull& part :
                     convexDecomposition(scene.objects(), {asVehicle ? 1U : 12U, tolerance, tolerance}, progress))
                    parts.push_back(placedVertices(part.hull));
                return [=, this, solid = hullsSolid(name, parts)] {
                    playground_.looks.dress(solid, workspace_.scene, objects);
                    if (!asVehicle) {
                        playground_.drop(solid, spotAhead(solid->outerRadius, 1 + 2.5f * solid->outerRadius));
                        return;
                    }
                    driver_ = std::make_unique<VehicleController>(workspace_.world, solid, objects, ignored_,
                                                                  pilot_.camera().yaw);
                    jumpTo({.yaw = pilot_.camera().yaw, .pitch = -0.3f}, pilot_.options.settings.mode);
                    workspace_.selection = {};
                    playground_.readout.vehicle = name;
                    interface_.notify("W and S drive, A and D steer, Tab switches gravity, and Esc gets out");
                };
            });
}

void Viewer::leaveVehicle() {
    if (!driver_)
        return;
    const Camera camera = currentView().camera;
    driver_.reset();
    playground_.readout.vehicle.clear();
    updateIgnored();
    pilot_.place(camera);
    pilot_.free(sweeper_);
}

Playground::Pusher Viewer::pusher() {
    if (driver_)
        return {driver_->solid(), driver_->pose()};
    if (!pilot_.options.collide)
        return {};
    // A walker pushes with its legs too, though they pass over stairs.
    const Probe body = pilot_.body();
    const float legs = pilot_.telemetry.walking ? workspace_.project.body.stepHeight : 0;
    const float radius = std::max(body.radius, 1e-3f);
    const float halfLength = std::round(500 * (body.axis.y + legs)) / 1000;
    if (!ownSolid_ || ownSolid_->parts[0].rounding != radius || ownSolid_->parts[0].vertices[1].y != halfLength)
        ownSolid_ = capsuleSolid("you", radius, halfLength);
    return {ownSolid_, {body.position + (halfLength - legs) * kUp}};
}

}  // namespace hullwalk
