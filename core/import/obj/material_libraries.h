#pragma once

#include <set>

#include "core/import/common/companions.h"
#include "core/import/common/paint.h"

namespace hullwalk {

/// The keyword of a line of OBJ or MTL, in lower case, and the rest without its comment.
[[nodiscard]] std::pair<std::string, std::string_view> splitStatement(std::string_view line);

/// The MTL files of one OBJ file, and the materials that it uses.
class MaterialLibraries {
public:
    static constexpr std::uint32_t kNoMaterial = 0;

    explicit MaterialLibraries(Import& import) : import_(import), finder_(import), textures_(import, finder_) {}

    /// What follows `mtllib`: one name, which may have spaces, or several.
    void add(std::string_view names);

    /// The index that the material will have. Its library may come later.
    [[nodiscard]] std::uint32_t use(std::string_view name);

    /// Gives the import its materials. Only the textures of those that are used are read.
    void addMaterials(bool verticesHaveColours);

private:
    /// A material, with what follows the keyword of each of its maps.
    struct Definition {
        Paint paint{.colour = glm::vec3(0.6f)};
        std::string colourMap;
        std::string normalMap;
        std::string glowMap;
    };

    [[nodiscard]] bool tryFile(std::string_view name);
    void readSetting(const std::string& key, std::string_view rest, Definition& material);
    [[nodiscard]] TextureUse mapOf(std::string_view rest);

    Import& import_;
    CompanionFinder finder_;
    TextureLoader textures_;
    std::set<std::filesystem::path> read_;
    bool anyMissing_ = false;
    std::map<std::string, Definition> defined_;
    std::map<std::string, std::uint32_t> used_;
};

}  // namespace hullwalk
