#include "game/puzzles/bag/company.h"

#include <algorithm>
#include <utility>

#include "core/progress/trophies.h"
#include "game/player/family.h"
#include "game/ui/animal.h"

namespace wallfit {
namespace {

constexpr float kRewardSeconds = 1.3F;
constexpr float kLettingGoSeconds = 1.6F;

}  // namespace

Company::Company(const BagGame& game)
    : table_(game.table()), difficulty_(game.order().difficulty) {}

void Company::follow(const Table& table, std::optional<std::size_t> fit, Reply& reply) {
    if (table == table_) return;
    const Table before = std::exchange(table_, table);
    seconds_at_rest_ = 0;
    const int points = table.scores.at(before.mover) - before.scores.at(before.mover);
    if (points == 0) {
        if (before.run == 0) return;
        balloons_let_go_ = before.run;
        return letting_go_.start(kLettingGoSeconds);
    }
    reward_ = {before.mover, *fit, points, before.crosses_seam(*fit)};
    rewarding_.start(kRewardSeconds);
    reply.play({Sound::Run, table.run});
    if (reward_.crossed_seam) reply.play({Sound::Star});
}

void Company::advance(const TimeStep& time, const Situation& now, Reply& reply) {
    picture_ = time.family->current().picture % static_cast<int>(kPictureCount);
    best_ = now.audience == Audience::Player ? best_score(time.family->current()) : 0;
    seconds_at_rest_ = std::min(kIdleSeconds, seconds_at_rest_ + time.motion_seconds);
    rewarding_.advance(time.motion_seconds);
    letting_go_.advance(time.motion_seconds);
    const auto poked = poke_.advance(time.motion_seconds);
    if (!poked) return;
    if (poked == Duck) return reply.play({Sound::Chirp});
    if (poked == Rival && difficulty_ != kAgainstFriend)
        return reply.play({Sound::Creature, static_cast<int>(World::Forest) + 1});
    reply.play({Sound::Voice, (poked == Child ? picture_ : friend_in_level(1, picture_)) + 1});
}

bool Company::is_moving() const {
    return seconds_at_rest_ < kIdleSeconds || rewarding_.is_running() || letting_go_.is_running() ||
           poke_.watch().is_running();
}

int Company::score_on_show(std::size_t player) const {
    const bool is_in_flight = reward_.player == player && rewarding_.share() < kArrived;
    return table_.scores.at(player) - (is_in_flight ? reward_.points : 0);
}

Stance Company::stance_of(Actor actor) const {
    const bool faces_left = actor == Rival;
    if (poke_.is_answered_by(actor)) return {Act::Cheer, poke_.seconds(), faces_left};
    const bool is_over = table_.moves().empty();
    Act act = Act::Idle;
    if (table_.mover == actor && table_.run > 0) {
        act = Act::Cheer;
    } else if (is_over || (table_.is_duel && table_.mover == actor)) {
        act = Act::Wave;
    } else if (!table_.can_build()) {
        act = Act::Puzzle;
    }
    return {act, seconds_at_rest_, faces_left};
}

}  // namespace wallfit
