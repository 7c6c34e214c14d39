#pragma once

#include "core/import/common/import.h"

// Warnings of what a file may not have meant. None of them changes the model.
namespace hullwalk {

/// For a model whose unit is neither declared nor given. `size` is in metres.
void suggestUnit(Import& import, glm::dvec3 size);

/// For a model whose up axis is neither declared nor given.
void suggestUpAxis(const Model& model, Warnings& warnings);

/// `main` is the box of all but the strays.
void nameStrays(const Model& model, std::span<const Box> objectBounds, const Box& main, Warnings& warnings);

}  // namespace hullwalk
