#include "core/import/ifc/step/value.h"

#include <fmt/core.h>

#include <charconv>
#include <cstring>

#include "core/import/ifc/step/step_file.h"
#include "core/import/ifc/step/step_string.h"

namespace hullwalk::ifc {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isCapital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

/// The comma or bracket after the value. The compacted text has no statement whose brackets or quotes are unpaired.
const char* endOf(const char* at) {
    for (std::size_t depth = 0;; ++at) {
        if (*at > ',')
            continue;
        if (*at == '\'')
            at = std::strchr(at + 1, '\'');
        else if (*at == '(')
            ++depth;
        else if (depth == 0 && (*at == ',' || *at == ')'))
            return at;
        else if (*at == ')')
            --depth;
    }
}

}  // namespace

std::size_t nameLength(const char* text) {
    const char* end = text;
    while (isCapital(*end) || isDigit(*end) || *end == '_')
        ++end;
    return static_cast<std::size_t>(end - text);
}

Value::Iterator& Value::Iterator::operator++() {
    at_ = endOf(at_);
    at_ += *at_ == ',' ? 1 : 0;
    return *this;
}

Value::Value(const StepFile* file, const char* at) : file_(file), at_(at) {
    if (*at != '#')
        return;
    std::uint64_t id = 0;
    const auto [after, problem] = std::from_chars(at + 1, file->textEnd(), id);
    if (problem != std::errc() || (*after != ',' && *after != ')'))
        return;
    if (const std::uint32_t found = file->indexOf(id); found != kNone)
        *this = file->entity(found);
}

void Value::checkDefined() const {
    if (*at_ == '#')
        throw cad::ShapeError(fmt::format("{:.24} is not defined", std::string_view(at_, 1 + nameLength(at_ + 1))));
}

bool Value::isNumber() const {
    return isDigit(*at_) || *at_ == '-' || *at_ == '+' || (*at_ == '.' && isDigit(at_[1]));
}

std::string_view Value::type() const {
    checkDefined();
    const std::string_view name(at_, isCapital(*at_) ? nameLength(at_) : 0);
    if (at_[name.size()] != '(')
        return {};
    return name.starts_with("IFC") ? name.substr(3) : name;
}

std::uint32_t Value::index() const {
    if (!isEntity())
        throwUnexpected(*this, "a reference");
    return index_;
}

std::uint64_t Value::id() const {
    return file_->idOf(index());
}

Value Value::attributes() const {
    checkDefined();
    const char* bracket = at_ + nameLength(at_);
    return *bracket == '(' ? Value(file_, bracket, kNone) : Value();
}

Value Value::operator[](std::size_t position) const {
    Iterator item = attributes().begin();
    for (; position > 0 && item != end(); --position)
        ++item;
    return item != end() ? *item : Value();
}

Value::Iterator Value::begin() const {
    if (*this && !isList())
        throwUnexpected(*this, "a list");
    return {file_, isList() ? at_ + 1 : ")"};
}

std::size_t Value::size() const {
    std::size_t found = 0;
    for (Iterator item = begin(); item != end(); ++item)
        ++found;
    return found;
}

std::vector<Value> Value::items() const {
    std::vector<Value> found;
    for (const Value item : *this)
        found.push_back(item);
    return found;
}

const char* Value::plain() const {
    if (isEntity() || !isCapital(*at_))
        return at_;
    const char* bracket = at_ + nameLength(at_);
    return *bracket == '(' ? bracket + 1 : at_;
}

double Value::number() const {
    if (!*this)
        throwUnexpected(*this, "a number");
    const char* start = plain();
    double value = 0;
    const auto [after, problem] = std::from_chars(start + (*start == '+' ? 1 : 0), file_->textEnd(), value);
    if (problem != std::errc() || (*after != ',' && *after != ')') || !std::isfinite(value))
        throwUnexpected(*this, "a number");
    return value;
}

std::vector<double> Value::numbers() const {
    std::vector<double> found;
    for (const Value item : *this)
        found.push_back(item.number());
    return found;
}

std::uint32_t Value::indexBelow(std::size_t size) const {
    const double value = number();
    if (!(value >= 1 && value <= static_cast<double>(size)))
        throw cad::ShapeError(fmt::format("an index is {}, in a list of {}", value, size));
    return static_cast<std::uint32_t>(value) - 1;
}

std::string_view Value::word() const {
    const char* start = plain();
    return *start == '.' ? std::string_view(start + 1, nameLength(start + 1)) : std::string_view();
}

std::string Value::text() const {
    return decodeStepString(rawText());
}

std::string_view Value::rawText() const {
    const char* start = plain();
    return *start == '\'' ? std::string_view(start + 1, std::strchr(start + 1, '\'')) : std::string_view();
}

void throwUnexpected(const Value& value, std::string_view wanted) {
    if (value.isEntity())
        throw cad::ShapeError(
            fmt::format("#{} is an IFC{:.60}, which is not read as {}", value.id(), value.type(), wanted));
    (void)value.type();
    throw cad::ShapeError(fmt::format("{} is {}", wanted, value ? "malformed" : "missing"));
}

}  // namespace hullwalk::ifc
