// What is done in the background once a scene can be moved in: patches to draw, and merged volumes in place of a draft.
#include "app/viewer/viewer.h"

namespace hullwalk {

void Viewer::startPatching() {
    patching_.start("", [this, models = sceneView_.renderer().uncut()](Progress& progress) -> Finish {
        const auto all = std::make_shared<std::vector<Patches>>();
        for (const std::shared_ptr<const Model>& model : models)
            all->push_back(cutIntoPatches(model, progress));
        return [this, all] {
            for (Patches& patches : *all)
                sceneView_.renderer().adopt(std::move(patches));
        };
    });
}

void Viewer::startMerging() {
    drafting_.cancel();
    merging_.cancel();
    draftIsMerged_ = false;
    if (!workspace_.drafted)
        return;
    merging_.start("You can move; the volumes are being merged",
                   [this, cache = cache_, scene = workspace_.scene,
                    settings = workspace_.project.volumes](Progress& progress) -> Finish {
                       const Stopwatch watch;
                       std::shared_ptr<const CollisionWorld> world = cache->world(scene, settings, progress);
                       return [this, world, seconds = watch.seconds()] {
                           drafting_.cancel();
                           workspace_.buildSeconds = seconds;
                           swapWorld(world, std::nullopt);
                       };
                   });
}

bool Viewer::followDraft() {
    if (!workspace_.drafted)
        return true;
    // It must cover all that one frame's steps can reach, with a fall.
    const Box& region = *workspace_.drafted;
    const glm::vec3 eye = pilot_.exactCamera().eye;
    const Box body = pilot_.body().bounds().padded(workspace_.project.body.height);
    const bool covered = region.contains(body.padded(pilot_.longestStride()));
    // Merged volumes come first where the camera is. Only where it has to wait are bare triangles better.
    if (drafting_.progress() == nullptr &&
        (!covered || !draftIsMerged_ || largest(glm::abs(eye - region.centre())) > 0.2f * region.size().x))
        drafting_.start("",
                        [this, eye, covered, scene = workspace_.scene, settings = workspace_.project.volumes,
                         reach = 1.5f * (body.diagonal() + pilot_.longestStride())](Progress& progress) -> Finish {
                            return [this, covered, draft = draftWorld(scene, settings, eye, reach, covered, progress)] {
                                draftIsMerged_ = covered;
                                swapWorld(draft.world, draft.region);
                            };
                        });
    return covered || !pilot_.options.collide;
}

void Viewer::swapWorld(std::shared_ptr<const CollisionWorld> world, std::optional<Box> drafted) {
    playground_.adopt(world, {});
    workspace_.world = std::move(world);
    workspace_.drafted = drafted;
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
