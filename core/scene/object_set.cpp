#include "core/scene/object_set.h"

#include <algorithm>

namespace hullwalk {

ObjectSet::ObjectSet(std::span<const std::uint32_t> objects) {
    if (objects.empty())
        return;
    std::vector<std::uint8_t> flags(std::size_t{std::ranges::max(objects)} + 1);
    for (const std::uint32_t object : objects)
        flags[object] = 1;
    size_ = static_cast<std::size_t>(std::ranges::count(flags, 1));
    owner_ = std::make_shared<const std::vector<std::uint8_t>>(std::move(flags));
    flags_ = *owner_;
}

ObjectSet ObjectSet::operator|(const ObjectSet& other) const {
    if (empty() || other.empty())
        return empty() ? other : *this;
    return where(std::max(flags_.size(), other.flags_.size()),
                 [&](std::uint32_t object) { return contains(object) || other.contains(object); });
}

bool ObjectSet::operator==(const ObjectSet& other) const {
    return owner_ == other.owner_ || std::ranges::equal(flags_, other.flags_);
}

}  // namespace hullwalk
