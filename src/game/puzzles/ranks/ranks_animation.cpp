#include "game/puzzles/ranks/ranks_animation.h"

#include <algorithm>
#include <utility>

#include "game/protocol/sound.h"

namespace wallfit::ranks {

void RanksAnimation::add(Step step) { steps_.push_back(std::move(step)); }

Belts RanksAnimation::add_training(Belts belts, int top, int coins) {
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

void RanksAnimation::add_failed_training(const Belts& belts, int top, int coins) {
    const Belts reached = add_training(belts, top, coins);
    add({Step::Kind::Verdict, reached, reached, std::min(coins, cost_of(belts, top)), 2});
    add({Step::Kind::Walk, reached, belts, 0, 0.6F});
}

void RanksAnimation::advance(float seconds, Reply& reply) {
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

void RanksAnimation::clear() {
    steps_.clear();
    elapsed_ = 0;
}

}  // namespace wallfit::ranks
