#pragma once

#include <epoxy/gl.h>

#include <cstddef>
#include <span>
#include <string_view>
#include <utility>

namespace hullwalk {

/// The one owner of a GL name. A context must be current while it lives.
template <auto& Generate, auto& Delete>
class GlName {
public:
    GlName() { Generate(1, &id_); }
    ~GlName() { Delete(1, &id_); }  // GL ignores 0, the moved-from state
    GlName(GlName&& other) noexcept : id_(std::exchange(other.id_, 0)) {}

    GlName& operator=(GlName&& other) noexcept {
        std::swap(id_, other.id_);
        return *this;
    }

    [[nodiscard]] GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
};

using GlBuffer = GlName<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlName<glGenFramebuffers, glDeleteFramebuffers>;
using GlRenderbuffer = GlName<glGenRenderbuffers, glDeleteRenderbuffers>;
using GlSampler = GlName<glGenSamplers, glDeleteSamplers>;
using GlTexture = GlName<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlName<glGenVertexArrays, glDeleteVertexArrays>;

/// GL takes an offset into a buffer as a pointer.
[[nodiscard]] inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

template <class Items>
void fillBuffer(GLenum target, const GlBuffer& buffer, const Items& items, GLenum usage) {
    glBindBuffer(target, buffer.id());
    glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), usage);
}

/// Reads floats, or bytes as shares of 255, from the bound array buffer.
inline void setAttribute(GLuint location, GLint components, GLenum type, GLsizei stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, GL_TRUE, stride, bufferOffset(offset));
}

inline void bindTexture(GLuint unit, const GlTexture& texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture.id());
}

[[nodiscard]] inline GLint glLimit(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

/// Whether the processor does the drawing, with no graphics card.
[[nodiscard]] inline bool isSoftwareRenderer() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    const auto has = [name](std::string_view word) { return name.find(word) != std::string_view::npos; };
    return has("llvmpipe") || has("softpipe") || has("SwiftShader") || has("Software");
}

}  // namespace hullwalk
