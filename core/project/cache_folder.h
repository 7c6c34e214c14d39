#pragma once

#include <array>
#include <filesystem>

#include "core/import/process/model_bytes.h"

namespace hullwalk {

/// 128 bits that stand for some bytes.
using Digest = std::array<std::uint64_t, 2>;

/// Of all that `feed` gives to its sink.
[[nodiscard]] Digest digestOf(const std::function<void(const ByteSink&)>& feed);

/// Throws LoadError.
[[nodiscard]] Digest digestOfFile(const std::filesystem::path& file);

/// A folder of entries that may vanish at any time. Nothing here fails: what cannot be read is absent, and what cannot
/// be written is not kept. Any number of processes may share it.
class CacheFolder {
public:
    CacheFolder(std::filesystem::path folder, std::uint64_t mostBytes)
        : folder_(std::move(folder)), mostBytes_(mostBytes) {}

    /// Calls `read` only for an entry that is whole and of this key. Returns false if there is none, or if `read`
    /// throws Error or asks for more than the entry holds.
    bool find(const Digest& key, const std::function<void(const ByteSource&, std::uint64_t bytes)>& read) const;

    /// Atomically; and then removes the entries that were used longest ago, until all fit.
    void keep(const Digest& key, const std::function<void(const ByteSink&)>& write) const;

private:
    [[nodiscard]] std::filesystem::path fileFor(const Digest& key) const;
    void trim() const;

    std::filesystem::path folder_;
    std::uint64_t mostBytes_;
};

}  // namespace hullwalk
