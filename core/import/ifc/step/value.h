#pragma once

#include <iterator>
#include <string>
#include <string_view>

#include "core/import/cad/shell.h"

namespace hullwalk::ifc {

class StepFile;

/// What an apostrophe within a string has become in the compacted text.
inline constexpr char kApostrophe = '\x01';

/// Of the keyword that begins here.
[[nodiscard]] std::size_t nameLength(const char* text);

/// A cursor in a StepFile: an entity, a list, a typed value such as IFCLABEL('a'), a plain value, or nothing.
/// A reference stands for its entity. Whatever is asked of a value that cannot give it throws cad::ShapeError, and so
/// does a reference to an entity that the file lacks.
class Value {
public:
    class Iterator {
    public:
        Iterator(const StepFile* file, const char* at) : file_(file), at_(at) {}
        Value operator*() const { return {file_, at_}; }
        Iterator& operator++();
        bool operator==(std::default_sentinel_t) const { return *at_ == ')'; }

    private:
        const StepFile* file_;
        const char* at_;
    };

    Value() = default;
    Value(const StepFile* file, const char* at);
    Value(const StepFile* file, const char* at, std::uint32_t index) : file_(file), at_(at), index_(index) {}

    /// False for `$`, for `*`, and for what lies beyond the end of a list.
    explicit operator bool() const { return *at_ != '$' && *at_ != '*' && *at_ != ','; }

    [[nodiscard]] bool isList() const { return *at_ == '('; }
    [[nodiscard]] bool isText() const { return *at_ == '\''; }
    [[nodiscard]] bool isEntity() const { return index_ != kNone; }
    [[nodiscard]] bool isNumber() const;

    /// Of an entity or a typed value, in capitals and without "IFC". Empty for anything else.
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] bool is(std::string_view name) const { return type() == name; }

    /// Among the file's entities.
    [[nodiscard]] std::uint32_t index() const;

    /// The number after an entity's `#`.
    [[nodiscard]] std::uint64_t id() const;

    /// An entity's attribute, a list's item, or what a typed value holds. Nothing has only nothing.
    [[nodiscard]] Value operator[](std::size_t position) const;

    /// Those of an entity, as a list.
    [[nodiscard]] Value attributes() const;

    /// Of a list. Nothing is an empty list.
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] static std::default_sentinel_t end() { return {}; }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<Value> items() const;

    /// Finite. This and those below look inside a typed value.
    [[nodiscard]] double number() const;
    [[nodiscard]] double numberOr(double absent) const { return *this ? number() : absent; }
    [[nodiscard]] std::vector<double> numbers() const;

    /// An index that counts from 1 in the file, counted from 0.
    [[nodiscard]] std::uint32_t indexBelow(std::size_t size) const;

    /// Of an enumeration, without its dots. Empty for anything else.
    [[nodiscard]] std::string_view word() const;

    /// True unless it is `.F.`, as suits a sense or an orientation.
    [[nodiscard]] bool isNotFalse() const { return word() != "F" && word() != "FALSE"; }

    /// Of a string, as printable UTF-8. Empty for anything else.
    [[nodiscard]] std::string text() const;

    /// The same, with its escapes as they stand.
    [[nodiscard]] std::string_view rawText() const;

private:
    void checkDefined() const;
    [[nodiscard]] const char* plain() const;

    const StepFile* file_ = nullptr;
    const char* at_ = "$";  // of an entity, its type's name; still at the `#` if the reference leads nowhere
    std::uint32_t index_ = kNone;
};

/// Says that the value is not the kind of entity that belongs there, such as "a curve".
[[noreturn]] void throwUnexpected(const Value& value, std::string_view wanted);

}  // namespace hullwalk::ifc
