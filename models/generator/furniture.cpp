#include "models/generator/builder.h"

namespace hullwalk::demo {
namespace {

glm::vec3 trefoil(float t) {
    const float angle = 2 * kPi * t;
    return 0.4f * glm::vec3(1.2f * std::sin(3 * angle), 2 * std::cos(2 * angle) - std::cos(angle),
                            std::sin(angle) + 2 * std::sin(2 * angle));
}

/// A top on four legs, standing on y = 0 around the origin.
std::vector<ClipPolygon> onLegs(glm::vec3 size, float thickness, Finish top) {
    const glm::vec3 half = size / 2.0f;
    std::vector<ClipPolygon> pieces{{box({-half.x, size.y - thickness, -half.z}, {half.x, size.y, half.z}), top}};
    for (const float x : {0.03f - half.x, half.x - 0.07f})
        for (const float z : {0.03f - half.z, half.z - 0.07f})
            pieces.push_back({box({x, 0, z}, {x + 0.04f, size.y - thickness, z + 0.04f}), Steel});
    return pieces;
}

void addExhibits(Builder& gallery) {
    constexpr std::array<glm::vec2, 6> kPlinth{
        {{0, 0}, {1.3f, 0}, {1.3f, 0.14f}, {0.95f, 0.14f}, {0.95f, 0.5f}, {0, 0.5f}}};
    gallery.add("Plinth", {{lathe(kPlinth, 48), Stone}}, {-1, 0, 0.2f});
    gallery.add("Knot sculpture", {{tube(trefoil, 0.17f, 168, 18), Bronze}}, {-1, 1.85f, 0.2f}, 12);

    std::vector<glm::vec2> profile{{0, 0}};
    for (int ring = 0; ring <= 14; ++ring) {
        const float t = static_cast<float>(ring) / 14;
        profile.emplace_back(0.14f + 0.085f * std::sin(6.2f * t - 0.3f) - 0.02f * t + 0.03f * t * t * t, 0.62f * t);
    }
    profile.emplace_back(0, 0.55f);
    const std::uint32_t vase = gallery.mesh({{lathe(profile, 24), Glaze}});
    const std::uint32_t pedestal = gallery.mesh({{box({-0.25f, 0, -0.25f}, {0.25f, 0.95f, 0.25f}), Plaster}});
    for (const glm::vec3 at : {glm::vec3(-4.2f, 0, -2.1f), glm::vec3(4.6f, 0, -2.1f),
                               glm::vec3(17.8f, kAnnexFloor, -2.8f), glm::vec3(9, kUpperFloor, 1.5f)}) {
        gallery.place("Pedestal", pedestal, at);
        gallery.place("Vase", vase, at + 0.95f * kUp);
    }

    std::array<std::uint32_t, kPaintings> pictures{};
    for (std::uint32_t picture = 0; picture < kPaintings; ++picture)
        pictures[picture] = gallery.mesh({{box({-1.1f, -0.75f, 0}, {1.1f, 0.75f, 0.05f}), Steel},
                                          {canvas({2.1f, 1.4f}, 0.055f), FirstPainting + picture}});
    for (std::size_t bay = 0; bay < 5; ++bay) {
        const float x = -7.6f + 3.8f * static_cast<float>(bay);
        gallery.place("Painting", pictures[bay % kPaintings], {x, 1.65f, -7});
        gallery.place("Painting", pictures[(bay + 2) % kPaintings], {x, kUpperFloor + 1.7f, -7});
    }
    gallery.place("Painting", pictures[1], {-6.5f, 1.7f, 7}, 180);
    gallery.place("Painting", pictures[2], {-2, 1.7f, 7}, 180);
    gallery.place("Painting", pictures[0], {19, 1.2f, 0}, -90);
    gallery.place("Painting", pictures[3], {10, kUpperFloor + 1.8f, 0}, -90);
}

}  // namespace

void addFurniture(Builder& gallery) {
    addExhibits(gallery);
    const std::uint32_t bench = gallery.mesh(onLegs({1.9f, 0.45f, 0.55f}, 0.12f, Cloth));
    gallery.place("Bench", bench, {-2, 0, 3.4f});
    gallery.place("Bench", bench, {3, 0, 0.6f}, 90);
    gallery.place("Bench", bench, {-2, kUpperFloor, -4.2f});

    std::vector<ClipPolygon> chairPieces = onLegs({0.46f, 0.45f, 0.46f}, 0.04f, Wood);
    chairPieces.push_back({box({-0.23f, 0.45f, -0.23f}, {0.23f, 0.88f, -0.19f}), Wood});
    const std::uint32_t chair = gallery.mesh(chairPieces);
    gallery.add("Table", onLegs({1.8f, 0.75f, 0.9f}, 0.04f, Stone), {16.2f, kAnnexFloor, 4.3f});
    for (const float x : {15.75f, 16.65f}) {
        gallery.place("Chair", chair, {x, kAnnexFloor, 3.6f});
        gallery.place("Chair", chair, {x, kAnnexFloor, 5}, 180);
    }

    constexpr std::array<glm::vec2, 9> kGlobe{{{0, -0.22f},
                                               {0.085f, -0.203f},
                                               {0.156f, -0.156f},
                                               {0.203f, -0.085f},
                                               {0.22f, 0},
                                               {0.203f, 0.085f},
                                               {0.156f, 0.156f},
                                               {0.085f, 0.203f},
                                               {0, 0.22f}}};
    const std::uint32_t lamp =
        gallery.mesh({{lathe(kGlobe, 20), Lamp}, {box({-0.008f, 0.21f, -0.008f}, {0.008f, 1.95f, 0.008f}), Steel}});
    for (const float x : {-4.4f, 0.0f, 4.4f})
        gallery.place("Lamp", lamp, {x, 4.9f, 1.2f});
}

}  // namespace hullwalk::demo
