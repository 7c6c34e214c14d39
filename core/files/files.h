#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace hullwalk {

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const std::filesystem::path& file);

/// The size of a regular, readable file. Throws LoadError for anything else.
[[nodiscard]] std::uint64_t readableSize(const std::filesystem::path& file);

/// At most `maxBytes` from the start. Throws LoadError.
[[nodiscard]] std::string readFile(const std::filesystem::path& file, std::uint64_t maxBytes = UINT64_MAX);

/// Writes beside the file, and takes its place only once all is on the disk. Without `commit`, nothing changes.
/// Throws SaveError.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    std::filesystem::path target_;     // the file, or what it links to
    std::filesystem::path temporary_;  // empty for a device or a pipe, which is written directly
    std::FILE* stream_ = nullptr;
    bool named_ = true;  // otherwise it gets the temporary name only when it is whole
};

void writeFile(const std::filesystem::path& file, std::string_view bytes);

/// The path itself if nothing is there, or else with the first number that makes it so.
[[nodiscard]] std::filesystem::path unusedName(const std::filesystem::path& file);

/// Throws SaveError if writing the output would replace the model.
void refuseSameFile(const std::filesystem::path& model, const std::filesystem::path& output);

/// hullwalk's own folder in the one that this XDG variable names, or else in `fallback` under the home folder.
[[nodiscard]] std::filesystem::path userFolder(const char* variable, const char* fallback);

}  // namespace hullwalk
