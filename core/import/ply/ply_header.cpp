#include "core/import/ply/ply_header.h"

#include <fmt/core.h>

#include "core/base/text.h"
#include "core/files/unicode.h"
#include "core/import/common/file_text.h"

namespace hullwalk {
namespace {

constexpr std::array<PlyType, 8> kPlyTypes{{{"char", "int8", 1, PlyType::Signed},
                                            {"uchar", "uint8", 1, PlyType::Unsigned},
                                            {"short", "int16", 2, PlyType::Signed},
                                            {"ushort", "uint16", 2, PlyType::Unsigned},
                                            {"int", "int32", 4, PlyType::Signed},
                                            {"uint", "uint32", 4, PlyType::Unsigned},
                                            {"float", "float32", 4, PlyType::Real},
                                            {"double", "float64", 8, PlyType::Real}}};

const PlyType* plyType(std::string_view name) {
    const auto* found = std::find_if(kPlyTypes.begin(), kPlyTypes.end(),
                                     [&](const PlyType& type) { return type.name == name || type.alias == name; });
    return found == kPlyTypes.end() ? nullptr : found;
}

/// Returns whether the line makes sense.
bool readHeaderLine(std::span<const std::string_view> words, PlyHeader& header) {
    if (words[0] == "format") {
        constexpr std::array<std::string_view, 3> kEncodings{"ascii", "binary_little_endian", "binary_big_endian"};
        const auto* found = std::find(kEncodings.begin(), kEncodings.end(), words.size() > 1 ? words[1] : "");
        header.encoding = static_cast<PlyHeader::Encoding>(found - kEncodings.begin());
        return found != kEncodings.end();
    }
    if (words[0] == "element") {
        const double items = words.size() >= 3 ? parseNumber(words[2]).value_or(-1) : -1;
        if (items >= 0 && items < 1e18)
            header.elements.push_back({std::string(words[1]), static_cast<std::uint64_t>(items), {}});
        return items >= 0 && items < 1e18;
    }
    if (words[0] != "property")
        return true;  // a comment, however it is marked
    const bool list = words.size() >= 5 && words[1] == "list";
    if (words.size() < 3 || header.elements.empty())
        return false;
    const PlyProperty property{std::string(words[list ? 4 : 2]), plyType(words[list ? 3 : 1]),
                               list ? plyType(words[2]) : nullptr};
    header.elements.back().properties.push_back(property);
    return property.type != nullptr && list == (property.lengthType != nullptr);
}

void checkClaims(const PlyHeader& header, std::uint64_t size, const Import& import) {
    double least = 0;
    for (const PlyElement& element : header.elements) {
        for (const PlyProperty& property : element.properties) {
            const std::size_t bytes =
                header.encoding == PlyHeader::Text
                    ? 2
                    : (property.lengthType != nullptr ? property.lengthType : property.type)->bytes;
            least += static_cast<double>(bytes) * static_cast<double>(element.count);
        }
        if (least > static_cast<double>(size - header.bytes + 1))
            import.refuse(
                fmt::format("it is too short for the {} of \"{}\" that its header claims, so it is cut off; export or "
                            "copy it again",
                            element.count, printable(element.name)));
        if (element.name == "face")
            import.checkTriangles(element.count);
    }
}

}  // namespace

PlyHeader readPlyHeader(std::string_view start, std::uint64_t size, const Import& import) {
    if (!lowercase(trimmed(start).substr(0, 3)).starts_with("ply"))
        import.refuse("it does not begin with `ply`; check that its name ends as its format does");
    PlyHeader header;
    const bool bareReturns = start.find('\r') < start.find('\n') && start.find('\r') + 1 != start.find('\n');
    for (std::string_view rest = start; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        ++header.lines;
        const std::string lower = lowercase(line);
        const std::vector<std::string_view> words = split(lower);
        if (words.empty())
            continue;
        if (words[0] == "end_header") {
            // After a header of bare returns, a line feed is the first byte of the data.
            header.bytes = bareReturns
                               ? std::min(start.size(), static_cast<std::size_t>(line.end() - start.begin()) + 1)
                               : start.size() - rest.size();
            checkClaims(header, size, import);
            return header;
        }
        if (words.size() > 2 && words[0] == "comment" && words[1] == "texturefile")
            header.textures.emplace_back(
                trimmed(line.substr(static_cast<std::size_t>(words[2].data() - lower.data()))));
        if (!readHeaderLine(words, header) && !rest.empty())
            import.refuse(fmt::format("line {}: \"{}\" is not valid in a PLY header; export the model again",
                                      header.lines, printable(line.substr(0, 60))));
    }
    import.refuse("it is cut off within its header; export or copy it again");
}

void checkPlyHeader(std::string_view start, std::uint64_t size, const Import& import) {
    const std::string text = decodeText(std::string(start));
    if (lowercase(text).find("end_header") != std::string::npos)
        (void)readPlyHeader(text, size, import);
}

}  // namespace hullwalk
