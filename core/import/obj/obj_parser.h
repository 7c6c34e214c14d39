#pragma once

#include "core/import/obj/material_libraries.h"

namespace hullwalk {

/// What an OBJ file says. Indices count from 0.
struct ObjFile {
    /// Faces that follow each other in one part, with one material.
    struct Run {
        std::size_t firstFace;
        std::uint32_t part;
        std::uint32_t material;
    };

    std::vector<glm::dvec3> positions;
    std::vector<glm::vec3> colours;  // of the first positions; negative where there is none
    float brightest = 0;             // which tells shares of 1 from bytes
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec3> normals;

    std::vector<std::uint32_t> faceSizes;
    std::vector<std::uint32_t> corners;  // positions, each of which exists
    std::vector<glm::uvec2> attributes;  // the uv and the normal of the first corners; they need not exist
    std::vector<Run> runs;
    std::vector<std::string> partNames;
};

/// Refuses what is cut off or malformed, and names the line.
[[nodiscard]] ObjFile parseObj(std::string_view text, MaterialLibraries& libraries, Import& import);

}  // namespace hullwalk
