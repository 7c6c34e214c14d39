// Concavity by mutual visibility of surface points, which are spread by farthest point sampling.
#include "core/decomposition/cutting/chord_judge.h"

#include <cmath>

#include "core/decomposition/cutting/rough_faces.h"

namespace hullwalk {
namespace {

constexpr int kChordSamples = 3;
constexpr float kDiscShare = 0.57f;  // of the points' spacing; the radius of the disc that each stands for
constexpr float kLearntDiscShare = 0.15f;
constexpr std::size_t kFirstInBlock = 27;    // the rest of a block is for the points that are learnt
constexpr std::uint16_t kFewestOnAFace = 3;  // points

// Gaps are kept in a byte, on a logarithmic scale.
constexpr float kLeastGap = 0.25f;  // grid spacings; less may be the grid's own error

constexpr std::size_t kBlock = PointSet::kBlock;

struct Sample {
    glm::vec3 point;
    std::uint32_t triangle;
};

/// At random over the area, and near the corners of some triangles, since a hull's gaps begin at those.
std::vector<Sample> scatter(std::span<const Triangle> triangles, std::size_t spots, Dice& dice) {
    std::vector<double> areaUpTo;
    double area = 0;
    for (const Triangle& triangle : triangles)
        areaUpTo.push_back(area += areaOf(triangle));
    std::vector<Sample> all;
    for (std::size_t spot = 0; spot < spots; ++spot) {
        const auto found =
            std::ranges::lower_bound(areaUpTo, area * (static_cast<double>(spot) + 0.5) / static_cast<double>(spots));
        const auto triangle = static_cast<std::uint32_t>(found - areaUpTo.begin());
        const auto [a, b, c] = triangles[triangle];
        const float across = dice.share();
        all.push_back({glm::mix(a, glm::mix(b, c, across), std::sqrt(dice.share())), triangle});
    }
    for (std::size_t corner = 0; corner < 3 * triangles.size(); corner += 1 + 3 * triangles.size() / spots) {
        const auto [a, b, c] = triangles[corner / 3];
        all.push_back({glm::mix(triangles[corner / 3][corner % 3], (a + b + c) / 3.0f, 0.02f),
                       static_cast<std::uint32_t>(corner / 3)});
    }
    return all;
}

/// With how far any of the others is from its nearest chosen one.
std::pair<std::vector<Sample>, float> farthestFirst(std::span<const Sample> all, std::size_t most) {
    // With an array for each axis, and distances compared by their bits, the inner loop becomes vector code.
    std::array<std::vector<float>, 3> rows;
    for (const Sample& sample : all)
        for (std::size_t axis = 0; axis < 3; ++axis)
            rows[axis].push_back(sample.point[static_cast<int>(axis)]);
    std::vector<Sample> chosen;
    std::vector<float> squared(all.size(), kInfinity);
    float farthest = kInfinity;
    while (chosen.size() < most && farthest > 0) {
        const auto next = static_cast<std::size_t>(std::ranges::find(squared, farthest) - squared.begin());
        const glm::vec3 last = chosen.emplace_back(all[next]).point;
        std::int32_t bits = 0;
        for (std::size_t other = 0; other < all.size(); ++other) {
            const float apart = lengthSquared(glm::vec3(rows[0][other], rows[1][other], rows[2][other]) - last);
            squared[other] = apart < squared[other] ? apart : squared[other];
            bits = std::max(bits, std::bit_cast<std::int32_t>(squared[other]));
        }
        farthest = std::bit_cast<float>(bits);
    }
    return {std::move(chosen), std::sqrt(farthest)};
}

/// As the leaves of a k-d tree.
void sortIntoBlocks(std::span<Sample> samples) {
    if (samples.size() <= kFirstInBlock)
        return;
    Box box;
    for (const Sample& sample : samples)
        box.grow(sample.point);
    std::ranges::stable_sort(samples, {},
                             [axis = largestAxis(box.size())](const Sample& sample) { return sample.point[axis]; });
    const std::size_t half = (samples.size() / kFirstInBlock + 1) / 2 * kFirstInBlock;
    sortIntoBlocks(samples.first(half));
    sortIntoBlocks(samples.subspan(half));
}

/// Of the chord between two places in the grid.
std::uint8_t gradeOf(glm::vec3 from, glm::vec3 to, const DistanceGrid& grid) {
    const float least = kLeastGap * grid.spacing();
    float gap = least;
    for (int sample = 1; sample <= kChordSamples; ++sample)
        gap = std::max(gap, grid.at(glm::mix(from, to, static_cast<float>(sample) / (kChordSamples + 1))));
    if (gap == least)
        return 0;
    return static_cast<std::uint8_t>(std::min(ChordCosts::kGradesPerDoubling * std::log2(gap / least) + 0.5f, 255.0f));
}

}  // namespace

ChordJudge::ChordJudge(const Chunk& chunk, const ChunkCutter& cutter, const DistanceGrid& grid, std::size_t points,
                       Dice& dice)
    : cutter_(cutter), grid_(grid) {
    for (std::size_t grade = 1; grade < gapOfGrade_.size(); ++grade)
        gapOfGrade_[grade] =
            kLeastGap * std::exp2(static_cast<float>(grade) / ChordCosts::kGradesPerDoubling) * grid.spacing();
    points = std::min(points, PointSet::kMostBlocks * kFirstInBlock);
    std::vector<Sample> spots;
    std::tie(spots, spacing_) = farthestFirst(scatter(chunk.triangles, 3 * points, dice), points);
    sortIntoBlocks(spots);
    discs_.resize((spots.size() + kFirstInBlock - 1) / kFirstInBlock);
    points_.resize(kBlock * discs_.size());
    places_.resize(points_.size());
    faceOf_.resize(points_.size());
    chords_.resize(discs_.size() * points_.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        add(spot / kFirstInBlock, spots[spot].point, chunk.triangles[spots[spot].triangle], kDiscShare * spacing_);
    addRoughFaces();
}

/// For the points that lie on no exact one.
void ChordJudge::addRoughFaces() {
    PointSet::List list;
    const std::span<const std::uint16_t> all = whole_.listed(list);
    std::vector<std::uint16_t> loose;
    std::vector<OrientedPoint> surface;
    for (const std::uint16_t point : all) {
        if (pointsOn_[faceOf_[point]] < kFewestOnAFace) {
            loose.push_back(point);
            surface.push_back({points_[point], faces_[faceOf_[point]].normal});
        }
    }
    for (const RoughFace& face : roughFacesOf(surface, spacing_)) {
        for (const std::uint32_t member : face.members)
            faceOf_[loose[member]] = static_cast<std::uint16_t>(faces_.size());
        faces_.push_back(face.plane);
        pointsOn_.push_back(static_cast<std::uint16_t>(face.members.size()));
    }
}

void ChordJudge::learn(glm::vec3 point) {
    std::pair<float, std::size_t> nearest(kInfinity, 0);
    PointSet::List list;
    for (const std::uint16_t other : whole_.listed(list))
        if (std::popcount(whole_.masks[other / kBlock]) < int{kBlock})
            nearest = std::min(nearest, {lengthSquared(points_[other] - point), other / kBlock});
    const MeshDistance& mesh = cutter_.mesh();
    if (std::isfinite(nearest.first))
        add(nearest.second, point, mesh.triangles()[mesh.nearest(point).triangle], kLearntDiscShare * spacing_);
}

void ChordJudge::add(std::size_t block, glm::vec3 point, const Triangle& triangle, float radius) {
    const std::size_t index = kBlock * block + static_cast<std::size_t>(std::popcount(whole_.masks[block]));
    const float depth = 0.6f * cutter_.onPlane();
    const auto [a, b, c] = triangle;
    const glm::vec3 wound = unitOr(glm::cross(glm::dvec3(b - a), glm::dvec3(c - a)), glm::dvec3(kUp));
    const glm::vec3 normal = cutter_.mesh().isInside(point + depth * wound) ? -wound : wound;
    const auto same = std::ranges::find_if(faces_, [&](const Plane& face) {
        return glm::dot(face.normal, normal) > 0.99999f && std::abs(face.distance(point)) < depth;
    });
    faceOf_[index] = static_cast<std::uint16_t>(same - faces_.begin());
    if (same == faces_.end())
        faces_.push_back({normal, -glm::dot(normal, a)});
    pointsOn_.resize(faces_.size());
    ++pointsOn_[faceOf_[index]];
    // A large triangle may end at a sharp edge, along which a cut leaves no gap.
    if (areaOf(triangle) > spacing_ * spacing_)
        radius = std::clamp(-largest(TriangleFrame(triangle).beyond(point)), 0.0f, radius);
    points_[index] = point - depth * normal;
    places_[index] = grid_.toGrid(points_[index]);
    DiscBlock& discs = discs_[block];
    for (std::size_t axis = 0; axis < 3; ++axis) {
        discs.centre[axis][index % kBlock] = points_[index][static_cast<int>(axis)];
        discs.axis[axis][index % kBlock] = radius * normal[static_cast<int>(axis)];
    }
    discs.radiusSquared[index % kBlock] = radius * radius;

    PointSet::List list;
    for (const std::uint16_t other : whole_.listed(list))
        chord(index, other) = chord(other, index) = gradeOf(places_[index], places_[other], grid_);
    whole_.blocks |= std::uint64_t{1} << block;
    whole_.masks[block] |= 1U << index % kBlock;
}

std::uint8_t& ChordJudge::chord(std::size_t from, std::size_t to) {
    return chords_[to / kBlock * points_.size() + from].grades[to % kBlock];
}

std::optional<Plane> ChordJudge::faceAt(std::size_t point) const {
    return pointsOn_[faceOf_[point]] >= kFewestOnAFace ? std::optional(faces_[faceOf_[point]]) : std::nullopt;
}

std::uint64_t ChordJudge::digestOf(const Part& part) {
    std::uint64_t digest = part.blocks;
    part.forEachBlock([&](std::size_t block) { digest = digestWith(digest, part.masks[block]); });
    return digest;
}

void ChordJudge::split(const Part& part, PlaneSides& sides, Part& behind, Part& before) const {
    if (const std::uint64_t unknown = part.blocks & ~sides.known; unknown != 0)
        loops_.findSides(discs_, unknown, sides);
    std::array<std::uint64_t, 2> blocks{};
    part.forEachBlock([&](std::size_t block) {
        const auto [first, second] = sides.reached[block];
        const std::uint32_t members = part.masks[block];
        behind.masks[block] = members & first;
        before.masks[block] = members & second;
        blocks[0] |= static_cast<std::uint64_t>((members & first) != 0) << block;
        blocks[1] |= static_cast<std::uint64_t>((members & second) != 0) << block;
    });
    behind.blocks = blocks[0];
    before.blocks = blocks[1];
}

std::array<PointSet, 2> ChordJudge::split(const Part& part, const Plane& plane) const {
    PlaneSides sides;
    sides.moveTo(plane);
    std::array<Part, 2> parts;
    split(part, sides, parts[0], parts[1]);
    return parts;
}

Looseness ChordJudge::looseness(const Part& part) const {
    Looseness sum;
    forEachWidest(part, [&](std::size_t, std::uint8_t grade) {
        sum = sum + Looseness{costs_.of(grade), gapOfGrade_[grade]};
    });
    return sum;
}

float ChordJudge::costOf(const Part& part, const ChordCosts& costs) const {
    Grades widest;
    loops_.findWidest(chords_.data(), points_.size(), part, widest);
    return loops_.sumCosts(part, widest, costs);
}

Sketch ChordJudge::sketch(const Part& part) const {
    PointSet::List list;
    const std::span<const std::uint16_t> points = part.listed(list);
    Sketch sketch;
    for (std::size_t index = 0; index < points.size(); index += 1 + points.size() / Sketch::kMostPoints)
        sketch.points.push_back(points_[points[index]]);
    std::vector<std::uint16_t> pointsOn(faces_.size());
    std::vector<std::uint16_t> seen;
    for (const std::uint16_t point : points)
        if (++pointsOn[faceOf_[point]] == kFewestOnAFace)
            seen.push_back(faceOf_[point]);
    std::ranges::stable_sort(seen, std::greater(), [&](std::uint16_t face) { return pointsOn[face]; });
    seen.resize(std::min(seen.size(), 2 * Sketch::kMostFaces));
    // A face is worth a cut by its size, and by how much lies before it, up to a third of the part.
    std::vector<std::pair<std::size_t, std::uint16_t>> ranked;
    const std::size_t stride = 1 + points.size() / 128;
    for (const std::uint16_t face : seen) {
        std::size_t before = 0;
        for (std::size_t index = 0; index < points.size(); index += stride)
            before += faces_[face].distance(points_[points[index]]) > 0 ? stride : 0;
        if (before > 0)
            ranked.emplace_back(std::min(before, points.size() / 3) * pointsOn[face], face);
    }
    std::ranges::sort(ranked, std::greater());
    for (const auto& [worth, face] : std::span(ranked).first(std::min(ranked.size(), Sketch::kMostFaces)))
        sketch.faces.push_back(faces_[face]);
    return sketch;
}

}  // namespace hullwalk
