#pragma once

#include <map>

#include "core/base/stopwatch.h"
#include "core/project/project.h"

namespace hullwalk {

/// Notices when the models' files change on disk.
class FileWatch {
public:
    /// Call when a load begins, so that a change during it is noticed too. Files that are not `read` anew keep their
    /// old stamps.
    void expect(std::span<const ProjectModel> models, bool read);

    /// The files that have changed and then stayed as they are for a moment, each once. A missing one is waited for.
    [[nodiscard]] std::vector<std::filesystem::path> changed(std::span<const ProjectModel> models);

private:
    using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    struct Stamps {
        Stamp loaded;
        Stamp seen;
    };

    [[nodiscard]] static Stamp stampOf(const std::filesystem::path& file);

    std::map<std::filesystem::path, Stamps> files_;
    Stopwatch sinceLook_;
};

}  // namespace hullwalk
