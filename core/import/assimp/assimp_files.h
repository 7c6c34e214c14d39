#pragma once

#include <assimp/IOSystem.hpp>

#include "core/import/common/companions.h"

namespace hullwalk {

/// All that Assimp may read: the model's bytes, and those companions that hold materials or geometry.
class AssimpFiles final : public Assimp::IOSystem {
public:
    /// The model is served under `name`.
    AssimpFiles(std::string name, const std::string& bytes, Import& import, CompanionFinder& finder)
        : name_(std::move(name)), bytes_(bytes), import_(import), finder_(finder) {}

    [[nodiscard]] bool Exists(const char* name) const override { return contents(name) != nullptr; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override;

private:
    [[nodiscard]] const std::string* contents(std::string_view name) const;

    std::string name_;
    const std::string& bytes_;
    Import& import_;
    CompanionFinder& finder_;
    mutable std::map<std::filesystem::path, std::string> companions_;
};

}  // namespace hullwalk
