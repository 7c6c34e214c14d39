#pragma once

#include "core/navigation/footpath.h"
#include "core/navigation/nav_mesh.h"
#include "core/review/audit.h"
#include "core/review/clashes.h"
#include "core/review/comparison.h"

namespace hullwalk {

struct Comparison {
    std::string subject;
    std::vector<KindReport> kinds;
};

/// What has been worked out about a workspace on request. It goes with the workspace.
struct Findings {
    std::optional<std::vector<Clash>> clashes;  // the deepest first
    std::optional<std::size_t> shownClash;
    std::optional<Comparison> comparison;
    std::shared_ptr<const Audit> audit;
    std::shared_ptr<const Reach> reach;
    std::optional<Footpath> footpath;
};

}  // namespace hullwalk
