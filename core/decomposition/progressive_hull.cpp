// Progressive hulls (Sander et al., 2000). The cheapest edge is collapsed again and again, to a point that lies above
// all the faces around it, so that each polytope encloses the one before.
#include "core/decomposition/progressive_hull.h"

#include <queue>

#include "core/decomposition/common/half_spaces.h"
#include "core/decomposition/stand_off.h"
#include "core/geometry/bounding.h"

namespace hullwalk {
namespace {

constexpr double kPull = 10;                  // edge lengths; how far inside the hull a new vertex aims
constexpr float kGuessShare = 0.7f;           // of a new vertex's distance from its edge; it mostly stands off by more
constexpr std::size_t kMostFacesAround = 48;  // an edge; those at a cone's tip wait until its rim has few vertices

struct Collapse {
    float cost;
    std::uint32_t from;
    std::uint32_t to;
    std::optional<glm::vec3> judged;  // the point that the cost is for; without one, the cost is a low guess

    bool operator<(const Collapse& other) const {
        return std::tie(cost, from, to) > std::tie(other.cost, other.from, other.to);
    }
};

class Collapser {
public:
    Collapser(const Polytope& source, const Polytope& start, const FaceCost& costOf)
        : standOff_(source), centroid_(source.centroid), costOf_(costOf) {
        std::vector<glm::vec3> vertices = start.vertices;
        for (glm::vec3& vertex : vertices)
            vertex += start.centroid - centroid_;
        const Box box = boundsOf(vertices);
        bounds_ = box.padded(box.diagonal());
        margin_ = 3e-7 * box.diagonal();
        if (!hull_.startAround(bounds_, vertices))
            return;
        faceAt_.assign(hull_.points().size(), 0);
        for (std::uint32_t face = 0; face < hull_.faces().size(); ++face)
            note(face);
        for (const IncrementalHull::Face& face : hull_.faces())
            for (std::size_t from = 2, to = 0; to < 3 && face.alive; from = to++)
                if (face.corners[from] < face.corners[to])
                    offer(face.corners[from], face.corners[to]);
    }

    [[nodiscard]] std::optional<Polytope> run(std::size_t mostVertices) {
        while (!queue_.empty() && hull_.faceCount() > 2 * mostVertices - 4) {
            const Collapse queued = queue_.top();
            queue_.pop();
            // The faces around it may have moved out since.
            const std::optional<glm::vec3> point = pointFor(queued.from, queued.to);
            if (!point)
                continue;
            if (const float cost = point != queued.judged ? costAt(*point) : queued.cost; cost > queued.cost)
                queue_.push({cost, queued.from, queued.to, point});
            else if (hull_.look(*point) && hull_.horizon().size() < hull_.seenFaces().size())
                extend();
        }
        if (!hull_.solid() || hull_.faceCount() > 2 * mostVertices - 4)
            return std::nullopt;
        std::vector<glm::vec3> vertices;
        for (std::uint32_t vertex = 0; vertex < faceAt_.size(); ++vertex)
            if (isVertex(vertex))
                vertices.push_back(centroid_ + hull_.points()[vertex]);
        return convexHull(vertices);
    }

private:
    struct Side {
        HalfSpace above;
        glm::dvec3 areaVector;
    };

    void note(std::uint32_t face) {
        const IncrementalHull::Face& own = hull_.faces()[face];
        if (!own.alive)
            return;
        for (const std::uint32_t corner : own.corners)
            faceAt_[corner] = face;
        const glm::dvec3 areaVector(own.normal);
        const glm::dvec3 normal = glm::normalize(areaVector);
        sides_.resize(hull_.faces().size());
        sides_[face] = {{normal, glm::dot(normal, glm::dvec3(hull_.points()[own.corners[0]])) + margin_}, areaVector};
    }

