#include "models/generator/builder.h"

namespace hullwalk::demo {
namespace {

constexpr float kRoof = 7.2f;

Mesh wall(float half, float height, std::initializer_list<Opening> openings, float thickness = 0.3f) {
    return prism(wallOutline(-half, half, height, openings), -thickness / 2, thickness / 2);
}

void addShell(Builder& gallery) {
    gallery.add("Lawn", {{box({-22, -0.8f, -18}, {26, -0.55f, 18}), Lawn}});
    gallery.add("Hall floor", {{box({-10.3f, -0.55f, -7.3f}, {10.3f, 0, 7.3f}), Tiles}});
    gallery.add("North wall", {{box({-10.3f, 0, -7.3f}, {10.3f, kRoof, -7}), Plaster}});
    gallery.add("South wall", {{box({-10.3f, 0, 7}, {10.3f, kRoof, 7.3f}), Plaster}});
    gallery.add("West wall", {{wall(7, kRoof, {{0, 2.4f, 3.2f, true}}), Brick}}, {-10.15f, 0, 0}, 90);
    gallery.add("East wall", {{wall(7, kRoof, {{-5.2f, 1.0f, 2.1f, false}, {0, 2.4f, 3.0f, true}}), Brick}},
                {10.15f, 0, 0}, 90);
    gallery.add(
        "Entrance ramp",
        {{prism(std::array<glm::vec2, 3>{{{-17, -0.55f}, {-10.3f, -0.55f}, {-10.3f, 0}}}, -1.5f, 1.5f), Stone}});

    gallery.add("Roof", {{box({-10.3f, kRoof, -7.3f}, {10.3f, kRoof + 0.25f, -2.4f}), Plaster},
                         {box({-10.3f, kRoof, 5.2f}, {10.3f, kRoof + 0.25f, 7.3f}), Plaster}});
    gallery.add("Skylight", {{box({-10.3f, kRoof + 0.1f, -2.4f}, {10.3f, kRoof + 0.13f, 5.2f}), Glass}});
    const std::uint32_t beam = gallery.mesh({{box({-0.1f, -0.35f, -7}, {0.1f, 0, 7}), Wood}});
    for (int bay = -4; bay <= 4; ++bay)
        gallery.place("Beam", beam, {2.2f * static_cast<float>(bay), kRoof, 0});
}

void addAnnex(Builder& gallery) {
    gallery.add("Annex floor", {{box({10.3f, -0.55f, -4.3f}, {19.3f, kAnnexFloor, 7.3f}), Wood}});
    gallery.add("Annex wall", {{box({10.3f, kAnnexFloor, -4.3f}, {19.3f, 3.4f, -4}), Plaster}});
    gallery.add("Annex wall", {{box({19, kAnnexFloor, -4}, {19.3f, 3.4f, 7}), Cloth}});
    gallery.add("Annex wall", {{wall(4.5f, 3.9f, {{-2, 2.6f, 3.1f, true}, {2, 2.6f, 3.1f, true}}), Plaster}},
                {14.8f, kAnnexFloor, 7.15f});
    gallery.add("Annex window", {{box({15.5f, kAnnexFloor, 7.14f}, {18.1f, 2.6f, 7.16f}), Glass}});
    gallery.add("Annex roof", {{box({10.3f, 3.4f, -4.3f}, {19.3f, 3.6f, 7.3f}), Plaster}});
    gallery.add(
        "Annex ramp",
        {{prism(std::array<glm::vec2, 3>{{{10.3f, kAnnexFloor}, {16.3f, kAnnexFloor}, {10.3f, 0}}}, -1.3f, 1.3f),
          Stone}});
    gallery.add("Annex steps", {{box({10.3f, kAnnexFloor, 4.5f}, {10.65f, -0.17f, 5.9f}), Stone},
                                {box({10.65f, kAnnexFloor, 4.5f}, {11, -0.33f, 5.9f}), Stone}});
}

void addArcade(Builder& gallery) {
    constexpr float kSpring = 2.05f;
    constexpr std::array<glm::vec2, 10> kColumn{{{0, 0},
                                                 {0.3f, 0},
                                                 {0.3f, 0.12f},
                                                 {0.23f, 0.2f},
                                                 {0.2f, 0.26f},
                                                 {0.17f, 1.78f},
                                                 {0.21f, 1.84f},
                                                 {0.3f, 1.95f},
                                                 {0.3f, kSpring},
                                                 {0, kSpring}}};
    const std::uint32_t column = gallery.mesh({{lathe(kColumn, 24), Stone}});
    std::vector<Opening> arches;
    for (int bay = 0; bay < 8; ++bay) {
        const float left = -10 + 2.5f * static_cast<float>(bay);
        arches.push_back({left + 1.25f, 2.1f, 1.1f, true});
        gallery.place("Column", column, {left, 0, -3.6f});
    }
    gallery.place("Column", column, {10, 0, -3.6f});
    gallery.add("Arcade", {{prism(wallOutline(-10, 10, kUpperFloor - 0.2f - kSpring, arches), -0.2f, 0.2f), Plaster}},
                {0, kSpring, -3.6f});
}

std::vector<ClipPolygon> railing(float length) {
    std::vector<ClipPolygon> pieces{{box({0, 1, -0.035f}, {length, 1.05f, 0.035f}), Wood},
                                    {box({0, 0.08f, -0.008f}, {length, 0.92f, 0.008f}), Glass}};
    const int bays = static_cast<int>(length / 1.2f);
    for (int post = 0; post <= bays; ++post) {
        const float x = (length - 0.04f) * static_cast<float>(post) / static_cast<float>(bays);
        pieces.push_back({box({x, 0, -0.02f}, {x + 0.04f, 1, 0.02f}), Steel});
    }
    return pieces;
}

void addUpperFloor(Builder& gallery) {
    constexpr int kSteps = 20;
    constexpr float kTread = 0.3f;
    constexpr float kTop = 7;
    constexpr float kFoot = kTop - kSteps * kTread;
    const auto deck = [](glm::vec2 low, glm::vec2 high) {
        return std::vector<ClipPolygon>{
            {box({low.x, kUpperFloor - 0.2f, low.y}, {high.x, kUpperFloor - 0.04f, high.y}), Plaster},
            {box({low.x, kUpperFloor - 0.04f, low.y}, {high.x, kUpperFloor, high.y}), Wood}};
    };
    gallery.add("Upper floor", deck({-10, -7}, {10, -3.3f}));
    gallery.add("Bridge", deck({kTop, -3.3f}, {10, 7}));
    gallery.add("Railing", railing(17), {-10, kUpperFloor, -3.36f});
    gallery.add("Railing", railing(8.2f), {kTop + 0.06f, kUpperFloor, -3.3f}, -90);

    std::vector<ClipPolygon> stairs;
    for (int step = 1; step <= kSteps; ++step) {
        const glm::vec2 nose(kFoot + kTread * static_cast<float>(step - 1),
                             kUpperFloor * static_cast<float>(step) / kSteps);
        stairs.push_back({box({nose.x, nose.y - 0.06f, 5}, {nose.x + kTread, nose.y, 7}), Wood});
    }
    const auto sloped = [&](float above, float depth, float z) {
        return prism(std::array<glm::vec2, 4>{{{kFoot, above},
                                               {kTop, kUpperFloor + above},
                                               {kTop, kUpperFloor + above + depth},
                                               {kFoot, above + depth}}},
                     z - 0.03f, z + 0.03f);
    };
    stairs.push_back({sloped(-0.1f, 0.3f, 4.97f), Steel});
    gallery.add("Stairs", std::move(stairs));
    gallery.add("Stair rail", {{sloped(1, 0.05f, 4.97f), Wood}, {sloped(0.25f, 0.7f, 4.97f), Glass}});
}

}  // namespace

void addBuilding(Builder& gallery) {
    addShell(gallery);
    addAnnex(gallery);
    addArcade(gallery);
    addUpperFloor(gallery);
}

}  // namespace hullwalk::demo
