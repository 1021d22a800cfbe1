// The animation: a queue of steps, each of which takes the animals from some belts to others.
#pragma once

#include <deque>

#include "core/puzzles/ranks/training.h"
#include "game/protocol/event.h"

namespace wallfit::ranks {

// The share of a drill in which its coin flies to the gong.
inline constexpr float kCoinFlight = 0.3F;

struct Step {
    enum class Kind {
        Enter,    // A new group drops in.
        Walk,     // To or from the bench, or back after a miss or an undo.
        Drill,    // Spends a coin.
        Verdict,  // Holds still, to show what was wrong.
    };

    Kind kind = Kind::Walk;
    Belts from;
    Belts to;
    int spent = 0;  // Coins gone before it begins.
    float seconds = 0.4F;
};

class RanksAnimation {
public:
    void add(Step step);

    // As many drills as the coins pay for and the group needs. Returns the belts after them.
    Belts add_training(Belts belts, int top, int coins);

    // A training that does not come out even: it is played, looked at, and taken back.
    void add_failed_training(const Belts& belts, int top, int coins);

    void advance(float seconds, Reply& reply);
    void clear();

    [[nodiscard]] const Step* step() const { return steps_.empty() ? nullptr : &steps_.front(); }
    [[nodiscard]] float progress() const { return step() ? elapsed_ / step()->seconds : 1; }

private:
    std::deque<Step> steps_;
    float elapsed_ = 0;
};

}  // namespace wallfit::ranks
