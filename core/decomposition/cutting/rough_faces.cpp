// Plane detection by consensus, as in RANSAC: the tangent plane that most points agree with is fitted to those, which
// are then taken away.
#include "core/decomposition/cutting/rough_faces.h"

#include <numeric>

namespace hullwalk {
namespace {

constexpr std::size_t kMostRoughFaces = 12;
constexpr std::ptrdiff_t kFewestMembers = 6;
constexpr std::size_t kMostTangents = 100;  // that are tried for one face
constexpr float kThickness = 0.6f;          // spacings; how far from its plane a member may be
constexpr float kLeastCosine = 0.8f;        // between its normal and the plane's

}  // namespace

std::vector<RoughFace> roughFacesOf(std::span<const OrientedPoint> points, float spacing) {
    const auto isOn = [&](const Plane& plane) {
        return [&points, plane, near = kThickness * spacing](std::uint32_t index) {
            return std::abs(plane.distance(points[index].point)) < near &&
                   glm::dot(plane.normal, points[index].normal) > kLeastCosine;
        };
    };
    std::vector<std::uint32_t> left(points.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<RoughFace> faces;
    while (faces.size() < kMostRoughFaces) {
        std::pair<std::ptrdiff_t, Plane> best(0, {});
        for (std::size_t tried = 0; tried < left.size(); tried += 1 + left.size() / kMostTangents) {
            const auto [point, normal] = points[left[tried]];
            const Plane tangent{normal, -glm::dot(normal, point)};
            if (const std::ptrdiff_t members = std::ranges::count_if(left, isOn(tangent)); members > best.first)
                best = {members, tangent};
        }
        if (best.first < kFewestMembers)
            break;
        RoughFace& face = faces.emplace_back(RoughFace{best.second});
        for (int fit = 0; fit < 2; ++fit) {
            face.members.clear();
            std::ranges::copy_if(left, std::back_inserter(face.members), isOn(face.plane));
            OrientedPoint sum{};
            for (const std::uint32_t member : face.members)
                sum = {sum.point + points[member].point, sum.normal + points[member].normal};
            if (const glm::vec3 normal = unitOr(sum.normal, {}); !face.members.empty())
                face.plane = {normal, -glm::dot(normal, sum.point) / static_cast<float>(face.members.size())};
        }
        std::erase_if(left, [&](std::uint32_t index) { return std::ranges::binary_search(face.members, index); });
        face.plane.d -= kThickness * spacing;
    }
    return faces;
}

}  // namespace hullwalk
