#pragma once

#include <set>
#include <string>
#include <string_view>

namespace hullwalk {

/// The panels' colours, sizes and letters. Letters are drawn for the screen's density, and only those in use, since
/// all of Chinese would not fit one texture.
class Theme {
public:
    /// Makes sure that this UTF-8 text can be shown from the next frame on.
    void needLetters(std::string_view text);

    /// Call between frames. `scale` is from design sizes to window units, and `density` from those to pixels.
    /// Returns whether the font texture must be uploaded again.
    [[nodiscard]] bool update(float scale, float density);

    [[nodiscard]] bool isStale() const { return stale_; }

private:
    void loadFonts(float size, float density) const;

    std::set<char32_t> letters_;  // beyond Latin-1
    float scale_ = 0;
    float density_ = 0;
    bool stale_ = true;
};

}  // namespace hullwalk
