#include "app/viewer/window.h"

#include <GLFW/glfw3.h>

#include <csignal>
#include <cstdlib>
#include <utility>

#include "core/base/error.h"

namespace hullwalk {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach nothing else
volatile std::sig_atomic_t interrupted = 0;

/// Ctrl+C in the terminal closes the window as its button does, which asks about unsaved work. A second one ends it.
void catchOneInterrupt() {
    struct sigaction action {};
    action.sa_handler = [](int) { interrupted = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
}

[[noreturn]] void fail(const std::string& what, const std::string& advice) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    const std::string message = what + " (" + (cause != nullptr ? cause : "no cause given") + "); " + advice;
    glfwTerminate();
    throw Error(message);
}

bool isWayland() {
#if GLFW_VERSION_MAJOR > 3 || GLFW_VERSION_MINOR >= 4
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

/// Most of the screen, but no more than is pleasant on a large one.
glm::ivec4 firstPlace() {
    glm::ivec4 area(0, 0, 1280, 800);
    glm::vec2 scale(1);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.z, &area.w);
        glfwGetMonitorContentScale(monitor, &scale.x, &scale.y);
    }
    // The work area is in pixels. So is a window's size under X11, but Wayland multiplies that by the scale.
    const glm::vec2 unit = isWayland() ? scale : glm::vec2(1);
    const glm::vec2 room = glm::vec2(area.z, area.w) / unit;
    const glm::ivec2 size = glm::max(glm::min(0.9f * room, glm::vec2(1680, 1000) * scale / unit), 64.0f);
    return {glm::ivec2(area) + (glm::ivec2(room) - size) / 2, size};
}

}  // namespace

Window::Window() {
    const std::string advice = "start it on a desktop, or use `hullwalk render` for a picture";
    if (!hasDisplay())
        throw Error("cannot open a window, since there is no display; " + advice);
    if (glfwInit() == GLFW_FALSE)
        fail("cannot open a window", advice);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hullwalk");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "hullwalk");
    const glm::ivec4 place = firstPlace();
    handle_ = glfwCreateWindow(place.z, place.w, "hullwalk", nullptr, nullptr);
    if (handle_ == nullptr)
        fail("cannot get OpenGL 3.3", "update the graphics driver, or set LIBGL_ALWAYS_SOFTWARE=1");
    glfwSetWindowPos(handle_, place.x, place.y);
    glfwMakeContextCurrent(handle_);
    glfwSwapInterval(1);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE)
        glfwSetInputMode(handle_, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    // Under Wayland, GLFW crashes if it is asked for a key's name before a keyboard has sent its keymap.
    hasKeymap_ = !isWayland();
    listen();
    catchOneInterrupt();
    glfwShowWindow(handle_);
}

Window::~Window() {
    glfwTerminate();
}

void Window::post(GLFWwindow* handle, Event event) {
    static_cast<Window*>(glfwGetWindowUserPointer(handle))->events_.push_back(std::move(event));
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int key, int, int action, int modifiers) {
        if (key == GLFW_KEY_UNKNOWN || action == GLFW_REPEAT)
            return;
        const char* name = glfwGetKeyName(key, 0);
        post(handle,
             KeyEvent{key, action == GLFW_PRESS, modifiers, name != nullptr && name[1] == '\0' ? name[0] : '\0'});
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        static_cast<Window*>(glfwGetWindowUserPointer(handle))->hasKeymap_ |= focused == GLFW_TRUE;
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned character) { post(handle, TextEvent{character}); });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int button, int action, int) {
        post(handle, ButtonEvent{button, action == GLFW_PRESS});
    });
    glfwSetCursorPosCallback(handle_, [](GLFWwindow* handle, double x, double y) {
        post(handle, PointerEvent{{x, y}});
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double x, double y) { post(handle, WheelEvent{{x, y}}); });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int files, const char** paths) {
        post(handle, DropEvent{{paths, paths + files}});
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { post(handle, CloseEvent{}); });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { post(handle, RefreshEvent{}); });
    glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* handle, int, int) { post(handle, RefreshEvent{}); });
}

std::vector<Event> Window::takeEvents(double seconds) {
    if (seconds > 0 && events_.empty())
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    if (interrupted != 0) {
        interrupted = 0;
        events_.emplace_back(CloseEvent());
    }
    return std::exchange(events_, {});
}

void Window::setTitle(const std::string& title) {
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::setPointerMode(PointerMode mode) {
    constexpr std::array kModes{GLFW_CURSOR_NORMAL, GLFW_CURSOR_HIDDEN, GLFW_CURSOR_DISABLED};
    glfwSetInputMode(handle_, GLFW_CURSOR, kModes[static_cast<std::size_t>(mode)]);
}

void Window::warpPointer(glm::vec2 position) {
    glfwSetCursorPos(handle_, position.x, position.y);
}

bool Window::canWarpPointer() const {
    return !isWayland();
}

std::string Window::typedBy(int key) const {
    const char* name = hasKeymap_ && key >= GLFW_KEY_SPACE && key <= GLFW_KEY_LAST ? glfwGetKeyName(key, 0) : nullptr;
    return name != nullptr ? name : "";
}

void Window::swap() {
    glfwSwapBuffers(handle_);
}

Gamepad Window::gamepad() {
    Gamepad pad;
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST && !pad.present; ++joystick) {
        if (GLFWgamepadstate state; glfwGetGamepadState(joystick, &state) == GLFW_TRUE) {
            std::ranges::copy(state.axes, pad.axes.begin());
            std::ranges::copy(state.buttons, pad.buttons.begin());
            pad.present = true;
        }
    }
    return pad;
}

bool Window::isMinimised() const {
    return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE;
}

glm::ivec2 Window::size() const {
    glm::ivec2 size(0);
    glfwGetWindowSize(handle_, &size.x, &size.y);
    return glm::max(size, 1);
}

glm::ivec2 Window::pixels() const {
    glm::ivec2 size(0);
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return glm::max(size, 1);
}

float Window::scale() const {
    glm::vec2 scale(1);
    glfwGetWindowContentScale(handle_, &scale.x, &scale.y);
    return std::clamp(scale.x * static_cast<float>(size().x) / static_cast<float>(pixels().x), 0.5f, 4.0f);
}

bool hasDisplay() {
    const auto isSet = [](const char* name) { return std::getenv(name) != nullptr && *std::getenv(name) != '\0'; };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY");
}

}  // namespace hullwalk
