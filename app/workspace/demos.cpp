#include "app/workspace/demos.h"

#include "core/base/error.h"

namespace hullwalk {

std::filesystem::path demoFile(Demo demo) {
    constexpr std::array<const char*, kDemoNames.size()> kFiles{"gallery.glb", "labyrinth.maze", "playroom.glb",
                                                                "corridor.glb"};
    std::error_code ignored;
    const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
    const char* name = kFiles[static_cast<std::size_t>(demo)];
    const std::filesystem::path installed = (folder / HULLWALK_DATA / "models" / name).lexically_normal();
    for (const std::filesystem::path& file : {folder / "models" / name, installed})
        if (std::filesystem::exists(file, ignored))
            return file;
    throw Error("the demo is missing from " + installed.string() + "; install hullwalk again, or name a model to open");
}

}  // namespace hullwalk
