#pragma once

#include <utility>

#include "core/base/error.h"
#include "core/base/huge_pages.h"
#include "core/import/process/mesh_checks.h"
#include "core/import/process/model_bytes.h"

namespace hullwalk {

inline constexpr const char* kNotWhole = "it refers to parts that it does not have";

template <class T, class Wanted>
concept IsA = std::same_as<std::remove_const_t<T>, Wanted>;

/// The long lists are checked as they come in, while they are still in the cache.
template <class Stream, class T>
void transferMesh(Stream& stream, T& mesh) {
    stream.transferList(mesh.positions, areFinite);
    stream.all(mesh.normals, mesh.uvs, mesh.colours);
    stream.transferList(mesh.triangles,
                        [&](std::span<const glm::uvec3> run) { return areIndicesBelow(run, mesh.positions.size()); });
    stream.all(mesh.surfaces, mesh.secondUvs);
}

/// The one list of each type's fields, for both directions.
template <class Stream, class T>
void transferFields(Stream& stream, T& item) {
    if constexpr (IsA<T, Mesh>)
        transferMesh(stream, item);
    else if constexpr (IsA<T, Image>)
        stream.all(item.width, item.height, item.pixels);
    else if constexpr (IsA<T, Object>)
        stream.all(item.name, item.kind, item.storey, item.mesh, item.transform, item.node, item.formerName, item.isNew,
                   item.role);
    else if constexpr (IsA<T, Warning>)
        stream.all(item.kind, item.text);
    else if constexpr (IsA<T, Node>)
        stream.all(item.name, item.kind, item.parent, item.id, item.typeName, item.material, item.propertySets,
                   item.formerName, item.hostId);
    else if constexpr (IsA<T, FormerObject>)
        stream.all(item.name, item.before);
    else if constexpr (IsA<T, Property>)
        stream.all(item.name, item.value);
    else if constexpr (IsA<T, PropertySet>)
        stream.all(item.name, item.ofType, item.properties);
    else if constexpr (IsA<T, Space>)
        stream.all(item.node, item.longName, item.storey, item.outlines, item.height);
    else if constexpr (IsA<T, Georeference>)
        stream.all(item.toMap, item.system);
    else
        stream.all(item.origin, item.unit, item.up, item.start, item.content, item.meshes, item.materials, item.images,
                   item.objects, item.nodes, item.formerObjects, item.propertySets, item.storeys, item.spaces,
                   item.georeference, item.warnings, item.companions);
}

/// Writes to a ByteSink, or reads from a ByteSource.
template <class Move>
struct ByteStream {
    const Move& move;
    std::uint64_t mostBytes = UINT64_MAX;  // that the source can hold; a list that claims more is an Error

    template <class... T>
    void all(T&&... items) {
        if constexpr (std::is_same_v<Move, ByteSink>)
            (transfer(std::as_const(items)), ...);
        else
            (transfer(items), ...);
    }

    template <class T>
    void transfer(T& item) {
        if constexpr (IsA<T, bool>) {
            std::uint8_t byte = item ? 1 : 0;
            transfer(byte);
            if constexpr (!std::is_const_v<T>)
                item = byte != 0;
        } else if constexpr (requires { item.has_value(); }) {
            bool present = item.has_value();
            transfer(present);
            if constexpr (!std::is_const_v<T>)
                item = present ? T(std::in_place) : std::nullopt;
            if (item)
                transfer(*item);
        } else if constexpr (std::is_trivially_copyable_v<T>) {
            raw(std::span(&item, 1));
        } else if constexpr (std::ranges::range<T>) {
            transferList(item, [](const auto&) { return true; });
        } else {
            transferFields(*this, item);
        }
    }

    /// A run of plain items that is read and is not `sound` is an Error. Other items keep the memory that they have.
    template <class List, class Sound>
    void transferList(List& list, const Sound& sound) {
        using Item = typename List::value_type;
        constexpr bool kIsPlain = std::is_trivially_copyable_v<Item>;
        std::uint64_t size = list.size();
        transfer(size);
        if (size > mostBytes / (kIsPlain ? sizeof(Item) : sizeof size))
            throw Error("it claims more than it can hold");
        if constexpr (kIsPlain && std::is_const_v<List>) {
            raw(std::span(list));
        } else if constexpr (kIsPlain) {
            fillInRuns(list, size, [&](std::span<Item> run) {
                raw(run);
                if (!sound(run))
                    throw Error(kNotWhole);
            });
        } else if constexpr (std::is_const_v<List>) {
            for (const Item& element : list)
                transfer(element);
        } else {
            list.resize(std::min<std::size_t>(list.size(), size));
            for (std::size_t index = 0; index < size; ++index)
                transfer(index < list.size() ? list[index] : list.emplace_back());
        }
    }

    template <class T>
    void raw(std::span<T> items) {
        if constexpr (std::is_same_v<Move, ByteSink>)
            move(std::as_bytes(items));
        else
            move(std::as_writable_bytes(items));
    }
};

}  // namespace hullwalk
