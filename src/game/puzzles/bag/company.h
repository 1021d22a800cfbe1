// All that lives around the wall in Endless and Duel: the players, their score, and what a match
// earns.
#pragma once

#include <cstddef>
#include <optional>

#include "core/bag/bag_game.h"
#include "game/play/poke.h"
#include "game/play/puzzle_view.h"
#include "game/ui/animal.h"
#include "game/ui/animation.h"
#include "game/wall/wall_view.h"

namespace wallfit {

inline constexpr float kSeatWidth = 116;  // At each end of a duel's tray.

[[nodiscard]] std::string_view hat_of_owl(int strength);

// A duel's second player: the owl at a strength, or at kAgainstFriend the friend's animal.
void draw_rival(Canvas& canvas, Rect rect, int difficulty, int own_picture, Mood mood);

class Company {
public:
    explicit Company(const BagGame& game);

    // A move has landed, at `fit` if it was a match. Told the same table again, it does nothing.
    void follow(const Table& table, std::optional<std::size_t> fit, Reply& reply);

    void set_rival_flying(bool is_flying) { is_rival_flying_ = is_flying; }

    bool handle(const Event& event) {
        return poke_.handle(event);
    }  // True for a poke, which it answers.
    void advance(const TimeStep& time, const Situation& now, Reply& reply);
    [[nodiscard]] bool is_moving() const;

    // In company_drawing.cpp, from the back to the front. The wall goes after the first.
    void draw_behind(Canvas& canvas, const WallView& view, const Situation& now) const;
    void draw_players(Canvas& canvas, const WallView& view, const Situation& now,
                      bool can_be_poked) const;
    void draw_score(Canvas& canvas, const Situation& now) const;
    void draw_reward(Canvas& canvas, const WallView& view, const Situation& now) const;

private:
    enum Actor : std::size_t { Child, Rival, Duck };

    // Of a reward's flight: the score counts it once it has arrived.
    static constexpr float kArrived = 0.8F;

    struct Reward {
        std::size_t player = 0;
        std::size_t position = 0;
        int points = 0;
        bool crossed_seam = false;
    };

    [[nodiscard]] int score_on_show(std::size_t player) const;
    [[nodiscard]] Stance stance_of(Actor actor) const;

    void draw_balloons(Canvas& canvas, Point hand) const;
    void draw_seat(Canvas& canvas, Rect seat, Actor actor) const;
    void draw_rectangles(Canvas& canvas, Rect stage, std::size_t player) const;

    Table table_;
    int difficulty_;
    int picture_ = 0;
    int best_ = 0;
    bool is_rival_flying_ = false;
    float seconds_at_rest_ = 0;

    Reward reward_;
    Stopwatch rewarding_;
    int balloons_let_go_ = 0;
    Stopwatch letting_go_;
    Poke<Actor> poke_;
};

}  // namespace wallfit
