#include "game/ui/bricks.h"

#include <cmath>
#include <numbers>
#include <string>

#include "game/ui/pair_looks.h"

namespace wallfit {
namespace {

constexpr float kSmallestNumbered = 11;

void draw_numeral(Canvas& canvas, Rect cell, int height, float opacity) {
    const float side = std::min(cell.w, cell.h);
    if (side < kSmallestNumbered || !canvas.numbers(height)) return;
    const float size = std::min(side * 0.72F, 12 + side * 0.3F);
    canvas.add(Text{cell.moved(0, -cell.h * 0.03F), std::to_string(height), size,
                    palette::kInk.faded(opacity)});
}

const PairLook* pair_look_of(const Canvas& canvas, const Piece& piece) {
    const auto pair = canvas.names_pieces() ? pair_of(piece) : std::nullopt;
    return pair ? &kPairLooks.at(*pair) : nullptr;
}

}  // namespace

Pose Pose::standing(const Piece& piece, Point foot, Size cell) {
    return {{foot.x, foot.y - cell.h * real(piece.tallest()) / 2}, cell, 0};
}

Pose Pose::hanging(const Piece& piece, Point back, float cell) {
    return {{back.x, back.y + cell * real(piece.tallest()) / 2}, {cell, cell}, 180};
}

Pose lerp(const Pose& from, const Pose& to, float t) {
    return {lerp(from.centre, to.centre, t),
            {std::lerp(from.cell.w, to.cell.w, t), std::lerp(from.cell.h, to.cell.h, t)},
            std::lerp(from.degrees, to.degrees, t)};
}

void draw_brick(Canvas& canvas, Rect cell, Colour colour, float degrees) {
    canvas.add(Picture{cell, "brick", colour, degrees});
    if (canvas.preferences().high_contrast && cell.h >= kSmallestNumbered)
        canvas.add(Picture{cell, "brick-edge", {0, colour.alpha}, degrees});
}

void draw_bar(Canvas& canvas, Rect base, int height, Colour colour) {
    for (int row = 0; row < height; ++row) {
        draw_brick(canvas, base.moved(0, -base.h * real(row)), colour);
    }
    draw_numeral(canvas, base.moved(0, -base.h * real(height - 1)), height,
                 real(colour.alpha) / 255);
}

void draw_bars(Canvas& canvas, std::span<const Height> bars, Point origin, float cell) {
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const Rect base{origin.x + cell * real(i), origin.y - cell, cell, cell};
        draw_bar(canvas, base, bars[i], palette::of_height(bars[i]));
    }
}

Colour colour_of(const Canvas& canvas, const Piece& piece) {
    const PairLook* look = pair_look_of(canvas, piece);
    return look ? look->colour : palette::kPiece;
}

void draw_piece(Canvas& canvas, const Piece& piece, const Pose& pose, float opacity) {
    const float radians = pose.degrees * std::numbers::pi_v<float> / 180;
    const float sine = std::sin(radians);
    const float cosine = std::cos(radians);
    // A brick looks the same after a half turn but for its shine, which should end up on top.
    const float tilt = std::remainder(pose.degrees, 180.0F);
    const auto cell_at = [&](std::size_t bar, int row) {
        const float x = (real(bar) - 2) * pose.cell.w;
        const float y = (real(piece.tallest() - 1) / 2 - real(row)) * pose.cell.h;
        return Rect::around(pose.centre + Point{x * cosine - y * sine, x * sine + y * cosine},
                            pose.cell);
    };
    const Colour colour = colour_of(canvas, piece).faded(opacity);
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = 0; row < piece[bar]; ++row)
            draw_brick(canvas, cell_at(bar, row), colour, tilt);
        draw_numeral(canvas, cell_at(bar, piece[bar] - 1), piece[bar], opacity);
    }
    if (const PairLook* look = pair_look_of(canvas, piece))
        canvas.add(Picture{cell_at(2, 0).inset(-pose.cell.w, 0), look->face,
                           palette::kInk.faded(opacity), tilt});
}

void draw_resting_marks(Canvas& canvas, const Window& bars, const Resting& resting, Point origin,
                        float cell) {
    if (resting.fits()) {
        const float height = cell * real(resting.top);
        const Rect rectangle{origin.x, origin.y - height, cell * real(kPieceBars), height};
        canvas.add(Outline{rectangle.inset(-6), palette::kWhite, 12, 8});
        canvas.add(Outline{rectangle.inset(-4), palette::kFit, 10, 4});
        return;
    }
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        for (int row = bars[bar]; row < bars[bar] + resting.gaps[bar]; ++row) {
            const Rect gap{origin.x + cell * real(bar), origin.y - cell * real(row + 1), cell,
                           cell};
            canvas.add(Picture{gap, "gap", palette::kGap});
        }
    }
}

Rect draw_diagram(Canvas& canvas, Rect area, const Diagram& diagram) {
    Window window{};
    Resting resting;
    float rows = diagram.bars.empty() ? 1 : real(std::ranges::max(diagram.bars));
    if (diagram.piece) {
        std::ranges::copy(diagram.bars.subspan(diagram.position, kPieceBars), window.begin());
        resting = rest_on(window, *diagram.piece);
        rows = std::max(rows, real(resting.top) + diagram.lift);
    }
    const float columns = std::max(1.0F, real(diagram.bars.size()));
    const float cell = std::min({area.w / columns, area.h / rows, diagram.largest_cell});
    const Point origin{area.centre().x - cell * columns / 2, area.bottom()};
    draw_bars(canvas, diagram.bars, origin, cell);
    if (diagram.piece) {
        const Point corner{origin.x + cell * real(diagram.position), origin.y};
        const Point back = corner + Point{cell * 2.5F, -cell * (real(resting.top) + diagram.lift)};
        draw_piece(canvas, *diagram.piece, Pose::hanging(*diagram.piece, back, cell));
        if (diagram.lift == 0) draw_resting_marks(canvas, window, resting, corner, cell);
    }
    return {origin.x, origin.y - cell, cell, cell};
}

}  // namespace wallfit