    [[nodiscard]] bool isVertex(std::uint32_t point) const {
        const IncrementalHull::Face& face = hull_.faces()[faceAt_[point]];
        return face.alive && std::ranges::find(face.corners, point) != face.corners.end();
    }

    void extend() {
        hull_.extend();
        faceAt_.push_back(0);
        std::ranges::for_each(hull_.newFaces(), [this](std::uint32_t face) { note(face); });
        for (const IncrementalHull::HorizonEdge& edge : hull_.horizon())
            offer(edge.from, count(faceAt_) - 1);
    }

    void offer(std::uint32_t from, std::uint32_t to) {
        if (const std::optional<glm::vec3> point = pointFor(from, to)) {
            const glm::vec3 along = hull_.points()[to] - hull_.points()[from];
            const glm::vec3 offset = *point - hull_.points()[from];
            queue_.push({kGuessShare * glm::length(offset - nearestOnSegment(offset, along) * along), from, to});
        }
    }

    /// Where the edge collapses to. It also leaves the faces that this would make, without their first corners.
    [[nodiscard]] std::optional<glm::vec3> pointFor(std::uint32_t from, std::uint32_t to) {
        if (!isVertex(from) || !isVertex(to))
            return std::nullopt;
        above_.clear();
        glm::dvec3 outwards(0);
        faces_.clear();
        for (const std::uint32_t vertex : {from, to}) {
            std::uint32_t next = faceAt_[vertex];
            do {
                const IncrementalHull::Face& face = hull_.faces()[next];
                if (above_.size() == kMostFacesAround)
                    return std::nullopt;
                above_.push_back(sides_[next].above);
                outwards += sides_[next].areaVector;
                const auto own =
                    static_cast<std::size_t>(std::ranges::find(face.corners, vertex) - face.corners.begin());
                const std::array base{face.corners[(own + 1) % 3], face.corners[(own + 2) % 3]};
                if (costOf_ && std::ranges::find(base, from + to - vertex) == base.end())
                    faces_.push_back({{{}, centroid_ + hull_.points()[base[0]], centroid_ + hull_.points()[base[1]]}});
                next = face.neighbours[own];
            } while (next != faceAt_[vertex]);
        }
        // Aiming inside the hull keeps the point down on the large faces, where it adds the least volume.
        const glm::dvec3 first = hull_.points()[from];
        const glm::dvec3 second = hull_.points()[to];
        const glm::dvec3 point =
            nearestInAll(above_, 0.5 * (first + second) - kPull * glm::distance(first, second) * unitOr(outwards, {}),
                         0.1 * margin_);
        const auto holdsIt = [&](const HalfSpace& space) { return space.shortfall(point) < 0.5 * margin_; };
        if (!std::ranges::all_of(above_, holdsIt) || !bounds_.contains({point, point}))
            return std::nullopt;
        return point;
    }

    /// For the point that was last found.
    [[nodiscard]] float costAt(glm::vec3 point) {
        const float standOff = standOff_.of(point).gap;
        for (Triangle& face : faces_)
            face[0] = centroid_ + point;
        return costOf_ ? std::max(standOff, costOf_(faces_, standOff)) : standOff;
    }

    StandOff standOff_;
    glm::vec3 centroid_;
    const FaceCost& costOf_;
    Box bounds_;
    double margin_ = 0;  // m; more than the rounding of a point, so that it sees the faces that it must replace
    IncrementalHull hull_;
    std::vector<std::uint32_t> faceAt_;  // for each point, a face that had it for a corner
    std::vector<Side> sides_;            // for each face
    std::priority_queue<Collapse> queue_;
    std::vector<HalfSpace> above_;
    std::vector<Triangle> faces_;
};

}  // namespace

std::optional<Polytope> progressiveHull(const Polytope& hull, const Polytope& start, std::size_t mostVertices,
                                        const FaceCost& costOf) {
    return Collapser(hull, start, costOf).run(mostVertices);
}

}  // namespace hullwalk
