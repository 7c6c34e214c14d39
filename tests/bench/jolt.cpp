#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/RegisterTypes.h>

#include "core/base/error.h"
#include "tests/bench/contender.h"

namespace hullwalk::bench {
namespace {

JPH::Vec3 toJolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

/// Queries go straight to the mesh shape, which spares Jolt its broad phase and its body locks.
class Jolt final : public Contender {
public:
    Jolt() {
        JPH::RegisterDefaultAllocator();
        static JPH::Factory factory;
        JPH::Factory::sInstance = &factory;
        JPH::RegisterTypes();
    }

    [[nodiscard]] const char* name() const override { return "jolt"; }

    void build(const Subject& subject) override {
        JPH::VertexList positions;
        positions.reserve(subject.positions.size());
        for (const glm::vec3& p : subject.positions)
            positions.emplace_back(p.x, p.y, p.z);
        JPH::IndexedTriangleList triangles;
        triangles.reserve(subject.triangles.size());
        for (const glm::uvec3& t : subject.triangles)
            triangles.emplace_back(t.x, t.y, t.z, 0);
        const JPH::Shape::ShapeResult result =
            JPH::MeshShapeSettings(std::move(positions), std::move(triangles)).Create();
        if (result.HasError())
            throw Error(std::string("Jolt refuses the mesh: ").append(result.GetError()));
        mesh_ = result.Get();
    }

    void sweep(std::span<const Way> ways, bool /*coherent*/, std::span<float> fractions) override {
        if (ways[0].probe.radius > 0) {
            sweepBalls(ways, fractions);
            return;
        }
        for (std::size_t i = 0; i < ways.size(); ++i) {
            JPH::RayCastResult hit;
            fractions[i] =
                mesh_->CastRay({toJolt(ways[i].probe.position), toJolt(ways[i].motion)}, {}, hit) ? hit.mFraction : 1;
        }
    }

private:
    void sweepBalls(std::span<const Way> ways, std::span<float> fractions) const {
        const JPH::SphereShape ball(ways[0].probe.radius);
        const JPH::Vec3 unscaled = JPH::Vec3::sOne();
        JPH::ShapeCastSettings settings;
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        for (std::size_t i = 0; i < ways.size(); ++i) {
            const JPH::ShapeCast cast(&ball, unscaled, JPH::Mat44::sTranslation(toJolt(ways[i].probe.position)),
                                      toJolt(ways[i].motion));
            JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> collector;
            JPH::CollisionDispatch::sCastShapeVsShapeLocalSpace(cast, settings, mesh_, unscaled, {},
                                                                JPH::Mat44::sIdentity(), {}, {}, collector);
            fractions[i] = collector.HadHit() ? std::min(collector.mHit.mFraction, 1.0f) : 1;
        }
    }

    JPH::RefConst<JPH::Shape> mesh_;
};

}  // namespace

std::unique_ptr<Contender> makeJolt() {
    return std::make_unique<Jolt>();
}

}  // namespace hullwalk::bench
