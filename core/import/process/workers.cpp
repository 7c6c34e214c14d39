// These are plain threads and not TBB's, since a thread that the limit on memory keeps from starting must be no error.

#include "core/import/process/workers.h"

#include <sched.h>

#include <atomic>
#include <system_error>
#include <thread>

#include "core/import/process/watchdog.h"

namespace hullwalk {
namespace {

std::size_t usableCores() {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<std::size_t>(CPU_COUNT(&cores)) : 1;
}

}  // namespace

void runJobs(std::size_t jobs, const ImportLimits& limits, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (std::size_t index = next++; index < jobs && !failed.test(); index = next++) {
                job(index);
                if (!limits.seconds)
                    renewTime();
            }
        } catch (...) {
            if (!failed.test_and_set())
                failure = std::current_exception();
        }
    };
    // Each thread takes address space for a stack and a heap of its own, which counts against a limit on memory.
    constexpr std::uint64_t kBytesPerThread = 512U << 20U;
    const std::size_t threads = std::min(
        {jobs, usableCores(), limits.threads.value_or(jobs), 1 + limits.memory.value_or(UINT64_MAX) / kBytesPerThread});
    std::vector<std::jthread> helpers;
    try {
        while (helpers.size() + 1 < threads)
            helpers.emplace_back(work);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): those that did start share the work
    }
    work();
    helpers.clear();
    if (failure)
        std::rethrow_exception(failure);
}

}  // namespace hullwalk
