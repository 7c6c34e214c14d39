#include "app/viewer/demo.h"

#include "core/base/error.h"

namespace hullwalk {

std::filesystem::path demoFile(Demo demo) {
    constexpr std::array<const char*, kDemoNames.size()> kFiles{"gallery.glb", "labyrinth.maze", "playroom.glb",
                                                                "corridor.glb"};
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    std::filesystem::path file = folder / "models" / kFiles[static_cast<std::size_t>(demo)];
    if (!std::filesystem::exists(file, ignored))
        throw Error("the demo is missing from " + file.string() + "; build again, or name a model to open");
    return file;
}

}  // namespace hullwalk
