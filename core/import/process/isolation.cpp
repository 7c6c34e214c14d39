#include "core/import/process/isolation.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <malloc.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>
#include <system_error>
#include <thread>

#include "core/files/program_path.h"
#include "core/import/process/byte_stream.h"
#include "core/import/process/shared_memory.h"
#include "core/import/process/shared_ring.h"
#include "core/import/process/watchdog.h"

namespace hullwalk {
namespace {

constexpr const char* kReaderName = "hullwalk-reader";
constexpr int kChannel = 3;       // the reader's end of a socket, for the Request, the Reply and the ring
constexpr int kOutOfMemory = 12;  // the reader's exit status

struct Request {
    LoadOptions options;
    SharedMemory::Name ring;
};

struct Reply {
    enum Kind : std::uint8_t { HoldsSizes, HoldsModel, HoldsRefusal } kind;
    std::uint64_t bytes;
};

std::uint64_t memoryLimit(const ImportLimits& limits) {
    return limits.memory.value_or(static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) / 3 * 2);
}

/// Returns the limit on address space that held before.
rlimit confine(const ImportLimits& limits) {
    prctl(PR_SET_NAME, kReaderName);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit noCore{0, 0};
    setrlimit(RLIMIT_CORE, &noCore);
    for (const int signal : {SIGALRM, SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL})
        std::signal(signal, SIG_DFL);
    startWatchdog(limits.seconds);

    // The program and its libraries do not count.
    std::uint64_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    rlimit before{};
    getrlimit(RLIMIT_AS, &before);
    const rlim_t bytes = pages * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)) + memoryLimit(limits);
    const rlimit space{std::min(bytes, before.rlim_cur), before.rlim_max};
    setrlimit(RLIMIT_AS, &space);
    // Readers make and drop many large arrays. Fresh pages for each would take a third of the time.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 128 << 20);
    std::set_new_handler([] { _exit(kOutOfMemory); });
    return before;
}

/// Returns once the parent has read it all.
template <class Contents>
void tell(Reply::Kind kind, const Contents& contents, const SharedMemory& memory) {
    std::size_t size = 0;
    const ByteSink measure = [&](std::span<const std::byte> bytes) { size += bytes.size(); };
    ByteStream<ByteSink>{measure}.all(contents);
    RingWriter ring(memory.bytes(), size, kChannel);
    const Reply sent{kind, size};
    send(kChannel, &sent, sizeof sent, MSG_NOSIGNAL);
    const ByteSink fill = [&](std::span<const std::byte> bytes) { ring.write(bytes); };
    ByteStream<ByteSink>{fill}.all(contents);
}

/// The parent can then map their memory while the reader finishes the model.
void announce(std::span<const Mesh> meshes, const SharedMemory& memory) {
    constexpr std::uint64_t kLeastBytes = 4U << 20U;
    std::vector<MeshSizes> sizes;
    std::uint64_t bytes = 0;
    for (const Mesh& mesh : meshes)
        bytes += sizes.emplace_back(sizesOf(mesh)).bytes();
    if (bytes >= kLeastBytes)
        tell(Reply::HoldsSizes, sizes, memory);
}

template <class Contents>
[[noreturn]] void reply(Reply::Kind kind, const Contents& contents, const SharedMemory& memory, const rlimit& space) {
    startWatchdog(1e6);
    setrlimit(RLIMIT_AS, &space);
    tell(kind, contents, memory);
    _exit(0);
}

/// The running program serves as its own reader where it was copied alone, and where an upgrade has replaced its files,
/// since the two must be of one version.
std::filesystem::path readerProgram(const LoadOptions& options) {
    if (options.reader != nullptr)
        return options.reader;
    const std::filesystem::path self = "/proc/self/exe";
    const std::filesystem::path own = programPath(kReaderName, HULLWALK_MODULES);
    return exists(read_symlink(self)) && exists(own) ? own : self;
}

/// Returns the status with which the process ended.
int waitFor(pid_t process) {
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

/// The parent's hold on the reader. It ends the reader, if that is still running, when it goes.
class Child {
public:
    Child(const std::filesystem::path& file, const LoadOptions& options) {
        const std::filesystem::path program = readerProgram(options);
        std::array<int, 2> ends{-1, -1};
        int problem = socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) == 0 ? 0 : errno;
        channel_ = ends[0];
        problem = problem != 0 ? problem : spawn(program.c_str(), file, ends[1]);
        close(ends[1]);
        if (problem != 0) {
            close(channel_);
            throw Error("no process could be started to read it: " + std::generic_category().message(problem));
        }
    }

    ~Child() {
        close(channel_);
        if (id_ > 0) {
            kill(id_, SIGKILL);
            (void)wait();
        }
    }

    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] int channel() const { return channel_; }

    /// The next packet. Empty if the reader ended without one.
    template <class Packet>
    [[nodiscard]] std::optional<Packet> await(const Progress& progress) const {
        pollfd watch{channel_, POLLIN, 0};
        do
            progress.throwIfCancelled();
        while (poll(&watch, 1, 20) <= 0);
        Packet got{};
        return recv(channel_, &got, sizeof got, 0) == sizeof got ? std::optional(got) : std::nullopt;
    }

    /// For a reader that has said all. The system takes a while to clear it away, which the caller need not wait for.
    void dismiss() {
        kill(id_, SIGKILL);
        std::thread(waitFor, id_).detach();
        id_ = 0;
    }

    [[nodiscard]] int wait() { return waitFor(std::exchange(id_, 0)); }

