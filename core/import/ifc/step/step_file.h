#pragma once

#include <map>
#include <unordered_map>

#include "core/import/common/import.h"
#include "core/import/ifc/step/value.h"

namespace hullwalk::ifc {

/// The entities of an ISO 10303-21 file. One pass indexes them; their attributes are read when they are asked for.
/// Any number of threads may read it.
class StepFile {
public:
    /// Refuses a file that is not STEP, or is cut off. Warns of statements that it has to leave out.
    StepFile(std::string text, Import& import);
    StepFile(const StepFile&) = delete;
    StepFile& operator=(const StepFile&) = delete;

    /// As the header names it.
    [[nodiscard]] const std::string& schema() const { return schema_; }

    [[nodiscard]] std::uint32_t size() const { return count(entities_); }

    /// Entities are indexed from 0, in the order of their ids.
    [[nodiscard]] Value entity(std::uint32_t index) const { return {this, entities_[index].text, index}; }
    [[nodiscard]] std::uint64_t idOf(std::uint32_t index) const { return entities_[index].id; }

    /// kNone if no entity has this id.
    [[nodiscard]] std::uint32_t indexOf(std::uint64_t id) const;

    /// Those of exactly this type, named as by Value::type.
    [[nodiscard]] std::vector<Value> all(std::string_view type) const;

    /// The one of this type that has the lowest id, or nothing.
    [[nodiscard]] Value first(std::string_view type) const;

    /// Each type that occurs, in no order.
    [[nodiscard]] std::vector<std::string_view> types() const;

    [[nodiscard]] const char* textEnd() const { return text_.data() + text_.size(); }

private:
    struct Entity {
        std::uint64_t id;
        const char* text;  // from its type's name
    };

    /// Returns false if it is no statement of the format.
    bool addStatement(std::string_view statement);
    void index(Import& import);

    std::string text_;  // compacted, as `Value` expects it
    std::string schema_;
    std::vector<Entity> entities_;
    std::vector<std::uint32_t> buckets_;  // the first entity whose id, shifted right, is at least the index
    unsigned bucketShift_ = 0;
    std::unordered_map<std::string_view, std::vector<std::uint32_t>> byType_;
};

}  // namespace hullwalk::ifc
