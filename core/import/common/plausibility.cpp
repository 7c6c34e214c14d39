#include "core/import/common/plausibility.h"

#include <fmt/core.h>

namespace hullwalk {
namespace {

/// A room is a few metres high and a site a few hundred across; a thousand times that is a drawing in millimetres.
const char* unitForSize(glm::dvec3 size) {
    const double longest = largest(size);
    const double shortest = -largest(-size);
    if (longest > 1000 && (shortest > 500 || longest > 5000))
        return "mm";
    return longest > 250 && shortest > 100 ? "cm" : nullptr;
}

/// For each axis, the area of the faces that are square to it. A dense mesh is sampled.
glm::vec3 areasFacing(const Model& model) {
    constexpr std::size_t kSamples = 5'000;
    glm::vec3 areas(0);
    for (const Object& object : model.objects) {
        const Mesh& mesh = model.meshes[object.mesh];
        const glm::mat3 linear(object.transform);
        const std::size_t step = 1 | mesh.triangles.size() / std::max<std::size_t>(12, kSamples / model.objects.size());
        for (std::size_t index = 0; index < mesh.triangles.size(); index += step) {
            const glm::uvec3 t = mesh.triangles[index];
            const glm::vec3 normal = glm::abs(glm::cross(linear * (mesh.positions[t.y] - mesh.positions[t.x]),
                                                         linear * (mesh.positions[t.z] - mesh.positions[t.x])));
            // With no branch, the waits for the samples overlap.
            areas += static_cast<float>(step) * normal *
                     glm::vec3(glm::greaterThan(normal, glm::vec3(0.9f * glm::length(normal))));
        }
    }
    return areas;
}

}  // namespace

void suggestUnit(Import& import, glm::dvec3 size) {
    const char* likely = import.likelyUnit != nullptr && largest(size) > 50 ? import.likelyUnit : unitForSize(size);
    if (likely != nullptr)
        import.warnings.add(
            WarningKind::Guessed,
            fmt::format("the file names no unit, and in metres it is {:.0f} by {:.0f} by {:.0f} m; "
                        "if it was drawn in {}, use --units {}",
                        size.x, size.y, size.z, likely == std::string_view("in") ? "inches" : likely, likely));
}

void suggestUpAxis(const Model& model, Warnings& warnings) {
    // The other axis is z by now, and in the file it runs the same way only if y was taken for up.
    const glm::dvec3 low = model.origin + glm::dvec3(model.content.low);
    const glm::dvec3 high = model.origin + glm::dvec3(model.content.high);
    const glm::dvec3 size = high - low;
    const double otherBase = model.up == UpAxis::Y ? low.z : -high.z;
    const auto straddles = [&](int axis) { return std::min(-low[axis], high[axis]) > 0.25 * size[axis]; };
    if (!(size.z > 0.02 * largest(size)))
        return;
    // A prop is modelled standing on its origin. A plate is too, but with its thickness along the other axis.
    const bool standsOnOther =
        std::abs(otherBase) < 0.02 * size.z && straddles(0) && straddles(1) && size.z > 0.3 * size.y;
    // A building or a terrain is wider than it is high, and most of its area is floor and ceiling.
    const bool isFlat = size.z > 2 && size.z < 0.6 * size.y && size.z < 0.6 * size.x;
    const glm::vec3 areas = isFlat && !standsOnOther ? areasFacing(model) : glm::vec3(0);
    const bool standsAsTaken = std::abs(low.y) < 0.02 * size.y && std::abs(otherBase) > 0.2 * size.z;
    if (standsOnOther || (areas.z > 1.5f * areas.y && !standsAsTaken))
        warnings.add(
            WarningKind::Guessed,
            fmt::format("the file names no up axis, and with {} up it seems to lie on its side; if so, use --up {}",
                        model.up == UpAxis::Y ? 'y' : 'z', model.up == UpAxis::Y ? 'z' : 'y'));
}

void nameStrays(const Model& model, std::span<const Box> objectBounds, const Box& main, Warnings& warnings) {
    for (std::size_t index = 0; index < model.objects.size(); ++index) {
        const Box& box = objectBounds[index];
        if (const float away = largest(glm::max(main.low - box.low, box.high - main.high)); away > main.diagonal())
            warnings.add(WarningKind::Guessed, "stray objects, which the first view does not show",
                         fmt::format("{:.100} (up to {:.0f} m away)", model.objects[index].name, std::ceil(away)));
    }
}

}  // namespace hullwalk
