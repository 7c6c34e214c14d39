#include <fmt/core.h>

#include <bit>
#include <cstring>

#include "core/base/text.h"
#include "core/import/assimp/ply_header.h"
#include "core/import/assimp/repair.h"

namespace hullwalk {
namespace {

/// The values after the header, one at a time, in any of the three encodings.
class PlyValues {
public:
    PlyValues(std::string_view data, const PlyHeader& header, const Import& import)
        : data_(data), encoding_(header.encoding), line_(header.lines), import_(import) {}

    /// In a text file, an item is a line, so a value that is missing or spare cannot shift all later ones.
    void beginItem() {
        if (encoding_ != PlyHeader::Text)
            return;
        for (words_.clear(), next_ = 0; words_.empty(); ++line_) {
            if (data_.empty())
                cutOff();
            const std::string_view line = takeLine(data_);
            words_ = split(line.substr(0, line.find(" #")));
            if (!words_.empty() && (words_[0] == "comment" || words_[0].starts_with('#')))
                words_.clear();
        }
    }

    double next(const PlyType& type) {
        if (encoding_ == PlyHeader::Text) {
            const std::optional<double> value = next_ < words_.size() ? parseFileNumber(words_[next_++]) : std::nullopt;
            if (!value)
                refuse("a number is missing, so the file may be cut off");
            return *value;
        }
        if (data_.size() < type.bytes)
            cutOff();
        std::uint64_t bits = 0;
        std::memcpy(&bits, data_.data(), type.bytes);
        data_.remove_prefix(type.bytes);
        const auto spare = static_cast<unsigned>(64 - 8 * type.bytes);
        bits = encoding_ == PlyHeader::BigEndian ? __builtin_bswap64(bits) >> spare : bits;
        if (type.kind == PlyType::Real)
            return type.bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                   : std::bit_cast<double>(bits);
        return type.kind == PlyType::Signed ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
                                            : static_cast<double>(bits);
    }

    void readList(const PlyProperty& property, std::vector<double>& list) {
        const double length = property.lengthType != nullptr ? next(*property.lengthType) : 1;
        if (!(length >= 0 && length < 1e9))
            refuse("a list has an impossible length");
        list.clear();
        while (static_cast<double>(list.size()) < length)
            list.push_back(next(*property.type));
    }

    [[nodiscard]] bool hasMore() const { return trimmed(data_, std::string_view(" \t\r\n\0\x1A", 6)).size() > 4; }

    [[noreturn]] void refuse(const std::string& cause) const {
        import_.refuse(fmt::format("{}{}; export or copy it again",
                                   encoding_ == PlyHeader::Text ? fmt::format("line {}: ", line_) : "", cause));
    }

private:
    [[noreturn]] void cutOff() const {
        import_.refuse("it is cut off before the end of what its header claims; export or copy it again");
    }

    std::string_view data_;
    PlyHeader::Encoding encoding_;
    std::size_t line_;
    const Import& import_;
    std::vector<std::string_view> words_;
    std::size_t next_ = 0;
};

/// What we keep of a vertex, under the first name of each row; Assimp knows those.
constexpr std::array<std::array<std::string_view, 3>, 11> kVertexNames{{{"x"},
                                                                        {"y"},
                                                                        {"z"},
                                                                        {"nx"},
                                                                        {"ny"},
                                                                        {"nz"},
                                                                        {"red", "r", "diffuse_red"},
                                                                        {"green", "g", "diffuse_green"},
                                                                        {"blue", "b", "diffuse_blue"},
                                                                        {"s", "u", "texture_u"},
                                                                        {"t", "v", "texture_v"}}};
constexpr std::size_t kRed = 6;

/// Rewrites any PLY mesh as binary floats and faces.
class PlyRepair {
public:
    PlyRepair(std::string_view bytes, Import& import)
        : import_(import),
          header_(readPlyHeader(bytes, bytes.size(), import)),
          values_(bytes.substr(header_.bytes), header_, import) {}

