// The animation: a queue of steps, each of which takes the animals from some belts to others.
#pragma once

#include <algorithm>
#include <deque>
#include <utility>

#include "core/puzzles/ranks/training.h"
#include "game/protocol/event.h"
#include "game/protocol/sound.h"

namespace wallfit::ranks {

// The share of a drill in which its coin flies to the gong.
constexpr float kCoinFlight = 0.3F;

struct Step {
    enum class Kind {
        Enter,    // A new group drops in.
        Walk,     // To or from the bench, or back after a miss or an undo.
        Feed,     // A carrot flies to an animal, which leaps.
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
    void add(Step step) { steps_.push_back(std::move(step)); }

    // As many drills as the coins pay for and the group needs. Returns the belts after them.
    Belts add_training(Belts belts, int top, int coins) {
        const int drills = std::min(coins, cost_of(belts, top));
        // Slow enough to count along with, and over in six seconds.
        const float seconds = std::min(0.85F, 6 / real(std::max(1, drills)));
        for (int spent = 0; spent < drills; ++spent) {
            Belts next = after_drill(belts, top);
            add({Step::Kind::Drill, belts, next, spent, seconds});
            belts = std::move(next);
        }
        return belts;
    }

    // A training that does not come out even: it is played, looked at, and taken back.
    void add_failed_training(const Belts& belts, int top, int coins) {
        const Belts reached = add_training(belts, top, coins);
        add({Step::Kind::Verdict, reached, reached, std::min(coins, cost_of(belts, top)), 2});
        add({Step::Kind::Walk, reached, belts, 0, 0.6F});
    }

    void advance(float seconds, Reply& reply) {
        elapsed_ += seconds;
        while (!steps_.empty() && elapsed_ >= steps_.front().seconds) {
            const Step& done = steps_.front();
            if (done.kind == Step::Kind::Drill) reply.play({Sound::Note, done.spent + 1});
            elapsed_ -= done.seconds;
            steps_.pop_front();
            if (step() && step()->kind == Step::Kind::Verdict) reply.play({Sound::Miss});
        }
        if (steps_.empty()) elapsed_ = 0;
    }

    void clear() {
        steps_.clear();
        elapsed_ = 0;
    }

    [[nodiscard]] const Step* step() const { return steps_.empty() ? nullptr : &steps_.front(); }
    [[nodiscard]] float progress() const { return step() ? elapsed_ / step()->seconds : 1; }

private:
    std::deque<Step> steps_;
    float elapsed_ = 0;
};

}  // namespace wallfit::ranks
