#include "core/project/cache_folder.h"

#include <fmt/core.h>

#include <fstream>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/base/error.h"
#include "core/files/files.h"

namespace hullwalk {
namespace {

void feedFrom(std::istream& stream, std::uint64_t bytes, const ByteSink& sink) {
    std::vector<char> buffer(1U << 18U);
    while (bytes > 0) {
        const std::span<char> part = std::span(buffer).first(std::min<std::uint64_t>(bytes, buffer.size()));
        if (!stream.read(part.data(), std::ssize(part)))
            throw Error("it ends early");
        sink(std::as_bytes(part));
        bytes -= part.size();
    }
}

}  // namespace

Digest digestOf(const std::function<void(const ByteSink&)>& feed) {
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    feed([&](std::span<const std::byte> bytes) { XXH3_128bits_update(&state, bytes.data(), bytes.size()); });
    const XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return {hash.high64, hash.low64};
}

Digest digestOfFile(const std::filesystem::path& file) {
    const std::uint64_t size = readableSize(file);
    std::ifstream stream(file, std::ios::binary);
    return digestOf([&](const ByteSink& sink) { feedFrom(stream, size, sink); });
}

std::filesystem::path CacheFolder::fileFor(const Digest& key) const {
    return folder_ / fmt::format("{:016x}{:016x}.entry", key[0], key[1]);
}

// An entry is its bytes, and then the digest of its key and those bytes.

bool CacheFolder::find(const Digest& key, const std::function<void(const ByteSource&, std::uint64_t)>& read) const try {
    const std::filesystem::path file = fileFor(key);
    std::uint64_t left = std::max<std::uint64_t>(readableSize(file), sizeof(Digest)) - sizeof(Digest);
    std::ifstream stream(file, std::ios::binary);
    const Digest due = digestOf([&](const ByteSink& sink) {
        sink(std::as_bytes(std::span(key)));
        feedFrom(stream, left, sink);
    });
    if (Digest stored{}; !stream.read(reinterpret_cast<char*>(stored.data()), sizeof stored) || stored != due)
        return false;
    stream.seekg(0);
    read(
        [&](std::span<std::byte> bytes) {
            if (bytes.size() > left || !stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)))
                throw Error("it ends early");
            left -= bytes.size();
        },
        left);
    std::error_code readOnly;
    std::filesystem::last_write_time(file, std::filesystem::file_time_type::clock::now(), readOnly);
    return true;
} catch (const Error&) {
    return false;
}

void CacheFolder::keep(const Digest& key, const std::function<void(const ByteSink&)>& write) const try {
    std::error_code reportedByTheWrite;
    if (std::filesystem::create_directories(folder_, reportedByTheWrite))
        std::filesystem::permissions(folder_, std::filesystem::perms::owner_all, reportedByTheWrite);
    AtomicFile out(fileFor(key));
    std::uint64_t written = 0;
    const Digest digest = digestOf([&](const ByteSink& sink) {
        sink(std::as_bytes(std::span(key)));
        write([&](std::span<const std::byte> bytes) {
            if ((written += bytes.size()) > mostBytes_ / 2)
                throw Error("it would push out all else");
            sink(bytes);
            out.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
        });
    });
    out.write({reinterpret_cast<const char*>(digest.data()), sizeof digest});
    out.commit();
    trim();
} catch (const Error&) {
    // A full disk or a read-only folder costs only time.
}

void CacheFolder::trim() const {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> entries;
    std::error_code gone;
    // What a killed process left half written counts too.
    for (std::filesystem::directory_iterator entry(folder_, gone), end; entry != end; entry.increment(gone))
        if (entry->path().filename().string().find(".entry") != std::string::npos)
            entries.emplace_back(entry->last_write_time(gone), entry->path());
    std::ranges::sort(entries, std::greater());
    std::uint64_t total = 0;
    for (const auto& [used, file] : entries) {
        const std::uintmax_t size = std::filesystem::file_size(file, gone);
        total += gone ? 0 : size;
        if (total > mostBytes_)
            std::filesystem::remove(file, gone);
    }
}

}  // namespace hullwalk
