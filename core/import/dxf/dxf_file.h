#pragma once

#include <map>

#include "core/import/common/import.h"

namespace hullwalk {

/// An entity, or an entry of a table: its type, and the pairs of a group code and a value that follow that.
struct DxfRecord {
    struct Group {
        int code;
        std::string_view text;
        double number;  // 0 if the code stands for text
    };

    std::string_view type;
    std::vector<Group> groups;

    [[nodiscard]] std::string_view text(int code) const;
    [[nodiscard]] double number(int code, double absent = 0) const;
    [[nodiscard]] int whole(int code, int absent = 0) const;

    /// Its y and z have the codes 10 and 20 higher.
    [[nodiscard]] glm::dvec3 point(int code, glm::dvec3 absent = glm::dvec3(0)) const;
};

struct DxfBlock {
    glm::dvec3 base{0};
    bool isExternal = false;
    std::vector<DxfRecord> entities;
};

/// The parts of a text DXF file that bear on its surfaces. Names are in lower case, since their case does not count.
struct DxfFile {
    int unit = 0;  // $INSUNITS
    std::map<std::string, DxfRecord> layers;
    std::map<std::string, DxfBlock> blocks;
    DxfBlock drawing;
};

/// The text must outlive the result. Refuses what is malformed, and names the line.
[[nodiscard]] DxfFile parseDxf(std::string_view text, Import& import);

}  // namespace hullwalk
