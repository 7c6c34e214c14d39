#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

namespace hullwalk {

/// For a string or a vector that is about to be filled. Mapping a large one page by page takes longer than filling it.
template <class List>
void reserveOnHugePages(List& list, std::size_t size) {
    constexpr std::size_t kHugePage = 2U << 20U;
    list.reserve(size);
    void* start = list.data();
    if (std::size_t rest = size * sizeof(typename List::value_type);
        std::align(kHugePage, kHugePage, start, rest) != nullptr)
        madvise(start, rest, MADV_HUGEPAGE);
}

/// For a list that will be filled later, by a thread that has time to spare now.
template <class List>
void reserveAndMap(List& list, std::size_t size) {
    constexpr std::size_t kPage = 4096;
    reserveOnHugePages(list, size);
    void* start = list.data();
    if (std::size_t rest = size * sizeof(typename List::value_type); std::align(kPage, kPage, start, rest) != nullptr)
        madvise(start, rest, MADV_POPULATE_WRITE);
}

/// Gives the list this size, and calls `fill` to overwrite each run of its items in turn. The runs pass through a
/// buffer that stays in the cache, since resizing the list would write all of it twice.
template <class List, class Fill>
void fillInRuns(List& list, std::size_t size, const Fill& fill) {
    constexpr std::size_t kRun = 1 + (1U << 14U) / sizeof(typename List::value_type);
    List buffer;
    buffer.resize(std::min(size, kRun));
    list.clear();
    reserveOnHugePages(list, size);
    while (list.size() < size) {
        const std::span run = std::span(buffer).first(std::min(size - list.size(), kRun));
        fill(run);
        list.insert(list.end(), run.data(), run.data() + run.size());
    }
}

}  // namespace hullwalk
