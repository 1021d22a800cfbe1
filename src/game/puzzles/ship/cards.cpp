#include "game/puzzles/ship/cards.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "game/puzzles/ship/props.h"

namespace wallfit::ship {
namespace {

// The edge keeps it apart from the clouds.
void draw_edged_card(Canvas& canvas, Rect rect) {
    canvas.add(Box{rect.inset(-2), palette::kPlain.lip, 26});
    canvas.card(rect);
}

// Pips rather than numerals, which would be taken for the animals' numbers.
void draw_pips(Canvas& canvas, Rect row, int count) {
    for (int pip = 0; pip < count; ++pip) {
        const Point centre = row.centre() + Point{(real(pip) - real(count - 1) / 2) * 13, -2};
        canvas.add(Box{Rect::around(centre, {9, 9}), palette::kInk, 4.5F});
    }
}

void draw_wave_cell(Canvas& canvas, const Tableau& tableau, Wave wave) {
    const Rect cell = tableau.harbour.wave_cell(wave);
    Rect face = cell;
    if (tableau.crossing.task() == Task::Deduce && tableau.is_playing() && wave != kCaptainsWave) {
        face = canvas.slab(cell, wave_id(wave), paint_of(wave));
    } else {
        canvas.add(Box{cell, paint_of(wave).face, 18});
        draw_contrast_edge(canvas, cell, 18);
    }
    draw_pips(canvas, face.cut_bottom(16), wave + 1);
    draw_wave_tickets(canvas, face.inset(4, 3).moved(0, 1), wave);
    if (wave > 0) draw_next_wave(canvas, {cell.x - 18, cell.centre().y});
    if (tableau.advice.wave != wave) return;
    const bool is_refuted = tableau.advice.is_mistake && tableau.advice.stretch;
    draw_ring(canvas, cell, 18, is_refuted ? Tone::Mistake : Tone::Hint);
    if (is_refuted) draw_cross(canvas, {cell.right() - 10, cell.y + 10});
}

}  // namespace

void draw_rule_card(Canvas& canvas, const Tableau& tableau) {
    draw_edged_card(canvas, tableau.harbour.card());
    for (Wave wave = 0; wave < kWaves; ++wave) draw_wave_cell(canvas, tableau, wave);
}

void draw_par_card(Canvas& canvas, const Tableau& tableau) {
    const std::size_t par = tableau.crossing.par();
    const std::size_t swaps = tableau.crossing.swaps();
    draw_edged_card(canvas, tableau.harbour.par_card());
    Rect area = tableau.harbour.par_card().inset(14, 10).moved(0, -3);
    Rect count = area.cut_left(84, 8);
    canvas.add(Picture{Rect::around(count.cut_top(46).centre(), {46, 46}), "ship/swap"});
    canvas.add(Text{count, fmt::format("{} / {}", swaps, par), 26,
                    swaps > par ? palette::kGap : palette::kInk});

    // A token for each swap of par, hollow once spent.
    const std::size_t columns = std::min<std::size_t>(par, par <= 15 ? 5 : 6 + par / 9);
    const std::size_t rows = (par + columns - 1) / columns;
    const float pitch = std::min({44.0F, area.w / real(columns), area.h / real(rows)});
    const Rect grid = Rect::around(area.centre(), {pitch * real(columns), pitch * real(rows)});
    for (std::size_t token = 0; token < par; ++token) {
        const Rect rect = Rect{grid.x, grid.y, pitch, pitch}
                              .moved(pitch * real(token % columns), pitch * real(token / columns))
                              .inset(2);
        const bool is_spent = token + swaps >= par;
        canvas.add(Box{rect, is_spent ? palette::kPlain.lip : palette::kMatch.lip, rect.w / 2});
        canvas.add(
            Box{rect.inset(2), is_spent ? palette::kWhite : palette::kPiece, rect.w / 2 - 2});
        if (!is_spent) canvas.add(Picture{rect.inset(rect.w * 0.18F), "ship/swap"});
    }
}

}  // namespace wallfit::ship
