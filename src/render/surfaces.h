// Work on the pixels of surfaces in make_surface()'s format.
#pragma once

#include <cstdint>
#include <span>

#include "render/sdl_handles.h"

namespace wallfit {

[[nodiscard]] std::span<std::uint32_t> pixels_of(const SDL_Surface& surface);

// The least rectangle that holds all that is not clear.
[[nodiscard]] SDL_Rect ink_of(const SDL_Surface& surface);

// These give null for an empty result.
[[nodiscard]] Surface part_of(SDL_Surface& surface, SDL_Rect part);
[[nodiscard]] Surface resized(Surface surface, int width, int height);

}  // namespace wallfit
