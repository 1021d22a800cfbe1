#include "game/puzzles/wall/quest_stage.h"

#include <algorithm>
#include <utility>

#include "core/levels/quest.h"
#include "game/player/family.h"
#include "game/ui/finale.h"

namespace wallfit {
namespace {

constexpr float kRestSeconds = std::max(kIdleSeconds, kFinaleSeconds);

// The way to the friend is run, not walked.
constexpr float kRunningPace = 1.5F;

}  // namespace

QuestStage::QuestStage(WallLevel position)
    : position_(std::move(position)),
      on_stage_(position_.tray()),
      ledge_place_(place_of(on_stage_.size)) {
    if (position_.is_won()) finish_walk();
}

// For the other goals the animal keeps to the ground.
std::vector<int> QuestStage::heights() const {
    if (quest().goal != Goal::Walk) return {};
    std::vector<int> heights(position_.wall().begin(), position_.wall().end());
    heights.push_back(quest().ledge);
    return heights;
}

int QuestStage::goal() const {
    const auto end = static_cast<int>(position_.wall().size());
    if (position_.is_won() && ends_in_a_walk()) return end;
    if (quest().goal != Goal::Walk) return -1;
    const auto cliffs = cliffs_in(position_.wall(), quest().ledge);
    return cliffs.empty() ? -1 : static_cast<int>(cliffs.front()) - 1;
}

void QuestStage::follow(const WallLevel& before, const WallLevel& after,
                        std::size_t first_touched) {
    position_ = after;
    on_stage_ = before.tray();
    seconds_at_rest_ = 0;
    walker_.retreat_to(std::min(static_cast<int>(first_touched) - 1, goal()), heights());
}

void QuestStage::answer_poke(Actor poked, const Situation& now, Reply& reply) const {
    if (poked == Creature) return reply.play({Sound::Creature, static_cast<int>(now.world) + 1});
    reply.play({Sound::Voice, (poked == Hero ? hero_ : friend_) + 1});
}

void QuestStage::advance(const TimeStep& time, const Situation& now, const WallBoard& board,
                         bool makes_room, Reply& reply) {
    hero_ = time.family->current().picture % static_cast<int>(kPictureCount);
    friend_ = friend_in_level(now.number > 0 ? now.number : first_level_of(now.world), hero_);
    if (const auto poked = poke_.advance(time.seconds)) answer_poke(*poked, now, reply);
    if (!std::exchange(is_placed_, true) && now.audience != Audience::Player) finish_walk();

    const auto& motion = board.motion();
    if (motion && motion->fit() && motion->moment().phase.kind == PhaseKind::Burst &&
        !motion->is_reversed() && !has_chirped_ &&
        (on_stage_.cages & window_set(*motion->fit())).any()) {
        has_chirped_ = true;
        reply.play({Sound::Chirp});
    }
    if (!motion) {
        on_stage_ = position_.tray();
        has_chirped_ = false;
    }

    // The ledge closes up with the wall, and slides aside for a build.
    const bool is_matching = motion && motion->fit();
    const double end = is_matching ? board.view().place_now(motion->bars_before()).value()
                                   : place_of(board.wall().size() + (makes_room ? kPieceBars : 0));
    ledge_place_ = is_matching && motion->moment().phase.kind == PhaseKind::Close
                       ? end
                       : approach(ledge_place_, end, 1.4F * time.motion_seconds, 0.01);
    is_ledge_sliding_ = ledge_place_ != end;

    const bool was_under_way = walker_.is_under_way();
    const float pace = position_.is_won() && !motion ? kRunningPace : 1;
    walker_.advance(pace * time.motion_seconds, heights(), motion ? -1 : goal(), reply);
    if (was_under_way && !motion && walker_.has_reached(goal()) && !position_.is_won())
        reply.play({Sound::Puzzled});
    const bool is_at_rest = !motion && !walker_.is_under_way();
    seconds_at_rest_ =
        is_at_rest ? std::min(kRestSeconds, seconds_at_rest_ + time.motion_seconds) : 0;
}

bool QuestStage::is_moving() const {
    return seconds_at_rest_ < kRestSeconds || is_ledge_sliding_ || poke_.watch().is_running();
}

}  // namespace wallfit
