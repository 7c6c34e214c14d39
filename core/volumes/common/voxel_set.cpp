// Conservative voxelisation by clipping triangles to columns, and morphology and flood fill on 64 voxels at a time.
#include "core/volumes/common/voxel_set.h"

#include <bit>

#include "core/base/huge_pages.h"
#include "core/volumes/common/clip_polygon.h"

namespace hullwalk {
namespace {

using Word = std::uint64_t;

constexpr int kTile = 8;  // columns along a side

/// The bits of one word that lie in a range of voxels.
Word bitsBetween(Voxel low, Voxel high, std::uint32_t word) {
    return (word == low / 64 ? ~Word{0} << low % 64 : ~Word{0}) &
           (word == high / 64 ? ~Word{0} >> (63 - high % 64) : ~Word{0});
}

/// The voxels of a word that have a neighbour in the set above, below or along x.
Word besideInSlice(const Word* at, std::size_t column) {
    return *at << 1U | *at >> 1U | at[-1] >> 63U | at[1] << 63U | *(at - column) | at[column];
}

/// The runs of `within` that hold a seed (Kogge-Stone).
Word filled(Word seeds, Word within) {
    Word up = within;
    Word down = within;
    for (unsigned shift = 1; shift < 64 && seeds != within; shift *= 2) {
        seeds |= (up & seeds << shift) | (down & seeds >> shift);
        up &= up << shift;
        down &= down >> shift;
    }
    return seeds;
}

/// Cuts the part up to the level off the polygon. Either part may be left with no corners.
ClipPolygon takeUpTo(ClipPolygon& polygon, int axis, float level) {
    const ClipPolygon whole = polygon;
    ClipPolygon taken;
    polygon.size = 0;
    const auto append = [](ClipPolygon& part, glm::vec3 corner) {
        if (part.size < ClipPolygon::kMostCorners)
            part.corners[part.size++] = corner;
    };
    for (std::size_t from = whole.size - 1, to = 0; to < whole.size; from = to++) {
        const float before = whole.corners[from][axis] - level;
        const float after = whole.corners[to][axis] - level;
        if ((before > 0) != (after > 0)) {
            glm::vec3 crossing =
                whole.corners[from] + before / (before - after) * (whole.corners[to] - whole.corners[from]);
            crossing[axis] = level;
            append(taken, crossing);
            append(polygon, crossing);
        }
        append(after > 0 ? polygon : taken, whole.corners[to]);
    }
    return taken;
}

}  // namespace

VoxelGrid VoxelGrid::over(const Box& box, float side, std::size_t mostWords) {
    glm::vec3 words = glm::ceil((box.size() / side + float{2 * kBorder + 1}) / glm::vec3(1, 64, 1));
    const glm::vec3 cellsInAWord(1, 64, 1);
    while (words.x * words.y * words.z > static_cast<float>(mostWords)) {
        float& longest = words[largestAxis(words * cellsInAWord)];
        longest = std::floor(0.95f * longest);
    }
    const glm::vec3 size = words * cellsInAWord;
    return {box.centre() - 0.5f * side * size, side, size};
}

Box VoxelGrid::boundsOf(Voxel voxel) const {
    const glm::uvec3 step = strides();
    const glm::vec3 cell(voxel % step.z / step.x, voxel % step.x, voxel / step.z);
    return {origin + side * cell, origin + side * (cell + 1.0f)};
}

VoxelSet::VoxelSet(const VoxelGrid& grid) : grid_(grid) {
    const std::size_t words = grid.voxelOf({0, 0, grid.size.z}) / 64;
    reserveOnHugePages(words_, words);
    words_.resize(words);
}

VoxelSet::VoxelSet(const VoxelSet& other) : grid_(other.grid_), tiles_(other.tiles_) {
    reserveOnHugePages(words_, other.words_.size());
    words_ = other.words_;
}

VoxelSet VoxelSet::touchedBy(const WeldedMesh& mesh, const VoxelGrid& grid, const Progress& progress) {
    VoxelSet set(grid);
    std::size_t workLeft = 32 * set.words_.size() + 16 * mesh.triangles().size();
    for (std::uint32_t triangle = 0; triangle < mesh.triangles().size() && workLeft > 0; ++triangle) {
        workLeft -= std::min(workLeft, set.insert(mesh.corners(triangle)));
        progress.throwIfCancelled();
    }
    return set;
}

/// Returns how many columns it entered.
std::size_t VoxelSet::insert(const Triangle& triangle) {
    const Box box = hullwalk::boundsOf(triangle);
    const glm::ivec3 first = grid_.cellAt(box.low);
    const glm::ivec3 last = grid_.cellAt(box.high);
    if (first.x == last.x && first.z == last.z) {
        insertRow(first, last);
        return 1;
    }
    const auto edgeAfter = [&](int axis, int cell) {
        return grid_.origin[axis] + grid_.side * static_cast<float>(cell + 1);
    };
    std::size_t entered = 0;
    ClipPolygon rest(triangle);
    for (int z = first.z; z <= last.z; ++z) {
        ClipPolygon row = z < last.z ? takeUpTo(rest, 2, edgeAfter(2, z)) : rest;
        if (row.size == 0)
            continue;
        const Box extent = hullwalk::boundsOf(row.outline());
        const glm::ivec3 low = grid_.cellAt(extent.low);
        const glm::ivec3 high = grid_.cellAt(extent.high);
        entered += static_cast<std::size_t>(high.x - low.x + 1);
        if (low.y == high.y || low.x == high.x) {
            insertRow({low.x, low.y, z}, high);
            continue;
        }
        for (int x = low.x; x <= high.x; ++x)
            if (const Box cell = hullwalk::boundsOf((x < high.x ? takeUpTo(row, 0, edgeAfter(0, x)) : row).outline());
                !cell.empty())
                insertRow({x, grid_.cellAt(cell.low).y, z}, {x, grid_.cellAt(cell.high).y, z});
    }
    return entered;
}

/// All from `low` to `high` on x and y, at the z of `low`.
void VoxelSet::insertRow(glm::ivec3 low, glm::ivec3 high) {
    const glm::ivec3 last = grid_.size - (VoxelGrid::kBorder + 1);
    if (low.z < VoxelGrid::kBorder || low.z > last.z)
        return;
    low = glm::max(low, VoxelGrid::kBorder);
    high = glm::min(high, last);
    if (low.y > high.y)
        return;
    const Voxel bottom = grid_.voxelOf(low);
    const Voxel top = bottom + static_cast<Voxel>(high.y - low.y);
    const std::size_t column = grid_.strides().x / 64;
    for (std::uint32_t word = bottom / 64; word <= top / 64; ++word) {
        const Word bits = bitsBetween(bottom, top, word);
        std::size_t at = word;
        for (int x = low.x; x <= high.x; ++x, at += column)
            words_[at] |= bits;
    }
}

/// The index of its first word, for the tile that holds a column.
std::size_t VoxelSet::tileOf(int x, int z) const {
    const int index = (z / kTile * (grid_.size.x / kTile + 1) + x / kTile) * (grid_.size.y / 64);
    return static_cast<std::size_t>(index);
}

void VoxelSet::summarise() {
    const std::size_t column = grid_.strides().x / 64;
    tiles_.assign(tileOf(0, grid_.size.z + kTile), 0);
    const Word* words = words_.data();
    for (int z = 0; z < grid_.size.z; ++z)
        for (int x = 0; x < grid_.size.x; ++x)
            for (Word& word : std::span(&tiles_[tileOf(x, z)], column))
                word |= *words++;
}

/// Whether one word of any column in the range has one of the bits.
bool VoxelSet::meets(glm::ivec3 low, glm::ivec3 high, std::uint32_t word, Word bits) const {
    const std::size_t column = grid_.strides().x / 64;
    for (int z = low.z; z <= high.z; ++z) {
        const Word* row = &words_[grid_.voxelOf({low.x, 0, z}) / 64 + word];
        Word found = 0;
        for (int x = low.x; x <= high.x; ++x, row += column)
            found |= *row;
        if ((found & bits) != 0)
            return true;
    }
    return false;
}

bool VoxelSet::meets(const Box& box) const {
    const glm::ivec3 low = grid_.cellAt(box.low);
    const glm::ivec3 high = grid_.cellAt(box.high);
    const auto bottom = static_cast<Voxel>(low.y);
    const auto top = static_cast<Voxel>(high.y);
    for (std::uint32_t word = bottom / 64; word <= top / 64; ++word) {
        const Word bits = bitsBetween(bottom, top, word);
        for (glm::ivec3 tile = low / kTile * kTile; tile.z <= high.z; tile.z += kTile)
            for (tile.x = low.x / kTile * kTile; tile.x <= high.x; tile.x += kTile)
                if ((tiles_.empty() || (tiles_[tileOf(tile.x, tile.z) + word] & bits) != 0) &&
                    meets(glm::max(low, tile), glm::min(high, tile + (kTile - 1)), word, bits))
                    return true;
    }
    return false;
}

void VoxelSet::invert() {
    std::ranges::transform(words_, words_.begin(), std::bit_not());
}

void VoxelSet::add(const VoxelSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_or());
}

