#include "app/ui/widgets/layout.h"

namespace hullwalk {
namespace {

constexpr float kLeastViewEms = 12;
constexpr float kGripEms = 0.3f;

SideLayout openSide(const Rectangle& whole, float upperShare, float grip, bool isLeft) {
    const glm::vec2 corner = whole.corner + glm::vec2(isLeft ? 0 : grip, 0);
    const float width = whole.size.x - grip;
    const float upper = std::round(upperShare * whole.size.y);
    return {SideLayout::State::Open,
            whole,
            {{{corner, {width, upper}}, {corner + glm::vec2(0, upper + grip), {width, whole.size.y - upper - grip}}}},
            {whole.corner + glm::vec2(isLeft ? width : 0, 0), {grip, whole.size.y}},
            {corner + glm::vec2(0, upper), {width, grip}}};
}

}  // namespace

Layout layOut(glm::vec2 window, float em, float barHeight, const SidePanels& panels, bool showPanels) {
    const float height = std::max(1.0f, window.y - 2 * barHeight);
    const float strip = std::round(barHeight);
    const float least = std::round(SidePanel::kWidthRange.x * em);
    float room = window.x - kLeastViewEms * em - 2 * strip;  // beyond that for two folded panels
    Layout layout{{{0, barHeight}, {window.x, height}}, {{0, barHeight + height}, {window.x, barHeight}}};
    if (!showPanels || room < 0 || window.y < 20 * em)
        return layout;

    for (std::size_t side = 0; side < panels.size(); ++side) {
        const bool isLeft = side == 0;
        const bool opens = !panels[side].folded && room >= least - strip;
        // The left one leaves the right one its least width, where both fit.
        const float kept = isLeft && !panels[1].folded && room >= 2 * (least - strip) ? least - strip : 0;
        const float width = opens ? std::floor(std::min(panels[side].width * em, strip + room - kept)) : strip;
        room -= width - strip;
        const Rectangle whole{{isLeft ? 0 : window.x - width, barHeight}, {width, height}};
        layout.sides[side] = opens ? openSide(whole, panels[side].upperShare, std::round(kGripEms * em), isLeft)
                                   : SideLayout{SideLayout::State::Folded, whole};
        layout.view.corner.x += isLeft ? width : 0;
        layout.view.size.x -= width;
    }
    return layout;
}

}  // namespace hullwalk
