// Where a piece will go, as a ghost in a gold ring.
#pragma once

#include "core/wall/fit.h"
#include "game/play/signs.h"
#include "game/wall/motion_drawing.h"

namespace wallfit {

inline void draw_fit_hint(Canvas& canvas, const WallView& view, const Piece& piece,
                          std::size_t position) {
    const auto top = real(rest_on(view.window_at(position), piece).top);
    draw_piece(canvas, piece, hovering(view, piece, place_of(position), top), 0.5F);
    draw_ring(canvas, view.columns(place_of(position), top), 10, Tone::Hint);
}

}  // namespace wallfit
