#include "game/wall/motion_drawing.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "core/random.h"

namespace wallfit {
namespace {

float arch(float t) { return std::sin(t * std::numbers::pi_v<float>); }

// One chip for each column, so that each sum stands over the bars that make it.
void draw_sums(Canvas& canvas, const WallView& view, const Piece& piece, std::size_t position) {
    const Window bars = view.window_at(position);
    const Window hanging = piece.turned();
    const Resting resting = rest_on(bars, piece);
    const Rect rectangle = view.columns(place_of(position), real(resting.top));
    // Over narrow bars a sum is written downwards.
    const float chip = std::max(view.camera.cell(), 26.0F);
    const bool is_stacked = chip < 42;
    const float total = resting.fits() ? 62 : 0;
    const Rect stage = view.camera.stage();
    if (rectangle.right() < stage.x || rectangle.x > stage.right()) return;

    Rect row{rectangle.centre().x - chip * 2.5F, rectangle.y - kSumsHeight - 2, chip * 5 + total,
             38};
    row.x = std::max(stage.x + 8, std::min(row.x, stage.right() - row.w - 8));
    canvas.add(Box{row.inset(-4, 0), palette::kWhite, 14});
    for (std::size_t i = 0; i < kPieceBars; ++i) {
        const Rect cell = row.cut_left(chip);
        const bool is_wrong = bars[i] + hanging[i] != view.goal.value_or(resting.top);
        canvas.add(Box{cell.inset(1, 2), is_wrong ? palette::kGapFill : palette::kMist, 7});
        if (is_stacked) {
            canvas.add(Text{{cell.x, cell.y + 2, cell.w, 17}, std::to_string(bars[i]), 16});
            canvas.add(Text{{cell.x, cell.y + 19, cell.w, 17}, fmt::format("+{}", hanging[i]), 16});
        } else {
            canvas.add(Text{cell.inset(3, 0), fmt::format("{}+{}", bars[i], hanging[i]), 19});
        }
    }
    if (resting.fits()) canvas.add(Text{row, fmt::format("= {}", resting.top), 24, palette::kFit});
}

// A bar that is too long holds the piece above the goal, and leaves gaps in the columns that are
// right. So each column is marked against the goal: the bricks too many, or those missing.
void draw_marks_against_goal(Canvas& canvas, const WallView& view, const Piece& piece,
                             std::size_t position) {
    const Window bars = view.window_at(position);
    const int top = rest_on(bars, piece).top;
    for (std::size_t column = 0; column < kPieceBars; ++column) {
        const int length = piece.turned()[column];
        const int surplus = bars[column] + length - *view.goal;
        const int lowest = surplus > 0 ? top - length : bars[column];
        for (int row = lowest; row < lowest + std::abs(surplus); ++row) {
            const Point corner = view.camera.point_at(place_of(position + column), real(row + 1));
            const Rect cell{corner.x, corner.y, view.camera.cell(), view.camera.cell()};
            if (surplus > 0) {
                draw_brick(canvas, cell, palette::kNo.face);
                canvas.add(Picture{cell.inset(cell.w / 6), "icons/close", palette::kGap});
            } else {
                canvas.add(Picture{cell, "gap", palette::kGap});
            }
        }
    }
}

// The bricks fly on paths drawn from a fixed seed, so that the burst can run backwards too.
void draw_burst(Canvas& canvas, const WallView& view, const Piece& piece, const Moment& moment) {
    const Window bars = view.window_at(moment.phase.position);
    const int top = rest_on(bars, piece).top;
    const float cell = view.camera.cell();
    const float t = moment.t;
    const float side = cell * (1 - ease_in(t));
    const Rect rectangle = view.columns(place_of(moment.phase.position), real(top));
    Random scatter(moment.phase.position);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = 0; row < top; ++row) {
            const Point home{rectangle.x + cell * (real(bar) + 0.5F),
                             rectangle.bottom() - cell * (real(row) + 0.5F)};
            const float across = (real(bar) - 2) * 55 + real(scatter.between(-45, 45));
            const float up = real(scatter.between(60, 190));
            const Point centre = home + Point{across * ease_out(t), 150 * t * t - up * ease_out(t)};
            const Colour colour = row < bars[bar] ? palette::of_height(bars[bar]) : palette::kPiece;
            draw_brick(canvas, Rect::around(centre, {side, side}), colour);
        }
    }
    constexpr int kSparks = 9;
    for (int spark = 0; spark < kSparks; ++spark) {
        const float angle = 2 * std::numbers::pi_v<float> * real(spark) / kSparks;
        const float reach = (rectangle.w * 0.5F + 90) * ease_out(t);
        const Point centre =
            rectangle.centre() + Point{std::cos(angle) * reach, std::sin(angle) * reach};
        canvas.add(
            Picture{Rect::around(centre, {44 * arch(t), 44 * arch(t)}), "star", palette::kGold});
    }
}

