// Where a scene lies in the window, and how its logical units become pixels.
#pragma once

#include <algorithm>
#include <variant>

#include "core/overloaded.h"
#include "game/ui/scene.h"

namespace wallfit {

// Every child's screen is laid out for this size or more. At 800x600 a unit is 5/6 of a pixel.
inline constexpr Size kLeastScene{960, 720};

struct Viewport {
    Rect pixels;
    float scale = 1;

    // Scales as far as `least` still fits; the other direction gets the room left over.
    [[nodiscard]] static constexpr Viewport fitting(Rect pixels, Size least) {
        pixels.w = std::max(pixels.w, 1.0F);
        pixels.h = std::max(pixels.h, 1.0F);
        return {pixels, std::min(pixels.w / least.w, pixels.h / least.h)};
    }

    [[nodiscard]] constexpr Size size() const { return {pixels.w / scale, pixels.h / scale}; }
    [[nodiscard]] constexpr Point to_scene(Point pixel) const {
        return {(pixel.x - pixels.x) / scale, (pixel.y - pixels.y) / scale};
    }
    [[nodiscard]] constexpr Point to_pixels(Point point) const {
        return {pixels.x + point.x * scale, pixels.y + point.y * scale};
    }

    constexpr bool operator==(const Viewport&) const = default;
};

// A figure of one scene as a part of another, such as a preview.
[[nodiscard]] inline Figure scaled(Figure figure, const Viewport& view) {
    const auto place = [&](Rect& rect) {
        const Point corner = view.to_pixels({rect.x, rect.y});
        rect = {corner.x, corner.y, rect.w * view.scale, rect.h * view.scale};
    };
    std::visit(Overloaded{[&](Box& box) { box.radius *= view.scale; },
                          [&](Outline& outline) {
                              outline.radius *= view.scale;
                              outline.thickness *= view.scale;
                          },
                          [&](Text& text) { text.size *= view.scale; }, [](auto&) {}},
               figure);
    std::visit(Overloaded{[&](Clip& clip) {
                              if (clip.rect) place(*clip.rect);
                          },
                          [&](auto& shape) { place(shape.rect); }},
               figure);
    return figure;
}

}  // namespace wallfit
