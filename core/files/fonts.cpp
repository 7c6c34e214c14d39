#include "core/files/fonts.h"

#include <filesystem>

namespace hullwalk {

std::vector<std::string> fontFiles() {
    std::vector<std::string> files{"/usr/share/fonts/opentype/inter/Inter-Regular.otf",
                                   "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
                                   "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"};
    std::error_code ignored;
    std::erase_if(files, [&](const std::string& file) { return !std::filesystem::is_regular_file(file, ignored); });
    return files;
}

}  // namespace hullwalk
