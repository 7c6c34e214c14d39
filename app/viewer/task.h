#pragma once

#include <functional>
#include <future>
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "core/base/progress.h"

namespace hullwalk {

/// One job at a time, beside the frame loop.
template <class Result>
class Task {
public:
    Task() = default;
    ~Task() { cancel(); }
    Task(const Task&) = delete;
    Task& operator=(const Task&) = delete;

    /// Gives up any job before it. The work must own all that it reads.
    void start(std::string title, std::function<Result(Progress&)> work) {
        cancel();
        title_ = std::move(title);
        Job& job = jobs_.emplace_back();
        job.result = std::async(std::launch::async, std::move(work), std::ref(job.progress));
        active_ = true;
    }

    /// Returns at once; the job winds down on its own thread.
    void cancel() {
        if (std::exchange(active_, false))
            jobs_.back().progress.cancel();
    }

    /// Null unless a job runs.
    [[nodiscard]] const Progress* progress() const { return active_ ? &jobs_.back().progress : nullptr; }
    [[nodiscard]] const std::string& title() const { return title_; }

    /// The job's result, once, when it is done. Throws what the job threw.
    [[nodiscard]] std::optional<Result> poll() {
        const auto isDone = [](const Job& job) {
            return !job.result.valid() || job.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        };
        if (!active_)
            jobs_.remove_if(isDone);
        if (!active_ || !isDone(jobs_.back()))
            return std::nullopt;
        active_ = false;
        return jobs_.back().result.get();
    }

private:
    struct Job {
        Progress progress;
        std::future<Result> result;  // after the progress, so that it is joined first
    };

    std::list<Job> jobs_;  // all but the last are cancelled
    bool active_ = false;
    std::string title_;
};

}  // namespace hullwalk
