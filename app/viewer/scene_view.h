#pragma once

#include "app/render/renderer.h"
#include "app/viewer/body_looks.h"
#include "core/base/stopwatch.h"
#include "core/collision/outline.h"

namespace hullwalk {

/// The picture in the middle of the window, with its overlays. It is drawn again only when something in it changes.
class SceneView {
public:
    explicit SceneView(const Workspace& workspace) : workspace_(workspace) {}

    /// Call when the workspace's scene, or only its volumes, have been replaced.
    void followScene();
    void forgetVolumes() { fixedKey_.reset(); }

    /// A large scene's first pictures are rough, but for what is near the eye.
    [[nodiscard]] bool showsGlimpse() const { return stage_ != Stage::Whole; }

    /// Goes on from a glimpse to the whole scene, and takes the LOD clusters once they are built. Throws what building
    /// them threw.
    void takeDetail();

    /// `view` gives the size and the quality, and the workspace all else. With `refine`, a light picture is drawn once
    /// more at standard quality when nothing has changed for a moment. Returns whether anything had changed.
    bool update(View view, bool refine);

    /// Whether a later update will draw again even if nothing changes.
    [[nodiscard]] bool wantsRefining() const { return wantsRefining_; }

    /// The last picture with its overlays, at high quality.
    [[nodiscard]] Image bestPicture();

    /// A topic's, as a PNG file. It takes the place of the last picture.
    [[nodiscard]] std::string snapshot(const Topic& topic);

    void present(glm::ivec2 corner) const { renderer_.present(corner, shown_.size); }

    ContactOptions contacts;
    BodyLooks looks;

private:
    /// What the overlay of volumes and of the index depends on.
    struct FixedKey {
        OverlayOptions options;
        glm::vec3 centre;
        ObjectSet hidden;
        std::shared_ptr<const Reach> reach;
        std::shared_ptr<const LevelFaults> faults;
        std::shared_ptr<const Audit> audit;
        std::shared_ptr<const PreviewedHulls> preview;

        bool operator==(const FixedKey&) const = default;
    };

    enum class Stage : std::uint8_t { GlimpseDue, GlimpseDrawn, Whole };

    /// At the next update.
    void redraw() { shown_.nearPlane = 0; }

    void takeGlimpse();
    void showWhole();
    void complete(View& view);
    void drawFixed(const FixedKey& key);
    void drawMarks(glm::vec3 eye);
    void drawContacts();
    void drawSelection(glm::vec3 eye);

    const Workspace& workspace_;
    Renderer renderer_;
    std::weak_ptr<const Model> firstModel_;
    Stage stage_ = Stage::Whole;
    glm::vec3 glimpseEye_{0};
    Stopwatch sinceGlimpse_;
    Job<std::vector<LodClusters>> clustering_{Activity::Upkeep};
    std::vector<PropBatch> props_;
    std::uint64_t drivenFrames_ = 0;
    Overlay fixed_;
    Overlay marks_;
    Overlay onTop_{Overlay::Depth::OnTop};
    std::optional<FixedKey> fixedKey_;
    std::uint32_t outlined_ = kNone;
    std::optional<ObjectOutline> outline_;
    View shown_;
    bool wantsRefining_ = false;
    Stopwatch stillFor_;
};

}  // namespace hullwalk
