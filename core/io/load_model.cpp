#include "core/io/load_model.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/io/assimp_reader.h"
#include "core/io/files.h"
#include "core/io/gltf_reader.h"
#include "core/io/ifc_reader.h"
#include "core/io/isolation.h"
#include "core/io/repair.h"

namespace hullwalk {
namespace {

/// Refuses at once, from its first bytes, a file that is not what its name says or cannot hold what it claims.
void checkStart(const Import& import, const std::string& format) {
    const std::uint64_t size = readableSize(import.file);
    import.checkBytes(import.file, size);
    const std::string start = readFile(import.file, kHeaderBytes);
    const std::string words = lowercase(trimmed(decodeText(start)).substr(0, 64));
    if (words.empty() && size <= kHeaderBytes)
        import.refuse("it is empty; export the model again");
    if (words.starts_with("<!doctype html") || words.starts_with("<html"))
        import.refuse("it is a web page, not a model; download the file itself");
    if (words.starts_with("version https://git-lfs"))
        import.refuse("it is only a Git LFS pointer; run `git lfs pull` to get the model");
    if (!looksLikeModel(import.file))
        import.refuse(fmt::format("{} is not a format that can be read; export it as glTF, IFC, OBJ or FBX",
                                  format.empty() ? "a name without an ending" : printable(format)));
    checkGlbHeader(start, size, import);
    if (format == ".stl")
        checkStlHeader(start, size, import);
    if (format == ".ply")
        checkPlyHeader(start, size, import);
}

bool isIfc(const std::string& format) {
    return format == ".ifc" || format == ".ifczip";
}

Model read(Import import, const LoadOptions& options) {
    const std::string format = extensionOf(import.file);
    checkStart(import, format);
    if (isIfc(format))
        readIfc(import);
    else if (!(format == ".gltf" || format == ".glb" || format == ".vrm") || !readGltf(import))
        readWithAssimp(import);
    return finish(std::move(import), options);
}

}  // namespace

Model loadModel(const std::filesystem::path& file, const LoadOptions& options, Progress& progress) {
    progress.begin("Reading the file", 0);
    return readInChild(file, options.limits, progress,
                       [&] { return read({.file = file, .limits = options.limits}, options); });
}

Model loadModel(const std::filesystem::path& file, const LoadOptions& options) {
    Progress unwatched;
    return loadModel(file, options, unwatched);
}

bool looksLikeModel(const std::filesystem::path& file) {
    const std::string format = extensionOf(file);
    return isIfc(format) || format == ".vrm" || (!format.empty() && assimpKnows(format));
}

}  // namespace hullwalk
