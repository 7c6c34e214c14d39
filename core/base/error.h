#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace hullwalk {

/// A job that cannot be done. The message is for the user: it names the input, the cause and the way out.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class LoadError : public Error {
public:
    LoadError(const std::filesystem::path& file, const std::string& cause)
        : Error("cannot open " + file.string() + ": " + cause),
          causeAt_(std::string_view(what()).size() - std::string_view(cause.c_str()).size()) {}

    [[nodiscard]] const char* cause() const { return what() + causeAt_; }

private:
    std::size_t causeAt_;
};

class SaveError : public Error {
public:
    SaveError(const std::filesystem::path& file, const std::string& cause)
        : Error("cannot write " + file.string() + ": " + cause) {}
};

class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

}  // namespace hullwalk
