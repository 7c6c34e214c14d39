#pragma once

namespace hullwalk {

/// An OpenGL 3.3 context that needs no display, current on this thread while it lives. Throws Error.
class HeadlessContext {
public:
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    [[nodiscard]] bool tryDisplay(void* display);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace hullwalk
