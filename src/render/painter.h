// Paints a Scene with an SDL renderer.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "game/ui/scene.h"
#include "game/ui/viewport.h"
#include "render/sprite_cache.h"
#include "render/typesetter.h"

namespace wallfit {

class Painter {
public:
    Painter(SDL_Renderer* renderer, Typesetter typesetter)
        : renderer_(renderer), typesetter_(std::move(typesetter)) {}

    void paint(const Scene& scene, const Viewport& viewport);

    // For when the graphics device has lost them; they are made again as needed.
    void forget_textures();
    void look_for_fonts_again();

private:
    using PictureKey = std::tuple<int, int, std::uint32_t, std::string_view>;

    void prepare_pictures(const Scene& scene);
    void extend_backdrop(const std::vector<Figure>& figures);
    void paint_all(std::span<const Figure> figures);
    void draw(const Box& box);
    void draw(const Outline& outline);
    void draw(const Gradient& gradient);
    void draw(const Picture& picture);
    void draw(const Text& text);
    void draw(const Clip& clip);

    void fill(SDL_Rect rect, Colour colour);
    void draw_corners(SDL_Rect rect, int radius, int thickness, Colour colour);
    [[nodiscard]] PictureKey key_of(const Picture& picture) const;
    [[nodiscard]] SDL_Rect pixels(Rect rect) const;
    [[nodiscard]] int pixels(float length) const;

    SDL_Renderer* renderer_;
    Typesetter typesetter_;
    Viewport viewport_;

    Texture backdrop_;
    std::vector<Figure> backdrop_figures_;
    SpriteCache<PictureKey> pictures_;
    SpriteCache<std::tuple<TextBox, Align, std::uint32_t>> texts_;
    SpriteCache<std::pair<int, int>> rings_;
};

}  // namespace wallfit
