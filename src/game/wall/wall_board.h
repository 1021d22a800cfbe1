// The wall in play: its history, the camera on it and the move being animated. Free play, turn by
// turn, a level and a replay each own one, and decide which moves reach it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/wall/wall_puzzle.h"
#include "game/protocol/event.h"
#include "game/wall/board_layout.h"
#include "game/wall/inspector.h"
#include "game/wall/motion_drawing.h"
#include "game/wall/wall_drawing.h"

namespace wallfit {

// What a screen asks of the camera beyond showing the wall.
struct Framing {
    int least_rows = 0;
    bool has_plot = true;
    double least_cell = 24;
    bool is_exact = false;    // The piece hangs at least_rows, whatever stands elsewhere.
    std::optional<int> goal;  // The height that every column must make, if one is asked for.
};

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
    void redo(float pace, std::optional<Attempt> attempt = std::nullopt);
    void undo(float pace);

    // An animation that changes nothing; a held piece stays held.
    void show(Motion motion);

    // No animation.
    void seek(std::size_t cursor);
    void restart(std::vector<Move> moves);
    void settle();
    void set_pace(float pace) { pace_ = pace; }

    // Lifts and turns a piece, and leaves it hanging past the wall's end until it is aimed.
    void hold(const Piece& piece);
    void hang(const Piece& piece, std::size_t position);  // Already turned, and not to be moved.
    void nudge(bool rightwards);
    void aim_by(
        const Drag& drag);  // Of its handle, onto the stage from elsewhere, or a click there.
    [[nodiscard]] std::optional<std::size_t> held_at() const;
    [[nodiscard]] std::optional<std::size_t> aimed_at() const;  // Nothing while past the end.
    [[nodiscard]] Pose held_pose() const;
    [[nodiscard]] Rect grip() const;  // On the back of the held piece.
    [[nodiscard]] float hover_rows() const;

    void set_framing(Framing framing) { framing_ = framing; }
    void look_at(std::size_t position);
    void make_room_for(const Piece& piece);  // Until the next move.

    // Scrolling, zooming and inspecting. Returns false for an event that is not the board's.
    bool handle(const Event& event);

    // A screen calls advance(), makes its own moves, and then has update() frame the result.
    void advance(const TimeStep& time, Reply& reply);
    void update(const TimeStep& time, const BoardLayout& layout, std::optional<Piece> in_hand);

    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] const std::optional<Motion>& motion() const { return motion_; }
    [[nodiscard]] const Inspector& inspector() const { return inspector_; }
    [[nodiscard]] WallView view() const { return {wall(), camera_, motion_, framing_.goal}; }

    // In two layers, because a screen's card lies over the wall and under the flying piece.
    void draw_stage(Canvas& canvas, std::span<const Pins> pins = {}) const;
    void draw_flight(Canvas& canvas, const Pose& hand) const;

    void draw_aim_buttons(Canvas& canvas, Rect row) const;

    // Confines what follows to the stage and its ruler.
    [[nodiscard]] Clip stage_clip() const;

    // Where a piece would be built.
    void draw_plot(Canvas& canvas, const Piece& piece) const;
    [[nodiscard]] Rect plot(const Piece& piece) const;

private:
    [[nodiscard]] static std::size_t new_revision();
    struct Held {
        Piece piece;
        std::size_t position = 0;
        double place = 0;  // Glides after the position.
        bool is_fixed = false;
    };

    void start(Motion motion, float pace);
    void aim(std::size_t position);
    bool press(Control control);
    bool drag(const Drag& drag);
    bool key(const KeyPress& key);
    void scroll_by(double bars);
    void zoom_by(float factor, float about_x);

    [[nodiscard]] int tallest_bar() const;
    [[nodiscard]] std::optional<double> hanging_place() const;
    void draw_navigation(Canvas& canvas, std::span<const Pins> pins) const;
    void draw_held(Canvas& canvas) const;

    WallHistory history_;
    std::size_t revision_ = new_revision();
    BoardLayout layout_;
    Camera camera_;
    std::optional<Motion> motion_;
    float pace_ = 1;
    bool player_has_camera_ = false;
    std::optional<Held> held_;
    double grabbed_at_ = 0;  // Bars from the held piece's left edge to the finger on it.
    Framing framing_;
    int tallest_piece_ = 3;
    Inspector inspector_;
    bool debug_ = false;
};

}  // namespace wallfit
