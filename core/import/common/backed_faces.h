#pragma once

#include "core/scene/scene.h"

namespace hullwalk {

/// Sets `backed` in each material that has a face with another face on its back.
void markBackedMaterials(Model& model);

}  // namespace hullwalk
