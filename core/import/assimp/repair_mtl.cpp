#include "core/import/assimp/repair_mtl.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/import/assimp/repair.h"

namespace hullwalk {
namespace {

/// Those that we draw, as Assimp spells them.
constexpr std::array<std::string_view, 7> kNumberKeys{"Kd", "Ke", "Ns", "d", "Tr", "Pm", "Pr"};
constexpr std::array<std::string_view, 3> kMapKeys{"map_Kd", "map_Ke", "norm"};

template <class Keys>
std::string_view spelled(const Keys& keys, const std::string& key) {
    const auto* found =
        std::find_if(keys.begin(), keys.end(), [&](std::string_view known) { return lowercase(known) == key; });
    return found == keys.end() ? std::string_view() : *found;
}

/// Without the options before the file's name, of which Assimp can miscount the values.
std::string_view mapFile(std::string_view rest, bool& clamps) {
    for (bool inOptions = false;;) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        const bool isValue = inOptions && (parseFileNumber(word) || word == "on" || word == "off" || word.size() == 1);
        if (word.size() == rest.size() || !(word.starts_with('-') || isValue))
            return rest;
        inOptions = true;
        rest = trimmed(rest.substr(word.size()));
        clamps |= word == "-clamp" && rest.starts_with("on");
    }
}

}  // namespace

std::pair<std::string, std::string_view> splitStatement(std::string_view line) {
    line = trimmed(line);
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    const std::string_view word(line.begin(), std::find_if(line.begin(), line.end(), isSpace));
    std::string key = lowercase(word);
    std::string_view rest = line.substr(word.size());
    const bool named = key.size() > 2 || key == "o" || key == "g";
    for (std::size_t mark = rest.find('#'); mark != std::string_view::npos; mark = rest.find('#', mark + 1)) {
        const bool standsAlone = isSpace(rest[mark - 1]) && (mark + 1 == rest.size() || isSpace(rest[mark + 1]));
        if (named ? standsAlone : rest[mark - 1] != '.')
            rest = rest.substr(0, mark);
    }
    return {std::move(key), trimmed(rest)};
}

void MaterialLibraries::add(std::string_view names) {
    if (tryFile(names))
        return;
    const std::vector<std::string_view> words = split(names);
    const bool several =
        std::all_of(words.begin(), words.end(), [](std::string_view word) { return extensionOf(word) == ".mtl"; });
    for (const std::string_view name : several ? words : std::vector{names}) {
        if (!tryFile(name)) {
            import_.warnings.add(WarningKind::MissingFile, "missing material libraries", name);
            anyMissing_ = true;
        }
    }
}

bool MaterialLibraries::tryFile(std::string_view name) {
    const std::optional<std::filesystem::path> file = finder_.find(name);
    if (!file || (extensionOf(*file) != ".mtl" && extensionOf(*file) != ".mat"))
        return false;
    if (read_.insert(*file).second) {
        finder_.alsoLookIn(file->parent_path());
        const std::string text = decodeText(import_.read(*file));
        for (std::string_view rest = text; !rest.empty();)
            addLine(takeLine(rest));
    }
    return true;
}

void MaterialLibraries::addLine(std::string_view line) {
    const auto [key, rest] = splitStatement(line);
    if (key == "newmtl") {
        text_ += fmt::format("newmtl {}\n", *defined_.insert(printable(rest)).first);
    } else if (const std::string_view map = spelled(kMapKeys, key);
               !map.empty() && !defined_.empty() && !rest.empty()) {
        bool clamps = false;
        const std::string_view file = mapFile(rest, clamps);
        text_ += fmt::format("{} {}{}\n", map, clamps ? "-clamp on " : "", file);
    } else if (const std::string_view number = spelled(kNumberKeys, key); !number.empty() && !defined_.empty()) {
        std::vector<double> values;
        for (const std::string_view word : split(rest))
            if (const std::optional<double> value = parseFileNumber(word))
                values.push_back(*value);
        if (values.empty())
            import_.warnings.add(WarningKind::Damaged, "material settings that are not numbers were left out",
                                 trimmed(line));
        else if (key[0] == 'k')
            text_ += fmt::format("{} {} {} {}\n", number, values[0], values[values.size() < 3 ? 0 : 1],
                                 values[values.size() < 3 ? 0 : 2]);
        else
            text_ += fmt::format("{} {}\n", number, values[0]);
    }
}

std::string MaterialLibraries::use(std::string_view name) {
    return *used_.insert(printable(name)).first;
}

std::string MaterialLibraries::finish() {
    for (const std::string& name : used_) {
        if (defined_.contains(name))
            continue;
        text_ += fmt::format("newmtl {}\nKd 0.8 0.8 0.8\n", name);
        // Exporters write these two for "no material".
        if (!anyMissing_ && name != "(null)" && name != "None")
            import_.warnings.add(WarningKind::Damaged, "materials that no library defines", name);
    }
    return text_ + "# Assimp refuses a file of very few bytes.\n";
}

}  // namespace hullwalk
