#include "core/import/ply/ply_values.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/import/common/file_text.h"

namespace hullwalk {

void PlyValues::beginLine() {
    do {
        if (data_.empty())
            cutOff();
        ++line_;
        words_ = trimmed(takeLine(data_));
    } while (words_.empty() || words_.starts_with('#') || words_.starts_with("comment"));
}

double PlyValues::nextWord() {
    const std::optional<double> value = parseFileNumber(takeWord(words_));
    if (!value)
        refuse("a number is missing, so the file may be cut off");
    return *value;
}

void PlyValues::readList(const PlyProperty& property, std::vector<double>& list) {
    const double length = property.lengthType != nullptr ? next(*property.lengthType) : 1;
    if (!(length >= 0 && length < 1e9))
        refuse("a list has an impossible length");
    list.clear();
    for (auto left = static_cast<std::size_t>(length); left > 0; --left)
        list.push_back(next(*property.type));
}

bool PlyValues::hasMore() const {
    return trimmed(data_, std::string_view(" \t\r\n\0\x1A", 6)).size() > 4;
}

void PlyValues::refuse(const std::string& cause) const {
    import_.refuse(fmt::format("{}{}; export or copy it again",
                               encoding_ == PlyHeader::Text ? fmt::format("line {}: ", line_) : "", cause));
}

void PlyValues::cutOff() const {
    import_.refuse("it is cut off before the end of what its header claims; export or copy it again");
}

}  // namespace hullwalk
