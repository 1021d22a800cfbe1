#include "render/sdl_handles.h"

#include <algorithm>
#include <utility>

namespace wallfit {

std::span<std::uint32_t> pixels_of(const SDL_Surface& surface) {
    return {static_cast<std::uint32_t*>(surface.pixels),
            static_cast<std::size_t>(surface.pitch / 4 * surface.h)};
}

SDL_Rect ink_of(const SDL_Surface& surface) {
    SDL_Rect ink{};
    int place = 0;
    for (const std::uint32_t pixel : pixels_of(surface)) {
        const SDL_Rect dot{place % (surface.pitch / 4), place / (surface.pitch / 4), 1, 1};
        if (pixel >> 24U != 0 && dot.x < surface.w) SDL_UnionRect(&ink, &dot, &ink);
        ++place;
    }
    return ink;
}

Surface part_of(SDL_Surface& surface, SDL_Rect part) {
    if (SDL_RectEmpty(&part) == SDL_TRUE) return nullptr;
    Surface copy = make_surface(part.w, part.h);
    SDL_SetSurfaceBlendMode(&surface, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(&surface, &part, copy.get(), nullptr);
    return copy;
}

// By halves, since a longer step would skip pixels.
Surface resized(Surface surface, int width, int height) {
    if (width <= 0 || height <= 0) return nullptr;
    while (surface && (surface->w != width || surface->h != height)) {
        Surface next =
            make_surface(std::max(width, surface->w / 2), std::max(height, surface->h / 2));
        if (next) SDL_SoftStretchLinear(surface.get(), nullptr, next.get(), nullptr);
        surface = std::move(next);
    }
    return surface;
}

}  // namespace wallfit
