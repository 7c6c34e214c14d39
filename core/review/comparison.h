#pragma once

#include "core/volumes/build_volumes.h"

namespace hullwalk {

/// How one kind of volume does on a scene.
struct KindReport {
    const char* name;
    std::size_t volumes = 0;
    std::size_t planes = 0;
    double spare = 0;          // m³ that are in a volume and in no solid, estimated from random points
    float widestGap = 0;       // m
    double falseContacts = 0;  // of the random balls that touch a volume, the share that touch nothing real
    double seconds = 0;        // for one sweep of such a ball by its own diameter
};

/// In a large scene, compact volumes take longer than all other kinds together, and are compared only if they are the
/// settings' kind.
[[nodiscard]] bool comparesCompact(const Scene& scene, const VolumeSettings& settings);

/// Builds and measures each kind from the sphere to the tight one, then a volume for each face, and compact ones with
/// nothing passable. The scene must have triangles. Runs on TBB's threads, and throws Cancelled if asked to.
[[nodiscard]] std::vector<KindReport> compareKinds(const Scene& scene, const VolumeSettings& settings,
                                                   Progress& progress);

}  // namespace hullwalk
