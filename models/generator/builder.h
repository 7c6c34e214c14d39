#pragma once

#include <glm/ext/matrix_transform.hpp>
#include <map>

#include "core/import/common/import.h"
#include "models/generator/shapes.h"

namespace hullwalk::demo {

/// The gallery's materials, in their order in the model. The paintings follow the last.
enum Finish : std::uint32_t {
    Plaster,
    Tiles,
    Wood,
    Brick,
    Lawn,
    Stone,
    Steel,
    Glass,
    Bronze,
    Cloth,
    Glaze,
    Lamp,
    FirstPainting
};

inline constexpr std::uint32_t kPaintings = 4;

struct ClipPolygon {
    Mesh shape;
    std::uint32_t finish;
};

/// Collects meshes and their uses into a model.
class Builder {
public:
    [[nodiscard]] std::uint32_t mesh(std::vector<ClipPolygon> pieces) {
        Mesh& whole = model.meshes.emplace_back();
        for (ClipPolygon& piece : pieces) {
            for (glm::vec2& uv : piece.shape.uvs)
                uv *= piece.finish < FirstPainting ? 0.5f : 1;
            appendSurface(whole, piece.shape, piece.finish);
        }
        return count(model.meshes) - 1;
    }

    /// Further uses of a name are numbered.
    void place(const std::string& name, std::uint32_t mesh, glm::vec3 at = {}, float degrees = 0) {
        const int use = ++uses_[name];
        model.objects.push_back(
            {.name = use == 1 ? name : name + " " + std::to_string(use),
             .mesh = mesh,
             .transform = glm::rotate(glm::translate(glm::mat4(1), at), glm::radians(degrees), kUp)});
    }

    void add(const std::string& name, std::vector<ClipPolygon> pieces, glm::vec3 at = {}, float degrees = 0) {
        place(name, mesh(std::move(pieces)), at, degrees);
    }

    Model model;

private:
    std::map<std::string, int> uses_;
};

// The hall runs from x = -10 to 10 and z = -7 to 7, with its floor at y = 0. An annex lies east of it, a step down.
inline constexpr float kUpperFloor = 3.6f;
inline constexpr float kAnnexFloor = -0.5f;

void addBuilding(Builder& gallery);
void addFurniture(Builder& gallery);

// The scenes of the demos with moving bodies.
void addPlayroom(Builder& room);
void addCorridor(Builder& corridor);

}  // namespace hullwalk::demo
