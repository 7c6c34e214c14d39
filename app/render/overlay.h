#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

#include "app/render/gl.h"
#include "app/render/view.h"
#include "core/base/debug_draw.h"

namespace hullwalk {

/// Lines and translucent triangles over the scene. They stay on the graphics card until `clear`.
class Overlay final : public DebugDraw {
public:
    enum class Depth : std::uint8_t { BehindWalls, OnTop };

    explicit Overlay(Depth depth = Depth::BehindWalls) : depth_(depth) {}

    void clear();
    void line(glm::vec3 from, glm::vec3 to, Ink ink) override;
    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Ink ink) override;

    /// Changes when the contents do.
    [[nodiscard]] std::size_t digest() const;

    /// With overlay.vert in use. Of the lines and of the triangles in the picture, it draws the nearest `mostPoints`.
    void draw(const Projection& projection, std::size_t mostPoints);

private:
    static constexpr std::size_t kRunPoints = 1536;  // whole lines and whole triangles

    struct Vertex {
        glm::vec3 position;
        glm::u8vec4 ink;
    };

    struct Batch {
        std::vector<Vertex> vertices;
        std::vector<Box> runs;  // the bounds of each kRunPoints of them
        GlBuffer buffer;
    };

    void add(Batch& batch, std::initializer_list<glm::vec3> points, Ink ink);
    void draw(const Batch& batch, GLenum mode, const Projection& projection, std::size_t mostPoints) const;

    Depth depth_;
    GlVertexArray vertexArray_;
    Batch lines_;
    Batch triangles_;
    bool uploaded_ = false;
};

}  // namespace hullwalk
