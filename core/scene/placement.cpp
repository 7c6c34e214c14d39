#include "core/scene/placement.h"

#include <glm/ext/matrix_transform.hpp>

namespace hullwalk {

glm::dmat4 ModelPlacement::matrix() const {
    return glm::scale(glm::rotate(glm::translate(glm::dmat4(1), position), glm::radians(degrees), glm::dvec3(kUp)),
                      glm::dvec3(scale));
}

ModelPlacement ModelPlacement::inverse() const {
    return ModelPlacement{.degrees = -degrees, .scale = 1 / scale} * ModelPlacement{-position};
}

ModelPlacement operator*(const ModelPlacement& outer, const ModelPlacement& inner) {
    return {transformed(outer.matrix(), inner.position), std::remainder(outer.degrees + inner.degrees, 360),
            outer.scale * inner.scale};
}

}  // namespace hullwalk
