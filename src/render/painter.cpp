#include "render/painter.h"

#include <algorithm>
#include <cmath>

#include "render/art.h"

namespace wallfit {
namespace {

int rounded(float value) { return static_cast<int>(std::lround(value)); }

std::uint32_t mix(std::uint8_t from, std::uint8_t to, float t) {
    return static_cast<std::uint32_t>(rounded(std::lerp(real(from), real(to), t)));
}

}  // namespace

void Painter::paint(const Scene& scene, const Viewport& viewport) {
    if (viewport != viewport_) backdrop_.reset();
    viewport_ = viewport;
    const Rect area = viewport.pixels;
    const SDL_Rect window_part{rounded(area.x), rounded(area.y), rounded(area.w), rounded(area.h)};
    // A backdrop that has only grown is painted on from where it was.
    if (!backdrop_ ||
        std::ranges::mismatch(backdrop_figures_, scene.backdrop).in1 != backdrop_figures_.end()) {
        prepare_pictures(scene);
        backdrop_figures_.clear();
        backdrop_.reset(SDL_CreateTexture(renderer_, kOpaqueTextureFormat, SDL_TEXTUREACCESS_TARGET,
                                          window_part.w, window_part.h));
    }
    if (scene.backdrop.size() > backdrop_figures_.size()) extend_backdrop(scene.backdrop);

    SDL_RenderSetViewport(renderer_, &window_part);
    if (backdrop_) {
        SDL_RenderCopy(renderer_, backdrop_.get(), nullptr, nullptr);
    } else {
        paint_all(scene.backdrop);
    }
    paint_all(scene.figures);
    SDL_RenderSetClipRect(renderer_, nullptr);
    SDL_RenderSetViewport(renderer_, nullptr);
    pictures_.end_frame(viewport.scale);
    texts_.end_frame(viewport.scale);
    rings_.end_frame(viewport.scale);
}

void Painter::forget_textures() {
    backdrop_.reset();
    pictures_.clear();
    texts_.clear();
    rings_.clear();
}

void Painter::look_for_fonts_again() {
    typesetter_.look_for_fonts_again();
    texts_.clear();
}

// A new backdrop means a new screen or size, whose pictures are most of the wait for its frame.
void Painter::prepare_pictures(const Scene& scene) {
    std::vector<PictureKey> keys;
    std::vector<ArtOrder> orders;
    const auto order = [&](const Figure& figure) {
        const auto* picture = std::get_if<Picture>(&figure);
        if (!picture) return;
        const PictureKey key = key_of(*picture);
        const auto [width, height, rgb, name] = key;
        if (width <= 0 || height <= 0 || pictures_.contains(key)) return;
        if (std::ranges::find(keys, key) != keys.end()) return;
        keys.push_back(key);
        orders.push_back({name, width, height, picture->tint});
    };
    std::ranges::for_each(scene.backdrop, order);
    std::ranges::for_each(scene.figures, order);
    std::vector<Surface> surfaces = rasterise_all(orders);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        pictures_.get(renderer_, keys[i], [&] { return std::move(surfaces[i]); });
    }
}

// Leaves no texture where the renderer cannot draw into one.
void Painter::extend_backdrop(const std::vector<Figure>& figures) {
    if (!backdrop_ || SDL_SetRenderTarget(renderer_, backdrop_.get()) != 0)
        return backdrop_.reset();
    paint_all(std::span(figures).subspan(backdrop_figures_.size()));
    backdrop_figures_ = figures;
    SDL_SetRenderTarget(renderer_, nullptr);
}

void Painter::paint_all(std::span<const Figure> figures) {
    for (const Figure& figure : figures) {
        std::visit([this](const auto& kind) { draw(kind); }, figure);
    }
}

void Painter::draw(const Box& box) {
    const SDL_Rect rect = pixels(box.rect);
    const int radius = std::min({pixels(box.radius), rect.w / 2, rect.h / 2});
    fill({rect.x, rect.y + radius, rect.w, rect.h - 2 * radius}, box.colour);
    if (radius <= 0) return;
    fill({rect.x + radius, rect.y, rect.w - 2 * radius, radius}, box.colour);
    fill({rect.x + radius, rect.y + rect.h - radius, rect.w - 2 * radius, radius}, box.colour);
    draw_corners(rect, radius, radius, box.colour);
}

void Painter::draw(const Outline& outline) {
    const SDL_Rect rect = pixels(outline.rect);
    const int thickness = std::max(1, pixels(outline.thickness));
    const int radius =
        std::min({std::max(pixels(outline.radius), thickness), rect.w / 2, rect.h / 2});
    if (radius <= 0) return;
    draw_corners(rect, radius, thickness, outline.colour);

    // Calls stroke(start, length) along a side; dashes leave a gap next to each corner.
    const auto along = [&](int length, auto stroke) {
        if (!outline.dashed) return stroke(radius, length);
        const int parts = length / (3 * thickness + 2) | 1;
        for (int part = 1; part < parts; part += 2)
            stroke(radius + part * length / parts, length / parts);
    };
    along(rect.w - 2 * radius, [&](int start, int length) {
        fill({rect.x + start, rect.y, length, thickness}, outline.colour);
        fill({rect.x + start, rect.y + rect.h - thickness, length, thickness}, outline.colour);
    });
    along(rect.h - 2 * radius, [&](int start, int length) {
        fill({rect.x, rect.y + start, thickness, length}, outline.colour);
        fill({rect.x + rect.w - thickness, rect.y + start, thickness, length}, outline.colour);
    });
}

