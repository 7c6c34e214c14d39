#pragma once

#include <functional>

#include "core/import/process/shared_memory.h"

// A stream of bytes from one process to another, through a ring of slots in shared memory. Mapping memory for all of a
// model would take longer than copying it through a little that stays in the cache. Over a socket, the writer sends a
// packet for each slot that it has filled, and the reader one for each that it has emptied.

namespace hullwalk {

class RingWriter {
public:
    /// For a stream of this length. Throws Error.
    RingWriter(std::uint64_t bytes, int socket);

    [[nodiscard]] SharedMemory::Name name() const { return memory_.name(); }

    /// Waits while the ring is full. After the last byte of the stream, it waits until all is read.
    void write(std::span<const std::byte> bytes);

private:
    void awaitReader(std::uint64_t mostFull);

    SharedMemory memory_;
    int socket_;
    std::uint64_t length_;
    std::uint64_t written_ = 0;
    std::uint64_t fullSlots_ = 0;
};

class RingReader {
public:
    /// `awaitPacket` returns false if the writer has gone. Throws Error.
    RingReader(SharedMemory::Name name, std::uint64_t bytes, int socket, std::function<bool()> awaitPacket);

    /// Fills the whole span, or throws Error.
    void read(std::span<std::byte> bytes);

private:
    SharedMemory memory_;
    int socket_;
    std::function<bool()> awaitPacket_;
    std::uint64_t length_;
    std::uint64_t read_ = 0;
};

}  // namespace hullwalk
