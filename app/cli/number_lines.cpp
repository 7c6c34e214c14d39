#include "app/cli/number_lines.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/files/unicode.h"

namespace hullwalk {
namespace {

constexpr double kLargest = 1e12;  // more is no length or speed, and would overflow when squared
constexpr std::size_t kLongestLine = 1U << 20U;

bool hasEmptyField(std::string_view line) {
    const std::size_t commas = static_cast<std::size_t>(std::count(line.begin(), line.end(), ','));
    const std::vector<std::string_view> fields = split(line, ",");
    const auto filled =
        std::count_if(fields.begin(), fields.end(), [](std::string_view field) { return !trimmed(field).empty(); });
    return static_cast<std::size_t>(filled) + (line.ends_with(',') ? 1 : 0) <= commas;
}

}  // namespace

NumberLines::NumberLines(std::istream& stream, std::string columns)
    : stream_(stream), columns_(std::move(columns)), width_(split(columns_).size()) {}

bool NumberLines::readLine() {
    std::streambuf& source = *stream_.rdbuf();
    // A script that waits for each answer before it asks again must get it now.
    if (source.in_avail() <= 0)
        std::cout.flush();
    line_.clear();
    ++lineNumber_;
    for (int next = source.sbumpc(); next != std::char_traits<char>::eof(); next = source.sbumpc()) {
        if (next == '\r' && source.sgetc() == '\n')
            continue;
        if (next == '\n' || next == '\r')
            return true;
        if (line_.size() == kLongestLine)
            refuse("it is over a megabyte long");
        line_ += static_cast<char>(next);
    }
    return !line_.empty();
}

bool NumberLines::next() {
    while (readLine()) {
        std::string_view line = line_;
        if (line.starts_with(kByteOrderMark))
            line.remove_prefix(kByteOrderMark.size());
        line = trimmed(line.substr(0, line.find('#')));
        if (line.empty())
            continue;
        if (hasEmptyField(line))
            refuse("a number is missing before a comma");
        numbers_.clear();
        for (const std::string_view word : split(line, " \t,")) {
            const std::optional<double> number = parseNumber(word);
            if (!number || !(std::abs(*number) <= kLargest))
                refuse(
                    fmt::format("\"{}\" is not a number within {:g} of zero", printable(word.substr(0, 40)), kLargest));
            numbers_.push_back(*number);
        }
        if (numbers_.size() != width_)
            refuse(fmt::format("it has {} numbers, not {}", numbers_.size(), width_));
        return true;
    }
    return false;
}

void NumberLines::refuse(const std::string& cause) const {
    throw Error(fmt::format("input line {}: {}; each line must be `{}`", lineNumber_, cause, columns_));
}

std::string shortNumber(double number, int decimals) {
    std::string text = fmt::format("{:.{}f}", number, decimals);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.'))
        text.pop_back();
    return text == "-0" ? "0" : text;
}

void printNumbers(std::initializer_list<double> numbers, int decimals) {
    std::string line;
    for (const double number : numbers)
        line += shortNumber(number, decimals) + ' ';
    line.back() = '\n';
    if (!(std::cout << line))
        throw Error("cannot write the results: the output is closed or the disk is full");
}

}  // namespace hullwalk
