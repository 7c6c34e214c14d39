#include "core/import/gltf/gltf_meshes.h"

#include <draco/compression/decode.h>
#include <fmt/core.h>

#include <cstring>
#include <numeric>

#include "core/base/huge_pages.h"
#include "core/import/process/mesh_checks.h"

namespace hullwalk {
namespace {

using Json = GltfDocument::Json;

enum PrimitiveMode : std::uint8_t { Triangles = 4, Strip, Fan };

template <class Vector>
std::vector<Vector> grouped(std::span<const std::byte> bytes) {
    std::vector<Vector> vectors;
    fillInRuns(vectors, bytes.size() / sizeof(Vector), [&](std::span<Vector> run) {
        std::memcpy(&run[0].x, bytes.data(), run.size_bytes());
        bytes = bytes.subspan(run.size_bytes());
    });
    return vectors;
}

template <class Vector>
std::vector<Vector> vectorsOf(GltfDocument& document, const Json& accessor, float fill = 0) {
    constexpr auto kWidth = static_cast<std::size_t>(Vector::length());
    if (const std::string_view plain = document.plainBytes(accessor, kWidth); !plain.empty())
        return grouped<Vector>(std::as_bytes(std::span(plain)));
    const std::vector<float> values = document.values<float>(accessor, kWidth, fill);
    return grouped<Vector>(std::as_bytes(std::span(values)));
}

/// One primitive's attributes and indices, from accessors or from Draco.
class Primitive {
public:
    Primitive(GltfDocument& document, const Json& source)
        : document_(document),
          source_(source),
          packed_(member(member(source, "extensions"), "KHR_draco_mesh_compression")) {
        if (packed_.empty())
            return;
        const std::string_view bytes = document.view(member(packed_, "bufferView"));
        draco::DecoderBuffer buffer;
        buffer.Init(bytes.data(), bytes.size());
        draco::StatusOr<std::unique_ptr<draco::Mesh>> decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok())
            document.damaged("a mesh's Draco compression is damaged");
        draco_ = std::move(decoded).value();
    }

    /// Empty if the primitive lacks it.
    template <class Vector>
    std::vector<Vector> attribute(const std::string& name, float fill = 0) {
        constexpr auto kWidth = static_cast<std::size_t>(Vector::length());
        const Json& accessor = member(member(source_, "attributes"), name.c_str());
        const Json& id = member(member(packed_, "attributes"), name.c_str());
        if (!id.is_number())
            return accessor.is_number() ? vectorsOf<Vector>(document_, accessor, fill) : std::vector<Vector>();

        const draco::PointAttribute* found = draco_->GetAttributeByUniqueId(id);
        if (found == nullptr)
            document_.damaged(fmt::format("a Draco mesh lacks its {}", name));
        // Exporters often mark whole numbers as shares in the accessor alone.
        const bool unmarked = accessor.is_number() &&
                              document_.item("accessors", accessor).value("normalized", false) &&
                              !found->normalized() && draco::IsDataTypeIntegral(found->data_type());
        const bool isSigned = found->data_type() == draco::DT_INT8 || found->data_type() == draco::DT_INT16;
        const float most =
            std::exp2(static_cast<float>(8 * draco::DataTypeLength(found->data_type()) - (isSigned ? 1 : 0))) - 1;
        const auto components =
            static_cast<std::int8_t>(std::min<std::size_t>(kWidth, static_cast<std::size_t>(found->num_components())));
        std::vector<Vector> values(draco_->num_points(), Vector(unmarked ? fill * most : fill));
        for (std::uint32_t point = 0; point < values.size(); ++point) {
            found->ConvertValue(found->mapped_index(draco::PointIndex(point)), components, &values[point].x);
            values[point] /= unmarked ? most : 1;
        }
        return values;
    }

    std::vector<glm::uvec3> triangles(std::size_t vertices, int mode) {
        std::vector<glm::uvec3> result;
        if (draco_) {
            for (draco::FaceIndex face(0); face < draco_->num_faces(); ++face)
                result.emplace_back(draco_->face(face)[0].value(), draco_->face(face)[1].value(),
                                    draco_->face(face)[2].value());
            return result;
        }
        if (mode == Triangles && source_.contains("indices"))
            if (const std::string_view plain = document_.plainBytes(source_["indices"], 1); !plain.empty())
                return grouped<glm::uvec3>(std::as_bytes(std::span(plain)));
        std::vector<std::uint32_t> corners(source_.contains("indices") ? 0 : vertices);
        std::iota(corners.begin(), corners.end(), 0);
        if (source_.contains("indices"))
            corners = document_.values<std::uint32_t>(source_["indices"], 1);
        result.reserve(corners.size() / 3);
        for (std::size_t last = 2; last < corners.size(); last += mode == Triangles ? 3 : 1) {
            result.emplace_back(corners[mode == Fan ? 0 : last - 2], corners[last - 1], corners[last]);
            if (mode == Strip && last % 2 == 1)
                std::swap(result.back().x, result.back().y);
        }
        return result;
    }

private:
    GltfDocument& document_;
    const Json& source_;
    const Json& packed_;
    std::unique_ptr<draco::Mesh> draco_;
};

void applyMorphs(GltfDocument& document, const Json& targets, std::span<const float> weights, const char* attribute,
                 std::vector<glm::vec3>& values) {
    for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
        if (weights[target] == 0 || !targets[target].contains(attribute))
            continue;
        const std::vector<glm::vec3> shifts = vectorsOf<glm::vec3>(document, targets[target][attribute]);
        for (std::size_t vertex = 0; vertex < std::min(shifts.size(), values.size()); ++vertex)
            values[vertex] += weights[target] * shifts[vertex];
    }
}

