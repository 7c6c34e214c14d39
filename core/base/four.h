#pragma once

namespace hullwalk {

/// Four floats in one register of any processor. Compilers do not vectorise a minimum of floats by themselves.
using Four = float __attribute__((vector_size(16)));

}  // namespace hullwalk
