// Concavity by mutual visibility of surface points, which are spread by farthest point sampling.
#include "core/decomposition/cutting/chord_judge.h"

#include <bit>
#include <cmath>
#include <cstring>

#include "core/decomposition/cutting/rough_faces.h"

namespace hullwalk {
namespace {

constexpr int kChordSamples = 5;
constexpr float kDiscShare = 0.6f;           // of the points' spacing; the radius of the disc that each stands for
constexpr std::size_t kFirstInBlock = 13;    // the rest of a block is for the points that are learnt
constexpr std::uint16_t kFewestOnAFace = 3;  // points

// Gaps are kept in a byte, on a logarithmic scale.
constexpr float kLeastGap = 0.4f;  // grid spacings; less may be the grid's own error
constexpr float kGradesPerDoubling = 36;

using Grades = std::uint8_t __attribute__((vector_size(ChordJudge::kBlock)));
using FourMasks = std::int32_t __attribute__((vector_size(16)));

Grades larger(Grades first, Grades second) {
    return first > second ? first : second;
}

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
    std::vector<Sample> chosen;
    std::vector<float> squared(all.size(), kInfinity);
    for (std::size_t next = 0; chosen.size() < most && squared[next] > 0;) {
        chosen.push_back(all[next]);
        float farthest = 0;
        for (std::size_t other = 0; other < all.size(); ++other) {
            squared[other] = std::min(squared[other], lengthSquared(all[other].point - chosen.back().point));
            if (squared[other] > farthest) {
                farthest = squared[other];
                next = other;
            }
        }
    }
    return {std::move(chosen), std::sqrt(std::ranges::max(squared))};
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
    return static_cast<std::uint8_t>(std::min(kGradesPerDoubling * std::log2(gap / least) + 0.5f, 255.0f));
}

using PointList = std::array<std::uint16_t, ChordJudge::kMostPoints>;

std::span<const std::uint16_t> listPoints(const ChordJudge::Part& part, PointList& list) {
    std::size_t size = 0;
    for (const auto [block, mask] : part.blocks())
        for (unsigned left = mask; left != 0; left &= left - 1)
            list[size++] = static_cast<std::uint16_t>(ChordJudge::kBlock * block +
                                                      static_cast<std::size_t>(std::countr_zero(left)));
    return std::span(list).first(size);
}

}  // namespace

