// The pieces on offer, and the one in the child's hand. A piece is dragged and dropped, or clicked
// and its place clicked, or slid by keys. Each way ends in a move, with no button between.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/levels/wall_move.h"
#include "game/ui/animation.h"
#include "game/ui/gesture.h"
#include "game/wall/owl.h"
#include "game/wall/wall_board.h"

namespace wallfit {

// Framing::rows, for a piece and a bar of this many bricks together. Past ten, the piece may hang
// over the top bar, so that the bricks stay large.
[[nodiscard]] float rows_for_hanging(int bricks);

[[nodiscard]] int tallest_of(std::span<const Piece> pieces);

struct Offer {
    std::vector<Piece> pieces;
    std::vector<bool> is_used;  // One for each piece.
    std::size_t builds_left = 0;
    std::size_t builds = 0;  // Spent ones too.

    // The one place that any piece goes to. Which of them fits is then the very skill, so a piece
    // stays upright until it is dropped.
    std::optional<std::size_t> window;
    bool may_fit_nowhere = false;
    int least_rows = kMinHeight;  // The slots have room for a piece this tall.
};

struct TrayLook {
    bool is_in_reach = true;
    bool is_dim = false;
    std::optional<std::size_t> hinted;
    std::vector<std::size_t> ruled_out;
    std::vector<std::size_t> ticked;

    // A piece on its way into its slot.
    struct Arrival {
        std::size_t slot = 0;
        Pose from;
        float share = 1;
    };
    std::optional<Arrival> arrival;
};

class Tray {
public:
    void offer(Offer offer);
    void put_back() { hand_.reset(); }

    // False for what only looks around, such as a drag of the stage with an empty hand.
    [[nodiscard]] bool wants(const Event& event) const;
    [[nodiscard]] std::optional<WallMove> handle(const Event& event, WallBoard& board,
                                                 Reply& reply);

    // This piece's motion starts, from the hand or from its slot. Returns where it was hanging.
    std::optional<std::size_t> launch(std::size_t slot, const WallBoard& board);

    // The slots go in `area`. Call it after the board's update().
    void update(const TimeStep& time, const BoardLayout& layout, Rect area, WallBoard& board);

    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] std::optional<Piece> in_hand() const;
    [[nodiscard]] std::optional<std::size_t> aimed_window() const;
    [[nodiscard]] bool may_build() const { return hand_ && offer_.builds_left > 0; }
    [[nodiscard]] std::optional<Gesture> gesture_towards(const WallMove& move,
                                                         const WallBoard& board) const;

    // In tray_drawing.cpp, from the back to the front: the wall goes after the first.
    void draw_beam(Canvas& canvas, const WallBoard& board) const;
    void draw_plot(Canvas& canvas, const WallBoard& board) const;
    void draw_slots(Canvas& canvas, const WallBoard& board, const TrayLook& look) const;
    void draw_owl_and_piece(Canvas& canvas, const WallBoard& board, const Speech& speech,
                            std::string_view hat = {}) const;

private:
    enum class Aim { Nowhere, Match, Build };

    struct Hand {
        std::size_t slot = 0;
        Pose pose;  // Glides after the aim.
        Aim aim = Aim::Nowhere;
        std::size_t position = 0;      // Of a match.
        std::optional<Point> pointer;  // Nothing while keys aim.
        bool has_arrived = false;
    };

    struct Slots {
        Rect plate;
        std::size_t columns = 1;
        std::size_t rows = 1;
        float cell = 0;
    };

    [[nodiscard]] bool aims_to_build() const { return hand_ && hand_->aim == Aim::Build; }
    [[nodiscard]] bool has_piece(std::size_t slot) const {
        return slot < offer_.pieces.size() && !offer_.is_used[slot];
    }
    [[nodiscard]] std::optional<std::size_t> first_piece() const;
    [[nodiscard]] int tallest_piece() const;

    void pick_up(std::size_t slot, WallBoard& board, Reply& reply);
    void aim_at(Point pointer, const WallBoard& board);
    void slide(bool rightwards, WallBoard& board);
    [[nodiscard]] std::optional<WallMove> drop(const WallBoard& board, Reply& reply);
    [[nodiscard]] std::optional<WallMove> take_drag(const Drag& drag, WallBoard& board,
                                                    Reply& reply);
    [[nodiscard]] std::optional<WallMove> take_key(const KeyPress& key, WallBoard& board,
                                                   Reply& reply);
    void poke(Point point, WallBoard& board, Reply& reply);
    void follow_pointer(const TimeStep& time, WallBoard& board);

    void lay_out(Rect area);
    void draw_full_slot(Canvas& canvas, std::size_t slot, const TrayLook& look) const;
    [[nodiscard]] Rect slot_rect(std::size_t slot) const;
    [[nodiscard]] Rect no_fit_button() const;
    [[nodiscard]] Pose slot_pose(std::size_t slot) const;
    [[nodiscard]] Pose aimed_pose(const WallBoard& board) const;
    [[nodiscard]] Flight flight(const WallBoard& board) const;

    Offer offer_;
    Slots slots_;
    Rect stage_;
    std::optional<Hand> hand_;
    bool was_in_hand_ = false;  // When its slot was last pressed.
    std::size_t launched_slot_ = 0;
    std::optional<Pose> launched_from_;  // Nothing: from its slot.
    bool is_scrolling_ = false;
    Stopwatch pieces_wiggle_;
    Stopwatch hammers_wiggle_;
    Owl owl_;
};

}  // namespace wallfit
