#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace hullwalk::test {

using Words = std::vector<std::string>;

struct Outcome {
    int status;  // minus the signal, if one ended it
    std::string out;
    std::string err;
};

/// A folder that is removed afterwards, and is the home and working folder of the programs run in it.
class Sandbox {
public:
    Sandbox();
    ~Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }

    /// Makes any folders on the way, and returns the file's whole path.
    std::string write(const std::string& name, std::string_view bytes) const;

    /// Runs hullwalk with these arguments.
    [[nodiscard]] Outcome hullwalk(Words arguments, const std::string& input = "") const;

    [[nodiscard]] Outcome run(const Words& command, const std::string& input = "") const;

    std::string display;  // programs get none while it is empty

private:
    std::filesystem::path folder_;
};

/// A program running in a sandbox, with its output in the files NAME.out and NAME.err there. It is ended if it is
/// still running when this goes.
class Process {
public:
    Process(const Sandbox& sandbox, const std::string& name, Words command, const std::string& input = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// Its status, if it ends within this time.
    std::optional<int> wait(double seconds);

    [[nodiscard]] pid_t id() const { return id_; }

private:
    pid_t id_ = 0;
    std::optional<int> status_;
};

/// The numbers of each line.
[[nodiscard]] std::vector<std::vector<double>> numberRows(std::string_view text);

}  // namespace hullwalk::test
