#include "core/import/load_model.h"

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/import/assimp/assimp_reader.h"
#include "core/import/assimp/repair.h"
#include "core/import/gltf/gltf_reader.h"
#include "core/import/ifc/ifc_reader.h"
#include "core/import/maze/maze.h"
#include "core/import/process/isolation.h"

namespace hullwalk {
namespace {

/// By the signature where there is a sure one, since names get changed, and else by the name.
std::string formatOf(const std::filesystem::path& file, std::string_view start) {
    constexpr std::array<std::pair<std::string_view, const char*>, 4> kSignatures{
        {{"gltf", ".glb"}, {"ply\n", ".ply"}, {"ply\r", ".ply"}, {"kaydara fbx", ".fbx"}}};
    for (const auto& [signature, format] : kSignatures)
        if (start.starts_with(signature))
            return format;
    if (!looksLikeModel(file) && (start.starts_with("solid") || start.starts_with("iso-10303")))
        return start.starts_with("solid") ? ".stl" : ".ifc";
    return extensionOf(file);
}

/// Refuses at once, from its first bytes, a file that is not what its name says or cannot hold what it claims.
void checkStart(Import& import) {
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
    const std::string& format = import.format = formatOf(import.file, words);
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
    checkStart(import);
    const std::string& format = import.format;
    if (isMazeFile(import.file))
        buildMaze(readMaze(import), import);
    else if (isIfc(format))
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
    return isIfc(format) || isMazeFile(file) || format == ".vrm" || (!format.empty() && assimpKnows(format));
}

}  // namespace hullwalk
