#pragma once

#include "app/workspace/navigator.h"
#include "app/workspace/playground.h"

namespace hullwalk {

/// Connects the playground to the camera: it places new bodies in front of it, makes solids of the scene's objects, and
/// lets the camera push.
class BodyTools {
public:
    BodyTools(const Session& session, Navigator& navigator, Playground& playground, Outbox& outbox)
        : session_(session), navigator_(navigator), playground_(playground), outbox_(outbox) {}

    void execute(const BodyCommand& command);

    /// Takes a solid that has been made. Throws what making it threw.
    void update();

    void advance(double seconds);
    void cancel() { making_.cancel(); }
    void report(std::vector<JobStatus>& jobs) const { making_.report(jobs); }

private:
    void stackBoxes();
    void makeSolid(const MakeSolid& command);
    [[nodiscard]] Playground::Pusher pusher();

    /// As far in front of the camera as a ball of this radius gets, up to the distance.
    [[nodiscard]] glm::vec3 spotAhead(float radius, float distance) const;

    const Session& session_;
    Navigator& navigator_;
    Playground& playground_;
    Outbox& outbox_;
    Job<std::shared_ptr<const Solid>> making_{Activity::Solid};
    MakeSolid wanted_;
    std::shared_ptr<const Solid> cameraSolid_;
};

}  // namespace hullwalk
