#include "models/generator/builder.h"

namespace hullwalk::demo {

void addPlayroom(Builder& room) {
    room.add("Floor", {{box({-7, -0.2f, -6}, {7, 0, 9}), Tiles}});
    room.add("Back wall", {{box({-7.2f, 0, -6.2f}, {7.2f, 5, -6}), Brick}});
    const std::uint32_t side = room.mesh({{box({-0.1f, 0, -6}, {0.1f, 2.4f, 9}), Plaster}});
    room.place("Side wall", side, {-7.1f, 0, 0});
    room.place("Side wall", side, {7.1f, 0, 0});
    room.add("Front wall", {{box({-7.2f, 0, 9}, {7.2f, 2.4f, 9.2f}), Plaster}});
    room.add("Ramp", {{prism(std::array<glm::vec2, 3>{{{-4, 0}, {0, 0}, {-4, 2}}}, -2.2f, 2.2f), Wood}}, {-2, 0, -2},
             -90);
    const std::uint32_t peg = room.mesh(
        {{lathe(std::array<glm::vec2, 4>{{{0, -0.1f}, {0.07f, -0.1f}, {0.07f, 0.45f}, {0, 0.45f}}}, 12), Steel}});
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 4 - row % 2; ++column)
            room.place("Peg", peg, glm::vec3(column, -0.5 * row, row) + glm::vec3(-3.5 + 0.5 * (row % 2), 1.4, -4.8));
    const std::array<glm::vec2, 8> bowl{
        {{0, 0}, {0.7f, 0}, {1.25f, 0.35f}, {1.5f, 0.9f}, {1.42f, 0.9f}, {1.18f, 0.42f}, {0.66f, 0.1f}, {0, 0.1f}}};
    room.add("Bowl", {{lathe(bowl, 20), Glaze}}, {3.5f, 0, -3.5f});
    room.add(
        "Cart",
        {{box({-0.4f, 0, -0.7f}, {0.4f, 0.3f, 0.7f}), Cloth}, {box({-0.34f, 0.3f, -0.1f}, {0.34f, 0.6f, 0.6f}), Stone}},
        {4.5f, 0, 2.5f});
}

void addCorridor(Builder& corridor) {
    // Long enough for the largest swarm, and open on one side to look into.
    const std::uint32_t bay = corridor.mesh(
        {{box({-4.5f, -0.7f, -16}, {14, -0.5f, 0}), Tiles}, {box({-4.7f, -0.7f, -16}, {-4.5f, 6.5f, 0}), Plaster}});
    for (int index = -1; index < 92; ++index)
        corridor.place("Bay", bay, {0, 0, -16 * index});
}

}  // namespace hullwalk::demo