void Painter::draw(const Gradient& gradient) {
    const SDL_Rect rect = pixels(gradient.rect);
    const Colour top = gradient.top;
    const Colour bottom = gradient.bottom;
    for (int row = 0; row < rect.h; ++row) {
        const float t = real(row) / real(rect.h);
        const Colour colour{mix(top.red(), bottom.red(), t) << 16U |
                            mix(top.green(), bottom.green(), t) << 8U |
                            mix(top.blue(), bottom.blue(), t)};
        fill({rect.x, rect.y + row, rect.w, 1}, colour);
    }
}

void Painter::draw(const Picture& picture) {
    // The size is rounded apart from the place, so that all the bricks of a wall share one sprite.
    const SDL_Rect rect{pixels(picture.rect.x), pixels(picture.rect.y), pixels(picture.rect.w),
                        pixels(picture.rect.h)};
    if (rect.w <= 0 || rect.h <= 0) return;
    const Sprite& sprite = pictures_.get(renderer_, key_of(picture), [&] {
        return rasterise_art(picture.name, rect.w, rect.h, picture.tint);
    });
    if (picture.tint.alpha == 0) return;
    SDL_SetTextureAlphaMod(sprite.texture.get(), picture.tint.alpha);
    if (picture.degrees == 0) {
        SDL_RenderCopy(renderer_, sprite.texture.get(), nullptr, &rect);
    } else {
        SDL_RenderCopyEx(renderer_, sprite.texture.get(), nullptr, &rect, picture.degrees, nullptr,
                         SDL_FLIP_NONE);
    }
}

void Painter::draw(const Text& text) {
    const TextBox box{text.text, pixels(text.rect.w), pixels(text.rect.h), pixels(text.size)};
    const Sprite& sprite = texts_.get(renderer_, {box, text.align, text.colour.rgb}, [&] {
        return typesetter_.render(typesetter_.lay_out(box), text.align, text.colour);
    });
    const SDL_Rect area{pixels(text.rect.x), pixels(text.rect.y), box.width, box.height};
    const SDL_Rect place{area.x + offset_for(text.align, area.w - sprite.width),
                         area.y + area.h / 2 - sprite.height / 2, sprite.width, sprite.height};
    SDL_SetTextureAlphaMod(sprite.texture.get(), text.colour.alpha);
    SDL_RenderCopy(renderer_, sprite.texture.get(), nullptr, &place);
}

void Painter::draw(const Clip& clip) {
    const SDL_Rect rect = pixels(clip.rect.value_or(Rect{}));
    SDL_RenderSetClipRect(renderer_, clip.rect ? &rect : nullptr);
}

void Painter::fill(SDL_Rect rect, Colour colour) {
    if (rect.w <= 0 || rect.h <= 0) return;
    SDL_SetRenderDrawBlendMode(renderer_,
                               colour.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, colour.red(), colour.green(), colour.blue(), colour.alpha);
    SDL_RenderFillRect(renderer_, &rect);
}

void Painter::draw_corners(SDL_Rect rect, int radius, int thickness, Colour colour) {
    const Sprite& ring = rings_.get(renderer_, {radius, thickness},
                                    [&] { return rasterise_ring(radius, thickness); });
    SDL_SetTextureColorMod(ring.texture.get(), colour.red(), colour.green(), colour.blue());
    SDL_SetTextureAlphaMod(ring.texture.get(), colour.alpha);
    for (const int row : {0, 1}) {
        for (const int column : {0, 1}) {
            const SDL_Rect quarter{column * radius, row * radius, radius, radius};
            const SDL_Rect corner{rect.x + column * (rect.w - radius),
                                  rect.y + row * (rect.h - radius), radius, radius};
            SDL_RenderCopy(renderer_, ring.texture.get(), &quarter, &corner);
        }
    }
}

Painter::PictureKey Painter::key_of(const Picture& picture) const {
    return {pixels(picture.rect.w), pixels(picture.rect.h), picture.tint.rgb, picture.name};
}

// Both edges are rounded, so that rectangles that touch still touch.
SDL_Rect Painter::pixels(Rect rect) const {
    const int x = pixels(rect.x);
    const int y = pixels(rect.y);
    return {x, y, pixels(rect.right()) - x, pixels(rect.bottom()) - y};
}

int Painter::pixels(float length) const { return rounded(length * viewport_.scale); }

}  // namespace wallfit
