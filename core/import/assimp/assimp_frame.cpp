#include "core/import/assimp/assimp_frame.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include "core/base/text.h"
#include "core/import/common/units.h"

namespace hullwalk {
namespace {

/// The double that was written, of which Assimp kept only a float.
double asWritten(double value) {
    return parseNumber(fmt::format("{:.6g}", value)).value_or(value);
}

glm::dmat4 takeFbxFrame(const aiMetadata& settings, Import& import) {
    float centimetres = 1;
    settings.Get("UnitScaleFactor", centimetres);
    import.unit = centimetres > 0 ? asWritten(centimetres / 100.0) : 0.01;
    const auto axis = [&](const std::string& name, int fallback) {
        int index = fallback;
        int sign = 1;
        settings.Get(name, index);
        settings.Get(name + "Sign", sign);
        return glm::dmat3(sign < 0 ? -1 : 1)[std::clamp(index, 0, 2)];
    };
    const glm::dmat3 toWorld =
        glm::transpose(glm::dmat3(axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2)));
    import.up = toWorld[2].y != 0 ? UpAxis::Z : UpAxis::Y;
    return glm::determinant(toWorld) == 0 ? glm::dmat3(1) : glm::transpose(turnUpright(import.up)) * toWorld;
}

double unitOfAmf(const Import& import) {
    const std::string start = import.read(import.file, kHeaderBytes);
    const std::size_t tag = std::min(start.find("<amf"), start.size());
    const std::string element = lowercase(start.substr(tag, start.find('>', tag) - tag));
    const std::vector<std::string_view> words = split(element, " \t\r\n=\"'");
    const auto key = std::find(words.begin(), words.end(), "unit");
    return unitOfPrint(words.end() - key > 1 ? key[1] : "");
}

}  // namespace

glm::dmat4 takeUnitAndAxis(const aiScene& scene, glm::dmat4 root, Import& import) {
    const std::string& format = import.format;
    const auto isOneOf = [&](std::initializer_list<std::string_view> formats) {
        return std::ranges::count(formats, format) > 0;
    };
    import.declaresUp = isOneOf({".fbx", ".dae", ".amf", ".blend", ".gltf", ".glb", ".x3d"});
    // An FBX file's root has no transform. Newer versions of Assimp put their own conversion there.
    if (format == ".fbx" && scene.mMetaData != nullptr)
        return takeFbxFrame(*scene.mMetaData, import);
    if (format == ".amf")
        import.unit = unitOfAmf(import);
    if (isOneOf({".amf", ".blend"}))
        import.up = UpAxis::Z;
    if (isOneOf({".gltf", ".glb", ".x3d"}))
        import.unit = 1;
    const double scale = glm::length(glm::dvec3(root[0]));
    if (!isOneOf({".dae", ".3ds", ".ase"}) || !(scale > 0))
        return root;

    // The root holds the unit and the axis. The scale of a 3DS file is no unit that exporters agree on.
    if (format == ".dae")
        import.unit = asWritten(scale);
    import.up = root[2].y > 0.99 * scale ? UpAxis::Z : UpAxis::Y;
    return glm::dmat4(glm::transpose(turnUpright(import.up)) / scale) * root;
}

}  // namespace hullwalk
