#include "core/import/dxf/dxf_file.h"

#include <fmt/core.h>

#include <utility>

#include "core/base/text.h"
#include "core/files/unicode.h"
#include "core/import/common/file_text.h"

namespace hullwalk {
namespace {

/// Of the codes that are used here.
bool standsForNumber(int code) {
    return (code >= 10 && code < 100) || (code >= 210 && code < 240) || code == 420;
}

/// As after a transfer that doubles line ends. Blank lines cannot simply be skipped, since a value may be empty.
bool isDoubleSpaced(std::string_view text) {
    for (int pair = 0; pair < 2; ++pair)
        if (trimmed(takeLine(text)).empty() || !trimmed(takeLine(text)).empty())
            return false;
    return true;
}

/// Puts each record where it belongs.
class DxfSections {
public:
    void add(DxfRecord record) {
        if (record.type == "SECTION") {
            section_ = lowercase(record.text(2));
            block_ = section_ == "entities" ? &file.drawing : nullptr;
            const auto unit = std::ranges::find(record.groups, "$INSUNITS", &DxfRecord::Group::text);
            if (record.groups.end() - unit > 1)
                file.unit = DxfRecord{"", {unit[1]}}.whole(70);
        } else if (record.type == "ENDSEC" || record.type == "ENDBLK") {
            section_ = record.type == "ENDSEC" ? "" : section_;
            block_ = nullptr;
        } else if (record.type == "BLOCK") {
            block_ = &(file.blocks[lowercase(record.text(2))] = {record.point(10), (record.whole(70) & 4) != 0});
        } else if (record.type == "LAYER") {
            file.layers.try_emplace(lowercase(record.text(2)), record);
        } else if (block_ != nullptr) {
            block_->entities.push_back(std::move(record));
        }
    }

    [[nodiscard]] bool isInSection() const { return !section_.empty(); }

    DxfFile file;

private:
    std::string section_;
    DxfBlock* block_ = nullptr;
};

}  // namespace

std::string_view DxfRecord::text(int code) const {
    const auto found = std::ranges::find(groups, code, &Group::code);
    return found != groups.end() ? found->text : "";
}

double DxfRecord::number(int code, double absent) const {
    const auto found = std::ranges::find(groups, code, &Group::code);
    return found != groups.end() ? found->number : absent;
}

int DxfRecord::whole(int code, int absent) const {
    const double value = number(code, absent);
    return std::abs(value) < 2e9 ? static_cast<int>(value) : absent;
}

glm::dvec3 DxfRecord::point(int code, glm::dvec3 absent) const {
    return {number(code, absent.x), number(code + 10, absent.y), number(code + 20, absent.z)};
}

DxfFile parseDxf(std::string_view text, Import& import) {
    DxfSections sections;
    DxfRecord record;
    const int linesToValue = isDoubleSpaced(text) ? 2 : 1;
    for (std::size_t line = 1; !text.empty() && record.type != "EOF"; ++line) {
        const auto numberIn = [&](std::string_view word, const char* what) {
            const std::optional<double> number = parseFileNumber(word);
            if (!number)
                import.refuse(fmt::format("line {}: \"{}\" is not {}; export it again, as text DXF", line,
                                          printable(word.substr(0, 40)), what));
            return *number;
        };
        const std::string_view first = trimmed(takeLine(text));
        if (first.empty() || text.empty())
            continue;
        const double given = numberIn(first, "a group code");
        const int code = std::abs(given) < 1e4 ? static_cast<int>(given) : -1;
        std::string_view value;
        for (int taken = 0; taken < linesToValue; ++taken, ++line)
            value = trimmed(takeLine(text));
        if (code == 0)
            sections.add(std::exchange(record, {value}));
        else
            record.groups.push_back(
                {code, value, standsForNumber(code) && !value.empty() ? numberIn(value, "a number") : 0});
    }
    if (record.type != "EOF" && record.type != "ENDSEC" && sections.isInSection())
        import.warnings.add(WarningKind::Damaged, "the file may be cut off: it ends within a section");
    return std::move(sections.file);
}

}  // namespace hullwalk
