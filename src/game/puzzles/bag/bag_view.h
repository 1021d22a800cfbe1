// Endless or Duel on stage. Its Tray turns the hand into moves, its WallBoard animates them, and
// its Company brings the animals and the score.
#pragma once

#include <cstddef>
#include <optional>

#include "core/bag/bag_game.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/bag/company.h"
#include "game/ui/animation.h"
#include "game/wall/tray.h"

namespace wallfit {

[[nodiscard]] PuzzleLook bag_look();

class BagView final : public PuzzleView {
public:
    explicit BagView(BagGame position);

    [[nodiscard]] Staging staging() const override;
    bool look_around(const Event& event) override;
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override;
    [[nodiscard]] std::optional<std::string> own_move() const override;
    void show(const Happening& happening, const Situation& now, Reply& reply) override;
    void advance(const TimeStep& time, const Situation& now, Reply& reply) override;
    void settle() override;
    [[nodiscard]] bool is_moving() const override {
        return board_.is_moving() || is_behind() || pondering_.is_running();
    }
    [[nodiscard]] bool is_idling() const override {
        return tray_.is_moving() || dealing_.is_running() || company_.is_moving();
    }
    [[nodiscard]] bool is_behind() const override { return under_way_.has_value(); }
    [[nodiscard]] bool has_used_its_idea(std::size_t moves_standing) const override;
    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override;
    [[nodiscard]] Facts facts(const Situation& now) const override;
    [[nodiscard]] const WallBoard* wall() const override { return &board_; }

    // In bag_drawing.cpp.
    void draw(Canvas& canvas, const Situation& now) const override;
    [[nodiscard]] Speech speech(const Situation& now) const override;

private:
    [[nodiscard]] bool is_owls_turn() const {
        return position_.is_against_owl() && shown_.mover == 1;
    }
    [[nodiscard]] bool marks_fits(const Situation& now) const;

    // Where the piece in hand will go, if it is aimed at a fit further left.
    [[nodiscard]] std::optional<std::size_t> fit_further_right() const;

    [[nodiscard]] Pose coming_pose(std::size_t place) const;

    void show_miss(const WallMove& move, MistakeKind mistake);
    void shed_bars();
    void begin_turn();
    void lay_out(const Situation& now);

    void draw_seam(Canvas& canvas) const;
    void draw_new_pairs(Canvas& canvas, Rect stage) const;
    void draw_tray(Canvas& canvas, const Situation& now) const;
    void draw_coming(Canvas& canvas) const;

    BagGame position_;
    Table shown_;  // Lags behind the position while a move is under way.
    std::optional<WallMove> under_way_;
    WallBoard board_;
    Tray tray_;
    Company company_;
    Rect hand_area_;
    Rect coming_area_;

    std::size_t dealt_slot_ = 0;
    Stopwatch dealing_;
    std::optional<WallMove> owls_move_;
    Stopwatch pondering_;

    // These of kPairs are introduced, for so many moves more.
    std::size_t first_new_pair_ = 0;
    std::size_t pairs_ = 0;
    std::size_t moves_to_introduce_ = 0;
    int rows_ = kMinHeight;  // Of the tallest piece in the bag.

    std::optional<MistakeKind> fresh_mistake_;
    int misses_ = 0;          // In this turn.
    bool has_built_ = false;  // The child has, in this sitting.
    bool has_matched_ = false;
    bool is_gentle_ = false;
    ProfileChange no_change_;
};

}  // namespace wallfit
