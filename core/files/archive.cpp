#include "core/files/archive.h"

#include <minizip/unzip.h>

#include <array>
#include <memory>

#include "core/base/error.h"
#include "core/files/files.h"

namespace hullwalk {

std::optional<std::string> readFromArchive(const std::filesystem::path& file, std::string_view extension,
                                           std::uint64_t maxBytes) {
    const std::unique_ptr<void, int (*)(unzFile)> archive(unzOpen64(file.c_str()), unzClose);
    for (int status = archive ? unzGoToFirstFile(archive.get()) : UNZ_ERRNO; status == UNZ_OK;
         status = unzGoToNextFile(archive.get())) {
        std::array<char, 1U << 16U> buffer{};
        unzGetCurrentFileInfo64(archive.get(), nullptr, buffer.data(), buffer.size() - 1, nullptr, 0, nullptr, 0);
        if (extensionOf(buffer.data()) != extension || unzOpenCurrentFile(archive.get()) != UNZ_OK)
            continue;
        std::string bytes;
        for (int got = 1; got > 0 && bytes.size() < maxBytes;
             bytes.append(buffer.data(), static_cast<std::size_t>(got)))
            if ((got = unzReadCurrentFile(archive.get(), buffer.data(), buffer.size())) < 0)
                throw LoadError(file, "the archive is damaged; export or copy it again");
        bytes.resize(std::min<std::uint64_t>(bytes.size(), maxBytes));
        return bytes;
    }
    return std::nullopt;
}

}  // namespace hullwalk
