#include "app/render/overlay.h"

namespace hullwalk {

void Overlay::clear() {
    lines_.vertices.clear();
    triangles_.vertices.clear();
}

void Overlay::line(glm::vec3 from, glm::vec3 to, Ink ink) {
    add(lines_, {from, to}, ink);
}

void Overlay::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Ink ink) {
    add(triangles_, {a, b, c}, ink);
}

void Overlay::add(Batch& batch, std::initializer_list<glm::vec3> points, Ink ink) {
    for (const glm::vec3& point : points)
        batch.vertices.push_back({point, glm::u8vec4(ink * 255.0f + 0.5f)});
    uploaded_ = false;
}

std::size_t Overlay::digest() const {
    const auto hashOf = [](std::span<const Vertex> vertices) {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(vertices.data()), vertices.size_bytes()});
    };
    return 3 * hashOf(lines_.vertices) + hashOf(triangles_.vertices);
}

void Overlay::draw() {
    glBindVertexArray(vertexArray_.id());
    if (depth_ == Depth::OnTop)
        glDisable(GL_DEPTH_TEST);
    draw(triangles_, GL_TRIANGLES);
    draw(lines_, GL_LINES);
    glEnable(GL_DEPTH_TEST);
    uploaded_ = true;
}

void Overlay::draw(const Batch& batch, GLenum mode) const {
    if (batch.vertices.empty())
        return;
    glBindBuffer(GL_ARRAY_BUFFER, batch.buffer.id());
    if (!uploaded_)
        fillBuffer(GL_ARRAY_BUFFER, batch.buffer, batch.vertices, GL_DYNAMIC_DRAW);
    setAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    setAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, ink));
    glDrawArrays(mode, 0, static_cast<GLsizei>(batch.vertices.size()));
}

}  // namespace hullwalk
