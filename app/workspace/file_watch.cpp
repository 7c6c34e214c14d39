#include "app/workspace/file_watch.h"

#include <utility>

namespace hullwalk {

FileWatch::Stamp FileWatch::stampOf(const std::filesystem::path& file) {
    std::error_code missing;
    const std::filesystem::file_time_type time = std::filesystem::last_write_time(file, missing);
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    return missing ? Stamp() : Stamp({time, size});
}

void FileWatch::expect(std::span<const ProjectModel> models, bool read) {
    for (const ProjectModel& model : models)
        if (read || !files_.contains(model.file))
            files_[model.file] = {stampOf(model.file), {}};
}

std::vector<std::filesystem::path> FileWatch::changed(std::span<const ProjectModel> models) {
    constexpr double kBetweenLooks = 0.5;  // s
    std::vector<std::filesystem::path> files;
    if (sinceLook_.seconds() < kBetweenLooks)
        return files;
    sinceLook_ = {};
    for (const ProjectModel& model : models) {
        Stamps& stamps = files_[model.file];
        const Stamp now = stampOf(model.file);
        if (std::exchange(stamps.seen, now) == now && now && !model.maze && std::exchange(stamps.loaded, now) != now)
            files.push_back(model.file);
    }
    return files;
}

}  // namespace hullwalk
