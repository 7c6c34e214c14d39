#pragma once

#include "app/workspace/telemetry.h"
#include "core/dynamics/simulation.h"
#include "core/dynamics/swarm.h"

namespace hullwalk {

/// What is drawn of the last frame of detection.
struct PairOverlays {
    bool cells = false;
    bool candidates = false;
    bool points = false;
    bool normals = false;
    bool depths = false;
};

struct BodyOptions {
    SimulationSettings simulation;
    float restitution = 0.5f;  // of all bodies
    float friction = 0.5f;
    float mass = 1;        // kg, of new bodies and the one last handled
    float radius = 0.15f;  // m, of a thrown ball
    float speed = 9;       // m/s, of a throw
    bool paused = false;
    int swarmSize = Swarm::kUsualSize;
    PairOverlays overlays;
};

/// What the bodies are doing, for the panels.
struct BodyReadout {
    const Detector* detector = nullptr;  // null while there is nothing to detect
    std::size_t colliders = 0;
    std::size_t bodies = 0;
    bool isSwarm = false;
    Totals totals;
    double stepSeconds = 0;
    Series energy;
    Series kinetic;
    Series momentum;
};

/// A body's colour, by the last stage that any of its pairs passed. In the order of Stage.
inline constexpr std::array<glm::vec3, kStageNames.size()> kStageInks{{{0.72f, 0.74f, 0.78f},
                                                                       {0.3f, 0.55f, 1},
                                                                       {0.25f, 0.8f, 0.6f},
                                                                       {1, 0.85f, 0.25f},
                                                                       {1, 0.55f, 0.15f},
                                                                       {1, 0.25f, 0.2f}}};

}  // namespace hullwalk