ChordJudge::ChordJudge(const Chunk& chunk, const ChunkCutter& cutter, const DistanceGrid& grid, std::size_t points,
                       Dice& dice)
    : cutter_(cutter), grid_(grid) {
    for (std::size_t grade = 1; grade < ofGrade_.size(); ++grade) {
        const float spacings = kLeastGap * std::exp2(static_cast<float>(grade) / kGradesPerDoubling);
        ofGrade_[grade] = {std::pow(spacings, 8.0), spacings * grid.spacing()};
    }
    points = std::min(points, kMostPoints / kBlock * kFirstInBlock);
    std::vector<Sample> spots;
    std::tie(spots, spacing_) = farthestFirst(scatter(chunk.triangles, 4 * points, dice), points);
    sortIntoBlocks(spots);
    for (; whole_.size * kFirstInBlock < spots.size(); ++whole_.size)
        whole_.all[whole_.size] = {static_cast<std::uint16_t>(whole_.size), 0};
    points_.resize(kBlock * whole_.size);
    places_.resize(points_.size());
    faceOf_.resize(points_.size());
    discs_.resize(points_.size() / 4);
    grades_.resize(points_.size() * points_.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        add(spot / kFirstInBlock, spots[spot].point, chunk.triangles[spots[spot].triangle], kDiscShare * spacing_);
    addRoughFaces();
}

/// For the points that lie on no exact one.
void ChordJudge::addRoughFaces() {
    PointList list;
    const std::span<const std::uint16_t> all = listPoints(whole_, list);
    std::vector<std::uint16_t> pointsOn(faces_.size());
    for (const std::uint16_t point : all)
        ++pointsOn[faceOf_[point]];
    std::vector<std::uint16_t> loose;
    std::vector<OrientedPoint> surface;
    for (const std::uint16_t point : all) {
        if (pointsOn[faceOf_[point]] < kFewestOnAFace) {
            loose.push_back(point);
            surface.push_back({points_[point], faces_[faceOf_[point]].normal});
        }
    }
    for (const RoughFace& face : roughFacesOf(surface, spacing_)) {
        for (const std::uint32_t member : face.members)
            faceOf_[loose[member]] = static_cast<std::uint16_t>(faces_.size());
        faces_.push_back(face.plane);
    }
}

void ChordJudge::learn(glm::vec3 point) {
    std::pair<float, std::size_t> nearest(kInfinity, 0);
    PointList list;
    for (const std::uint16_t other : listPoints(whole_, list))
        if (std::popcount(whole_.all[other / kBlock].mask) < int{kBlock})
            nearest = std::min(nearest, {lengthSquared(points_[other] - point), other / kBlock});
    const MeshDistance& mesh = cutter_.mesh();
    if (std::isfinite(nearest.first))
        add(nearest.second, point, mesh.triangles()[mesh.nearest(point).triangle], 0.5f * kDiscShare * spacing_);
}

void ChordJudge::add(std::size_t block, glm::vec3 point, const Triangle& triangle, float radius) {
    const std::size_t index = kBlock * block + static_cast<std::size_t>(std::popcount(whole_.all[block].mask));
    const float depth = std::max(0.01f * grid_.spacing(), 4 * cutter_.onPlane());
    const auto [a, b, c] = triangle;
    const glm::vec3 wound = unitOr(glm::cross(glm::dvec3(b - a), glm::dvec3(c - a)), glm::dvec3(kUp));
    const glm::vec3 normal = cutter_.mesh().isInside(point + depth * wound) ? -wound : wound;
    const auto same = std::ranges::find_if(faces_, [&](const Plane& face) {
        return glm::dot(face.normal, normal) > 0.99999f && std::abs(face.distance(point)) < depth;
    });
    faceOf_[index] = static_cast<std::uint16_t>(same - faces_.begin());
    if (same == faces_.end())
        faces_.push_back({normal, -glm::dot(normal, a)});
    // A large triangle may end at a sharp edge, along which a cut leaves no gap.
    if (areaOf(triangle) > spacing_ * spacing_)
        radius = std::clamp(-largest(TriangleFrame(triangle).beyond(point)), 0.0f, radius);
    points_[index] = point - depth * normal;
    places_[index] = grid_.toGrid(points_[index]);
    Discs& discs = discs_[index / 4];
    for (std::size_t axis = 0; axis < 3; ++axis) {
        discs.centre[axis][index % 4] = points_[index][static_cast<int>(axis)];
        discs.axis[axis][index % 4] = radius * normal[static_cast<int>(axis)];
    }
    discs.radiusSquared[index % 4] = radius * radius;

    PointList list;
    for (const std::uint16_t other : listPoints(whole_, list))
        grades_[index * points_.size() + other] = grades_[other * points_.size() + index] =
            gradeOf(places_[index], places_[other], grid_);
    whole_.all[block].mask |= static_cast<std::uint16_t>(1U << index % kBlock);
}

std::uint64_t ChordJudge::digestOf(const Part& part) {
    std::uint64_t digest = 0;
    for (const Members members : part.blocks())
        digest = digestWith(digest, std::bit_cast<std::uint32_t>(members));
    return digest;
}

/// A point whose disc the plane cuts goes to both sides.
std::array<ChordJudge::Part, 2> ChordJudge::split(const Part& part, const Plane& plane) const {
    const auto along = [normal = plane.normal](const std::array<Four, 3>& vectors) {
        return normal.x * vectors[0] + normal.y * vectors[1] + normal.z * vectors[2];
    };
    std::array<Part, 2> sides;
    for (const auto [block, mask] : part.blocks()) {
        FourMasks found{};  // the low half has those that are only before it, and the high half those only behind
        FourMasks bits{1, 2, 4, 8};
        for (const Discs& discs : std::span(discs_).subspan(block * kBlock / 4, kBlock / 4)) {
            const Four height = along(discs.centre) + plane.d;
            const Four facing = along(discs.axis);
            found |= (height * height + facing * facing >= discs.radiusSquared) & (height > 0 ? bits : bits << kBlock);
            bits <<= 4;
        }
        auto absent = static_cast<std::uint32_t>(found[0] | found[1] | found[2] | found[3]);
        for (Part& side : sides) {
            const auto own = static_cast<std::uint16_t>(mask & ~absent);
            side.all[side.size] = {block, own};
            side.size += own != 0 ? 1 : 0;
            absent >>= kBlock;
        }
    }
    return sides;
}

/// Each point counts with the widest of its chords.
Looseness ChordJudge::looseness(const Part& part) const {
    constexpr std::size_t kAtOnce = 4;
    PointList list;
    const std::span<const std::uint16_t> points = listPoints(part, list);
    std::array<std::uint8_t, kMostPoints> widest;
    for (std::size_t first = 0; first < part.size; first += kAtOnce) {
        std::array<std::size_t, kAtOnce> columns{};
        for (std::size_t next = 0; next < kAtOnce; ++next)
            columns[next] = kBlock * part.all[std::min(first + next, part.size - 1)].block;
        std::array<Grades, kAtOnce> most{};
        for (const std::uint16_t point : points) {
            for (std::size_t next = 0; next < kAtOnce; ++next) {
                Grades grades;
                std::memcpy(&grades, &grades_[point * points_.size() + columns[next]], kBlock);
                most[next] = larger(most[next], grades);
            }
        }
        for (std::size_t next = 0; next < kAtOnce; ++next)
            std::memcpy(&widest[columns[next]], &most[next], kBlock);
    }
    double cost = 0;
    std::uint8_t highest = 0;
    for (const std::uint16_t point : points) {
        cost += ofGrade_[widest[point]].cost;
        highest = std::max(highest, widest[point]);
    }
    return {cost, ofGrade_[highest].gap};
}

Sketch ChordJudge::sketch(const Part& part) const {
    PointList list;
    const std::span<const std::uint16_t> points = listPoints(part, list);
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
