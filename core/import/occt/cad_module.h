#pragma once

#include <string_view>

#include "core/scene/scene.h"

// What passes between the program and the module that holds Open CASCADE. Loading that library takes longer than most
// files take to read, so it is loaded only for STEP and IGES. The module calls no function of the program's.
namespace hullwalk {

struct CadRequest {
    const char* file;
    bool isIges;
    std::uint32_t mostNesting;
    std::uint64_t mostTriangles;
    void (*onProgress)();
};

/// Lengths are millimetres.
struct CadAssembly {
    struct Part {
        std::string name;
        std::uint32_t parent;  // earlier in the list, or kNone
        std::uint32_t mesh;    // kNone for an assembly
        glm::dmat4 transform;  // from the mesh to the file
    };

    std::string failure;  // why nothing could be read
    double unit = 1;      // what the file declares
    std::vector<Mesh> meshes;
    std::vector<glm::vec4> colours;  // sRGB and opacity; a surface's material is one of these
    std::vector<Part> parts;
    std::uint32_t depth = 0;            // reading stops once this or the next passes its limit
    std::uint64_t triangles = 0;        // with each instance counted
    std::vector<std::string> unmeshed;  // the names of parts that lost faces
    std::vector<std::string> external;  // files that it refers to
    std::size_t faults = 0;             // entities that could not be read or built
    bool hasLines = false;
};

extern "C" [[gnu::visibility("default")]] void hullwalkReadCad(const CadRequest& request, CadAssembly& assembly);

}  // namespace hullwalk
