#include "core/motion/route_player.h"

namespace hullwalk {

void RoutePlayer::setCurve(RouteCurve curve) {
    curve_ = std::move(curve);
    seek(distance());
    playing_ &= curve_.length() > 0;
}

void RoutePlayer::play() {
    playing_ = curve_.length() > 0;
    if (distance_ >= curve_.length())
        distance_ = 0;
}

MoveInput RoutePlayer::step(glm::vec3 eye, float seconds, float haste) {
    distance_ += speed_ * seconds;
    if (distance_ >= curve_.length()) {
        playing_ &= curve_.closed();
        distance_ = curve_.closed() ? std::fmod(distance_, curve_.length()) : curve_.length();
    }
    return steerAlong(curve_, distance(), eye, haste * speed_, seconds);
}

}  // namespace hullwalk
