#pragma once

#include <random>

#include <glm/gtc/quaternion.hpp>
#include "core/dynamics/detector.h"

namespace hullwalk {

/// Irregular hulls in Brownian motion, in a corridor that is longer the more there are. They have no mass: those that
/// touch are only pushed apart. It shows and measures detection alone.
class Swarm {
public:
    static constexpr std::uint32_t kUsualSize = 2200;

    /// For their centres: 8 m wide and 6 m high, from the origin along -z; 64 m long for the usual size.
    [[nodiscard]] static Box corridorFor(std::uint32_t bodies);

    /// Each shape is the hull of 12 to 32 points on an ellipsoid with semi-axes of 0.3 to 0.5 m. Body i has shape
    /// i modulo `shapes`.
    Swarm(std::uint32_t bodies, std::uint32_t shapes, glm::vec3 origin = {});
    Swarm(const Swarm&) = delete;
    Swarm& operator=(const Swarm&) = delete;

    /// Pushes the last contacts apart by a fifth of their depth, moves each body by about 1 cm and 0.01 rad on each
    /// axis, and finds the new contacts.
    void step(const DetectorSettings& settings = {});

    [[nodiscard]] std::span<const ConvexShape> shapes() const { return shapes_; }
    [[nodiscard]] const Colliders& colliders() const { return colliders_; }
    [[nodiscard]] const Detector& detector() const { return detector_; }

private:
    /// Each coordinate is even in [-1, 1].
    [[nodiscard]] glm::vec3 randomVector();
    [[nodiscard]] ConvexShape randomHull();

    std::mt19937 engine_{1};
    Box room_;
    std::vector<ConvexShape> shapes_;
    std::vector<glm::quat> turns_;  // unlike matrices, these are easily kept from drifting
    Colliders colliders_;
    Detector detector_;
};

}  // namespace hullwalk
