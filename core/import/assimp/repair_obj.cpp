#include <fmt/compile.h>
#include <fmt/format.h>

#include <charconv>

#include "core/base/text.h"
#include "core/import/assimp/repair.h"
#include "core/import/assimp/repair_mtl.h"

namespace hullwalk {
namespace {

/// Takes the first word off the text. It is empty at the end.
std::string_view takeWord(std::string_view& text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t'; };
    const char* start = std::find_if_not(text.begin(), text.end(), isSpace);
    const char* end = std::find_if(start, text.end(), isSpace);
    text = {end, text.end()};
    return {start, end};
}

/// Rewrites an OBJ file as all its vertices, then all its faces, with every index counted from the start.
class ObjRepair {
public:
    ObjRepair(Import& import, CompanionFinder& finder) : import_(import), libraries_(import, finder) {}

    Repaired run(std::string_view text) {
        if (text.find('\0') < text.find_last_not_of('\0'))
            import_.refuse("it is not text, so not a Wavefront OBJ; check that its name ends as its format does");
        text = text.substr(0, text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
        const bool endsCleanly = text.ends_with('\n') || text.ends_with('\r');
        std::string joined;
        while (!text.empty()) {
            ++line_;
            const std::string_view line = trimmed(takeLine(text));
            if (line.ends_with('\\') && line.find('#') == std::string_view::npos && !text.empty()) {
                joined.append(line.substr(0, line.size() - 1)) += ' ';
                continue;
            }
            read(joined.empty() ? line : joined.append(line));
            joined.clear();
        }
        checkIndices();
        if (!endsCleanly ||
            (verticesAtLastFace_ < positions_.size() && highestVertex_ < positions_.size() && !sawLines_))
            import_.warnings.add(WarningKind::Damaged,
                                 fmt::format("the file may be cut off: it ends at line {} {}", line_,
                                             endsCleanly ? "with vertices that no face uses" : "without a line break"));
        return write();
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        import_.refuse(fmt::format("line {}: {}; mend that line, or export the model again", line_, cause));
    }

    void read(std::string_view line) {
        if (line.empty() || line[0] == '#')
            return;
        if (line.size() > 2 && line[1] == ' ' && (line[0] == 'v' || line[0] == 'f') &&
            line.find('#') == std::string_view::npos)
            return line[0] == 'v' ? readVertex(line.substr(2)) : readFace(line.substr(2));
        const auto [key, rest] = splitStatement(line);
        if (key == "v")
            readVertex(rest);
        else if (key == "f" || key == "fo")
            readFace(rest);
        else if (key == "vt" || key == "vn")
            readAttribute(key == "vt", rest);
        else
            readOther(key, rest);
    }

    void readOther(const std::string& key, std::string_view rest) {
        constexpr std::array<std::string_view, 14> kHarmless{"s",        "vp",       "mg",     "lod",    "bevel",
                                                             "c_interp", "d_interp", "usemap", "maplib", "cstype",
                                                             "deg",      "parm",     "end",    "trim"};
        if (key == "o") {
            object_ = rest;
            group_.clear();
        } else if (key == "g") {
            group_ = rest == "default" ? "" : rest;
        } else if (key == "mtllib") {
            libraries_.add(rest);
        } else if (key == "usemtl" && !rest.empty()) {
            material_ = libraries_.use(rest);
        } else if (key == "l" || key == "p" || key == "curv" || key == "curv2" || key == "surf") {
            import_.warnings.add(WarningKind::LeftOut, key == "surf"
                                                           ? "free-form surfaces were left out; export them as a mesh"
                                                           : kLinesLeftOut);
            sawLines_ = true;
        } else if (key != "usemtl" && std::find(kHarmless.begin(), kHarmless.end(), key) == kHarmless.end()) {
            // Indices count vertices, so one that is skipped would shift all later faces.
            if (key[0] == 'v' && key.size() > 1 && std::isalpha(static_cast<unsigned char>(key[1])) == 0)
                refuse("`v` must be followed by a space");
            import_.warnings.add(WarningKind::Damaged, "lines that are not OBJ were left out",
                                 fmt::format("line {}", line_));
        }
    }

    /// Returns how many there are; any beyond the array's size are left out.
    std::size_t readNumbers(std::string_view text, std::array<double, 7>& numbers) const {
        std::size_t found = 0;
        for (std::string_view word = takeWord(text); !word.empty() && found < numbers.size(); word = takeWord(text)) {
            const std::optional<double> number = parseFileNumber(word);
            if (!number)
                refuse(fmt::format("\"{}\" is not a number", printable(word.substr(0, 40))));
            numbers[found++] = *number;
        }
        return found;
    }

    void readVertex(std::string_view text) {
        std::array<double, 7> n{};
        const std::size_t found = readNumbers(text, n);
        if (found < 3)
            refuse("a vertex needs three numbers, so the file may be cut off");
        positions_.emplace_back(n[0], n[1], n[2]);
        if (found >= 6) {
            colours_.resize(positions_.size(), glm::vec3(-1));
            colours_.back() = {n[3], n[4], n[5]};
            brightest_ = std::max(brightest_, largest(colours_.back()));
        }
    }

    void readAttribute(bool isUv, std::string_view text) {
        std::array<double, 7> n{};
        (void)readNumbers(text, n);
        const glm::vec3 value = isFinite(glm::vec3(n[0], n[1], n[2])) ? glm::vec3(n[0], n[1], n[2]) : glm::vec3(0);
        if (isUv)
            fmt::format_to(std::back_inserter(attributes_), FMT_COMPILE("vt {} {}\n"), value.x, value.y);
        else
            fmt::format_to(std::back_inserter(attributes_), FMT_COMPILE("vn {} {} {}\n"), value.x, value.y, value.z);
        ++(isUv ? uvCount_ : normalCount_);
    }

    /// From 1; 0 for a texture coordinate or normal that is absent.
    std::size_t readIndex(std::string_view word, std::size_t kind) {
        const std::array<std::size_t, 3> known{positions_.size(), uvCount_, normalCount_};
        std::int64_t index = 0;
        word.remove_prefix(word.starts_with('+') ? 1 : 0);
        if (!word.empty() && std::from_chars(word.begin(), word.end(), index).ptr != word.end())
            refuse(fmt::format("\"{}\" is not a vertex's number", printable(word.substr(0, 40))));
        index += index < 0 ? static_cast<std::int64_t>(known[kind]) + 1 : 0;
        if (kind > 0 && (index <= 0 || static_cast<std::size_t>(index) > known[kind]))
            return 0;
        if (index <= 0)
            refuse(fmt::format("a face uses vertex \"{}\", which does not exist", printable(word)));
        if (kind == 0 && static_cast<std::size_t>(index) > highestVertex_) {
            highestVertex_ = static_cast<std::size_t>(index);
            highestVertexLine_ = line_;
        }
        return static_cast<std::size_t>(index);
    }

    void readFace(std::string_view text) {
        corners_.clear();
        glm::bvec2 allHave(true);  // texture coordinates, normals
        for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
            std::array<std::size_t, 3>& corner = corners_.emplace_back();
            for (std::size_t kind = 0; kind < 3 && (kind == 0 || !word.empty()); ++kind) {
                const std::string_view number = word.substr(0, word.find('/'));
                corner[kind] = readIndex(number, kind);
                word.remove_prefix(std::min(word.size(), number.size() + 1));
            }
            allHave = {allHave.x && corner[1] != 0, allHave.y && corner[2] != 0};
        }
        if (corners_.size() < 3) {
            import_.warnings.add(WarningKind::LeftOut,
                                 "faces with fewer than three corners were left out; the file may be cut off",
                                 fmt::format("line {}", line_));
            return;
        }
        triangles_ += corners_.size() - 2;
        import_.checkTriangles(triangles_);
        verticesAtLastFace_ = positions_.size();

        beginPartIfNew();
        faces_ += 'f';
        for (const std::array<std::size_t, 3>& corner : corners_) {
            addIndex(" ", corner[0]);
            if (allHave.x)
                addIndex("/", corner[1]);
            if (allHave.y)
                addIndex(allHave.x ? "/" : "//", corner[2]);
        }
        faces_ += '\n';
    }

