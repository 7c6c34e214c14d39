#pragma once

#include <fstream>

#include "app/ui/options.h"
#include "app/ui/preferences.h"
#include "app/ui/telemetry.h"
#include "app/viewer/controls.h"

namespace hullwalk {

/// Moves the camera: it eases the steering into a velocity, takes fixed steps, and shows a place between the last two.
class Pilot {
public:
    /// Writes `time,x,y,z` for each step from now on. Throws SaveError.
    void traceTo(const std::filesystem::path& file);

    /// Jumps, through any walls.
    void place(const Camera& camera);

    /// Moves to the nearest free spot if the probe is in something.
    void free(const Sweeper& sweeper);

    void advance(double seconds, const Steering& steering, const Preferences& preferences, const Scene& scene,
                 Sweeper& sweeper);

    [[nodiscard]] Camera camera() const;
    [[nodiscard]] bool isMoving() const { return velocity_ != glm::vec3(0) || before_ != camera_.eye; }

    MoveOptions options;
    Telemetry telemetry;

private:
    void step(glm::vec3 wanted, Sweeper& sweeper);

    Camera camera_;  // with the eye of the last step
    glm::vec3 before_{0};
    glm::vec3 velocity_{0};
    double time_ = 0;     // s, of the last step
    double unspent_ = 0;  // s since then
    bool collided_ = true;
    std::ofstream trace_;
};

/// m/s; crosses the scene in some ten seconds, but is never too quick for its rooms.
[[nodiscard]] float speedFor(const Box& scene);

}  // namespace hullwalk
