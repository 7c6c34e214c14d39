// Builds volumes for a floor and a wall, and slides a ball along the wall.
#include <hullwalk/collider.h>

#include <iomanip>
#include <iostream>

int main() {
    const std::vector<glm::vec3> positions{{-5, 0, -5}, {-5, 0, 5}, {1, 0, 5}, {1, 0, -5}, {1, 3, 5}, {1, 3, -5}};
    const std::vector<glm::uvec3> triangles{{0, 1, 2}, {0, 2, 3}, {3, 2, 4}, {3, 4, 5}};
    const hullwalk::Collider room(positions, triangles);
    std::cout << std::fixed << std::setprecision(2) << room.volumeCount() << " volumes\n";

    hullwalk::Ball ball(room, 0.25f);
    glm::vec3 centre(0, 1, 0);
    if (const auto hit = ball.sweep(centre, {3, 0, 0}))
        std::cout << "the wall is " << 3 * hit->fraction << " m ahead\n";

    // Two seconds of walking into the wall at a slant.
    const glm::vec3 velocity(1, 0, 1.5f);
    for (int step = 0; step < 120; ++step)
        centre = ball.slide(centre, velocity / 60.0f);
    std::cout << "the ball ends at " << centre.x << ' ' << centre.y << ' ' << centre.z << '\n';
}
