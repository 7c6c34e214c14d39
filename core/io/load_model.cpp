#include "core/io/load_model.h"

#include "core/io/assimp_reader.h"
#include "core/io/files.h"

namespace hullwalk {

Model loadModel(const std::filesystem::path& file, const LoadOptions& options, Progress& progress) {
    progress.begin("Reading the file", 0);
    Import import{.file = file, .limits = options.limits};
    if (readableSize(file) == 0)
        import.refuse("it is empty; export the model again");
    readWithAssimp(import);
    return finish(std::move(import), options);
}

Model loadModel(const std::filesystem::path& file, const LoadOptions& options) {
    Progress unwatched;
    return loadModel(file, options, unwatched);
}

bool looksLikeModel(const std::filesystem::path& file) {
    return assimpKnows(extensionOf(file));
}

}  // namespace hullwalk
