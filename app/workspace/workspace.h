#pragma once

#include "app/workspace/analyses.h"
#include "app/workspace/body_tools.h"
#include "app/workspace/compaction.h"
#include "app/workspace/export_preview.h"
#include "app/workspace/export_queue.h"
#include "app/workspace/surveys.h"
#include "app/workspace/volume_stream.h"

namespace hullwalk {

/// All of the viewer but its window. Commands come in, time passes, and events go out. Nothing here throws: an error
/// becomes a Failure event.
class Workspace {
public:
    /// The flags give the cache and the limits on models.
    explicit Workspace(const ProjectFlags& flags = {});
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    void execute(const Command& command);

    /// Executes one frame's commands. `dragging` says that a slider or a text field is still held, so that its edits
    /// become one step to undo.
    void execute(const Commands& commands, bool dragging);

    /// Starts the background work that is due, and takes what is done.
    void update();

    /// Moves the camera and the bodies.
    void advance(double seconds, const Steering& steering);

    [[nodiscard]] Outbox takeEvents() { return std::exchange(outbox_, {}); }

    [[nodiscard]] bool areVolumesFinal() const;

    /// All that run, the silent upkeep too.
    [[nodiscard]] std::vector<JobStatus> jobs() const;

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Document& document() const { return session_.document(); }
    [[nodiscard]] const Project& project() const { return session_.project(); }
    [[nodiscard]] const Scene& scene() const { return session_.scene(); }
    [[nodiscard]] const CollisionWorld& world() const { return *session_.world(); }
    [[nodiscard]] const Visibility& visibility() const { return session_.visibility(); }
    [[nodiscard]] const Findings& findings() const { return analyses_.findings(); }
    [[nodiscard]] const Surveys& surveys() const { return surveys_; }
    [[nodiscard]] const std::shared_ptr<const PreviewedHulls>& exportPreview() const { return exportPreview_.hulls(); }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const Telemetry& telemetry() const { return navigator_.controller.telemetry; }
    [[nodiscard]] const Navigator& navigator() const { return navigator_; }
    [[nodiscard]] const Playground& playground() const { return playground_; }
    [[nodiscard]] Navigator& navigator() { return navigator_; }
    [[nodiscard]] Playground& playground() { return playground_; }

    /// The name of a volume's object.
    [[nodiscard]] const std::string& ownerOf(VolumeId volume) const {
        return scene().objects()[world().objectOf(volume)].source->name;
    }

    OverlayOptions overlays;
    ToolOptions tools;

private:
    void guarded(const std::function<void()>& work);
    void dispatch(const AnyCommand& command);
    void apply(const Edit& edit);
    void executeOnFiles(FileCommand command);
    void togglePassable(std::uint32_t object);
    void cancel(Activity activity);
    [[nodiscard]] bool hasAllVolumes();
    void followScene(const SceneChange& change);
    void followVolumes(LoadedVolumes volumes);
    void followCompaction();
    void followSurveys();
    void forgetFindings();
    void beginDemo(Demo demo);

    Outbox outbox_;
    std::shared_ptr<Cache> cache_;
    Session session_;
    VolumeStream stream_{cache_};
    Compaction compaction_{cache_};
    Navigator navigator_{session_, outbox_};
    Playground playground_;
    BodyTools bodyTools_{session_, navigator_, playground_, outbox_};
    Analyses analyses_{session_, outbox_};
    Surveys surveys_{session_, outbox_};
    ExportQueue exports_{outbox_};
    ExportPreview exportPreview_;
    Selection selection_;
    bool quitsAfterExports_ = false;
};

}  // namespace hullwalk