    Repaired run() {
        for (const PlyElement& element : header_.elements)
            vertexCount_ = element.name == "vertex" ? element.count : vertexCount_;
        for (const PlyElement& element : header_.elements) {
            if (element.name == "vertex" && positions_.empty())
                readVertices(element);
            else if (!element.properties.empty())
                readFaces(element);
        }
        if (values_.hasMore())
            import_.warnings.add(WarningKind::Damaged, "data beyond what the header declares was left out");
        if (faceCount_ == 0)
            import_.refuse(kNoSurfaces);

        Repaired result{
            "ply\nformat binary_little_endian 1.0\n", offsetFor(positions_), {import_.file.stem().string()}};
        // Assimp takes a first data byte that is a line feed for part of the header, so each vertex begins with a 1.
        result.bytes += fmt::format(
            "{}element vertex {}\nproperty uchar guard\nproperty float x\nproperty float y\nproperty float z\n{}"
            "element face {}\nproperty list int int vertex_indices\n{}end_header\n",
            header_.texture.empty() ? "" : "comment TextureFile " + header_.texture + "\n", positions_.size(),
            extraProperties_, faceCount_, hasFaceUvs_ ? "property list int float texcoord\n" : "");
        const std::size_t stride = extras_.size() / positions_.size();
        for (std::size_t vertex = 0; vertex < positions_.size(); ++vertex) {
            appendBytes(result.bytes += '\1', glm::vec3(positions_[vertex] - result.offset));
            result.bytes.append(extras_, vertex * stride, stride);
        }
        result.bytes += faces_;
        return result;
    }

private:
    void readVertices(const PlyElement& element) {
        std::vector<std::size_t> slots;
        for (const PlyProperty& property : element.properties) {
            const auto* row = std::find_if(kVertexNames.begin(), kVertexNames.end(), [&](const auto& names) {
                return std::ranges::count(names, property.name) > 0;
            });
            slots.push_back(property.lengthType != nullptr ? kVertexNames.size()
                                                           : static_cast<std::size_t>(row - kVertexNames.begin()));
            if (slots.back() >= 3 && slots.back() < kVertexNames.size())
                extraProperties_ += fmt::format("property float {}\n", (*row)[0]);
        }
        if (std::ranges::count_if(slots, [](std::size_t slot) { return slot < 3; }) != 3)
            import_.refuse("its vertices lack x, y or z; export the model again");
        for (std::uint64_t vertex = 0; vertex < element.count; ++vertex) {
            values_.beginItem();
            glm::dvec3& position = positions_.emplace_back(0);
            for (std::size_t i = 0; i < slots.size(); ++i) {
                const PlyType& type = *element.properties[i].type;
                values_.readList(element.properties[i], list_);
                const bool wholeColour = slots[i] >= kRed && slots[i] < kRed + 3 && type.kind != PlyType::Real;
                if (slots[i] < 3)
                    position[static_cast<int>(slots[i])] = list_[0];
                else if (slots[i] < kVertexNames.size())
                    appendBytes(extras_, static_cast<float>(wholeColour ? list_[0] / (type.bytes == 2 ? 65535 : 255)
                                                                        : list_[0]));
            }
        }
    }

    /// Any other element is read and passed over.
    void readFaces(const PlyElement& element) {
        const bool strips = element.name == "tristrips";
        const bool faces = element.name == "face";
        hasFaceUvs_ |= faces && std::ranges::any_of(element.properties, [](const PlyProperty& property) {
                           return property.name == "texcoord";
                       });
        std::vector<double> corners;
        for (std::uint64_t item = 0; item < element.count; ++item) {
            values_.beginItem();
            for (const PlyProperty& property : element.properties)
                values_.readList(property, property.name.starts_with("vertex_ind")
                                               ? corners
                                               : (property.name == "texcoord" ? uvs_ : list_));
            if (faces)
                addFace(corners);
            for (std::size_t end = 3; strips && end <= corners.size(); ++end)
                if (std::min({corners[end - 3], corners[end - 2], corners[end - 1]}) >= 0)
                    addFace(std::span(corners).subspan(end - 3, 3));
        }
    }

    void addFace(std::span<const double> corners) {
        if (corners.size() < 3) {
            import_.warnings.add(WarningKind::LeftOut, kLinesLeftOut);
            return;
        }
        appendBytes(faces_, count(corners));
        for (const double corner : corners) {
            if (!(corner >= 0 && corner < static_cast<double>(vertexCount_)))
                values_.refuse(fmt::format("a face uses vertex {} of only {}", corner, vertexCount_));
            appendBytes(faces_, static_cast<std::uint32_t>(corner));
        }
        if (hasFaceUvs_) {
            uvs_.resize(2 * corners.size());
            appendBytes(faces_, count(uvs_));
            for (const double value : uvs_)
                appendBytes(faces_, static_cast<float>(value));
        }
        ++faceCount_;
    }

    Import& import_;
    PlyHeader header_;
    PlyValues values_;
    std::vector<double> list_;
    std::vector<double> uvs_;

    std::uint64_t vertexCount_ = 0;
    std::vector<glm::dvec3> positions_;
    std::string extraProperties_;
    std::string extras_;  // each vertex's floats after its position
    std::string faces_;
    std::uint64_t faceCount_ = 0;
    bool hasFaceUvs_ = false;
};

}  // namespace

Repaired repairPly(std::string bytes, Import& import) {
    const std::string decoded = decodeText(std::move(bytes));
    return PlyRepair(decoded, import).run();
}

}  // namespace hullwalk