void VoxelSet::keep(const VoxelSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), std::bit_and());
}

void VoxelSet::remove(const VoxelSet& other) {
    std::ranges::transform(words_, other.words_, words_.begin(), [](Word own, Word others) { return own & ~others; });
}

// Here and in the flood, a step over the end of a column or a row leads from the border to the border.
void VoxelSet::dilate(std::size_t layers, const VoxelSet* within) {
    const std::size_t column = grid_.strides().x / 64;
    const std::size_t slice = grid_.strides().z / 64;
    const auto slices = static_cast<std::size_t>(grid_.size.z);
    std::vector<Word> own(slice + 2 * column);
    std::copy_n(words_.begin(), slice, &own[column]);
    std::vector<std::vector<Word>> below(layers, own);
    const std::vector<Word> everywhere(within != nullptr ? 0 : slice, ~Word{0});
    // Each layer follows the one before it by a slice, which is then still in the cache.
    for (std::size_t front = 1; front + 1 < slices + layers; ++front) {
        for (std::size_t layer = 0; layer < std::min(layers, front); ++layer) {
            if (front - layer + 1 >= slices)
                continue;
            const std::size_t start = (front - layer) * slice;
            Word* out = &words_[start];
            const Word* old = std::copy_n(out, slice, &own[column]) - slice;
            const Word* under = &below[layer][column];
            const Word* kept = within != nullptr ? &within->words_[start] : everywhere.data();
            for (std::size_t i = 0; i < slice; ++i)
                out[i] = (old[i] | besideInSlice(old + i, column) | under[i] | out[i + slice]) & kept[i];
            below[layer].swap(own);
        }
    }
}

