#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "core/import/cad/curve.h"
#include "core/import/ifc/step/step_file.h"

namespace hullwalk::ifc {

/// Entities refer to each other deeper than the limit, or in a loop. Unlike a ShapeError it ends the whole element,
/// since going on with the next item could take exponential time.
class TooDeep : public Error {
public:
    TooDeep() : Error("its parts are nested too deep, or in a loop; raise --max-nesting") {}
};

/// What some representation items come to.
struct Solids {
    std::vector<cad::Shell> shells;  // one or more for each item; they may overlap
    std::uint64_t facets = 0;        // of all that were added
    std::string unbuilt;             // why an item is missing; the first cause
    std::string uncut;               // why something that should be cut away may still be there
};

/// Results that several threads may need. Two may make the same one at once, and then one is dropped.
template <class Key, class Result>
class Memo {
public:
    template <class Make>
    [[nodiscard]] const Result& get(const Key& key, const Make& make) const {
        std::unique_lock lock(mutex_);
        if (const auto found = results_.find(key); found != results_.end())
            return found->second;
        lock.unlock();
        Result made = make();
        lock.lock();
        return results_.try_emplace(key, std::move(made)).first->second;
    }

private:
    mutable std::mutex mutex_;
    mutable std::map<Key, Result> results_;
};

/// What the shapes of one file have in common.
struct ShapeSource {
    const StepFile& file;
    const Import& import;                                 // for its limits
    double length = 1;                                    // m in the file's unit
    std::optional<double> angle;                          // radians in the file's unit, if it declares one
    std::vector<cad::Colour> colours;                     // of each entity, by its index
    std::unordered_map<std::uint32_t, Value> colourMaps;  // by the index of the face set
    std::unordered_map<std::uint32_t, Value> grids;       // by the index of an axis
    Memo<std::uint32_t, cad::Curve> alignments;
    Memo<std::pair<std::uint32_t, double>, Solids> maps;  // by the index and the chord error
};

/// Passed down while a shape is read.
struct Reading {
    const ShapeSource& source;
    cad::Chords chords;
    double length = source.length;  // 1 in a surface's parameter space
    std::uint32_t depth = 0;

    [[nodiscard]] double lengthOf(const Value& value) const { return length * value.number(); }
    [[nodiscard]] double lengthOr(const Value& value, double absent) const { return value ? lengthOf(value) : absent; }

    /// In radians. A file that declares no unit means radians, unless that would be more than a full turn.
    [[nodiscard]] double angleUnitFor(double largest) const {
        return source.angle.value_or(std::abs(largest) > cad::kFullTurn + 1e-3 ? glm::radians(1.0) : 1);
    }

    [[nodiscard]] double angleOf(const Value& value) const {
        return value.numberOr(0) * angleUnitFor(value.numberOr(0));
    }

    [[nodiscard]] Reading deeper() const {
        if (depth >= source.import.limits.nesting)
            throw TooDeep();
        return {source, chords, length, depth + 1};
    }

    /// With this share of the chord error.
    [[nodiscard]] Reading finer(double share) const {
        return {source, {share * chords.error, chords.leastRadius}, length, depth};
    }

    /// For a shape that the matrix will enlarge. The share is a power of two, so that like uses share their meshes.
    [[nodiscard]] Reading before(const glm::dmat4& matrix) const {
        const double scale = std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])});
        return scale > 1.01 ? finer(std::exp2(-std::ceil(std::log2(scale)))) : *this;
    }

    [[nodiscard]] Reading withLeastRadius(double radius) const {
        return {source, {chords.error, std::max(radius, chords.leastRadius)}, length, depth};
    }
};

}  // namespace hullwalk::ifc
