#include "app/viewer/imgui_host.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <array>
#include <utility>

#include "app/ui/widgets/imgui_version.h"

namespace hullwalk {
namespace {

/// The keys that the panels use, with their GLFW codes.
constexpr std::array<std::pair<int, ImGuiKey>, 22> kPanelKeys{{{GLFW_KEY_TAB, ImGuiKey_Tab},
                                                               {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                                               {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                                               {GLFW_KEY_UP, ImGuiKey_UpArrow},
                                                               {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
                                                               {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
                                                               {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
                                                               {GLFW_KEY_HOME, ImGuiKey_Home},
                                                               {GLFW_KEY_END, ImGuiKey_End},
                                                               {GLFW_KEY_INSERT, ImGuiKey_Insert},
                                                               {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                                               {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                                               {GLFW_KEY_SPACE, ImGuiKey_Space},
                                                               {GLFW_KEY_ENTER, ImGuiKey_Enter},
                                                               {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
                                                               {GLFW_KEY_KP_ENTER, kKeypadEnter},
                                                               {GLFW_KEY_A, ImGuiKey_A},
                                                               {GLFW_KEY_C, ImGuiKey_C},
                                                               {GLFW_KEY_V, ImGuiKey_V},
                                                               {GLFW_KEY_X, ImGuiKey_X},
                                                               {GLFW_KEY_Y, ImGuiKey_Y},
                                                               {GLFW_KEY_Z, ImGuiKey_Z}}};

}  // namespace

bool ImGuiHost::feedKey(const KeyEvent& event) {
    ImGuiIO& io = ImGui::GetIO();
    if (event.key == GLFW_KEY_TAB && event.down && !io.WantTextInput)
        return false;  // it changes the mode, and must not also enter a text field
    // Shortcuts go by the letter, not the position.
    const int key = event.letter >= 'a' && event.letter <= 'z' ? GLFW_KEY_A + (event.letter - 'a') : event.key;
    held_.set(static_cast<std::size_t>(key), event.down);
    const bool control = held_[GLFW_KEY_LEFT_CONTROL] || held_[GLFW_KEY_RIGHT_CONTROL];
    setModifiers(io, control, held_[GLFW_KEY_LEFT_SHIFT] || held_[GLFW_KEY_RIGHT_SHIFT], held_[GLFW_KEY_LEFT_ALT]);
    const auto* used = std::ranges::find(kPanelKeys, key, &std::pair<int, ImGuiKey>::first);
    if (used == kPanelKeys.end())
        return false;
    setKey(io, used->second, event.down);
    return key >= GLFW_KEY_ESCAPE || control;
}

ImGuiHost::ImGuiHost(const Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    io.MouseDoubleClickTime = 0.45f;
    setUpInput(io);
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
            frameEnds = feedKey(*key);
        } else if (const auto* text = std::get_if<TextEvent>(&event)) {
            io.AddInputCharacter(text->character);
        } else if (const auto* pointer = std::get_if<PointerEvent>(&event)) {
            setPointer(io, {pointer->position.x, pointer->position.y});
            moved = true;
        } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
            turnWheel(io, {wheel->turn.x, wheel->turn.y});
        } else if (const auto* button = std::get_if<ButtonEvent>(&event);
                   button != nullptr && button->button < ImGuiMouseButton_COUNT) {
            if (moved && button->down)
                return;  // some items must be hovered for a frame before they can be pressed
            setButton(io, button->button, button->down);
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
    if (theme.update(window_.scale() * textScale, density.x) && !kDrawsLettersAsNeeded) {
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
        ImGui_ImplOpenGL3_CreateDeviceObjects();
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
