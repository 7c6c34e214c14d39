#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

// A stream of bytes from one process to another, through a ring of slots in shared memory. Mapping memory for all of a
// model would take longer than copying it through a little that stays in the cache. Over a socket, the writer sends a
// packet for each slot that it has filled, and the reader one for each that it has emptied.

namespace hullwalk {

inline constexpr std::size_t kRingBytes = 1U << 20U;

class RingWriter {
public:
    /// For a stream of this length.
    RingWriter(std::span<std::byte> ring, std::uint64_t bytes, int socket)
        : ring_(ring), socket_(socket), length_(bytes) {}

    /// Waits while the ring is full. After the last byte of the stream, it waits until all is read.
    void write(std::span<const std::byte> bytes);

private:
    void awaitReader(std::uint64_t mostFull);

    std::span<std::byte> ring_;
    int socket_;
    std::uint64_t length_;
    std::uint64_t written_ = 0;
    std::uint64_t fullSlots_ = 0;
};

class RingReader {
public:
    /// `awaitPacket` returns false if the writer has gone.
    RingReader(std::span<const std::byte> ring, std::uint64_t bytes, int socket, std::function<bool()> awaitPacket)
        : ring_(ring), socket_(socket), awaitPacket_(std::move(awaitPacket)), length_(bytes) {}

    /// Fills the whole span, or throws Error.
    void read(std::span<std::byte> bytes);

private:
    std::span<const std::byte> ring_;
    int socket_;
    std::function<bool()> awaitPacket_;
    std::uint64_t length_;
    std::uint64_t read_ = 0;
};

}  // namespace hullwalk
