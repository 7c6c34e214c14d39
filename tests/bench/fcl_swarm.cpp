#include <fcl/broadphase/broadphase_dynamic_AABB_tree.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/narrowphase/collision.h>

#include <deque>

#include "tests/bench/swarm.h"

namespace hullwalk::bench {
namespace {

class FclSwarm final : public SwarmContender {
public:
    FclSwarm(std::span<const ConvexShape> shapes, std::span<const Pose> poses) {
        std::vector<fcl::CollisionObjectd*> all;
        all.reserve(shapes.size());
        for (const ConvexShape& shape : shapes) {
            const auto vertices = std::make_shared<std::vector<fcl::Vector3d>>();
            for (const glm::vec3& vertex : shape.vertices)
                vertices->emplace_back(vertex.x, vertex.y, vertex.z);
            const auto faces = std::make_shared<std::vector<int>>();
            for (const ShapeFace& face : shape.faces) {
                faces->push_back(static_cast<int>(face.cornerCount));
                for (const glm::vec3& corner : shape.cornersOf(face))
                    faces->push_back(
                        static_cast<int>(std::ranges::find(shape.vertices, corner) - shape.vertices.begin()));
            }
            objects_.push_back(
                {fcl::CollisionObjectd(std::make_shared<fcl::Convexd>(vertices, shape.faces.size(), faces)),
                 count(all)});
            objects_.back().object.setUserData(&objects_.back().index);
            all.push_back(&objects_.back().object);
        }
        place(poses);
        tree_.registerObjects(all);
        tree_.setup();
    }

    [[nodiscard]] std::string name() const override { return "fcl"; }

    /// Its default solver measures depth by portal refinement, along the line between the centres.
    [[nodiscard]] bool hasExactDepths() const override { return false; }

    void detect(std::span<const Pose> poses, std::vector<SwarmContact>& contacts) override {
        place(poses);
        tree_.update();
        tree_.collide(&contacts, [](fcl::CollisionObjectd* a, fcl::CollisionObjectd* b, void* found) {
            fcl::CollisionResultd result;
            if (fcl::collide(a, b, fcl::CollisionRequestd(1, true), result) > 0)
                static_cast<std::vector<SwarmContact>*>(found)->push_back(
                    {*static_cast<std::uint32_t*>(a->getUserData()), *static_cast<std::uint32_t*>(b->getUserData()),
                     static_cast<float>(result.getContact(0).penetration_depth)});
            return false;
        });
    }

private:
    struct Entry {
        fcl::CollisionObjectd object;
        std::uint32_t index;
    };

    void place(std::span<const Pose> poses) {
        for (auto& [object, index] : objects_) {
            object.setTransform(Eigen::Map<const Eigen::Matrix3f>(&poses[index].rotation[0].x).cast<double>(),
                                Eigen::Map<const Eigen::Vector3f>(&poses[index].position.x).cast<double>());
            object.computeAABB();
        }
    }

    std::deque<Entry> objects_;
    fcl::DynamicAABBTreeCollisionManagerd tree_;
};

}  // namespace

std::unique_ptr<SwarmContender> makeFclSwarm(std::span<const ConvexShape> shapes, std::span<const Pose> poses) {
    return std::make_unique<FclSwarm>(shapes, poses);
}

}  // namespace hullwalk::bench
