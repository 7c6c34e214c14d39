#pragma once

#include <cstddef>
#include <span>

namespace hullwalk {

/// Brings items into the cache before they are read in no order, which is several times faster than waiting for each.
/// It does nothing where they are too many to stay there.
template <class T>
void preload(std::span<const T> items) {
    constexpr std::size_t kCacheLine = 64;
    constexpr std::size_t kMostBytes = 8U << 20U;
    if (items.size_bytes() > kMostBytes)
        return;
    const auto* bytes = reinterpret_cast<const volatile std::byte*>(items.data());
    for (std::size_t offset = 0; offset < items.size_bytes(); offset += kCacheLine) {
        [[maybe_unused]] const std::byte touched = bytes[offset];
    }
}

}  // namespace hullwalk
