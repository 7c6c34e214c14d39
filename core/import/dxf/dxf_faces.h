#pragma once

#include "core/import/dxf/dxf_file.h"

namespace hullwalk {

struct DxfFace {
    std::vector<glm::dvec3> corners;  // in the coordinates of its block
    const DxfRecord* entity;          // which gives its layer
    const DxfRecord* coloured;        // which gives its colour
};

/// Those of the block's own 3D faces, polyface and polygon meshes, MESH entities, and lines that have a thickness. It
/// warns of all else but insertions.
[[nodiscard]] std::vector<DxfFace> facesOf(const DxfBlock& block, Import& import);

/// From an entity's own coordinates to its block's, by the arbitrary axis algorithm of the DXF reference.
[[nodiscard]] glm::dmat3 frameOf(const DxfRecord& entity);

}  // namespace hullwalk
