#include "core/files/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <system_error>
#include <utility>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/base/text.h"

namespace hullwalk {
namespace fs = std::filesystem;

std::string extensionOf(const fs::path& file) {
    return lowercase(file.extension().string());
}

std::uint64_t readableSize(const fs::path& file) {
    std::error_code problem;
    const fs::file_status status = fs::status(file, problem);
    if (status.type() == fs::file_type::not_found)
        throw LoadError(file, "there is no such file; check the path");
    if (problem)
        throw LoadError(file, problem.message());
    if (fs::is_directory(status))
        throw LoadError(file, "it is a folder; choose a model in it");
    if (!fs::is_regular_file(status))
        throw LoadError(file, "it is a pipe or a device; save the model to a file first");
    if (access(file.c_str(), R_OK) != 0)
        throw LoadError(file, "you have no permission to read it");
    return fs::file_size(file, problem);
}

std::string readFile(const fs::path& file, std::uint64_t maxBytes) {
    const std::size_t size = std::min(readableSize(file), maxBytes);
    std::string bytes;
    std::ifstream stream(file, std::ios::binary);
    fillInRuns(bytes, size, [&](std::span<char> run) { stream.read(run.data(), std::ssize(run)); });
    if (!stream)
        throw LoadError(file, "reading it failed part of the way; is the disk still there?");
    return bytes;
}

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)), target_(file_) {
    std::error_code ignored;
    const fs::file_status status = fs::status(file_, ignored);
    if (fs::is_regular_file(status))
        target_ = fs::canonical(file_);
    if (!fs::exists(status) || fs::is_regular_file(status))
        temporary_ = target_.parent_path() /
                     (".hullwalk-" + std::to_string(gettid()) + "-" + std::to_string(std::hash<std::string>()(file_)));
    // A file with no name leaves nothing behind when the process is killed. Not every file system has such files.
    const int nameless = temporary_.empty() || access("/proc/self/fd", X_OK) != 0
                             ? -1
                             : open((temporary_.parent_path() / ".").c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
    named_ = nameless < 0;
    stream_ = named_ ? std::fopen((temporary_.empty() ? target_ : temporary_).c_str(), "wbe") : fdopen(nameless, "wb");
    if (stream_ == nullptr)
        fail();
    if (fs::is_regular_file(status))
        fchmod(fileno(stream_), static_cast<mode_t>(status.permissions()));
}

AtomicFile::~AtomicFile() {
    if (stream_ != nullptr)
        std::fclose(stream_);
    std::error_code ignored;
    if (!temporary_.empty())
        fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size())
        fail();
}

void AtomicFile::commit() {
    if (std::fflush(stream_) != 0)
        fail();
    if (temporary_.empty())
        return;
    if (fsync(fileno(stream_)) != 0)
        fail();
    if (!named_) {
        unlink(temporary_.c_str());
        const std::string open = "/proc/self/fd/" + std::to_string(fileno(stream_));
        if (linkat(AT_FDCWD, open.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0)
            fail();
    }
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0)
        fail();
}

void AtomicFile::fail() const {
    throw SaveError(file_, errno == ENOENT ? "its folder does not exist; create it first"
                                           : lowercase(std::generic_category().message(errno)));
}

void writeFile(const fs::path& file, std::string_view bytes) {
    AtomicFile out(file);
    out.write(bytes);
    out.commit();
}

fs::path unusedName(const fs::path& file) {
    fs::path name = file;
    std::error_code ignored;
    for (int number = 2; fs::exists(name, ignored); ++number)
        name.replace_filename(file.stem().string() + "-" + std::to_string(number) + file.extension().string());
    return name;
}

void refuseSameFile(const fs::path& model, const fs::path& output) {
    if (std::error_code absent; fs::equivalent(model, output, absent))
        throw SaveError(output, "it is the model itself; choose another name");
}

fs::path userFolder(const char* variable, const char* fallback) {
    const char* configured = std::getenv(variable);
    const char* home = std::getenv("HOME");
    // With no home, a folder that nobody can make.
    return (configured != nullptr && *configured == '/'
                ? fs::path(configured)
                : fs::path(home != nullptr && *home != 0 ? home : "/dev/null") / fallback) /
           "hullwalk";
}

}  // namespace hullwalk
