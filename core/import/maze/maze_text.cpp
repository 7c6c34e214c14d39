#include <fmt/core.h>

#include <map>

#include "core/base/text.h"
#include "core/files/files.h"
#include "core/files/unicode.h"
#include "core/import/common/file_text.h"
#include "core/import/maze/maze.h"

namespace hullwalk {
namespace {

constexpr std::string_view kSigns = "012.#Ss";
constexpr std::string_view kMeanings = "0120122";

struct MazeRow {
    std::size_t line;
    std::string cells;  // of '0', '1' and '2'
};

[[noreturn]] void refuseLine(const Import& import, std::size_t line, const std::string& cause) {
    import.refuse(fmt::format("line {}: {}", line, cause));
}

/// Cells stand side by side, or all apart. Apart, they may be written as "1.0" or "1E+00".
std::string cellsIn(std::string_view row, std::size_t line, const Import& import) {
    std::vector<std::string_view> words = split(row, " \t,;|\"'[{(");
    if (words.size() == 1 && words[0].find_first_not_of(kSigns) == std::string_view::npos) {
        std::string cells(words[0]);
        std::ranges::transform(cells, cells.begin(), [](char sign) { return kMeanings[kSigns.find(sign)]; });
        return cells;
    }
    if (words.size() == 1) {
        std::string_view rest = words[0];
        for (words.clear(); !rest.empty();) {
            const std::string_view before = rest;
            (void)takeCharacter(rest);
            words.push_back(before.substr(0, before.size() - rest.size()));
        }
    }
    std::string cells;
    for (const std::string_view word : words) {
        const std::size_t sign = word.size() == 1 ? kSigns.find(word[0]) : std::string_view::npos;
        const double number = word.size() > 1 && std::string_view(".eE").find(word[1]) != std::string_view::npos
                                  ? parseNumber(word).value_or(-1)
                                  : -1;
        if (sign != std::string_view::npos)
            cells += kMeanings[sign];
        else if (number == 0 || number == 1 || number == 2)
            cells += static_cast<char>('0' + static_cast<int>(number));
        else
            refuseLine(
                import, line,
                fmt::format(
                    "\"{}\" is not a cell; use 1 or # for a wall, 0 or . for a free cell, and 2 or S for the start",
                    printable(word.substr(0, 20))));
    }
    return cells;
}

std::vector<MazeRow> mazeRows(std::string_view text, const Import& import) {
    std::vector<MazeRow> rows;
    for (std::size_t number = 1; !text.empty(); ++number) {
        std::string_view line = takeLine(text);
        // As an array in a program: `int maze[3][3] = {  // north`.
        line = trimmed(line.substr(0, line.find("//")), " \t\x1A");
        if (rows.empty())
            line = lowercase(line).starts_with("sep=") ? "" : line.substr(line.find('=') + 1);
        for (const std::string_view row : split(line, "]})"))
            if (std::string cells = cellsIn(row, number, import); !cells.empty())
                rows.push_back({number, std::move(cells)});
    }
    return rows;
}

}  // namespace

bool isMazeFile(const std::filesystem::path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".maze" || extension == ".txt" || extension == ".csv";
}

Maze readMaze(Import& import) {
    const std::vector<MazeRow> rows = mazeRows(decodeText(import.read(import.file)), import);
    if (rows.empty())
        import.refuse("it has no cells; write a row of the maze on each line, such as #S..#");
    std::map<std::size_t, std::size_t> widths;
    std::size_t usual = rows[0].cells.size();
    for (const MazeRow& row : rows)
        ++widths[row.cells.size()];
    for (const auto& [width, uses] : widths)
        usual = uses > widths[usual] ? width : usual;

    Maze maze{glm::ivec2(usual, rows.size())};
    std::optional<std::size_t> startLine;
    for (const MazeRow& row : rows) {
        if (row.cells.size() != usual)
            refuseLine(import, row.line,
                       fmt::format("this row has {} cells, and the others have {}; make them all as long",
                                   row.cells.size(), usual));
        for (const char cell : row.cells) {
            if (cell == '2' && startLine)
                refuseLine(import, row.line,
                           fmt::format("here is a second start, after the one on line {}; keep only one", *startLine));
            if (cell == '2') {
                startLine = row.line;
                maze.start = glm::ivec2(maze.walls.size() % usual, maze.walls.size() / usual);
            }
            maze.walls.push_back(cell == '1' ? 1 : 0);
        }
    }
    if (!startLine) {
        const auto free = static_cast<std::size_t>(std::ranges::find(maze.walls, 0) - maze.walls.begin());
        if (free == maze.walls.size())
            import.refuse("it is all wall; mark a start with 2 or S");
        maze.start = glm::ivec2(free % usual, free / usual);
        import.warnings.add(
            WarningKind::Guessed,
            fmt::format("the maze has no start, so the first free cell is taken, on line {}; mark one with 2 or S",
                        rows[free / usual].line));
    }
    return maze;
}

std::string mazeText(const Maze& maze) {
    std::string text;
    for (int row = 0; row < maze.size.y; ++row) {
        for (int column = 0; column < maze.size.x; ++column)
            text += maze.start == glm::ivec2(column, row) ? 'S' : ".#"[maze.isWall({column, row}) ? 1 : 0];
        text += '\n';
    }
    return text;
}

}  // namespace hullwalk
