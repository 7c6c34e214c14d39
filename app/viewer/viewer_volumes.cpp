// What is done in the background once a scene can be moved in: clusters to draw, and merged volumes in place of a
// draft.
#include "app/viewer/viewer.h"

namespace hullwalk {

void Viewer::startClustering() {
    clustering_.start("", [this, models = sceneView_.renderer().uncut()](Progress& progress) -> Finish {
        const auto all = std::make_shared<std::vector<LodClusters>>();
        for (const std::shared_ptr<const Model>& model : models)
            all->push_back(buildLodClusters(model, progress));
        return [this, all] {
            for (LodClusters& clusters : *all)
                sceneView_.renderer().adopt(std::move(clusters));
        };
    });
}

void Viewer::startMerging() {
    previewing_.cancel();
    merging_.cancel();
    previewIsMerged_ = false;
    if (!workspace_.previewed)
        return;
    merging_.start("You can move; the volumes are being merged",
                   [this, cache = cache_, scene = workspace_.scene,
                    settings = workspace_.project.volumes](Progress& progress) -> Finish {
                       const Stopwatch watch;
                       std::shared_ptr<const CollisionWorld> world = cache->world(scene, settings, progress);
                       return [this, world, seconds = watch.seconds()] {
                           previewing_.cancel();
                           workspace_.buildSeconds = seconds;
                           swapWorld(world, std::nullopt);
                       };
                   });
}

bool Viewer::followPreview() {
    if (!workspace_.previewed)
        return true;
    // It must cover all that one frame's steps can reach, with a fall.
    const Box& region = *workspace_.previewed;
    const glm::vec3 eye = pilot_.exactCamera().eye;
    const Box body = pilot_.body().bounds().padded(workspace_.project.body.height);
    const bool covered = region.contains(body.padded(pilot_.longestStride()));
    // Merged volumes come first where the camera is. Only where it has to wait are bare triangles better.
    if (previewing_.progress() == nullptr &&
        (!covered || !previewIsMerged_ || largest(glm::abs(eye - region.centre())) > 0.2f * region.size().x))
        previewing_.start("",
                          [this, eye, covered, scene = workspace_.scene, settings = workspace_.project.volumes,
                           reach = 1.5f * (body.diagonal() + pilot_.longestStride())](Progress& progress) -> Finish {
                              return [this, covered,
                                      preview = previewVolumes(scene, settings, eye, reach, covered, progress)] {
                                  previewIsMerged_ = covered;
                                  swapWorld(preview.world, preview.region);
                              };
                          });
    return covered || !pilot_.options.collide;
}

void Viewer::swapWorld(std::shared_ptr<const CollisionWorld> world, std::optional<Box> previewed) {
    playground_.adopt(world, {});
    workspace_.world = std::move(world);
    workspace_.previewed = previewed;
    workspace_.selection.volume = kNone;
    forgetVolumes();
}

void Viewer::forgetVolumes() {
    sweeper_ = Sweeper(*workspace_.world);
    updateIgnored();
    pilot_.telemetry.forgetVolumes();
    guide_.forget();
    sceneView_.forgetVolumes();
    interface_.forgetVolumes();
    framesDue_ = 2;
}

}  // namespace hullwalk
