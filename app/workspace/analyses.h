#pragma once

#include "app/workspace/session.h"
#include "core/navigation/nav_mesh.h"
#include "core/review/audit.h"
#include "core/review/clashes.h"
#include "core/review/comparison.h"
#include "core/review/index_cost.h"

namespace hullwalk {

struct Comparison {
    std::string subject;
    std::vector<KindReport> kinds;
};

/// What has been worked out about the loaded scene.
struct Findings {
    std::optional<std::vector<Clash>> clashes;  // the deepest first
    std::optional<std::size_t> shownClash;
    std::optional<Comparison> comparison;
    std::optional<IndexCosts> indexCosts;
    std::shared_ptr<const Audit> audit;
    std::shared_ptr<const Reach> reach;
};

/// Works out findings on request, each beside the frame loop and beside the others.
class Analyses {
public:
    Analyses(const Session& session, Outbox& outbox) : session_(session), outbox_(outbox) {}

    /// The sweeper is the camera's. Throws Error.
    void execute(const AnalysisCommand& command, const Sweeper& sweeper);

    /// Maps the reach again whenever the body or the filter changes. Returns false if there is nowhere to stand.
    [[nodiscard]] bool followReach(const Sweeper& sweeper, glm::vec3 eye, glm::vec3 start);
    void stopFollowingReach();

    /// Throws what an analysis threw.
    void update();

    void cancel(Activity activity);

    /// Call when the volumes are others.
    void forget();

    void report(std::vector<JobStatus>& jobs) const;
    [[nodiscard]] const Findings& findings() const { return findings_; }

private:
    struct Walker {
        WalkSettings body;
        CollisionFilter filter;

        bool operator==(const Walker&) const = default;
    };

    void compareKindsOn(std::uint32_t object);
    void savePlans(const std::filesystem::path& file, const Sweeper& sweeper);

    const Session& session_;
    Outbox& outbox_;
    Findings findings_;
    std::optional<Walker> mappedFor_;
    Job<std::vector<Clash>> clashes_{Activity::Clashes};
    Job<Audit> audit_{Activity::Audit};
    Job<Comparison> comparison_{Activity::Comparison};
    Job<IndexCosts> indexCosts_{Activity::Upkeep};
    Job<Reach> reach_{Activity::Reach};
};

}  // namespace hullwalk
