// What the viewer works out about a scene on request, beside the frame loop.
#include "app/viewer/viewer.h"

namespace hullwalk {

void Viewer::inquire(std::string title, std::function<Finish(Progress&)> work) {
    inquiry_.start(std::move(title), std::move(work));
}

void Viewer::carryOutInquiries(const Requests& requests) {
    if (requests.findClashes)
        inquire("Finding clashes", [this, world = workspace_.world](Progress& progress) -> Finish {
            std::vector<Clash> clashes = findClashes(*world, progress);
            std::ranges::stable_sort(clashes, std::greater(), &Clash::depth);
            return [this, clashes] { workspace_.findings.clashes = clashes; };
        });
}

}  // namespace hullwalk
