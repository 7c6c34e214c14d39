#pragma once

#include <cstddef>
#include <span>

namespace hullwalk {

/// A System V segment, which unlike a memory file is not subject to `ulimit -f`. It goes with its last user, however
/// that process ends. Throws Error.
class SharedMemory {
public:
    struct Name {
        int id;
    };

    /// A new one, to read.
    explicit SharedMemory(std::size_t bytes);

    /// One that another process has made and still holds, to write.
    explicit SharedMemory(Name name);

    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    [[nodiscard]] Name name() const { return name_; }
    [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }

private:
    void attach(bool writes);

    Name name_;
    std::span<std::byte> bytes_;
};

}  // namespace hullwalk