void draw_build(Canvas& canvas, const WallView& view, const Flight& flight, const Moment& moment) {
    const Piece& piece = view.motion->piece();
    const float cell = view.camera.cell();
    const Point corner = view.foot_of(moment.phase.position);
    const Pose landed = Pose::standing(piece, corner + Point{cell * 2.5F, 0}, {cell, cell});
    if (moment.phase.kind == PhaseKind::Land) {
        draw_bars(canvas, piece.bars(), corner, cell);
        draw_piece(canvas, piece, landed, 1 - moment.t);
        return;
    }
    Pose pose = lerp(flight.hand, landed, ease_in_out(moment.t));
    pose.centre.y -=
        std::min(110.0F, distance(flight.hand.centre, landed.centre) / 2) * arch(moment.t);
    draw_piece(canvas, piece, pose);
}

// The piece arrives before it has finished turning, so that the turn is seen for itself.
Pose lifted(const Pose& hand, const Pose& hover, float t) {
    Pose pose = lerp(hand, hover, ease_out(std::min(1.0F, t * 1.8F)));
    pose.degrees = 180 * ease_in_out(std::max(0.0F, (t - 0.2F) / 0.8F));
    return pose;
}

}  // namespace

Pose hovering(const WallView& view, const Piece& piece, double place, float rows) {
    return Pose::hanging(piece, view.camera.point_at(place + 2.5, rows), view.camera.cell());
}

void draw_beam(Canvas& canvas, const WallView& view, double place, float rows) {
    canvas.add(Box{view.columns(place, rows).inset(-4), palette::kWhite.faded(0.45F), 12});
}

void draw_resting(Canvas& canvas, const WallView& view, const Piece& piece, std::size_t position) {
    const Window bars = view.window_at(position);
    const Resting resting = rest_on(bars, piece);
    const Pose pose = hovering(view, piece, place_of(position), real(resting.top));
    draw_piece(canvas, piece, pose);
    if (view.goal && resting.top > *view.goal) {
        draw_marks_against_goal(canvas, view, piece, position);
    } else {
        draw_resting_marks(canvas, bars, resting, view.foot_of(position), view.camera.cell());
    }
    draw_sums(canvas, view, piece, position);
}

void draw_motion(Canvas& canvas, const WallView& view, const Flight& flight) {
    const Piece& piece = view.motion->piece();
    const Moment moment = view.motion->moment();
    const Pose hover = hovering(view, piece, moment.place(), flight.hover_rows);
    const auto lowered = [&](float t) {
        const int top = rest_on(view.window_at(moment.phase.position), piece).top;
        return lerp(hover, hovering(view, piece, moment.place(), real(top)), t);
    };
    switch (moment.phase.kind) {
        case PhaseKind::Carry:
        case PhaseKind::Land: return draw_build(canvas, view, flight, moment);
        case PhaseKind::Lift:
            return draw_piece(canvas, piece, lifted(flight.hand, hover, moment.t));
        case PhaseKind::Sweep: return draw_piece(canvas, piece, hover);
        case PhaseKind::Drop: return draw_piece(canvas, piece, lowered(ease_in(moment.t)));
        case PhaseKind::Show: return draw_resting(canvas, view, piece, moment.phase.position);
        case PhaseKind::Rise: return draw_piece(canvas, piece, lowered(1 - ease_out(moment.t)));
        case PhaseKind::Burst: return draw_burst(canvas, view, piece, moment);
        case PhaseKind::Close: return;
        case PhaseKind::Return:
            return draw_piece(canvas, piece, lerp(hover, flight.hand, ease_in_out(moment.t)));
    }
}

}  // namespace wallfit
