// The broad phase for moving bodies: a hierarchical hashed grid of AABBs, rebuilt each frame.
#include "core/spatial/grid.h"

#include <bit>
#include <numeric>

#include "core/spatial/box_runs.h"

namespace hullwalk {

glm::dvec3 Grid::Level::cellAt(glm::vec3 corner) const {
    return glm::clamp((glm::dvec3(corner) - glm::dvec3(corners.low)) * (1 / cell), -1e15, 1e15);
}

std::uint32_t Grid::Level::keyOf(glm::vec3 corner) const {
    // One is added so that cutting the fraction off rounds down, for all that is near enough to matter.
    const glm::uvec3 place = glm::vec<3, std::int64_t>(cellAt(corner) + 1.0);
    return (place.x + place.y * strides.y + place.z * strides.z) & mask;
}

void Grid::Level::layOut(std::uint32_t slot) {
    cell = 1.000001 * std::max(cell, 1e-6);
    const std::uint32_t size = std::bit_ceil(std::max(3 * boxes, 64U));
    // With rows of at least three, and a layer well under half the table, no two neighbours of a cell share a slot.
    const glm::uvec3 sides = glm::clamp(cellAt(corners.high) + 2.0, 3.0, std::sqrt(size / 4.0));
    strides = {1, sides.x, sides.x * sides.y};
    firstSlot = slot;
    mask = size - 1;
}

std::size_t Grid::levelOf(const Box& box) const {
    std::size_t level = 0;
    for (float size = 3 * largest(box.size()); size < largest_ && level + 1 < kMostLevels; size *= 3)
        ++level;
    return level;
}

void Grid::fill(std::span<const Box> boxes, bool cells, DataPath path) {
    boxes_ = boxes;
    cells_ = cells;
    path_ = path;
    largest_ = 0;
    for (const Box& box : boxes)
        largest_ = std::max(largest_, largest(box.size()));
    levels_ = {};
    slots_.resize(boxes.size());
    for (std::size_t id = 0; id < boxes.size(); ++id) {
        slots_[id] = static_cast<std::uint32_t>(levelOf(boxes[id]));
        Level& level = levels_[slots_[id]];
        ++level.boxes;
        level.corners.grow(boxes[id].low);
        level.cell = std::max<double>(level.cell, largest(boxes[id].size()));
    }
    std::uint32_t slotCount = 0;
    for (Level& level : levels_) {
        if (level.boxes > 0) {
            level.layOut(slotCount);
            slotCount += level.mask + 1;
        }
    }

    // A counting sort. It leaves each slot's start where the next one's was counted.
    starts_.assign(slotCount + 2, 0);
    for (std::size_t id = 0; id < boxes.size(); ++id) {
        const Level& level = levels_[slots_[id]];
        slots_[id] = level.firstSlot + level.keyOf(boxes[id].low);
        ++starts_[slots_[id] + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.ids.resize(boxes.size());
    for (std::uint32_t id = 0; id < boxes.size(); ++id)
        sorted_.ids[starts_[slots_[id] + 1]++] = id;
    for (std::size_t axis = 0; axis < 3 && path != DataPath::Structs; ++axis) {
        sorted_.low[axis].resize(boxes.size() + kBlockWidth);
        sorted_.high[axis].resize(boxes.size() + kBlockWidth);
        for (std::size_t place = 0; place < boxes.size(); ++place) {
            sorted_.low[axis][place] = boxes[sorted_.ids[place]].low[static_cast<int>(axis)];
            sorted_.high[axis][place] = boxes[sorted_.ids[place]].high[static_cast<int>(axis)];
        }
    }
}

std::size_t Grid::runsAround(std::uint32_t place, std::span<glm::uvec2> runs) const {
    std::size_t size = 0;
    if (!cells_) {
        runs[size++] = {place + 1, count(boxes_)};
        return size;
    }
    const auto addRow = [&](const Level& level, std::uint32_t key, std::uint32_t cells) {
        const std::uint32_t* starts = &starts_[level.firstSlot];
        const std::uint32_t from = key & level.mask;
        const std::uint32_t end = std::min(from + cells, level.mask + 1);
        runs[size++] = {starts[from], starts[end]};
        if (end < from + cells)
            runs[size++] = {starts[0], starts[from + cells - end]};
    };
    const std::uint32_t id = sorted_.ids[place];
    for (const Level& level : levels_) {
        if (level.boxes == 0)
            continue;
        const glm::uvec3 step = level.strides;
        if (const std::uint32_t key = slots_[id] - level.firstSlot; key <= level.mask) {
            // On its own level it looks only ahead: the boxes behind it answer for the other half.
            addRow(level, key, 2);
            runs[size - (key == level.mask ? 2 : 1)].x = place + 1;
            for (const std::uint32_t row : {step.y, step.z - step.y, step.z, step.z + step.y})
                addRow(level, key + row - 1, 3);
            break;
        }
        const std::uint32_t corner = level.keyOf(boxes_[id].low) - step.z - step.y - 1;
        for (std::uint32_t row = 0; row < 9; ++row)
            addRow(level, corner + row / 3 * step.z + row % 3 * step.y, 3);
    }
    return size;
}

std::size_t Grid::findPairs(std::uint32_t first, std::uint32_t end, std::vector<glm::uvec2>& pairs) const {
    const RunTest test = runTest(path_);
    std::array<glm::uvec2, 18 * kMostLevels> room;  // filled before it is read
    std::size_t tested = 0;
    for (std::uint32_t place = first; place < end; ++place) {
        const std::span<const glm::uvec2> runs = std::span(room).first(runsAround(place, room));
        for (const glm::uvec2& run : runs)
            tested += run.y - run.x;
        test(boxes_, sorted_, place, runs, pairs);
    }
    return tested;
}

Box Grid::cellOf(const Box& box) const {
    const Level& level = levels_[levelOf(box)];
    const glm::dvec3 low = glm::dvec3(level.corners.low) + glm::floor(level.cellAt(box.low)) * level.cell;
    return {low, low + level.cell};
}

}  // namespace hullwalk
