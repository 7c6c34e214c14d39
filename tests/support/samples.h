#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "core/scene/scene.h"

// One upright rectangle in each format. It spans x from 1.5 to 4 and y from 0.25 to 2, at z = -1, plus any offset.

namespace hullwalk::test {

inline constexpr glm::dvec3 kSampleLow{1.5, 0.25, -1};
inline constexpr glm::dvec3 kSampleHigh{4, 2, -1};

/// A vertex's line gets `extra` after its position.
[[nodiscard]] std::string sampleObj(glm::dvec3 offset = {}, const std::string& extra = "");
[[nodiscard]] std::string sampleTextStl(glm::dvec3 offset = {});
[[nodiscard]] std::string sampleBinaryStl(std::string header = "");
[[nodiscard]] std::string sampleTextPly(glm::dvec3 offset = {});
[[nodiscard]] std::string sampleBinaryPly(bool bigEndian = false, glm::dvec3 offset = {});
[[nodiscard]] std::string sampleFbx(double metresPerUnit);
[[nodiscard]] std::string sampleCollada(double metresPerUnit);
[[nodiscard]] std::string sample3ds();

/// The one entry of a 3MF archive that holds geometry.
[[nodiscard]] std::string sample3mfModel(const std::string& unit, double metresPerUnit);

/// Its buffer, "data.bin", holds four positions and then four texture coordinates, as floats, for a fan.
[[nodiscard]] nlohmann::json sampleGltf();
[[nodiscard]] std::string sampleGltfBuffer();
[[nodiscard]] std::string packGlb(nlohmann::json document, std::string buffer);

/// A wall named "Tür's Wand" on the storey "Erdgeschoß", and a space. `body` must define #100, the wall's shape.
[[nodiscard]] std::string sampleIfc(const std::string& schema, const std::string& body,
                                    const std::string& prefix = "$");

/// The rectangle as a triangulated face set in metres.
inline constexpr const char* kIfcFaceSet =
    "#101=IFCCARTESIANPOINTLIST3D(((1.5,1.,0.25),(4.,1.,0.25),(4.,1.,2.),(1.5,1.,2.)));\n"
    "#100=IFCTRIANGULATEDFACESET(#101,$,.F.,((1,2,3),(1,3,4)),$);\n";

[[nodiscard]] std::string replaced(std::string text, std::string_view from, std::string_view to);
[[nodiscard]] std::string asUtf16(std::string_view ascii, bool bigEndian);
[[nodiscard]] std::string zipped(const std::vector<std::pair<std::string, std::string>>& entries);

template <class... Values>
[[nodiscard]] std::string bytesOf(const Values&... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

}  // namespace hullwalk::test
