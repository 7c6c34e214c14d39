#include "core/import/load_model.h"

#include "core/import/3mf/reader_3mf.h"
#include "core/import/assimp/assimp_reader.h"
#include "core/import/common/finish.h"
#include "core/import/dxf/dxf_reader.h"
#include "core/import/formats.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/ifc/ifc_reader.h"
#include "core/import/maze/maze.h"
#include "core/import/obj/obj_reader.h"
#include "core/import/occt/cad_reader.h"
#include "core/import/ply/ply_reader.h"
#include "core/import/process/isolation.h"
#include "core/import/robots/sdf_reader.h"
#include "core/import/robots/urdf_reader.h"
#include "core/import/stl/stl_reader.h"

namespace hullwalk {
namespace {

using Reader = void (*)(Import&);

void readAnyGltf(Import& import) {
    if (!readGltf(import))
        readWithAssimp(import);
}

void readMazeModel(Import& import) {
    buildMaze(readMaze(import), import);
}

Reader readerFor(const Import& import) {
    constexpr std::array<std::pair<std::string_view, Reader>, 10> kReaders{{{".3mf", read3mf},
                                                                            {".dxf", readDxf},
                                                                            {".glb", readAnyGltf},
                                                                            {".gltf", readAnyGltf},
                                                                            {".ifc", readIfc},
                                                                            {".iges", readCad},
                                                                            {".obj", readObj},
                                                                            {".ply", readPly},
                                                                            {".step", readCad},
                                                                            {".stl", readStl}}};
    for (const auto& [format, reader] : kReaders)
        if (format == import.format)
            return reader;
    return isMazeFile(import.file) ? readMazeModel : readWithAssimp;
}

Model readMeshOfLink(Import mesh) {
    identify(mesh);
    if (mesh.format == ".urdf" || mesh.format == ".sdf")
        mesh.refuse("it describes a robot, and is no mesh");
    readerFor(mesh)(mesh);
    return finish(std::move(mesh), {.up = UpAxis::Y});
}

}  // namespace

Model readModelFile(const std::filesystem::path& file, const LoadOptions& options, const MeshesKnown& known) {
    Import import{.file = file, .limits = options.limits, .forDrawing = options.forDrawing};
    identify(import);
    if (import.format == ".urdf")
        readUrdf(import, readMeshOfLink);
    else if (import.format == ".sdf")
        readSdf(import, readMeshOfLink);
    else
        readerFor(import)(import);
    return finish(std::move(import), options, known);
}

Model loadModel(const std::filesystem::path& file, const LoadOptions& options, Progress& progress) {
    progress.begin("Reading the file", 0);
    return readInChild(file, options, progress);
}

Model loadModel(const std::filesystem::path& file, const LoadOptions& options) {
    Progress unwatched;
    return loadModel(file, options, unwatched);
}

}  // namespace hullwalk
