#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "app/viewer/mouse_look.h"

struct GLFWwindow;

namespace hullwalk {

struct KeyEvent {
    int key;  // a GLFW key, which names a position on the keyboard
    bool down;
    int modifiers;
    char letter;  // what the key types in the user's layout, if that is ASCII; else 0
};

struct TextEvent {
    char32_t character;
};

struct ButtonEvent {
    int button;
    bool down;
};

struct PointerEvent {
    glm::vec2 position;
};

struct WheelEvent {
    glm::vec2 turn;
};

struct DropEvent {
    std::vector<std::filesystem::path> files;
};

/// The window changed size, or must be drawn again.
struct RefreshEvent {};

/// The window's close button was pressed, or Ctrl+C in its terminal.
struct CloseEvent {};

/// In GLFW's order. With none plugged in, all is at rest.
struct Gamepad {
    std::array<float, 6> axes{0, 0, 0, 0, -1, -1};
    std::array<bool, 15> buttons{};
    bool present = false;
};

using Event =
    std::variant<KeyEvent, TextEvent, ButtonEvent, PointerEvent, WheelEvent, DropEvent, RefreshEvent, CloseEvent>;

/// The one window, with a current OpenGL 3.3 context. Throws Error if there can be none.
class Window final : public PointerDevice {
public:
    Window();
    ~Window() override;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// All that happened since the last call, in order. Waits this long at most if nothing has.
    [[nodiscard]] std::vector<Event> takeEvents(double seconds);

    void setTitle(const std::string& title);

    void setPointerMode(PointerMode mode) override;
    void warpPointer(glm::vec2 position) override;
    [[nodiscard]] bool canWarpPointer() const override;

    /// What a key types in the user's layout. Empty if it types nothing, or if there is no keyboard to ask.
    [[nodiscard]] std::string typedBy(int key) const;

    void swap();

    /// The first that is plugged in.
    [[nodiscard]] static Gamepad gamepad();

    [[nodiscard]] bool isMinimised() const;
    [[nodiscard]] glm::ivec2 size() const override;
    [[nodiscard]] glm::ivec2 pixels() const;

    /// How much larger than usual the desktop wants things, in window units.
    [[nodiscard]] float scale() const;

    [[nodiscard]] GLFWwindow* handle() const { return handle_; }

private:
    static void post(GLFWwindow* handle, Event event);
    void listen();

    GLFWwindow* handle_ = nullptr;
    std::vector<Event> events_;
    bool hasKeymap_ = false;
};

/// Whether the environment names a display to open a window on.
[[nodiscard]] bool hasDisplay();

}  // namespace hullwalk
