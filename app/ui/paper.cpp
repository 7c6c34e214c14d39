#include "app/ui/paper.h"

#include <imgui.h>
#include <stb_image_resize.h>

#include "app/ui/theme.h"
#include "core/base/text.h"

namespace hullwalk {

Paper::Paper(glm::ivec2 size, std::string_view letters)
    : size_(kFine * size),
      pixels_(static_cast<std::size_t>(size_.x) * static_cast<std::size_t>(size_.y), glm::u8vec4(255)),
      letters_(std::make_shared<ImFontAtlas>()) {
    Theme theme;
    theme.needLetters(letters);
    theme.loadFonts(*letters_, kFine * kTextHeight);
}

void Paper::blend(glm::ivec2 pixel, glm::vec3 colour, float opacity) {
    if (pixel != glm::clamp(pixel, glm::ivec2(0), size_ - 1))
        return;
    glm::u8vec4& old = pixels_[static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size_.x) +
                               static_cast<std::size_t>(pixel.x)];
    old = glm::mix(glm::vec4(old), glm::vec4(255.0f * colour, 255), opacity) + 0.5f;
}

void Paper::fill(std::span<const glm::vec2> outline, glm::vec3 colour) {
    const auto [top, bottom] = std::ranges::minmax(outline, {}, [](glm::vec2 corner) { return corner.y; });
    const auto pixelAt = [](float coordinate, int end) {
        return static_cast<int>(std::clamp(std::ceil(kFine * coordinate - 0.5f), 0.0f, static_cast<float>(end)));
    };
    for (int row = pixelAt(top.y, size_.y); row < pixelAt(bottom.y, size_.y); ++row) {
        const float y = (static_cast<float>(row) + 0.5f) / kFine;
        glm::vec2 span(kInfinity, -kInfinity);
        for (std::size_t side = 0; side < outline.size(); ++side) {
            const glm::vec2 from = outline[side];
            const glm::vec2 to = outline[(side + 1) % outline.size()];
            if ((from.y <= y) != (to.y <= y)) {
                const float x = glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
                span = {std::min(span.x, x), std::max(span.y, x)};
            }
        }
        for (int column = pixelAt(span.x, size_.x); column < pixelAt(span.y, size_.x); ++column)
            blend({column, row}, colour, 1);
    }
}

void Paper::line(glm::vec2 from, glm::vec2 to, float width, glm::vec3 colour) {
    const glm::vec2 along = 0.5f * width * (from == to ? glm::vec2(1, 0) : glm::normalize(to - from));
    const glm::vec2 aside(-along.y, along.x);
    fill(std::array{from - along - aside, to + along - aside, to + along + aside, from - along + aside}, colour);
}

float Paper::write(glm::vec2 corner, std::string_view text, glm::vec3 colour) {
    unsigned char* coverage = nullptr;
    glm::ivec2 atlas(0);
    letters_->GetTexDataAsAlpha8(&coverage, &atlas.x, &atlas.y);
    glm::vec2 pen = static_cast<float>(kFine) * corner;
    while (!text.empty()) {
        const ImFontGlyph& glyph = *letters_->Fonts[0]->FindGlyph(static_cast<ImWchar>(takeCharacter(text)));
        const glm::vec2 size(glyph.X1 - glyph.X0, glyph.Y1 - glyph.Y0);
        for (int y = 0; y < static_cast<int>(size.y); ++y) {
            for (int x = 0; x < std::lround(size.x); ++x) {
                const glm::ivec2 texel =
                    glm::vec2(atlas) * glm::mix(glm::vec2(glyph.U0, glyph.V0), glm::vec2(glyph.U1, glyph.V1),
                                                (glm::vec2(x, y) + 0.5f) / size);
                blend(glm::ivec2(pen + glm::vec2(glyph.X0, glyph.Y0)) + glm::ivec2(x, y), colour,
                      static_cast<float>(coverage[texel.y * atlas.x + texel.x]) / 255);
            }
        }
        pen.x += glyph.AdvanceX;
    }
    return pen.x / kFine;
}

Image Paper::image() const {
    Image image{size_.x / kFine, size_.y / kFine, std::vector<std::uint8_t>(4 * pixels_.size() / kFine / kFine)};
    stbir_resize_uint8(&pixels_[0].x, size_.x, size_.y, 0, image.pixels.data(), image.width, image.height, 0, 4);
    return image;
}

}  // namespace hullwalk
