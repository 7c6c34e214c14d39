#pragma once

#include "app/workspace/session.h"
#include "core/base/debug_draw.h"
#include "core/motion/route_player.h"

namespace hullwalk {

/// The route that is chosen for editing or playing, with its curve and its blocked stretches kept up to date.
class RoutePreview {
public:
    void choose(std::optional<std::size_t> route);
    void setRecording(bool on) { recording_ = on && chosen_; }

    /// Call when the document, the settings or the filter may have changed.
    void update(const Session& session, MoveSettings settings, Sweeper& sweeper);

    /// Call when the world is another.
    void forget() { judged_.reset(); }

    /// While recording, the edit that adds the eye once it is `spacing` from the last point.
    [[nodiscard]] std::optional<SetRoute> record(const Session& session, glm::vec3 eye, float spacing) const;

    [[nodiscard]] std::optional<std::size_t> chosen() const { return chosen_; }
    [[nodiscard]] bool isRecording() const { return recording_; }
    [[nodiscard]] RoutePlayer& player() { return player_; }
    [[nodiscard]] const RoutePlayer& player() const { return player_; }
    [[nodiscard]] std::span<const RouteStretch> blocked() const { return blocked_; }

    /// A little below the eye, where it can be seen while it is followed. Blocked stretches are red.
    void draw(DebugDraw& draw) const;

private:
    /// All that the blocked stretches depend on.
    struct Judged {
        std::vector<glm::dvec3> points;
        bool loop;
        MoveSettings settings;
        CollisionFilter filter;

        bool operator==(const Judged&) const = default;
    };

    std::optional<std::size_t> chosen_;
    bool recording_ = false;
    RoutePlayer player_;
    std::optional<Judged> judged_;
    std::vector<glm::vec3> points_;
    std::vector<RouteStretch> blocked_;
    float drop_ = 0;  // m below the eye
};

}  // namespace hullwalk
