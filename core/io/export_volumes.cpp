#include "core/io/export_volumes.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/io/files.h"

namespace hullwalk {
namespace {

/// Micrometres are finer than the volumes, and keep the file short.
glm::dvec3 rounded(glm::dvec3 point) {
    return glm::round(point * 1e6) / 1e6;
}

void writeJson(const Scene& scene, const VolumeSet& volumes, AtomicFile& out) {
    out.write("{\"volumes\":[");
    for (VolumeId id = 0; id < volumes.placed.size(); ++id) {
        const Polytope body = volumes.polytope(id);
        const glm::dvec3 centroid = scene.toWorld(body.centroid);
        nlohmann::json entry{{"object", scene.objects()[volumes.placed[id].object].source->name}};
        for (const glm::vec3& vertex : body.vertices) {
            const glm::dvec3 point = rounded(centroid + glm::dvec3(vertex));
            entry["vertices"].push_back({point.x, point.y, point.z});
        }
        for (const Plane& plane : body.planes) {
            // Far from the origin, d is only right for the very digits of the normal that is written.
            const glm::dvec3 normal = glm::round(glm::dvec3(plane.normal) * 1e9) / 1e9 + 0.0;
            entry["planes"].push_back(
                {normal.x, normal.y, normal.z, std::round((plane.d - glm::dot(normal, centroid)) * 1e6) / 1e6});
        }
        out.write(id == 0 ? "\n" : ",\n");
        out.write(entry.dump());
    }
    out.write("\n]}\n");
}

/// An OBJ name is one word, and neither starts a comment nor continues on the next line.
std::string objWord(std::string name) {
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == ' ' || c == '#' || c == '\\'; }, '_');
    return name;
}

void writeObj(const Scene& scene, const VolumeSet& volumes, AtomicFile& out) {
    std::size_t written = 0;
    for (VolumeId id = 0; id < volumes.placed.size(); ++id) {
        const Polytope body = volumes.polytope(id);
        std::vector<Triangle> faces = facesOf(body);
        if (faces.empty())
            faces.push_back({body.vertices.front(), body.vertices.back(), body.vertices.back()});

        std::vector<glm::vec3> corners;
        std::string vertexLines =
            fmt::format("o {}_{}\n", objWord(scene.objects()[volumes.placed[id].object].source->name), id);
        std::string faceLines;
        for (const Triangle& face : faces) {
            faceLines += 'f';
            for (const glm::vec3& corner : face) {
                const auto index =
                    static_cast<std::size_t>(std::find(corners.begin(), corners.end(), corner) - corners.begin());
                if (index == corners.size()) {
                    corners.push_back(corner);
                    const glm::dvec3 point = scene.toWorld(body.centroid) + glm::dvec3(corner);
                    vertexLines += fmt::format("v {:.6f} {:.6f} {:.6f}\n", point.x, point.y, point.z);
                }
                faceLines += fmt::format(" {}", written + index + 1);
            }
            faceLines += '\n';
        }
        written += corners.size();
        out.write(vertexLines);
        out.write(faceLines);
    }
}

}  // namespace

void checkVolumeFormat(const std::filesystem::path& file) {
    if (const std::string extension = extensionOf(file); extension != ".json" && extension != ".obj")
        throw SaveError(file, "its name gives no known format; end it in .json or .obj");
}

void exportVolumes(const Scene& scene, const VolumeSet& volumes, const std::filesystem::path& file) {
    checkVolumeFormat(file);
    AtomicFile out(file);
    if (extensionOf(file) == ".json")
        writeJson(scene, volumes, out);
    else
        writeObj(scene, volumes, out);
    out.commit();
}

}  // namespace hullwalk