private:
    /// Libraries chatter, so its streams lead nowhere. In a process group of its own, it is spared the terminal's
    /// Ctrl+C, which the viewer answers with a question.
    int spawn(const char* program, std::string file, int channel) {
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, channel, kChannel);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
            posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
        posix_spawn_file_actions_addclosefrom_np(&actions, kChannel + 1);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
        std::string name = kReaderName;
        const std::array<char*, 3> arguments{name.data(), file.data(), nullptr};
        // With huge pages, the heap of a large model fills in half the time.
        std::string tunable = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1";
        std::vector<char*> environment{tunable.data()};
        for (char** entry = environ; environment.back() != nullptr; ++entry)
            environment.push_back(*entry);
        const int problem = posix_spawn(&id_, program, &actions, &attributes, arguments.data(), environment.data());
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&actions);
        return problem;
    }

    pid_t id_ = 0;
    int channel_ = -1;
};

std::string causeOfDeath(int status, const ImportLimits& limits) {
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM)
        return "reading it took longer than the limit; raise --max-seconds";
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGBUS)
        return "it changed, or its disk went away, while it was read; open it again";
    if ((WIFEXITED(status) && WEXITSTATUS(status) == kOutOfMemory) ||
        (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL))
        return fmt::format("reading it needs more memory than the limit of {} MB; raise --max-memory",
                           memoryLimit(limits) / 1'000'000);
    return fmt::format("its reader crashed ({}), so it is probably damaged; export it again, or in another format",
                       WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it ended early");
}

std::vector<Mesh> roomForAll(std::span<const MeshSizes> sizes, std::uint64_t mostBytes, const Progress& progress) {
    std::vector<Mesh> room;
    for (const MeshSizes& mesh : sizes) {
        if (mesh.bytes() > mostBytes)
            break;
        mostBytes -= mesh.bytes();
        room.push_back(roomFor(mesh));
        progress.throwIfCancelled();
    }
    return room;
}

/// Throws Error with the cause alone.
Model receive(Child& child, const SharedMemory& memory, const ImportLimits& limits, const Progress& progress) {
    for (std::vector<Mesh> room;;) {
        const std::optional<Reply> got = child.await<Reply>(progress);
        if (!got)
            throw Error(causeOfDeath(child.wait(), limits));
        RingReader ring(memory.bytes(), got->bytes, child.channel(),
                        [&] { return child.await<char>(progress).has_value(); });
        const ByteSource take = [&](std::span<std::byte> bytes) { ring.read(bytes); };
        if (got->kind == Reply::HoldsModel)
            return readModel(take, got->bytes, std::move(room));
        if (std::string refusal; got->kind != Reply::HoldsSizes) {
            ByteStream<ByteSource>{take, got->bytes}.all(refusal);
            throw Error(refusal);
        }
        std::vector<MeshSizes> sizes;
        ByteStream<ByteSource>{take, got->bytes}.all(sizes);
        room = roomForAll(sizes, memoryLimit(limits), progress);
    }
}

}  // namespace

Model readInChild(const std::filesystem::path& file, const LoadOptions& options, Progress& progress) try {
    Child child(file, options);
    const SharedMemory memory(kRingBytes);  // made while the reader starts
    static_assert(std::is_trivially_copyable_v<Request>);
    const Request request{options, memory.name()};
    send(child.channel(), &request, sizeof request, MSG_NOSIGNAL);
    Model model = receive(child, memory, options.limits, progress);
    child.dismiss();
    model.file = file;
    return model;
} catch (const Cancelled&) {
    throw;
} catch (const Error& error) {
    throw LoadError(file, error.what());
}

void serveIfReader(std::span<char* const> arguments, ReadFunction read) try {
    Request request{.ring = {-1}};
    if (arguments.size() != 2 || std::string_view(arguments[0]) != kReaderName)
        return;
    if (recv(kChannel, &request, sizeof request, 0) < 0)
        return;
    const SharedMemory memory(request.ring);
    const auto known = [&](std::span<const Mesh> meshes) { announce(meshes, memory); };
    const rlimit space = confine(request.options.limits);
    std::string refusal;
    try {
        reply(Reply::HoldsModel, read(arguments[1], request.options, known), memory, space);
    } catch (const LoadError& error) {
        refusal = error.cause();
    } catch (const std::bad_alloc&) {
        _exit(kOutOfMemory);
    } catch (const std::exception& error) {
        refusal = fmt::format("it is damaged ({}); export it again", error.what());
    } catch (...) {
        refusal = "it is damaged; export it again";
    }
    reply(Reply::HoldsRefusal, refusal, memory, space);
} catch (const Error&) {
    _exit(1);  // the parent has gone, and its memory with it
}

}  // namespace hullwalk
