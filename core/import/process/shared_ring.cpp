#include "core/import/process/shared_ring.h"

#include <sys/socket.h>

#include <algorithm>
#include <cstring>

#include "core/base/error.h"

namespace hullwalk {
namespace {

constexpr std::uint64_t kSlotBytes = kRingBytes / 4;

void sendPacket(int socket) {
    const char packet = 0;
    while (send(socket, &packet, 1, MSG_NOSIGNAL) < 0 && errno == EINTR) {
    }
}

}  // namespace

void RingWriter::write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        if (written_ % kSlotBytes == 0)
            awaitReader(kRingBytes / kSlotBytes - 1);
        const std::size_t size = std::min(bytes.size(), kSlotBytes - written_ % kSlotBytes);
        std::memcpy(&ring_[written_ % kRingBytes], bytes.data(), size);
        bytes = bytes.subspan(size);
        written_ += size;
        if (written_ % kSlotBytes == 0 || written_ == length_) {
            sendPacket(socket_);
            ++fullSlots_;
        }
    }
    if (written_ == length_)
        awaitReader(0);
}

void RingWriter::awaitReader(std::uint64_t mostFull) {
    for (char packet = 0; fullSlots_ > mostFull; --fullSlots_)
        recv(socket_, &packet, 1, 0);
}

void RingReader::read(std::span<std::byte> bytes) {
    while (!bytes.empty()) {
        if (bytes.size() > length_ - read_ || (read_ % kSlotBytes == 0 && !awaitPacket_()))
            throw Error("its reader's answer is cut off");
        const std::size_t size = std::min(bytes.size(), kSlotBytes - read_ % kSlotBytes);
        std::memcpy(bytes.data(), &ring_[read_ % kRingBytes], size);
        bytes = bytes.subspan(size);
        read_ += size;
        if (read_ % kSlotBytes == 0 || read_ == length_)
            sendPacket(socket_);
    }
}

}  // namespace hullwalk