std::vector<Voxel> VoxelSet::borderIn(const VoxelSet& within) const {
    const std::size_t column = grid_.strides().x / 64;
    const std::size_t slice = grid_.strides().z / 64;
    std::vector<Voxel> border;
    for (std::size_t word = slice; word + slice < words_.size(); ++word) {
        const Word* at = &words_[word];
        if (const Word left = within.words_[word] & ~*at; left != 0)
            for (Word bits = left & (besideInSlice(at, column) | *(at - slice) | at[slice]); bits != 0;
                 bits &= bits - 1)
                border.push_back(static_cast<Voxel>(64 * word) + static_cast<Voxel>(std::countr_zero(bits)));
    }
    return border;
}

/// A scanline fill: it goes along x first, and then looks at what lies beside each such run of words.
std::size_t VoxelSet::flood(std::span<const Voxel> seeds, const VoxelSet& within) {
    const std::span<Word> words(words_);
    const std::span<const Word> allowed(within.words_);
    const glm::uvec3 step = grid_.strides() / 64U;
    std::size_t added = 0;
    const auto enter = [&](std::uint32_t word, Word bits) {
        const Word left = word < words.size() ? allowed[word] & ~words[word] : 0;
        if ((bits & left) == 0)
            return false;
        bits = left == ~Word{0} ? left : filled(bits & left, left);
        added += bits == ~Word{0} ? 64 : static_cast<std::size_t>(std::popcount(bits));
        words[word] |= bits;
        return true;
    };
    std::vector<std::pair<std::uint32_t, std::uint32_t>> runs;  // the first word and the last
    const auto runFrom = [&](std::uint32_t word) {
        auto& [first, last] = runs.emplace_back(word, word);
        while (enter(last + step.x, words[last] & allowed[last]))
            last += step.x;
        while (enter(first - step.x, words[first] & allowed[first]))
            first -= step.x;
    };
    const auto spreadFrom = [&](std::uint32_t word, Word bits) __attribute__((always_inline)) {
        const auto spread = [&](std::uint32_t to, Word offered) {
            if (enter(to, offered))
                runFrom(to);
        };
        spread(word - step.z, bits);
        spread(word + step.z, bits);
        spread(word - 1, bits << 63U);
        spread(word + 1, bits >> 63U);
        // The word may have gained bits that its run has not been offered.
        spread(word - step.x, bits);
        spread(word + step.x, bits);
    };
    for (const Voxel seed : seeds) {
        added += contains(seed) ? 0U : 1U;
        insert(seed);
        const Word bit = Word{1} << seed % 64;
        enter(seed / 64, bit << 1U | bit >> 1U);
        runFrom(seed / 64);
        spreadFrom(seed / 64, bit);
    }
    while (!runs.empty()) {
        const auto [first, last] = runs.back();
        runs.pop_back();
        for (std::uint32_t word = first; word <= last; word += step.x)
            spreadFrom(word, words[word] & allowed[word]);
    }
    return added;
}

}  // namespace hullwalk
