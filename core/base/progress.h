#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>

#include "core/base/error.h"

namespace hullwalk {

/// How far a long job has come. Workers advance it; any other thread may read it or cancel the job.
class Progress {
public:
    /// `stage` must be a string literal. A total of 0 means that the amount of work is not known.
    void begin(const char* stage, std::size_t total) {
        stage_ = stage;
        done_ = 0;
        total_ = total;
        throwIfCancelled();
    }

    void advance(std::size_t amount) {
        done_ += amount;
        throwIfCancelled();
    }

    void throwIfCancelled() const {
        if (cancelled_)
            throw Cancelled();
    }

    void cancel() { cancelled_ = true; }

    [[nodiscard]] const char* stage() const { return stage_; }

    /// Of the present stage, in [0, 1]; negative where the amount of work is not known.
    [[nodiscard]] float fraction() const {
        const std::size_t total = total_;
        return total == 0 ? -1 : std::min(1.0f, static_cast<float>(done_) / static_cast<float>(total));
    }

private:
    std::atomic<const char*> stage_ = "Starting";
    std::atomic<std::size_t> done_ = 0;
    std::atomic<std::size_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace hullwalk
