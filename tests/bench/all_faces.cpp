#include "core/geometry/distance.h"
#include "tests/bench/contender.h"

namespace hullwalk::bench {
namespace {

/// The baseline with no volumes and no tree: every triangle's box is tried, and then the triangle.
class AllFaces final : public Contender {
public:
    [[nodiscard]] const char* name() const override { return "all-faces"; }
    [[nodiscard]] std::size_t mostSweeps() const override {
        return std::max<std::size_t>(16, 10'000'000 / boxes_.size());
    }

    void build(const Subject& subject) override {
        boxes_.clear();
        frames_.clear();
        for (const glm::uvec3& t : subject.triangles) {
            const Triangle corners{subject.positions[t.x], subject.positions[t.y], subject.positions[t.z]};
            boxes_.push_back(boundsOf(corners));
            frames_.emplace_back(corners);
        }
    }

    void sweep(std::span<const Sweep> sweeps, bool /*coherent*/, std::span<float> fractions) override {
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const Sweep& sweep = sweeps[i];
            Box swept = sweep.probe.bounds();
            swept.grow(sweep.probe.at(sweep.probe.position + sweep.motion).bounds());
            fractions[i] = 1;
            for (std::size_t triangle = 0; triangle < boxes_.size(); ++triangle)
                if (boxes_[triangle].overlaps(swept))
                    fractions[i] = firstTouch(frames_[triangle], sweep, fractions[i]);
        }
    }

private:
    /// Distance is convex along the sweep, so the line through the last two distances never passes the first touch.
    static float firstTouch(const TriangleFrame& triangle, const Sweep& sweep, float limit) {
        constexpr float kTouch = 1e-4f;
        const auto gapAt = [&](float t) {
            return std::sqrt(triangle.distanceSquared(sweep.probe.position + t * sweep.motion)) - sweep.probe.radius;
        };
        float at = 0;
        float gap = gapAt(0);
        for (float approach = glm::length(sweep.motion); gap > kTouch;) {
            const float advance = gap / approach;
            at += advance;
            if (approach <= 0 || at >= limit)
                return limit;
            const float next = gapAt(at);
            approach = (gap - next) / advance;
            gap = next;
        }
        return at;
    }

    std::vector<Box> boxes_;
    std::vector<TriangleFrame> frames_;
};

}  // namespace

std::unique_ptr<Contender> makeAllFaces() {
    return std::make_unique<AllFaces>();
}

}  // namespace hullwalk::bench
