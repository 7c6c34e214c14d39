#include "core/import/assimp/assimp_files.h"

#include <assimp/MemoryIOWrapper.h>

#include "core/files/files.h"
#include "core/import/assimp/assimp_reader.h"

namespace hullwalk {

const std::string* AssimpFiles::contents(std::string_view name) const {
    if (std::filesystem::path(name).filename() == name_)
        return &bytes_;

    constexpr std::array<std::string_view, 7> kPartsOfModels{".bin",    ".material", ".skeleton", ".skin",
                                                             ".shader", ".lmp",      ".mtl"};
    const std::string extension = extensionOf(name);
    if (std::ranges::count(kPartsOfModels, extension) == 0 && !assimpKnows(extension))
        return nullptr;
    const std::optional<std::filesystem::path> file = finder_.find(name);
    if (!file)
        return nullptr;
    if (!companions_.contains(*file))
        companions_[*file] = import_.read(*file);
    return &companions_[*file];
}

Assimp::IOStream* AssimpFiles::Open(const char* name, const char* /*mode*/) {
    const std::string* bytes = contents(name);
    return bytes == nullptr
               ? nullptr
               : new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
}

void AssimpFiles::Close(Assimp::IOStream* stream) {
    delete stream;
}

}  // namespace hullwalk
