// The wall in play: its history, the camera on it and the move being animated. Free play, turn by
// turn, a level and a replay each own one, and decide which moves reach it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/wall/wall_puzzle.h"
#include "game/protocol/event.h"
#include "game/wall/board_layout.h"
#include "game/wall/inspector.h"
#include "game/wall/motion_drawing.h"
#include "game/wall/wall_drawing.h"

namespace wallfit {

class WallBoard {
public:
    WallBoard(std::vector<Move> moves, std::size_t cursor);

    [[nodiscard]] const WallHistory& history() const { return history_; }
    [[nodiscard]] const Wall& wall() const { return history_.puzzle().wall(); }
    [[nodiscard]] std::optional<Move> next_move() const;
    [[nodiscard]] std::optional<Piece> next_piece() const;

    // Changes with the wall. No two boards share one, since a lesson or a seek swaps one for
    // another.
    [[nodiscard]] std::size_t revision() const { return revision_; }

    // Each changes the wall at once, then animates; `pace` multiplies the speed.
    void play(const Move& move);
    void play(const Move& move, Motion motion);
    void redo(float pace, std::optional<Motion> motion = std::nullopt);
    void undo(float pace);

    // An animation that changes nothing.
    void show(Motion motion) { start(std::move(motion), 1); }

    // No animation.
    void seek(std::size_t cursor);
    void restart(std::vector<Move> moves);
    void settle();
    void set_pace(float pace) { pace_ = pace; }

    [[nodiscard]] int tallest_bar() const;

    // The height of a hanging piece's back.
    [[nodiscard]] float hover_rows(int tallest_of_piece) const;
    [[nodiscard]] float hover_rows() const { return hover_rows(tallest_piece_); }

    void set_framing(Framing framing) { framing_ = framing; }
    void look_at(std::size_t position);
    void scroll_by(double bars);
    void make_room_for(const Piece& piece);  // Until the next move.

    // Scrolling, zooming and inspecting. Returns false for an event that is not the board's.
    bool handle(const Event& event);

    // For PuzzleView::look_around, given whether the event would play a piece. The pointer is
    // followed either way.
    bool look_around(const Event& event, bool plays);

    // A screen calls advance(), makes its own moves, and then has update() frame the result.
    void advance(const TimeStep& time, Reply& reply);
    void update(const TimeStep& time, const BoardLayout& layout, std::optional<Piece> in_hand);

    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] const std::optional<Motion>& motion() const { return motion_; }
    [[nodiscard]] const Inspector& inspector() const { return inspector_; }
    [[nodiscard]] std::optional<std::size_t> tried_position() const;  // By the debug overlay.
    [[nodiscard]] WallView view() const { return {wall(), camera_, motion_, framing_.shows_sums}; }
    [[nodiscard]] bool shows_ruler() const { return !framing_.is_hands_on || debug_; }

    // Whether the arrows scroll it or slide a piece, rather than move the focus.
    [[nodiscard]] bool takes_arrows() const { return !framing_.is_hands_on || is_aiming(); }
    [[nodiscard]] bool is_aiming() const { return framing_.is_hands_on && has_piece_in_hand_; }

    // In two layers, because a screen's card lies over the wall and under the flying piece.
    void draw_stage(Canvas& canvas, std::span<const Pins> pins = {}) const;
    void draw_flight(Canvas& canvas, const Pose& from, std::optional<Pose> home = {}) const;

    // Confines what follows to the stage and its ruler.
    [[nodiscard]] Clip stage_clip() const;

    // Where a piece would be built.
    void draw_plot(Canvas& canvas, const Piece& piece) const;
    [[nodiscard]] Rect plot(const Piece& piece) const;

private:
    [[nodiscard]] static std::size_t new_revision();
    void start(Motion motion, float pace);
    bool press(Control control);
    bool drag(const Drag& drag);
    bool key(const KeyPress& key);
    void zoom_by(float factor, float about_x);

    [[nodiscard]] std::optional<double> hanging_place() const;
    void draw_navigation(Canvas& canvas, std::span<const Pins> pins) const;

    WallHistory history_;
    std::size_t revision_ = new_revision();
    BoardLayout layout_;
    Camera camera_;
    std::optional<Motion> motion_;
    float pace_ = 1;
    bool player_has_camera_ = false;
    bool has_piece_in_hand_ = false;
    Framing framing_;
    int tallest_piece_ = 3;
    Inspector inspector_;
    bool debug_ = false;
    bool is_trying_ = false;  // The inspector's piece, at its bar.
    bool is_pointed_at_ = false;
};

}  // namespace wallfit
