#include <btBulletCollisionCommon.h>

#include <optional>

#include "tests/bench/contender.h"

namespace hullwalk::bench {
namespace {

btVector3 toBullet(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

class Bullet final : public Contender {
public:
    [[nodiscard]] const char* name() const override { return "bullet"; }

    [[nodiscard]] std::size_t mostSweeps() const override { return 4000; }

    void build(const Subject& subject) override {
        btIndexedMesh part;
        part.m_numTriangles = static_cast<int>(subject.triangles.size());
        part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(subject.triangles.data());
        part.m_triangleIndexStride = sizeof(glm::uvec3);
        part.m_numVertices = static_cast<int>(subject.positions.size());
        part.m_vertexBase = reinterpret_cast<const unsigned char*>(subject.positions.data());
        part.m_vertexStride = sizeof(glm::vec3);
        mesh_.emplace().addIndexedMesh(part);
        // The quantised tree is the faster one, but numbers only 2^21 triangles.
        object_.setCollisionShape(&shape_.emplace(&*mesh_, subject.triangles.size() < 1U << 21U));
    }

    void sweep(std::span<const Sweep> sweeps, bool /*coherent*/, std::span<float> fractions) override {
        const btSphereShape ball(sweeps[0].probe.radius);
        const btTransform& placed = object_.getWorldTransform();
        for (std::size_t i = 0; i < sweeps.size(); ++i) {
            const btTransform from(btMatrix3x3::getIdentity(), toBullet(sweeps[i].probe.position));
            const btTransform to(btMatrix3x3::getIdentity(), toBullet(sweeps[i].probe.position + sweeps[i].motion));
            if (sweeps[0].probe.radius > 0) {
                btCollisionWorld::ClosestConvexResultCallback result(from.getOrigin(), to.getOrigin());
                btCollisionWorld::objectQuerySingle(&ball, from, to, &object_, &*shape_, placed, result, 0);
                fractions[i] = result.m_closestHitFraction;
            } else {
                btCollisionWorld::ClosestRayResultCallback result(from.getOrigin(), to.getOrigin());
                btCollisionWorld::rayTestSingle(from, to, &object_, &*shape_, placed, result);
                fractions[i] = result.m_closestHitFraction;
            }
        }
    }

private:
    std::optional<btTriangleIndexVertexArray> mesh_;
    std::optional<btBvhTriangleMeshShape> shape_;
    btCollisionObject object_;
};

}  // namespace

std::unique_ptr<Contender> makeBullet() {
    return std::make_unique<Bullet>();
}

}  // namespace hullwalk::bench
