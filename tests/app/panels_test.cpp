#include "app/ui/widgets/layout.h"
#include "tests/support/checks.h"

namespace hullwalk::test {

TEST_CASE("panels cover neither each other nor the view, in any window", "[ui]") {
    const glm::vec2 window(GENERATE(1, 300, 900, 1440, 3840), GENERATE(200, 900, 2160));
    const float em = GENERATE(16.0f, 32.0f);
    const Layout layout = layOut(window, em, 1.4f * em, true);
    CHECK(layout.view.contains(window / 2.0f));
    CHECK(layout.hasDocks == (window.x >= 55 * em && window.y >= 900));
    std::vector<Rectangle> parts{layout.view, layout.status};
    if (layout.hasDocks)
        parts.insert(parts.end(), layout.docks.begin(), layout.docks.end());
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const glm::vec2 shared = glm::min(parts[i].corner + parts[i].size, parts[j].corner + parts[j].size) -
                                     glm::max(parts[i].corner, parts[j].corner);
            CHECK(std::min(shared.x, shared.y) < 0.01f);
        }
    }
}

}  // namespace hullwalk::test
