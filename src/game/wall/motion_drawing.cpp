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
        const bool is_wrong = bars[i] + hanging[i] != resting.top;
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

// Flatter and wider for a moment, with its lowest edge where it was.
Pose squashed(Pose pose, const Piece& piece, float seconds_since_landing) {
    constexpr float kSeconds = 0.22F;
    const float squash = 0.13F * arch(std::min(1.0F, seconds_since_landing / kSeconds));
    pose.centre.y += pose.cell.h * squash * real(piece.tallest()) / 2;
    pose.cell = {pose.cell.w * (1 + squash / 4), pose.cell.h * (1 - squash)};
    return pose;
}

void draw_puffs(Canvas& canvas, Point at, float cell, float t) {
    for (const Point way : {Point{-1, -0.5F}, Point{0, -1.1F}, Point{1, -0.5F}}) {
        const float reach = cell * ease_out(t);
        canvas.add(Picture{Rect::around(at + Point{way.x * reach, way.y * reach}, {cell, cell}),
                           "quest/puff", palette::kWhite.faded(1 - ease_in(t))});
    }
}

void draw_clap(Canvas& canvas, const WallView& view, const Moment& moment) {
    const std::size_t seam = moment.phase.position;
    const float rows = seam == 0 ? 0.5F : real(view.read(seam - 1, 1).front());
    draw_puffs(canvas, view.camera.point_at(place_of(seam), rows), view.camera.cell(), moment.t);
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
            const Colour colour =
                row < bars[bar] ? palette::of_height(bars[bar]) : colour_of(canvas, piece);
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

Pose landed_pose(const WallView& view) {
    const float cell = view.camera.cell();
    const Point corner = view.foot_of(view.motion->moment().phase.position);
    return Pose::standing(view.motion->piece(), corner + Point{cell * 2.5F, 0}, {cell, cell});
}

// It takes on the wall's colours.
void draw_landing(Canvas& canvas, const WallView& view, const Moment& moment) {
    const Piece& piece = view.motion->piece();
    const float cell = view.camera.cell();
    const Pose pose = squashed(landed_pose(view), piece, moment.t * moment.phase.seconds);
    const Point corner = view.foot_of(moment.phase.position);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        draw_bar(canvas, {corner.x + cell * real(bar), corner.y - pose.cell.h, cell, pose.cell.h},
                 piece[bar], palette::of_height(piece[bar]));
    }
    draw_piece(canvas, piece, pose, 1 - moment.t);
    for (const float side : {0.0F, real(kPieceBars)})
        draw_puffs(canvas, corner + Point{cell * side, 0}, cell * 0.7F, moment.t);
}

// The piece arrives before it has finished turning, so that the turn is seen for itself.
Pose lifted(const Pose& hand, const Pose& hover, float t) {
    Pose pose = lerp(hand, hover, ease_out(std::min(1.0F, t * 1.8F)));
    pose.degrees = std::lerp(hand.degrees, 180.0F, ease_in_out(std::max(0.0F, (t - 0.2F) / 0.8F)));
    return pose;
}

}  // namespace

Pose hovering(const WallView& view, const Piece& piece, double place, float rows) {
    return Pose::hanging(piece, view.camera.point_at(place + 2.5, rows), view.camera.cell());
}

void draw_beam(Canvas& canvas, const WallView& view, double place, float rows) {
    canvas.add(Box{view.columns(place, rows).inset(-4), palette::kWhite.faded(0.45F), 12});
}

void draw_resting(Canvas& canvas, const WallView& view, const Piece& piece, std::size_t position,
                  float seconds_since_landing) {
    const Window bars = view.window_at(position);
    const Resting resting = rest_on(bars, piece);
    const Pose pose = hovering(view, piece, place_of(position), real(resting.top));
    draw_piece(canvas, piece, squashed(pose, piece, seconds_since_landing));
    draw_resting_marks(canvas, bars, resting, view.foot_of(position), view.camera.cell());
    if (view.shows_sums) draw_sums(canvas, view, piece, position);
}

std::optional<Pose> carried_pose(const WallView& view, const Flight& flight) {
    const Moment moment = view.motion->moment();
    const Pose hover = hovering(view, view.motion->piece(), moment.place(), flight.hover_rows);
    switch (moment.phase.kind) {
        case PhaseKind::Carry: {
            const Pose landed = landed_pose(view);
            Pose pose = lerp(flight.from, landed, ease_in_out(moment.t));
            pose.centre.y -=
                std::min(110.0F, distance(flight.from.centre, landed.centre) / 2) * arch(moment.t);
            return pose;
        }
        case PhaseKind::Lift: return lifted(flight.from, hover, moment.t);
        case PhaseKind::Return: return lerp(hover, flight.home, ease_in_out(moment.t));
        case PhaseKind::Show:
            if (view.motion->fit() == moment.phase.position) return std::nullopt;
            return hover;
        case PhaseKind::Sweep:
        case PhaseKind::Drop:
        case PhaseKind::Rise: return hover;
        default: return std::nullopt;
    }
}

void draw_motion(Canvas& canvas, const WallView& view, const Flight& flight) {
    const Piece& piece = view.motion->piece();
    const Moment moment = view.motion->moment();
    const std::size_t position = moment.phase.position;
    const auto lowered = [&](float t) {
        const int top = rest_on(view.window_at(position), piece).top;
        return hovering(view, piece, moment.place(), std::lerp(flight.hover_rows, real(top), t));
    };
    switch (moment.phase.kind) {
        case PhaseKind::Land: return draw_landing(canvas, view, moment);
        case PhaseKind::Drop: return draw_piece(canvas, piece, lowered(ease_in(moment.t)));
        case PhaseKind::Rise: return draw_piece(canvas, piece, lowered(1 - ease_out(moment.t)));
        case PhaseKind::Show:
            draw_resting(canvas, view, piece, position,
                         canvas.preferences().reduced_motion ? 1 : moment.t * moment.phase.seconds);
            if (view.motion->fit() == position && !canvas.preferences().reduced_motion) {
                const int top = rest_on(view.window_at(position), piece).top;
                canvas.add(Box{view.columns(place_of(position), real(top)),
                               palette::kWhite.faded(0.6F * ease_in(ease_in(moment.t))), 8});
            }
            return;
        case PhaseKind::Burst: return draw_burst(canvas, view, piece, moment);
        case PhaseKind::Close: return;
        case PhaseKind::Clap: return draw_clap(canvas, view, moment);
        default: return draw_piece(canvas, piece, carried_pose(view, flight).value());
    }
}

}  // namespace wallfit
