// Paints ImGui's triangles with an SDL renderer.
#pragma once

#include <SDL.h>

struct ImDrawData;

namespace wallfit {

void paint_draw_data(SDL_Renderer* renderer, const ImDrawData& data, SDL_Texture* atlas);

}  // namespace wallfit
