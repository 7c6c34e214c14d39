#include "app/viewer/imgui_host.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <array>
#include <utility>

namespace hullwalk {
namespace {

/// In the order of ImGuiKey.
constexpr std::array<int, ImGuiKey_COUNT> kKeyMap{
    GLFW_KEY_TAB,       GLFW_KEY_LEFT,  GLFW_KEY_RIGHT,  GLFW_KEY_UP,       GLFW_KEY_DOWN,   GLFW_KEY_PAGE_UP,
    GLFW_KEY_PAGE_DOWN, GLFW_KEY_HOME,  GLFW_KEY_END,    GLFW_KEY_INSERT,   GLFW_KEY_DELETE, GLFW_KEY_BACKSPACE,
    GLFW_KEY_SPACE,     GLFW_KEY_ENTER, GLFW_KEY_ESCAPE, GLFW_KEY_KP_ENTER, GLFW_KEY_A,      GLFW_KEY_C,
    GLFW_KEY_V,         GLFW_KEY_X,     GLFW_KEY_Y,      GLFW_KEY_Z};

/// Returns whether the frame must end here, for ImGui to see the key as it now is.
bool feedKey(ImGuiIO& io, const KeyEvent& event) {
    if (event.key == GLFW_KEY_TAB && event.down && !io.WantTextInput)
        return false;  // it changes the mode, and must not also enter a text field
    // Shortcuts go by the letter, not the position.
    const int key = event.letter >= 'a' && event.letter <= 'z' ? GLFW_KEY_A + (event.letter - 'a') : event.key;
    io.KeysDown[key] = event.down;
    io.KeyCtrl = io.KeysDown[GLFW_KEY_LEFT_CONTROL] || io.KeysDown[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = io.KeysDown[GLFW_KEY_LEFT_SHIFT] || io.KeysDown[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = io.KeysDown[GLFW_KEY_LEFT_ALT];
    const bool onlyTypes = key < GLFW_KEY_ESCAPE && !io.KeyCtrl;
    return !onlyTypes && std::find(kKeyMap.begin(), kKeyMap.end(), key) != kKeyMap.end();
}

}  // namespace

ImGuiHost::ImGuiHost(const Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.MouseDoubleClickTime = 0.45f;
    std::copy(kKeyMap.begin(), kKeyMap.end(), std::begin(io.KeyMap));
    io.GetClipboardTextFn = [](void*) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void*, const char* text) { glfwSetClipboardString(nullptr, text); };
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_NewFrame();
}

ImGuiHost::~ImGuiHost() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiHost::waitForDialog() {
    framesToWait_ = 3;
    // What was typed before was meant for the camera.
    std::erase_if(pending_, [](const Event& event) { return std::holds_alternative<TextEvent>(event); });
}

void ImGuiHost::feed() {
    ImGuiIO& io = ImGui::GetIO();
    bool moved = false;
    for (bool frameEnds = false; !frameEnds && !pending_.empty(); pending_.pop_front()) {
        const Event& event = pending_.front();
        if (const auto* key = std::get_if<KeyEvent>(&event)) {
            frameEnds = feedKey(io, *key);
        } else if (const auto* text = std::get_if<TextEvent>(&event)) {
            io.AddInputCharacter(text->character);
        } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            io.MousePos = {pointer->position.x, pointer->position.y};
            moved = true;
        } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
            io.MouseWheelH += wheel->turn.x;
            io.MouseWheel += wheel->turn.y;
        } else if (const auto* button = std::get_if<ButtonEvent>(&event);
                   button != nullptr && button->button < ImGuiMouseButton_COUNT) {
            if (moved && button->down)
                return;  // some items must be hovered for a frame before they can be pressed
            io.MouseDown[button->button] = button->down;
            frameEnds = true;
        }
    }
}

void ImGuiHost::beginFrame(Theme& theme, float textScale) {
    ImGuiIO& io = ImGui::GetIO();
    const glm::vec2 size = window_.size();
    const glm::vec2 density = glm::vec2(window_.pixels()) / size;
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {density.x, density.y};
    // A long frame counts for less, or a short press would repeat and a double click would be two.
    io.DeltaTime = std::clamp(static_cast<float>(std::exchange(sinceFrame_, {}).seconds()), 1e-4f,
                              pending_.empty() ? 0.25f : 0.08f);
    if (theme.update(window_.scale() * textScale, density.x)) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
    if (framesToWait_ > 0)
        --framesToWait_;
    else
        feed();
    ImGui::NewFrame();
}

void ImGuiHost::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool ImGuiHost::wantsKeys() {
    return ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool ImGuiHost::covers(glm::vec2 point) {
    // ImGui's own answer is for where it last saw the pointer, which may be some queued events ago.
    const ImVector<ImGuiWindow*>& windows = ImGui::GetCurrentContext()->Windows;
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
           std::any_of(windows.begin(), windows.end(), [&](const ImGuiWindow* window) {
               return window->Active && !window->Hidden && (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                      window->Rect().Contains(ImVec2(point.x, point.y));
           });
}

}  // namespace hullwalk
