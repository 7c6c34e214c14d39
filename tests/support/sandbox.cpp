#include "tests/support/sandbox.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <fstream>
#include <thread>

#include "core/base/error.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/files/files.h"

namespace hullwalk::test {
namespace fs = std::filesystem;
namespace {

std::vector<char*> pointersTo(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

Words environmentOf(const Sandbox& sandbox) {
    Words variables{"XDG_CONFIG_HOME=" + (sandbox / "config").string(),
                    "XDG_CACHE_HOME=" + (sandbox / "cache").string()};
    if (!sandbox.display.empty())
        variables.push_back("DISPLAY=" + sandbox.display);
    for (char** entry = environ; *entry != nullptr; ++entry)
        if (const std::string_view text = *entry;
            !text.starts_with("XDG_") && !text.starts_with("DISPLAY=") && !text.starts_with("WAYLAND_"))
            variables.emplace_back(text);
    return variables;
}

}  // namespace

Sandbox::Sandbox() {
    std::string name = fs::temp_directory_path() / "hullwalk-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr)
        throw Error("cannot make " + name);
    folder_ = name;
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Sandbox::write(const std::string& name, std::string_view bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return folder_ / name;
}

Outcome Sandbox::hullwalk(Words arguments, const std::string& input) const {
    Words command{HULLWALK_PROGRAM};
    std::ranges::move(arguments, std::back_inserter(command));
    return run(command, input);
}

Outcome Sandbox::run(const Words& command, const std::string& input) const {
    const std::optional<int> status = Process(*this, "run", command, input).wait(300);
    if (!status)
        throw Error(command[0] + " did not end");
    return {*status, readFile(folder_ / "run.out"), readFile(folder_ / "run.err")};
}

Process::Process(const Sandbox& sandbox, const std::string& name, Words command, const std::string& input) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addchdir_np(&files, (sandbox / "").c_str());
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, sandbox.write(name + ".in", input).c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, sandbox.write(name + ".out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, sandbox.write(name + ".err", "").c_str(), O_WRONLY, 0);
    Words environment = environmentOf(sandbox);
    const int problem = posix_spawnp(&id_, command[0].c_str(), &files, nullptr, pointersTo(command).data(),
                                     pointersTo(environment).data());
    posix_spawn_file_actions_destroy(&files);
    if (problem != 0)
        throw Error("cannot start " + command[0] + "; `./run test` installs it");
}

Process::~Process() {
    for (const int signal : {SIGTERM, SIGKILL}) {
        if (!status_)
            kill(id_, signal);
        wait(10);
    }
}

std::optional<int> Process::wait(double seconds) {
    for (const Stopwatch watch; !status_; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
        if (int how = 0; waitpid(id_, &how, WNOHANG) == id_)
            status_ = WIFEXITED(how) ? WEXITSTATUS(how) : -WTERMSIG(how);
        else if (watch.seconds() >= seconds)
            break;
    }
    return status_;
}

std::vector<std::vector<double>> numberRows(std::string_view text) {
    std::vector<std::vector<double>> rows;
    for (const std::string_view line : split(text, "\n")) {
        rows.emplace_back();
        for (const std::string_view word : split(line, " ,\t"))
            rows.back().push_back(parseNumber(word).value_or(NAN));
    }
    return rows;
}

}  // namespace hullwalk::test
