#pragma once

#include <imgui.h>

// What differs between Debian 12's Dear ImGui 1.86 and those from 1.92 on.
#if IMGUI_VERSION_NUM >= 18700 && IMGUI_VERSION_NUM < 19200
#error "hullwalk needs Dear ImGui 1.86, or 1.92 or later"
#endif

namespace hullwalk {

/// Whether ImGui draws each letter when it is first shown, at any size. Before, it needed them all in advance.
inline constexpr bool kDrawsLettersAsNeeded = IMGUI_VERSION_NUM >= 19200;

#if IMGUI_VERSION_NUM >= 19200

inline constexpr ImGuiKey kKeypadEnter = ImGuiKey_KeypadEnter;

inline bool isKeyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(key, false);
}
inline void setUpInput(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}
inline void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.AddKeyEvent(key, down);
}
inline void setPointer(ImGuiIO& io, ImVec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}
inline void setButton(ImGuiIO& io, int button, bool down) {
    io.AddMouseButtonEvent(button, down);
}
inline void turnWheel(ImGuiIO& io, ImVec2 turn) {
    io.AddMouseWheelEvent(turn.x, turn.y);
}

inline void setModifiers(ImGuiIO& io, bool control, bool shift, bool alt) {
    io.AddKeyEvent(ImGuiMod_Ctrl, control);
    io.AddKeyEvent(ImGuiMod_Shift, shift);
    io.AddKeyEvent(ImGuiMod_Alt, alt);
}

inline void finishFonts(float size, float /*density*/) {
    ImGui::GetStyle().FontSizeBase = size;
}

#else

inline constexpr ImGuiKey kKeypadEnter = ImGuiKey_KeyPadEnter;

inline bool isKeyPressed(ImGuiKey key) {
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), false);
}

inline void setUpInput(ImGuiIO& io) {
    for (int key = 0; key < ImGuiKey_COUNT; ++key)
        io.KeyMap[key] = key;
}

inline void setKey(ImGuiIO& io, ImGuiKey key, bool down) {
    io.KeysDown[key] = down;
}
inline void setPointer(ImGuiIO& io, ImVec2 position) {
    io.MousePos = position;
}
inline void setButton(ImGuiIO& io, int button, bool down) {
    io.MouseDown[button] = down;
}

inline void turnWheel(ImGuiIO& io, ImVec2 turn) {
    io.MouseWheelH += turn.x;
    io.MouseWheel += turn.y;
}

inline void setModifiers(ImGuiIO& io, bool control, bool shift, bool alt) {
    io.KeyCtrl = control;
    io.KeyShift = shift;
    io.KeyAlt = alt;
}

inline void finishFonts(float /*size*/, float density) {
    ImGui::GetIO().Fonts->Build();
    ImGui::GetIO().FontGlobalScale = 1 / density;
}

#endif

}  // namespace hullwalk
