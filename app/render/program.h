#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/render/gl.h"
#include "core/base/math.h"

namespace hullwalk {

/// A linked pair of shaders. Setting a uniform that it does not use does nothing.
class Program {
public:
    /// `fragment` may name several files of shaders/, separated by spaces. Throws Error with the driver's log.
    Program(std::string_view vertex, std::string_view fragment, std::string_view macros);
    ~Program() { glDeleteProgram(id_); }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const { glUseProgram(id_); }

    void set(const char* name, int value) const { glUniform1i(at(name), value); }
    void set(const char* name, float value) const { glUniform1f(at(name), value); }
    void set(const char* name, glm::vec2 value) const { glUniform2fv(at(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(at(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(at(name), 1, &value.x); }
    void set(const char* name, const glm::mat4& value) const { glUniformMatrix4fv(at(name), 1, GL_FALSE, &value[0].x); }
    void set(const char* name, std::span<const glm::mat3> values) const {
        glUniformMatrix3fv(at(name), static_cast<GLsizei>(values.size()), GL_FALSE, &values[0][0].x);
    }

private:
    [[nodiscard]] GLint at(const char* name) const { return glGetUniformLocation(id_, name); }

    GLuint id_;
};

/// Compiles each combination of shaders and macros when it is first asked for.
class Programs {
public:
    /// Also makes it the one in use. `macros` is separated by spaces, each `NAME` or `NAME=VALUE`.
    const Program& use(std::string_view vertex, std::string_view fragment, std::string_view macros = "");

private:
    std::map<std::string, Program> compiled_;
};

}  // namespace hullwalk
