#pragma once

#include <glm/gtc/quaternion.hpp>
#include <memory>
#include <string>

#include "core/geometry/convex_shape.h"

namespace hullwalk {

/// A solid of one or more convex parts in one frame, which any number of bodies may share.
struct Solid {
    std::string name;
    std::vector<ConvexShape> parts;  // the thickest first
    float volume = 0;                // m³; where parts overlap, each counts
    glm::vec3 centreOfMass{0};
    glm::mat3 inertia{0};   // m², around the centre of mass; times the mass, it is the moment of inertia
    float outerRadius = 0;  // m from the centre of mass
    float thinness = 0;     // m; the inner radius of its thinnest part

    [[nodiscard]] bool isBall() const { return parts.size() == 1 && parts[0].kind == ShapeKind::Sphere; }
};

// Each throws an Error with the name in it, if a size is not a positive number or the solid has no volume.
[[nodiscard]] std::shared_ptr<const Solid> ballSolid(const std::string& name, float radius);
[[nodiscard]] std::shared_ptr<const Solid> capsuleSolid(const std::string& name, float radius, float halfLength);
[[nodiscard]] std::shared_ptr<const Solid> boxSolid(const std::string& name, glm::vec3 half);

/// The convex hull of each set of points is one part.
[[nodiscard]] std::shared_ptr<const Solid> hullsSolid(const std::string& name,
                                                      std::span<const std::vector<glm::vec3>> parts);

/// The layer of the scene. A body without it in its mask passes through walls.
inline constexpr std::uint32_t kSceneLayer = 1U << 31U;

struct RigidBody {
    std::shared_ptr<const Solid> solid;
    glm::vec3 position{0};  // of the centre of mass
    glm::quat orientation{1, 0, 0, 0};
    glm::vec3 velocity{0};  // m/s
    glm::vec3 spin{0};      // radians a second, about the scene's axes

    float mass = 1;            // kg
    float restitution = 0.3f;  // a pair has the smaller of its two
    float friction = 0.5f;     // a pair has the geometric mean; the scene takes the body's
    float rolling = 0.02f;     // resistance, as a share of the load; with none, a ball never comes to rest
    std::uint32_t layer = 1;
    std::uint32_t mask = ~0U;
    bool driven = false;  // its owner places it at each step: it neither falls, turns nor sleeps

    /// Of the solid's frame.
    [[nodiscard]] Pose pose() const {
        const glm::mat3 rotation = glm::mat3_cast(orientation);
        return {position - rotation * solid->centreOfMass, rotation};
    }

    /// m/s; how fast any of its surface can come nearer to something. A ball's spin brings nothing nearer.
    [[nodiscard]] float paceOf(glm::vec3 along, glm::vec3 around) const {
        return glm::length(along) + (solid->isBall() ? 0 : glm::length(around) * solid->outerRadius);
    }

    /// m; how deep a sweep lets it sink in, so that it passes over seams.
    [[nodiscard]] float slop() const { return std::min(0.002f, 0.1f * solid->thinness); }

    /// m; a body that goes farther in one step could pass through something, and is swept.
    [[nodiscard]] float safeStep() const { return 0.5f * solid->thinness; }
};

/// Throws an Error that names the body, if it cannot be simulated.
void checkBody(const RigidBody& body);

}  // namespace hullwalk
