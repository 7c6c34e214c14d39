#include "core/import/process/isolation.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <system_error>

#include "core/import/process/byte_stream.h"

namespace hullwalk {
namespace {

constexpr double kBaseSeconds = 15;
constexpr double kSecondsPerByte = 3e-6;
constexpr int kAnswerDescriptor = 3;
constexpr int kPipeBytes = 1 << 20;
constexpr int kOutOfMemory = 12;  // the child's exit status

enum class Answer : std::uint8_t { Model, Refusal };

struct ChildGone {};

void setAlarm(double seconds) {
    const itimerval timer{
        {}, {static_cast<time_t>(seconds), 1 + static_cast<suseconds_t>(std::fmod(seconds, 1) * 999'000)}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

/// Zero outside a reader's process.
double secondsLeft() {
    itimerval timer{};
    getitimer(ITIMER_REAL, &timer);
    return static_cast<double>(timer.it_value.tv_sec) + 1e-6 * static_cast<double>(timer.it_value.tv_usec);
}

std::uint64_t memoryLimit(const ImportLimits& limits) {
    return limits.memory.value_or(static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) / 3 * 2);
}

void confine(const ImportLimits& limits, int answers) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_DUMPABLE, 0);
    for (const int signal : {SIGALRM, SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL})
        std::signal(signal, SIG_DFL);
    setAlarm(limits.seconds.value_or(kBaseSeconds));

    // The child starts with all that its parent had mapped.
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t bytes = pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + memoryLimit(limits);
    const rlimit space{bytes, bytes};
    setrlimit(RLIMIT_AS, &space);
    // Readers make and drop many large arrays. Fresh pages for each would take a third of the time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    std::set_new_handler([] { _exit(kOutOfMemory); });

    // Libraries chatter, and the window's connection and other readers' pipes are none of this one's business.
    dup2(answers, kAnswerDescriptor);
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        dup2(nowhere, stream);
    closefrom(kAnswerDescriptor + 1);
}

[[noreturn]] void serve(const std::filesystem::path& file, const std::function<Model()>& read) {
    std::FILE* out = fdopen(kAnswerDescriptor, "w");
    const ByteSink send = [out](std::span<const std::byte> bytes) { std::fwrite(bytes.data(), 1, bytes.size(), out); };
    const auto answer = [&](Answer kind, const auto& contents) {
        setAlarm(1e6);
        ByteStream<ByteSink>{send}.all(kind, contents);
        _exit(std::fflush(out) == 0 ? 0 : 1);
    };
    const auto refuse = [&](const LoadError& error) { answer(Answer::Refusal, std::string(error.cause())); };
    try {
        answer(Answer::Model, read());
    } catch (const LoadError& error) {
        refuse(error);
    } catch (const std::exception& error) {
        refuse(LoadError(file, fmt::format("it is damaged ({}); export it again", error.what())));
    } catch (...) {
        refuse(LoadError(file, "it is damaged; export it again"));
    }
    _exit(1);
}

/// The parent's hold on the child. It ends the child, if that is still running, when it goes.
class Child {
public:
    Child(pid_t id, int answers) : id_(id), answers_(answers) {}
    ~Child() {
        close(answers_);
        if (id_ > 0) {
            kill(id_, SIGKILL);
            (void)wait();
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void receive(std::span<std::byte> bytes, const Progress& progress) {
        while (!bytes.empty()) {
            if (waiting_.empty())
                refill(progress);
            const std::size_t taken = std::min(bytes.size(), waiting_.size());
            std::memcpy(bytes.data(), waiting_.data(), taken);
            bytes = bytes.subspan(taken);
            waiting_ = waiting_.subspan(taken);
        }
    }

    [[nodiscard]] int wait() {
        int status = 0;
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        id_ = 0;
        return status;
    }

private:
    void refill(const Progress& progress) {
        pollfd watch{answers_, POLLIN, 0};
        do
            progress.throwIfCancelled();
        while (poll(&watch, 1, 20) <= 0);
        const ssize_t got = ::read(answers_, buffer_.data(), buffer_.size());
        if (got <= 0)
            throw ChildGone();
        waiting_ = std::span(buffer_).first(static_cast<std::size_t>(got));
    }

    pid_t id_;
    int answers_;
    std::vector<std::byte> buffer_ = std::vector<std::byte>(kPipeBytes / 4);
    std::span<const std::byte> waiting_;
};

std::string causeOfDeath(int status, const ImportLimits& limits) {
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return "reading it took longer than the limit; raise --max-seconds";
    if ((WIFEXITED(status) && WEXITSTATUS(status) == kOutOfMemory) ||
        (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL))
        return fmt::format("reading it needs more memory than the limit of {} MB; raise --max-memory",
                           memoryLimit(limits) / 1'000'000);
    return fmt::format("its reader crashed ({}), so it is probably damaged; export it again, or in another format",
                       WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it ended early");
}

}  // namespace

Model readInChild(const std::filesystem::path& file, const ImportLimits& limits, Progress& progress,
                  const std::function<Model()>& read) {
    std::array<int, 2> ends{-1, -1};
    const pid_t id = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    const int problem = errno;
    fcntl(ends[0], F_SETPIPE_SZ, kPipeBytes);
    if (id == 0) {
        confine(limits, ends[1]);
        serve(file, read);
    }
    close(ends[1]);
    Child child(id, ends[0]);
    if (id < 0)
        throw LoadError(file, "no process could be started to read it: " + std::generic_category().message(problem));

    const ByteSource receive = [&](std::span<std::byte> bytes) { child.receive(bytes, progress); };
    Answer answer{};
    Model model;
    std::string refusal;
    try {
        ByteStream<ByteSource> in{receive, std::max<std::uint64_t>(memoryLimit(limits), 1U << 20U)};
        in.all(answer);
        if (answer == Answer::Model)
            model = readModel(receive, in.mostBytes);
        else
            in.all(refusal);
    } catch (const ChildGone&) {
        throw LoadError(file, causeOfDeath(child.wait(), limits));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw LoadError(file, fmt::format("{}; export it again", error.what()));
    }
    if (answer != Answer::Model)
        throw LoadError(file, refusal);
    model.file = file;
    return model;
}

void allowTimeFor(std::uint64_t bytes) {
    if (const double left = secondsLeft(); left > 0)
        setAlarm(left + kSecondsPerByte * static_cast<double>(bytes));
}

void renewTime() {
    if (const double left = secondsLeft(); left > 0 && left < kBaseSeconds - 1)
        setAlarm(kBaseSeconds);
}

}  // namespace hullwalk
