#pragma once

#include <functional>
#include <optional>

#include "app/render/renderer.h"
#include "app/workspace/options.h"
#include "app/workspace/telemetry.h"
#include "core/base/stopwatch.h"

namespace hullwalk {

/// The picture in the middle of the window, with its overlays. It is drawn again only when something in it changes.
class SceneView {
public:
    struct Contents {
        View view;
        bool refine;  // at light quality, draw once more at standard when nothing has changed for a moment
        const Workspace& workspace;
        const OverlayOptions& overlays;
        const ContactOptions& contacts;
        const ToolOptions& tools;
        const Telemetry& telemetry;
        float probeRadius;
        std::function<void(DebugDraw& draw, DebugDraw& onTop)> drawMore;
    };

    /// Call when the workspace has been replaced.
    void adopt(const Workspace& workspace);
    void forgetVolumes() { fixedKey_.reset(); }

    /// Returns whether anything had changed.
    bool update(const Contents& contents);

    /// Whether a later update will draw again even if nothing changes.
    [[nodiscard]] bool wantsRefining() const { return wantsRefining_; }

    /// With the overlays that are shown, at high quality.
    [[nodiscard]] Image bestPicture(View view);

    [[nodiscard]] Renderer& renderer() { return renderer_; }

private:
    /// What the overlay of volumes and cells depends on.
    struct FixedKey {
        OverlayOptions options;
        glm::vec3 centre;
        std::vector<std::uint8_t> hidden;
        std::shared_ptr<const Reach> reach;
        std::shared_ptr<const Audit> audit;

        bool operator==(const FixedKey&) const = default;
    };

    void drawFixed(const Contents& contents, const FixedKey& key);
    void drawMarks(const Contents& contents);

    Renderer renderer_;
    Overlay fixed_;
    Overlay marks_;
    Overlay onTop_{Overlay::Depth::OnTop};
    std::optional<FixedKey> fixedKey_;
    View shown_;
    bool wantsRefining_ = false;
    Stopwatch stillFor_;
};

}  // namespace hullwalk
