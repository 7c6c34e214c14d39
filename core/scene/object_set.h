#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace hullwalk {

/// Some of a scene's objects, by their indices. It never changes, so copies share their memory, on any thread.
class ObjectSet {
public:
    ObjectSet() = default;
    ObjectSet(const ObjectSet&) = default;  // also in place of a move, which would leave `flags_` dangling
    ObjectSet& operator=(const ObjectSet&) = default;

    /// In any order; repeats count once.
    explicit ObjectSet(std::span<const std::uint32_t> objects);

    /// Those of the first `objects` for which `test(index)` holds.
    template <class Test>
    [[nodiscard]] static ObjectSet where(std::size_t objects, Test test) {
        std::vector<std::uint32_t> chosen;
        for (std::uint32_t object = 0; object < objects; ++object)
            if (test(object))
                chosen.push_back(object);
        return ObjectSet(chosen);
    }

    [[nodiscard]] bool contains(std::uint32_t object) const { return object < flags_.size() && flags_[object] != 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    [[nodiscard]] ObjectSet operator|(const ObjectSet& other) const;
    [[nodiscard]] bool operator==(const ObjectSet& other) const;

private:
    std::shared_ptr<const std::vector<std::uint8_t>> owner_;
    std::span<const std::uint8_t> flags_;  // the owner's; the last one is set
    std::size_t size_ = 0;
};

}  // namespace hullwalk
