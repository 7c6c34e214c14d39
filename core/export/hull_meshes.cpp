#include "core/export/hull_meshes.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "core/base/text.h"
#include "core/files/unicode.h"

namespace hullwalk {

Mesh meshOfHull(const Polytope& hull) {
    std::vector<Triangle> faces = facesOf(hull);
    if (faces.empty())
        faces.push_back({hull.vertices.front(), hull.vertices.back(), hull.vertices.back()});
    Mesh mesh;
    std::map<std::array<float, 3>, std::uint32_t> known;
    for (const Triangle& face : faces) {
        glm::uvec3& corners = mesh.triangles.emplace_back();
        for (std::size_t i = 0; i < 3; ++i) {
            const auto [entry, isNew] = known.try_emplace({face[i].x, face[i].y, face[i].z}, count(mesh.positions));
            corners[static_cast<int>(i)] = entry->second;
            if (isNew)
                mesh.positions.push_back(hull.centroid + face[i]);
        }
    }
    mesh.surfaces = {{0, count(mesh.triangles), 0}};
    return mesh;
}

std::vector<std::string> safeNames(const Scene& scene, bool ascii) {
    constexpr std::size_t kLongestName = 60;  // bytes
    std::vector<std::string> names;
    std::set<std::string> taken;
    std::map<std::string, int> uses;
    for (const SceneObject& object : scene.objects()) {
        std::string plain;
        for (std::string_view rest = object.source->name; !rest.empty() && plain.size() < kLongestName;) {
            const char32_t letter = takeCharacter(rest);
            const bool safe = letter < 0x80 ? std::isalnum(static_cast<int>(letter)) != 0 : !ascii && letter < 0xFFF0;
            appendUtf8(plain, safe ? letter : '_');
        }
        // A mesh named so would itself be taken for a collider.
        if (plain.starts_with("UCX_") || plain.starts_with("UBX_") || plain.starts_with("USP_") ||
            plain.starts_with("UCP_"))
            plain.insert(0, "mesh_");
        std::string name = plain;
        while (!taken.insert(lowercase(name)).second)
            name = fmt::format("{}_n{}", plain, ++uses[plain] + 1);
        names.push_back(name);
    }
    return names;
}

std::vector<std::string> numberedNames(std::span<const ObjectHull> hulls, std::span<const std::string> objectNames) {
    std::vector<std::string> names;
    std::vector<int> numbers(objectNames.size());
    for (const ObjectHull& hull : hulls)
        names.push_back(fmt::format("{}_{:02}", objectNames[hull.object], numbers[hull.object]++));
    return names;
}

std::string objLines(const Mesh& mesh, const glm::dmat4& transform, std::size_t before) {
    std::string lines;
    for (const glm::vec3& position : mesh.positions) {
        const glm::dvec3 point = transformed(transform, glm::dvec3(position));
        lines += fmt::format("v {:.6f} {:.6f} {:.6f}\n", point.x, point.y, point.z);
    }
    for (const glm::uvec3& corners : mesh.triangles)
        lines += fmt::format("f {} {} {}\n", before + corners.x + 1, before + corners.y + 1, before + corners.z + 1);
    return lines;
}

}  // namespace hullwalk
