#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>

#include "core/base/error.h"
#include "core/base/math.h"
#include "core/base/text.h"

namespace hullwalk {

using JsonDocument = nlohmann::ordered_json;

/// One object of the file. A wrong value is an Error that names its key.
class JsonFields {
public:
    JsonFields(const JsonDocument& json, std::string place) : json_(json), place_(std::move(place)) {
        if (!json.is_object())
            throw Error(fmt::format("{} must be an object", trimmed(place_, ".")));
    }

    [[nodiscard]] std::string stored() const { return json_.dump(); }
    [[nodiscard]] bool has(const char* key) const { return find(key) != nullptr; }

    template <class T>
    void number(const char* key, T& target, double least, double most) const {
        if (const JsonDocument* value = find(key)) {
            require(value->is_number() && *value >= least && *value <= most, key,
                    fmt::format("a number from {} to {}", least, most));
            target = value->get<typename decltype(std::optional{target})::value_type>();
        }
    }

    template <class T>
    void plain(const char* key, T& target) const {
        if (const JsonDocument* value = find(key)) {
            require(value->type() == JsonDocument(target).type(), key,
                    std::is_same_v<T, bool> ? "true or false" : "text");
            target = value->get<T>();
        }
    }

    template <class Choice>
    void choice(const char* key, std::span<const char* const> names, Choice& target) const {
        if (const JsonDocument* value = find(key)) {
            const auto found = std::ranges::find_if(names, [&](const char* name) { return *value == name; });
            require(found != names.end(), key, fmt::format("one of {}", fmt::join(names, ", ")));
            target = static_cast<typename decltype(std::optional{target})::value_type>(found - names.begin());
        }
    }

    [[nodiscard]] glm::dvec3 point(const char* key, const JsonDocument& value) const {
        const auto isCoordinate = [](const JsonDocument& item) {
            return item.is_number() && std::abs(item.get<double>()) < 1e12;
        };
        require(value.is_array() && value.size() == 3 && std::all_of(value.begin(), value.end(), isCoordinate), key,
                "given as [x, y, z]");
        return {value[0].get<double>(), value[1].get<double>(), value[2].get<double>()};
    }

    [[nodiscard]] glm::dvec3 pointOr(const char* key, glm::dvec3 fallback) const {
        return find(key) != nullptr ? point(key, json_[key]) : fallback;
    }

    [[nodiscard]] std::span<const JsonDocument> list(const char* key) const {
        require(find(key) == nullptr || json_[key].is_array(), key, "a list");
        return find(key) != nullptr ? std::span(json_[key].get_ref<const JsonDocument::array_t&>())
                                    : std::span<const JsonDocument>();
    }

    [[nodiscard]] JsonFields object(const char* key) const {
        static const JsonDocument kEmpty = JsonDocument::object();
        return {find(key) != nullptr ? json_[key] : kEmpty, place_ + key + "."};
    }

    template <class Read>
    auto each(const char* key, Read read) const {
        std::vector<decltype(read(*this))> items;
        for (const JsonDocument& item : list(key))
            items.push_back(read(JsonFields(item, fmt::format("{}[{}].", key, items.size()))));
        return items;
    }

    void require(bool holds, const char* key, const std::string& what) const {
        if (!holds)
            throw Error(fmt::format("{}{} must be {}", place_, key, what));
    }

private:
    [[nodiscard]] const JsonDocument* find(const char* key) const {
        return json_.contains(key) && !json_[key].is_null() ? &json_[key] : nullptr;
    }

    const JsonDocument& json_;
    std::string place_;
};

}  // namespace hullwalk
