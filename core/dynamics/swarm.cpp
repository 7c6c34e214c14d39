#include "core/dynamics/swarm.h"

#include "core/geometry/time_of_impact.h"

namespace hullwalk {

Box Swarm::corridorFor(std::uint32_t bodies) {
    return {{-4, 0, -std::max(8.0f, 64.0f * static_cast<float>(bodies) / kUsualSize)}, {4, 6, 0}};
}

Swarm::Swarm(std::uint32_t bodies, std::uint32_t shapes, glm::vec3 origin)
    : room_{origin + corridorFor(bodies).low, origin + corridorFor(bodies).high} {
    while (shapes_.size() < shapes)
        shapes_.push_back(randomHull());
    packVertices(shapes_);
    for (std::uint32_t body = 0; body < bodies; ++body) {
        turns_.push_back(turnBy(kPi * randomVector()));
        colliders_.add(shapes_[body % shapes],
                       {room_.centre() + 0.5f * room_.size() * randomVector(), glm::mat3_cast(turns_.back())});
    }
}

glm::vec3 Swarm::randomVector() {
    glm::vec3 vector(0);
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = static_cast<float>(engine_() >> 8U) / 8388608.0f - 1;
    return vector;
}

ConvexShape Swarm::randomHull() {
    const glm::vec3 semiAxes = 0.4f + 0.1f * randomVector();
    std::vector<glm::vec3> points;
    for (const std::size_t wanted = 12 + engine_() % 21; points.size() < wanted;)
        if (const glm::vec3 point = randomVector(); lengthSquared(point) <= 1)
            points.push_back(semiAxes * unitOr(point, kUp));
    return hullShape(points);
}

void Swarm::step(const DetectorSettings& settings) {
    constexpr float kJitter = 0.0173f;  // an even spread of this half width has a deviation of 0.01
    for (const Pair& pair : detector_.pairs()) {
        if (pair.isContact()) {
            colliders_.poses[pair.first].position += 0.1f * pair.proximity.gap * pair.proximity.normal;
            colliders_.poses[pair.second].position -= 0.1f * pair.proximity.gap * pair.proximity.normal;
        }
    }
    for (std::size_t body = 0; body < turns_.size(); ++body) {
        Pose& pose = colliders_.poses[body];
        pose.position = glm::clamp(pose.position + kJitter * randomVector(), room_.low, room_.high);
        turns_[body] = glm::normalize(glm::quat(1, 0.5f * kJitter * randomVector()) * turns_[body]);
        pose.rotation = glm::mat3_cast(turns_[body]);
    }
    detector_.detect(colliders_, settings);
}

}  // namespace hullwalk
