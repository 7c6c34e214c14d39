// The thread sanitizer cannot see how the packaged TBB hands work over, and would report every loop. In its builds
// these headers stand in for TBB's, and run the same bodies on plain threads.
#pragma once

#include <atomic>
#include <future>

namespace tbb {

template <class First, class Second>
void parallel_invoke(const First& first, const Second& second) {  // NOLINT(readability-identifier-naming)
    std::future<void> other = std::async(std::launch::async, [&] { second(); });
    first();
    other.get();
}

template <class Index, class Body>
void parallel_for(Index first, Index end, Index step, const Body& body) {  // NOLINT(readability-identifier-naming)
    std::atomic<Index> next = first;
    const auto work = [&] {
        for (Index index{}; (index = next.fetch_add(step, std::memory_order_relaxed)) < end;)
            body(index);
    };
    if (end - first > step)
        parallel_invoke(work, work);
    else
        work();
}

template <class Index, class Body>
void parallel_for(Index first, Index end, const Body& body) {  // NOLINT(readability-identifier-naming)
    parallel_for(first, end, Index{1}, body);
}

}  // namespace tbb
