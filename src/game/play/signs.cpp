#include "game/play/signs.h"

#include <algorithm>

namespace wallfit {

Rect square_in(Rect rect, float share) {
    const float side = std::min(rect.w, rect.h) * share;
    return Rect::around(rect.centre(), {side, side});
}

void draw_badge(Canvas& canvas, Rect rect, std::string_view icon, Colour colour) {
    canvas.add(Box{rect, palette::kWhite, rect.w / 2});
    canvas.add(Box{rect.inset(2), colour, rect.w / 2 - 2});
    canvas.add(Picture{square_in(rect, 0.6F), icon, palette::kWhite});
}

void draw_ruling(Canvas& canvas, Rect rect, bool is_right) {
    draw_badge(canvas, rect, is_right ? "icons/done" : "icons/close",
               is_right ? palette::kFit : palette::kGap);
}

// The rim lets it show on any ground.
void draw_ring(Canvas& canvas, Rect rect, float radius, Tone tone) {
    const bool is_hint = tone == Tone::Hint;
    canvas.add(Outline{rect.inset(-8), is_hint ? palette::kInk : palette::kWhite, radius + 8, 12});
    canvas.add(Outline{rect.inset(-6), is_hint ? palette::kGold : palette::kGap, radius + 6, 8});
}

void draw_contrast_edge(Canvas& canvas, Rect rect, float radius) {
    if (canvas.preferences().high_contrast) canvas.add(Outline{rect, palette::kInk, radius, 3.5F});
}

void draw_rounds(Canvas& canvas, Rect strip, std::string_view picture, std::size_t done,
                 std::size_t rounds) {
    Rect row = Rect::around(strip.centre(), {strip.h * real(rounds), strip.h});
    canvas.add(Box{row.inset(-8, -4), palette::kCreamEdge, row.h / 2 + 4});
    canvas.add(Box{row.inset(-6, -2), palette::kWhite, row.h / 2 + 2});
    for (std::size_t round = 0; round < rounds; ++round) {
        const Rect place = square_in(row.cut_left(strip.h), 0.86F);
        if (round < done) {
            draw_ruling(canvas, place, true);
        } else {
            canvas.add(Picture{place, picture});
        }
    }
}

}  // namespace wallfit
