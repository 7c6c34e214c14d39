#include "tests/support/allocations.h"

#include <atomic>
#include <cstdlib>
#include <new>

// Only the tests link this, so that the benchmark keeps the usual allocator.

namespace {

std::atomic<std::size_t>& allocationCount() {
    static std::atomic<std::size_t> count;
    return count;
}

}  // namespace

std::size_t hullwalk::test::allocationsSoFar() {
    return allocationCount();
}

void* operator new(std::size_t bytes) {
    ++allocationCount();
    for (;;) {
        if (void* memory = std::malloc(bytes + (bytes == 0 ? 1 : 0)))
            return memory;
        if (std::get_new_handler() == nullptr)
            throw std::bad_alloc();
        std::get_new_handler()();
    }
}

// A sanitizer has one of its own, which the `delete` below would not match.
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept try {
    return operator new(bytes);
} catch (const std::bad_alloc&) {
    return nullptr;
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}