/// Linear blend skinning. A vertex that has no weights goes with the first joint.
void applySkin(GltfDocument& document, Primitive& primitive, std::span<const glm::mat4> joints, Mesh& part) {
    std::vector<glm::mat4> blends(part.positions.size(), glm::mat4(0));
    for (int set = 0;; ++set) {
        const std::vector<glm::vec4> indices = primitive.attribute<glm::vec4>(fmt::format("JOINTS_{}", set));
        const std::vector<glm::vec4> weights = primitive.attribute<glm::vec4>(fmt::format("WEIGHTS_{}", set));
        if (indices.empty())
            break;
        for (std::size_t slot = 0; slot < 4 * std::min({indices.size(), weights.size(), blends.size()}); ++slot) {
            const float joint = indices[slot / 4][static_cast<int>(slot % 4)];
            const float weight = weights[slot / 4][static_cast<int>(slot % 4)];
            if (!(weight > 0))
                continue;
            if (!(joint >= 0 && joint < static_cast<float>(joints.size())))
                document.damaged("a vertex follows a joint that its skin does not have");
            blends[slot / 4] += weight * joints[static_cast<std::size_t>(joint)];
        }
    }
    for (std::size_t vertex = 0; vertex < blends.size(); ++vertex) {
        const float total = blends[vertex][3][3];
        const glm::mat4 blend = total > 0 ? blends[vertex] / total : joints[0];
        part.positions[vertex] = transformed(blend, part.positions[vertex]);
        if (vertex < part.normals.size())
            part.normals[vertex] = unitOr(glm::mat3(blend) * part.normals[vertex], {});
    }
}

}  // namespace

Mesh readGltfMesh(GltfDocument& document, const Json& source, const GltfPose& pose, std::span<const UvSets> uvSets,
                  Import& import) {
    Mesh mesh;
    for (const Json& entry : member(source, "primitives")) {
        const int mode = entry.value("mode", int{Triangles});
        if (mode < Triangles || mode > Fan) {
            import.warnings.add(WarningKind::LeftOut, kLinesLeftOut);
            continue;
        }
        if (entry.contains("material"))
            (void)document.item("materials", entry["material"]);
        const std::uint32_t material = entry.value("material", count(uvSets) - 1);

        Primitive primitive(document, entry);
        Mesh part;
        part.positions = primitive.attribute<glm::vec3>("POSITION");
        part.normals = primitive.attribute<glm::vec3>("NORMAL");
        part.uvs = primitive.attribute<glm::vec2>(fmt::format("TEXCOORD_{}", uvSets[material][0]));
        part.secondUvs = primitive.attribute<glm::vec2>(fmt::format("TEXCOORD_{}", uvSets[material][1]));
        for (const glm::vec4& colour : primitive.attribute<glm::vec4>("COLOR_0", 1))
            part.colours.emplace_back(
                glm::pow(glm::clamp(colour, 0.0f, 1.0f), glm::vec4(glm::vec3(1 / 2.2f), 1)) * 255.0f + 0.5f);
        applyMorphs(document, member(entry, "targets"), pose.morphWeights, "POSITION", part.positions);
        applyMorphs(document, member(entry, "targets"), pose.morphWeights, "NORMAL", part.normals);
        if (!pose.joints.empty())
            applySkin(document, primitive, pose.joints, part);
        part.triangles = primitive.triangles(part.positions.size(), mode);
        import.checkTriangles(mesh.triangles.size() + part.triangles.size());
        if (!areIndicesBelow(part.triangles, part.positions.size()))
            document.damaged(fmt::format("a face uses vertex {} of only {}",
                                         largest(std::ranges::max(part.triangles, {}, largest<std::uint32_t>)) + 1ULL,
                                         part.positions.size()));
        appendSurface(mesh, std::move(part), material);
    }
    return mesh;
}

}  // namespace hullwalk
