#pragma once

#include "app/workspace/job.h"
#include "app/workspace/loaded_scene.h"

namespace hullwalk {

/// For a scene that came with only a preview: merges all its volumes, and meanwhile keeps a preview around the camera.
class VolumeStream {
public:
    explicit VolumeStream(std::shared_ptr<Cache> cache) : cache_(std::move(cache)) {}

    /// Call for each newly loaded scene.
    void start(const LoadedScene& loaded);

    /// `body` is all that the camera may touch where it is, and `stride` how far one frame may take it. Returns whether
    /// the present volumes cover that.
    [[nodiscard]] bool follow(const LoadedScene& loaded, glm::vec3 eye, const Box& body, float stride);

    /// The next preview, or at last all the volumes. Throws what their build threw.
    [[nodiscard]] std::optional<LoadedVolumes> poll();

    [[nodiscard]] bool isMerging() const { return merging_.isRunning(); }
    void cancelMerging() { merging_.cancel(); }
    void report(std::vector<JobStatus>& jobs) const;

private:
    std::shared_ptr<Cache> cache_;
    Job<LoadedVolumes> merging_{Activity::Merge};
    Job<LoadedVolumes> previewing_{Activity::Upkeep};
    bool previewIsMerged_ = false;  // the last that was started
};

}  // namespace hullwalk
