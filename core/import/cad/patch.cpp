#include "core/import/cad/patch.h"
#include <utility>

namespace hullwalk::cad {
namespace {

/// m; a closed spline's two edges, or the points of its pole, may be this far apart.
constexpr double kSeamWidth = 1e-4;

/// The middles of about this many steps across the lines.
std::vector<double> stationsAcross(std::span<const double> lines, std::size_t wanted) {
    const std::size_t spans = lines.size() - 1;
    const std::size_t steps = std::clamp(2 * spans, wanted, 8 * wanted);
    std::vector<double> stations;
    for (std::size_t step = 0; step < steps; ++step) {
        const double along =
            (static_cast<double>(step) + 0.5) * static_cast<double>(spans) / static_cast<double>(steps);
        const auto span = static_cast<std::size_t>(along);
        stations.push_back(glm::mix(lines[span], lines[span + 1], along - std::floor(along)));
    }
    return stations;
}

/// The lines between the two values, repeated with the period, and those values.
std::vector<double> linesBetween(std::span<const double> lines, double period, double low, double high) {
    std::vector<double> between{low};
    const double slack = 1e-6 * (high - low);
    const double firstTurn = period > 0 ? std::floor((low - lines[0]) / period) : 0;
    for (int turn = 0; turn < (period > 0 ? 4 : 1); ++turn)
        for (const double line : lines)
            if (const double at = line + (firstTurn + turn) * period; at > between.back() + slack && at < high - slack)
                between.push_back(at);
    between.push_back(high);
    return between;
}

/// Returns whether any span was halved.
bool halve(std::vector<double>& lines, const std::vector<bool>& spans) {
    std::vector<double> finer{lines[0]};
    for (std::size_t span = 0; span < spans.size(); ++span) {
        if (spans[span])
            finer.push_back((lines[span] + lines[span + 1]) / 2);
        finer.push_back(lines[span + 1]);
    }
    return std::exchange(lines, finer).size() < finer.size();
}

}  // namespace

std::vector<double> evenLines(double from, double to, std::uint32_t steps) {
    std::vector<double> lines;
    for (std::uint32_t step = 0; step <= steps; ++step)
        lines.push_back(glm::mix(from, to, 1.0 * step / steps));
    return lines;
}

Chart::Chart(Patch patch) : patch_(std::move(patch)) {
    for (const std::vector<double>& lines : patch_.lines)
        if (lines.size() < 2 || !(lines.back() > lines.front()) || !std::isfinite(lines.back() - lines.front()))
            throw ShapeError("a surface has no area");
    for (int axis = 0; axis < 2; ++axis) {
        const auto meetsAt = [&](double share) {
            glm::dvec2 start = glm::mix(patch_.low(), patch_.high(), share);
            glm::dvec2 end = start;
            start[axis] = patch_.low()[axis];
            end[axis] = patch_.high()[axis];
            return glm::distance(patch_.exact(start), patch_.exact(end)) < kSeamWidth;
        };
        if (meetsAt(0.21) && meetsAt(0.5) && meetsAt(0.83))
            period_[axis] = patch_.high()[axis] - patch_.low()[axis];
    }
    const std::vector<double> alongV = stationsAcross(patch_.lines[1], 8);
    for (const double u : stationsAcross(patch_.lines[0], 8))
        for (const double v : alongV)
            seeds_.emplace_back(glm::dvec2(u, v), patch_.exact({u, v}));
}

Point Chart::at(glm::dvec2 uv) const {
    const glm::dvec2 low = patch_.low();
    for (int axis = 0; axis < 2; ++axis)
        if (period_[axis] > 0)
            uv[axis] -= period_[axis] * std::floor((uv[axis] - low[axis]) / period_[axis]);
    return patch_.exact(glm::clamp(uv, low, patch_.high()));
}

glm::dmat2x3 Chart::derivativesAt(glm::dvec2 uv) const {
    glm::dmat2x3 derivatives;
    for (int axis = 0; axis < 2; ++axis) {
        const double step = 1e-6 * (patch_.high()[axis] - patch_.low()[axis]);
        glm::dvec2 other = uv;
        other[axis] += period_[axis] > 0 || uv[axis] + step <= patch_.high()[axis] ? step : -step;
        derivatives[axis] = (at(other) - at(uv)) / (other[axis] - uv[axis]);
    }
    return derivatives;
}

Point Chart::normalAt(glm::dvec2 uv) const {
    const glm::dmat2x3 derivatives = derivativesAt(uv);
    return directionOf(glm::cross(derivatives[0], derivatives[1]));
}

glm::dvec2 Chart::descend(Point point, glm::dvec2 uv) const {
    const glm::bvec2 wraps = glm::greaterThan(period_, glm::dvec2(0));
    double gap = glm::distance(at(uv), point);
    for (int round = 0; round < 30 && gap > 1e-8; ++round) {
        const glm::dmat2x3 derivatives = derivativesAt(uv);
        glm::dmat2 metric = glm::transpose(derivatives) * derivatives;
        metric += glm::dmat2(1e-13 * (metric[0][0] + metric[1][1]) + 1e-30);
        glm::dvec2 step = glm::inverse(metric) * ((point - at(uv)) * derivatives);
        const double before = gap;
        for (int halving = 0; halving < 8 && gap == before; ++halving, step /= 2.0) {
            const glm::dvec2 next = glm::mix(glm::clamp(uv + step, patch_.low(), patch_.high()), uv + step, wraps);
            if (const double nearer = glm::distance(at(next), point); nearer < gap) {
                gap = nearer;
                uv = next;
            }
        }
        if (before - gap < 1e-10)
            break;
    }
    return uv;
}

glm::dvec2 Chart::parametersOf(Point point, const glm::dvec2* guess) const {
    constexpr std::size_t kMostStarts = 6;
    const auto gapAt = [&](glm::dvec2 uv) { return glm::distance(at(uv), point); };
    glm::dvec2 best = guess != nullptr ? descend(point, *guess) : seeds_[0].first;
    if (guess != nullptr && gapAt(best) < kChordError / 2)
        return best;
    std::array<std::pair<glm::dvec2, Point>, kMostStarts> starts{};
    const auto isNearer = [&](const auto& a, const auto& b) {
        return lengthSquared(a.second - point) < lengthSquared(b.second - point);
    };
    std::partial_sort_copy(seeds_.begin(), seeds_.end(), starts.begin(), starts.end(), isNearer);
    for (const auto& start : starts) {
        if (const glm::dvec2 found = descend(point, start.first); gapAt(found) < gapAt(best))
            best = found;
        if (gapAt(best) < kSeamWidth)
            break;
    }
    return best;
}

bool Chart::isPole(double v) const {
    const auto atShare = [&](double share) { return at({glm::mix(patch_.low().x, patch_.high().x, share), v}); };
    return glm::distance(atShare(0.1), atShare(0.6)) < kSeamWidth &&
           glm::distance(atShare(0.3), atShare(0.9)) < kSeamWidth;
}

glm::bvec2 Chart::isTooCoarse(glm::dvec2 low, glm::dvec2 high, const Chords& chords) const {
    const auto point = [&](double u, double v) { return at(glm::mix(low, high, glm::dvec2(u, v))); };
    const auto sagOf = [](Point from, Point middle, Point to) {
        const Point way = unitOr(to - from, Point(0));
        return glm::length(middle - from - way * glm::dot(middle - from, way));
    };
    const std::array corners{point(0, 0), point(1, 0), point(1, 1), point(0, 1)};
    const std::array middles{point(0.5, 0), point(1, 0.5), point(0.5, 1), point(0, 0.5)};
    const glm::dvec2 sag(
        std::max({sagOf(corners[0], middles[0], corners[1]), sagOf(corners[3], middles[2], corners[2]),
                  sagOf(middles[3], point(0.5, 0.5), middles[1]), sagOf(middles[3], point(0.25, 0.5), middles[1])}),
        std::max({sagOf(corners[0], middles[3], corners[3]), sagOf(corners[1], middles[1], corners[2]),
                  sagOf(middles[0], point(0.5, 0.5), middles[2]), sagOf(middles[0], point(0.5, 0.25), middles[2])}));
    const Point normal = unitOr(glm::cross(corners[2] - corners[0], corners[3] - corners[1]), Point(0));
    const double twist = std::abs(glm::dot(corners[1] - corners[0], normal)) / 2;
    if (!(sag.x + sag.y + twist > chords.error))
        return glm::bvec2(false);
    return glm::greaterThan(sag + twist / 2, glm::dvec2(0.4 * chords.error));
}

std::array<std::vector<double>, 2> Chart::gridOver(glm::dvec2 low, glm::dvec2 high, const Chords& chords) const {
    constexpr std::size_t kMostCells = 2'000'000;
    std::vector<double> us = linesBetween(patch_.lines[0], period_.x, low.x, high.x);
    std::vector<double> vs = linesBetween(patch_.lines[1], period_.y, low.y, high.y);
    for (bool changed = true; changed;) {
        if (us.size() * vs.size() > kMostCells)
            throw ShapeError("a curved face needs over two million cells");
        std::vector<bool> coarseU(us.size() - 1);
        std::vector<bool> coarseV(vs.size() - 1);
        for (std::size_t u = 0; u < coarseU.size(); ++u) {
            for (std::size_t v = 0; v < coarseV.size(); ++v) {
                const glm::dvec2 from(us[u], vs[v]);
                const glm::dvec2 to(us[u + 1], vs[v + 1]);
                const glm::bvec2 coarse =
                    isTooCoarse(from, to, chords) && glm::greaterThan(to - from, 1e-6 * (high - low));
                coarseU[u] = coarseU[u] || coarse.x;
                coarseV[v] = coarseV[v] || coarse.y;
            }
        }
        changed = halve(us, coarseU);
        changed = halve(vs, coarseV) || changed;
    }
    return {us, vs};
}

}  // namespace hullwalk::cad
