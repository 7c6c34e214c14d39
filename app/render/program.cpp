#include "app/render/program.h"

#include <fmt/core.h>

#include <array>

#include "core/base/error.h"
#include "core/base/text.h"

namespace hullwalk {
namespace {

using Log = std::array<char, 2048>;

std::string_view shaderSource(std::string_view file) {
    static const std::map<std::string_view, std::string_view> kSources{
#include "shader_sources.inc"
    };
    return kSources.at(file);
}

void attachShader(GLuint program, GLenum stage, std::string_view files, std::string_view macros) {
    std::string source = "#version 330 core\n";
    for (const std::string_view macro : split(macros))
        source += fmt::format("#define {}\n", macro);
    std::replace(source.begin(), source.end(), '=', ' ');
    source += shaderSource("common.glsl");
    for (const std::string_view file : split(files))
        source += shaderSource(file);

    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // it lives on until the program goes
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        Log log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw Error(fmt::format("the graphics driver cannot compile {}: {}", files, log.data()));
    }
}

}  // namespace

Program::Program(std::string_view vertex, std::string_view fragment, std::string_view macros) : id_(glCreateProgram()) {
    attachShader(id_, GL_VERTEX_SHADER, vertex, macros);
    attachShader(id_, GL_FRAGMENT_SHADER, fragment, macros);
    glLinkProgram(id_);
    GLint linked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        Log log{};
        glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
        throw Error(fmt::format("the graphics driver cannot link {} with {}: {}", vertex, fragment, log.data()));
    }
}

const Program& Programs::use(std::string_view vertex, std::string_view fragment, std::string_view macros) {
    const Program& program =
        compiled_.try_emplace(fmt::format("{}|{}|{}", vertex, fragment, macros), vertex, fragment, macros)
            .first->second;
    program.use();
    return program;
}

}  // namespace hullwalk
