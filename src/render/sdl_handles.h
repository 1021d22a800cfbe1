// Owning pointers for SDL's objects.
#pragma once

#include <SDL.h>

#include <cstdint>
#include <memory>
#include <span>

namespace wallfit {

template <auto Destroy>
struct SdlDeleter {
    template <class Object>
    void operator()(Object* object) const {
        Destroy(object);
    }
};

using Surface = std::unique_ptr<SDL_Surface, SdlDeleter<SDL_FreeSurface>>;
using Texture = std::unique_ptr<SDL_Texture, SdlDeleter<SDL_DestroyTexture>>;
using Renderer = std::unique_ptr<SDL_Renderer, SdlDeleter<SDL_DestroyRenderer>>;
using SdlWindow = std::unique_ptr<SDL_Window, SdlDeleter<SDL_DestroyWindow>>;
using SdlString = std::unique_ptr<char, SdlDeleter<SDL_free>>;

// The software renderer is several times faster when textures have the window's order of colours.
#ifdef __EMSCRIPTEN__
inline constexpr Uint32 kOpaqueTextureFormat = SDL_PIXELFORMAT_BGR888;
inline constexpr Uint32 kSpriteTextureFormat = SDL_PIXELFORMAT_ABGR8888;
#else
inline constexpr Uint32 kOpaqueTextureFormat = SDL_PIXELFORMAT_RGB888;
inline constexpr Uint32 kSpriteTextureFormat = SDL_PIXELFORMAT_ARGB8888;
#endif

// Clear, with alpha.
inline Surface make_surface(int width, int height) {
    return Surface(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888));
}

// Work on the pixels of surfaces in make_surface()'s format.

[[nodiscard]] std::span<std::uint32_t> pixels_of(const SDL_Surface& surface);

// The least rectangle that holds all that is not clear.
[[nodiscard]] SDL_Rect ink_of(const SDL_Surface& surface);

// These give null for an empty result.
[[nodiscard]] Surface part_of(SDL_Surface& surface, SDL_Rect part);
[[nodiscard]] Surface resized(Surface surface, int width, int height);

}  // namespace wallfit
