// Fill the gap: a piece that lies in its gap already, and grows by taps on the holes.
#pragma once

#include <cstddef>
#include <optional>

#include "core/levels/level.h"
#include "core/levels/wall_move.h"
#include "game/ui/canvas.h"
#include "game/ui/gesture.h"
#include "game/wall/wall_view.h"

namespace wallfit {

class GapFiller {
public:
    GapFiller(const Question& question, const Window& bars);

    [[nodiscard]] static bool wants(const Event& event);

    // The move, as soon as every column is full.
    [[nodiscard]] std::optional<WallMove> handle(const Event& event, const WallView& view,
                                                 Reply& reply);
    void set(const Piece& piece) { hanging_ = piece.turned(); }

    [[nodiscard]] std::optional<Gesture> next_gesture(const WallView& view) const;

    // At a hint's first step, a column that is not yet right glows.
    void draw(Canvas& canvas, const WallView& view, bool is_hinted) const;

    // A button for each column, which shows its sum so far.
    void draw_sums(Canvas& canvas, Rect area, bool is_in_reach) const;

private:
    [[nodiscard]] int room_in(std::size_t column) const { return top_ - bars_[column]; }
    [[nodiscard]] std::optional<std::size_t> first_wrong_column() const;
    [[nodiscard]] Rect cell_at(const WallView& view, std::size_t column, int row) const;
    void set_length(std::size_t column, int length, Reply& reply);
    void tap(const Drag& drag, const WallView& view, Reply& reply);

    std::size_t position_;
    int top_;
    Window bars_;
    Window hanging_;  // Left to right, as it hangs.
    std::size_t typing_at_ = 0;
    bool is_filling_ = false;  // What the stroke under way does.
};

}  // namespace wallfit
