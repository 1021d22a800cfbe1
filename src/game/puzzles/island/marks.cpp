
#include <string>

#include "game/play/signs.h"
#include "game/puzzles/island/drawing.h"

namespace wallfit::island {
namespace {

void ring_squares(Canvas& canvas, const Chart& chart, Squares squares, Colour colour) {
    for (const Square square : list_of(squares))
        canvas.add(Outline{chart.rect_of(square).inset(5), colour, chart.side() * 0.15F, 4, true});
}

Rect corner_of(const Chart& chart, Square square) {
    return chart.middle_of(square, 0.42F).moved(0.26F * chart.side(), -0.26F * chart.side());
}

// Across the edge between a square and a part of the plot beside it.
void point_into(Canvas& canvas, const Chart& chart, Squares plot, Square square) {
    const Squares beside = spread(only(square)) & plot;
    if (beside == 0) return;
    const Square from = first_of(beside);
    float degrees = from < square ? 0 : 180;
    if (column_of(from) == column_of(square)) degrees += 90;
    const Point edge = lerp(chart.centre_of(from), chart.centre_of(square), 0.5F);
    const float side = chart.side() * 0.44F;
    canvas.add(Picture{
        .rect = Rect::around(edge, {side, side}), .name = "island/arrow", .degrees = degrees});
}

void number_squares(Canvas& canvas, const Chart& chart, Squares plot) {
    int number = 0;
    for (const Square square : list_of(plot)) {
        const Rect disc = chart.middle_of(square, 0.56F);
        canvas.add(Box{disc, palette::kWhite, disc.w / 2});
        canvas.add(Text{disc, std::to_string(++number), disc.h * 0.7F});
    }
}

// Each of the other animals, crossed out on its card.
void rule_out_others(Canvas& canvas, const Chart& chart, const Map& map, Owner owner) {
    for (Owner other = 0; other < map.owners; ++other) {
        const Rect card = chart.card(other);
        if (other == owner || map.wanted(other) == 0) continue;
        draw_ruling(canvas, {card.x + 42, card.centre().y - 4, 34, 34}, false);
    }
}

void mark_rubbing(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice) {
    const Squares victims = advice.evidence & ~only(advice.square);
    ring_squares(canvas, chart, victims, palette::kGap);
    for (const Square square : list_of(victims)) {
        const bool is_bare = holds(map.bare(), square);
        canvas.add(Picture{is_bare ? chart.middle_of(square, 0.5F) : corner_of(chart, square),
                           "island/locked"});
    }
    draw_ring(canvas, chart.rect_of(advice.square).inset(2), chart.side() * 0.15F, Tone::Hint);
    canvas.add(Picture{chart.middle_of(advice.square, 0.7F).moved(6, -6), "island/eraser"});
}

}  // namespace

void mark_mistake(Canvas& canvas, const Chart& chart, const Map& map, const Mistake& mistake,
                  float dx) {
    const Squares plot = map.plots[mistake.owner];
    if (mistake.verdict == Verdict::Full) {
        number_squares(canvas, chart, plot);
        draw_ring(canvas, chart.card(mistake.owner), 22, Tone::Mistake);
    } else {
        for (const Square square : list_of(spread(plot) & map.bare()))
            point_into(canvas, chart, plot, square);
    }
    ring_squares(canvas, chart, only(mistake.square), palette::kGap);
    canvas.add(
        Picture{chart.middle_of(mistake.square, 0.5F).moved(dx, 0), kAnimals[mistake.owner].face});
    draw_ruling(canvas, corner_of(chart, mistake.square), false);
}

void mark_split_plots(Canvas& canvas, const Chart& chart, const Map& map) {
    const Squares split = map.split();
    ring_squares(canvas, chart, split, palette::kGap);
    for (const Squares plot : map.plots) {
        for_each_piece(plot & split, [&](Squares piece) {
            canvas.add(Picture{corner_of(chart, first_of(piece)), "island/split"});
        });
    }
}

void mark_hemmed_plot(Canvas& canvas, const Chart& chart, const Map& map, Owner owner,
                      Rect eraser) {
    ring_squares(canvas, chart, map.plots[owner], palette::kGap);
    for (const Square square : list_of(map.borders(owner)))
        canvas.add(Picture{corner_of(chart, square), "island/locked"});
    draw_ring(canvas, eraser, 22, Tone::Hint);
}

// The block of four that holds the square and the most land, so that the square itself is still
// the child's to find.
void mark_whereabouts(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice) {
    constexpr Square kAcrossBlock = square_at(1, 1);
    constexpr Squares kBlock = spread(only(0)) | only(kAcrossBlock);
    Rect ring = chart.rect_of(advice.square);
    int most_land = 0;
    for (int row = 0; row + 1 < map.rows; ++row) {
        for (int column = 0; column + 1 < map.columns; ++column) {
            const Square corner = square_at(column, row);
            const Squares land = map.land & kBlock << corner;
            if (!holds(land, advice.square) || count(land) <= most_land) continue;
            most_land = count(land);
            ring = chart.span(corner, corner + kAcrossBlock);
        }
    }
    for (const Square square : list_of(advice.rubs() ? 0 : map.bare())) {
        if (ring.contains(chart.centre_of(square)))
            canvas.add(Box{chart.middle_of(square, 0.9F), palette::kGold.faded(0.35F), 12});
    }
    draw_ring(canvas, ring, chart.side() * 0.18F, Tone::Hint);
}

void mark_advice(Canvas& canvas, const Chart& chart, const Map& map, const Advice& advice) {
    if (advice.rubs()) return mark_rubbing(canvas, chart, map, advice);
    const Animal& animal = kAnimals[advice.owner];
    const Squares planned = advice.evidence & map.bare() & ~only(advice.square);
    ring_squares(canvas, chart, planned, animal.paint.lip);
    for (const Square square : list_of(planned)) {
        canvas.add(Box{chart.middle_of(square, 0.5F), palette::kWhite, chart.side()});
        canvas.add(Picture{chart.middle_of(square, 0.38F), animal.face, palette::kInk.faded(0.6F)});
    }
    if (advice.reason == Reason::OnlyOwner) rule_out_others(canvas, chart, map, advice.owner);
    draw_ring(canvas, chart.rect_of(advice.square).inset(2), chart.side() * 0.15F, Tone::Hint);
    canvas.add(Picture{chart.middle_of(advice.square, 0.56F), animal.face});
    point_into(canvas, chart, map.plots[advice.owner], advice.square);
}

}  // namespace wallfit::island