    void addIndex(std::string_view before, std::size_t index) {
        const fmt::format_int digits(index);
        faces_.append(before).append(digits.data(), digits.size());
    }

    void beginPartIfNew() {
        if (result_.names.empty() || object_ != written_[0] || group_ != written_[1]) {
            faces_ += fmt::format("o {}\n", result_.names.size());
            const bool both = !object_.empty() && !group_.empty() && !group_.starts_with(object_);
            result_.names.push_back(both ? object_ + " " + group_ : (group_.empty() ? object_ : group_));
            written_[0] = object_;
            written_[1] = group_;
        }
        if (material_ != written_[2]) {
            faces_ += fmt::format("usemtl {}\n", material_);
            written_[2] = material_;
        }
    }

    void checkIndices() {
        if (triangles_ == 0)
            import_.refuse(kNoSurfaces);
        if (highestVertex_ > positions_.size()) {
            line_ = highestVertexLine_;
            refuse(fmt::format("a face uses vertex {} of only {}", highestVertex_, positions_.size()));
        }
    }

    Repaired write() {
        result_.offset = offsetFor(positions_);
        result_.materials = libraries_.finish();
        std::string& out = result_.bytes = fmt::format("mtllib {}\n", kMaterialLibrary);
        out.reserve(32 * positions_.size() + attributes_.size() + faces_.size());
        colours_.resize(colours_.empty() ? 0 : positions_.size(), glm::vec3(-1));
        for (std::size_t vertex = 0; vertex < positions_.size(); ++vertex) {
            const glm::vec3 p = positions_[vertex] - result_.offset;
            std::array<char, 64> text{};
            out.append(text.data(), fmt::format_to(text.data(), FMT_COMPILE("v {} {} {}"), p.x, p.y, p.z));
            if (!colours_.empty()) {
                const glm::vec3 c =
                    colours_[vertex].x >= 0 ? colours_[vertex] / (brightest_ > 1.5f ? 255.0f : 1.0f) : glm::vec3(1);
                fmt::format_to(std::back_inserter(out), FMT_COMPILE(" {} {} {}"), c.x, c.y, c.z);
            }
            out += '\n';
        }
        out.append(attributes_).append(faces_);
        return std::move(result_);
    }

    Import& import_;
    MaterialLibraries libraries_;
    Repaired result_;
    std::size_t line_ = 0;

    std::vector<glm::dvec3> positions_;
    std::vector<glm::vec3> colours_;  // negative for a vertex that has none
    float brightest_ = 0;
    std::string attributes_;
    std::size_t uvCount_ = 0;
    std::size_t normalCount_ = 0;

    std::string faces_;
    std::vector<std::array<std::size_t, 3>> corners_;
    std::size_t highestVertex_ = 0;  // a face may come before its vertices
    std::size_t highestVertexLine_ = 0;
    std::uint64_t triangles_ = 0;
    std::size_t verticesAtLastFace_ = 0;
    bool sawLines_ = false;

    std::string object_;
    std::string group_;
    std::string material_;
    std::array<std::string, 3> written_;  // the same three, as of the last face
};

}  // namespace

Repaired repairObj(std::string bytes, Import& import, CompanionFinder& finder) {
    return ObjRepair(import, finder).run(decodeText(std::move(bytes)));
}

}  // namespace hullwalk
