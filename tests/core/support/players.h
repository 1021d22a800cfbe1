// Simulated players of levels.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "core/levels/adventure.h"
#include "core/progress/mistakes.h"
#include "core/random.h"
#include "core/wall/small_wall.h"
#include "tests/support/temp_folder.h"
#include "tests/support/wall_run.h"

namespace wallfit {

inline std::string adventure_text() {
    return contents_of(WALLFIT_SOURCE_DIR "/resources/levels/adventure.txt");
}

inline const Level& adventure_level(int number) {
    static const std::vector<Level> kLevels = read_levels(adventure_text()).value();
    return kLevels.at(static_cast<std::size_t>(number - 1));
}

inline WallMove match_at(std::size_t slot, std::size_t position) {
    return {WallMove::Kind::Match, slot, position};
}

// Calls visit(run, move) before each right move.
template <class Visit>
void play_perfectly(WallRun& run, Visit visit) {
    while (!run.is_won()) {
        const auto move = run->winning_move();
        ASSERT_TRUE(move.has_value());
        visit(run, *move);
        ASSERT_EQ(run.play(*move), kRight);
    }
}

inline void play_perfectly(WallRun& run) {
    play_perfectly(run, [](const WallRun& /*run*/, const WallMove& /*move*/) {});
}

// All that the screen offers now, in any skill but fill the gap.
inline std::vector<WallMove> possible_tries(const WallRun& run) {
    const Skill skill = run->level().skill;
    const std::size_t places = skill == Skill::WhichPiece ? 1 : window_count(run->wall());
    std::vector<WallMove> tries;
    if (skill == Skill::Where) tries.push_back({WallMove::Kind::NoFit});
    for (std::size_t slot = 0; slot < run->pieces().size(); ++slot) {
        if (run->is_used(slot)) continue;
        if (run->builds_left() > 0) tries.push_back({WallMove::Kind::Build, slot});
        for (std::size_t place = 0; place < places; ++place) tries.push_back(match_at(slot, place));
    }
    return tries;
}

inline LevelAttempt attempt_of(const WallRun& run) {
    SavedLevel saved = saved_level_of(run->level());
    saved.log = run.log();
    return attempt_so_far(saved);
}

// Tries things at random until one is right, and never the same twice at a step. To flatter the
// guesser, a lost position is taken back at once, and after two misses all is played perfectly.
inline WallRun won_by_guessing(WallRun run, Random& random) {
    while (!run.is_won() && run.tally().misses() < 2) {
        std::vector<WallMove> tries = possible_tries(run);
        random.shuffle(tries);
        for (const WallMove& move : tries) {
            if (run.play(move) != kRight) continue;
            if (run.is_won() || run->winning_move()) break;
            EXPECT_TRUE(run.play("undo").has_value());
        }
    }
    play_perfectly(run);
    return run;
}

}  // namespace wallfit
