#include "app/render/overlay.h"

namespace hullwalk {

void Overlay::clear() {
    for (Batch* batch : {&lines_, &triangles_}) {
        batch->vertices.clear();
        batch->runs.clear();
    }
}

void Overlay::line(glm::vec3 from, glm::vec3 to, Ink ink) {
    add(lines_, {from, to}, ink);
}

void Overlay::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Ink ink) {
    add(triangles_, {a, b, c}, ink);
}

void Overlay::add(Batch& batch, std::initializer_list<glm::vec3> points, Ink ink) {
    if (batch.vertices.size() % kRunPoints == 0)
        batch.runs.emplace_back();
    for (const glm::vec3& point : points) {
        batch.vertices.push_back({point, glm::u8vec4(ink * 255.0f + 0.5f)});
        batch.runs.back().grow(point);
    }
    uploaded_ = false;
}

std::size_t Overlay::digest() const {
    const auto hashOf = [](std::span<const Vertex> vertices) {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(vertices.data()), vertices.size_bytes()});
    };
    return 3 * hashOf(lines_.vertices) + hashOf(triangles_.vertices);
}

void Overlay::draw(const Projection& projection, std::size_t mostPoints) {
    glBindVertexArray(vertexArray_.id());
    if (depth_ == Depth::OnTop)
        glDisable(GL_DEPTH_TEST);
    draw(triangles_, GL_TRIANGLES, projection, mostPoints);
    draw(lines_, GL_LINES, projection, mostPoints);
    glEnable(GL_DEPTH_TEST);
    uploaded_ = true;
}

void Overlay::draw(const Batch& batch, GLenum mode, const Projection& projection, std::size_t mostPoints) const {
    if (batch.vertices.empty())
        return;
    glBindBuffer(GL_ARRAY_BUFFER, batch.buffer.id());
    if (!uploaded_)
        fillBuffer(GL_ARRAY_BUFFER, batch.buffer, batch.vertices, GL_DYNAMIC_DRAW);
    setAttribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    setAttribute(1, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, ink));

    std::vector<std::size_t> shown;
    for (std::size_t run = 0; run < batch.runs.size(); ++run)
        if (projection.mayShow(batch.runs[run]))
            shown.push_back(run);
    if (shown.size() > mostPoints / kRunPoints) {
        std::ranges::sort(shown, {}, [&](std::size_t run) { return projection.distanceTo(batch.runs[run]); });
        shown.resize(mostPoints / kRunPoints);
        std::ranges::sort(shown);
    }
    for (const std::size_t run : shown)
        glDrawArrays(mode, static_cast<GLint>(run * kRunPoints),
                     static_cast<GLsizei>(std::min(kRunPoints, batch.vertices.size() - run * kRunPoints)));
}

}  // namespace hullwalk
