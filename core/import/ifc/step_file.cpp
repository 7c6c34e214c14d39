#include "core/import/ifc/step_file.h"

#include <fmt/core.h>

#include <charconv>
#include <utility>

#include "core/base/text.h"

namespace hullwalk {
namespace {

/// Moves a quoted string, whose opening quote is gone, from `text` to `statement`.
void takeString(std::string_view& text, std::string& statement) {
    statement += '\'';
    while (!text.empty()) {
        const char32_t character = takeCharacter(text);
        if (character >= 0x80)
            statement +=
                fmt::format(R"(\X2\{:04X}\X0\)", character <= 0xFFFF ? static_cast<unsigned>(character) : 0xFFFDU);
        else if (character >= ' ')
            statement += static_cast<char>(character);
        if (character == '\'')
            return;  // a doubled quote reads as two strings side by side, which comes to the same
    }
}

int idOf(std::string_view reference) {
    int id = 0;
    if (reference.starts_with('#'))
        std::from_chars(reference.begin() + 1, reference.end(), id);
    return id;
}

}  // namespace

StepFile::StepFile(std::string_view text, const Import& import) {
    std::string statement;
    for (bool begun = false; !text.empty();) {
        const char next = text[0];
        text.remove_prefix(1);
        if (next == '\'') {
            takeString(text, statement);
        } else if (next == '/' && text.starts_with('*')) {
            text.remove_prefix(std::min(text.find("*/", 1), text.size() - 2) + 2);
        } else if (next != ';') {
            if (static_cast<unsigned char>(next) > ' ')
                statement += static_cast<char>(std::toupper(static_cast<unsigned char>(next)));
        } else if (statement == "END-ISO-10303-21") {
            return;
        } else {
            if (!std::exchange(begun, true) && statement != "ISO-10303-21")
                break;
            addStatement(statement);
            statement.clear();
        }
    }
    import.refuse(schema.empty() ? "it does not begin as an IFC file does; export it as IFC in the STEP form, not XML"
                                 : "it ends before END-ISO-10303-21, so it is cut off; export or copy it again");
}

void StepFile::addStatement(std::string_view statement) {
    const std::size_t equals = statement.find('=');
    const std::size_t bracket = statement.find('(');
    if (statement.starts_with("FILE_SCHEMA"))
        schema = lowercase(trimmed(statement.substr(11), "()'"));
    else if (statement.starts_with('#') && equals < bracket && bracket != std::string_view::npos)
        entities[idOf(statement)] = {std::string(statement.substr(equals + 1, bracket - equals - 1)),
                                     std::string(statement.substr(bracket))};
}

const StepEntity& StepFile::at(std::string_view reference) const {
    const auto found = entities.find(idOf(reference));
    if (found == entities.end())
        throw Error(fmt::format("{} is not defined", reference));
    return found->second;
}

std::string StepFile::add(std::string type, std::string arguments) {
    const int id = entities.rbegin()->first + 1;
    entities[id] = {std::move(type), std::move(arguments)};
    return fmt::format("#{}", id);
}

std::string StepFile::text() const {
    std::string out = fmt::format(
        "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
        "FILE_SCHEMA(('{}'));\nENDSEC;\nDATA;\n",
        schema.starts_with("ifc2") ? "IFC2X3" : "IFC4");
    for (const auto& [id, entity] : entities)
        out += fmt::format("#{}={}{};\n", id, entity.type, entity.arguments);
    return out + "ENDSEC;\nEND-ISO-10303-21;\n";
}

std::vector<std::string_view> stepItems(std::string_view list) {
    std::vector<std::string_view> items;
    const std::size_t open = list.find('(');
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = open, start = open + 1; at < list.size(); ++at) {
        quoted = quoted != (list[at] == '\'');
        if (quoted)
            continue;
        if (depth == 1 && (list[at] == ',' || list[at] == ')') && at > start) {
            items.push_back(list.substr(start, at - start));
            start = at + 1;
        }
        depth += (list[at] == '(' ? 1 : 0) - (list[at] == ')' ? 1 : 0);
    }
    return items;
}

}  // namespace hullwalk
