#include "core/import/obj/material_libraries.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/unicode.h"
#include "core/import/common/file_text.h"

namespace hullwalk {

std::pair<std::string, std::string_view> splitStatement(std::string_view line) {
    std::string_view rest = trimmed(line);
    std::string key = lowercase(takeWord(rest));
    const bool named = key.size() > 2 || key == "o" || key == "g";
    for (std::size_t mark = rest.find('#'); mark != std::string_view::npos; mark = rest.find('#', mark + 1)) {
        const bool standsAlone = isBlank(rest[mark - 1]) && (mark + 1 == rest.size() || isBlank(rest[mark + 1]));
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
    if (!read_.insert(*file).second)
        return true;
    finder_.alsoLookIn(file->parent_path());
    const std::string text = decodeText(import_.read(*file));
    Definition* material = nullptr;
    for (std::string_view lines = text; !lines.empty();) {
        const auto [key, rest] = splitStatement(takeLine(lines));
        if (key == "newmtl")
            material = &defined_[printable(rest)];
        else if (material != nullptr)
            readSetting(key, rest, *material);
    }
    return true;
}

void MaterialLibraries::readSetting(const std::string& key, std::string_view rest, Definition& material) {
    if (key == "map_kd" || key == "map_ke" || key == "norm")
        (key == "norm" ? material.normalMap : (key == "map_kd" ? material.colourMap : material.glowMap)) = rest;
    constexpr std::array<std::string_view, 7> kOfNumbers{"kd", "ke", "ns", "d", "tr", "pm", "pr"};
    if (std::ranges::count(kOfNumbers, key) == 0)
        return;
    std::vector<float> values;
    for (const std::string_view word : split(rest))
        if (const std::optional<double> value = parseFileNumber(word); value && std::abs(*value) < 1e30)
            values.push_back(static_cast<float>(*value));
    Paint& paint = material.paint;
    if (values.empty())
        import_.warnings.add(WarningKind::Damaged, "material settings that are not numbers were left out",
                             fmt::format("{} {}", key, rest));
    else if (key[0] == 'k')
        (key == "kd" ? paint.colour : paint.glow) =
            values.size() < 3 ? glm::vec3(values[0]) : glm::vec3(values[0], values[1], values[2]);
    else if (key == "d" || key == "tr")
        paint.opacity = key == "d" ? values[0] : 1 - values[0];
    else if (key == "pr")
        paint.roughness = values[0];
    else
        (key == "ns" ? paint.shininess : paint.metallic) = values[0];
}

/// Options come before the file's name, which may have spaces.
TextureUse MaterialLibraries::mapOf(std::string_view rest) {
    TextureUse map;
    glm::mat3 transform(1);
    std::string_view option;
    for (int values = 0;; ++values) {
        std::string_view after = rest;
        const std::string_view word = takeWord(after);
        const std::optional<double> number = parseFileNumber(word);
        const bool isValue = !option.empty() && (number || word == "on" || word == "off" || word.size() == 1);
        if (after.empty() || !(isValue || word.starts_with('-')))
            break;
        rest = after;
        if (!isValue) {
            option = word;
            values = -1;
        } else if (option == "-clamp" && word == "on") {
            map.wrapU = map.wrapV = Wrap::Clamp;
        } else if ((option == "-s" || option == "-o") && number && values < 2) {
            transform[option == "-s" ? values : 2][values] = static_cast<float>(*number);
        }
    }
    map.transform = fromUpwardTransform(transform);
    map.image = rest.empty() ? kNone : textures_.fromFile(trimmed(rest));
    return map;
}

std::uint32_t MaterialLibraries::use(std::string_view name) {
    return used_.try_emplace(printable(name), count(used_) + 1).first->second;
}

void MaterialLibraries::addMaterials(bool verticesHaveColours) {
    import_.materials.assign(used_.size() + 1, materialOf(verticesHaveColours ? kWhitePaint : Paint(), import_));
    for (const auto& [name, index] : used_) {
        if (const auto found = defined_.find(name); found != defined_.end()) {
            Definition& material = found->second;
            material.paint.colourMap = mapOf(material.colourMap);
            material.paint.normalMap = mapOf(material.normalMap);
            material.paint.glowMap = mapOf(material.glowMap);
            import_.materials[index] = materialOf(material.paint, import_);
        } else if (!anyMissing_ && name != "(null)" && name != "None") {  // exporters write these for "no material"
            import_.warnings.add(WarningKind::Damaged, "materials that no library defines", name);
        }
    }
}

}  // namespace hullwalk
