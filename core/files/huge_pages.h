#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>

namespace hullwalk {

/// For a string or a vector that is about to be filled. Mapping a large one page by page takes longer than filling it.
template <class List>
void resizeOnHugePages(List& list, std::size_t size) {
    constexpr std::size_t kHugePage = 2U << 20U;
    list.reserve(size);
    void* start = list.data();
    if (std::size_t rest = size * sizeof(typename List::value_type);
        std::align(kHugePage, kHugePage, start, rest) != nullptr)
        madvise(start, rest, MADV_HUGEPAGE);
    list.resize(size);
}

}  // namespace hullwalk
