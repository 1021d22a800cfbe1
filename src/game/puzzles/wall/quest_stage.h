// All that lives around the wall in a quest: the child's animal, the friend on the far side,
// chicks, flowers and the world's creature.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/levels/wall_level.h"
#include "game/play/poke.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/wall/walker.h"
#include "game/ui/animation.h"
#include "game/wall/wall_board.h"

namespace wallfit {

class QuestStage {
public:
    // Where a position is won already, the two friends stand together.
    explicit QuestStage(WallLevel position);

    // A motion has begun on the wall of `before`, and will leave `after`. The animal gets clear of
    // the bars from `first_touched` on.
    void follow(const WallLevel& before, const WallLevel& after, std::size_t first_touched);

    // True for a poke, which it answers.
    bool handle(const Event& event) { return poke_.handle(event); }
    void advance(const TimeStep& time, const Situation& now, const WallBoard& board,
                 bool makes_room, Reply& reply);
    void finish_walk() { walker_.stand_at(goal(), heights()); }

    [[nodiscard]] bool is_moving() const;
    [[nodiscard]] bool is_walking_to_friend() const {
        return position_.is_won() && !walker_.has_reached(goal());
    }

    // In quest_drawing.cpp. The wall goes between the two.
    void draw_behind(Canvas& canvas, const WallView& view, const Situation& now) const;
    void draw_in_front(Canvas& canvas, const WallView& view, const Situation& now,
                       bool can_be_poked) const;

    // These go over the pieces, which would hide them. Flowers droop under a piece that is aimed.
    void draw_props(Canvas& canvas, const WallView& view, const Situation& now,
                    std::optional<std::size_t> aimed_window) const;

private:
    enum Actor : std::size_t { Hero, Friend, Creature };

    [[nodiscard]] const Quest& quest() const { return position_.level().quest; }
    [[nodiscard]] bool ends_in_a_walk() const {
        return quest().goal == Goal::Walk || quest().goal == Goal::Clear;
    }
    [[nodiscard]] bool has_met() const { return position_.is_won() && !is_walking_to_friend(); }
    [[nodiscard]] std::vector<int> heights() const;
    [[nodiscard]] int goal() const;
    void answer_poke(Actor poked, const Situation& now, Reply& reply) const;

    void draw_chicks(Canvas& canvas, const WallView& view) const;
    void draw_animals(Canvas& canvas, const WallView& view, bool can_be_poked) const;
    void draw_wish(Canvas& canvas, Point head, float side) const;
    void draw_blueprint(Canvas& canvas, Rect stage) const;

    WallLevel position_;
    TrayPosition on_stage_;  // Lags behind the position, as the wall does.
    Walker walker_;
    double ledge_place_;
    bool is_ledge_sliding_ = false;
    int hero_ = 0;
    int friend_ = 0;
    float seconds_at_rest_ = 0;
    bool is_placed_ = false;
    bool has_chirped_ = false;  // In this motion.
    Poke<Actor> poke_;
};

}  // namespace wallfit
