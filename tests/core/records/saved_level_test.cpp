#include "core/records/saved_level.h"

#include <gmock/gmock.h>

#include "core/levels/dealer.h"
#include "core/levels/level_check.h"
#include "core/records/saved_game.h"
#include "tests/core/support/pieces.h"
#include "tests/core/support/players.h"
#include "tests/core/support/texts.h"

namespace wallfit {
namespace {

std::string level_record() {
    return contents_of(WALLFIT_SOURCE_DIR "/tests/data/record-1-level.wallfit");
}

TEST(SavedLevel, VersionOneOpensWhole) {
    const SavedGame game = read_saved_game(level_record()).value();
    EXPECT_EQ(game.mode, PlayMode::Level);
    EXPECT_THAT(game.played(), testing::ElementsAre(build_move(piece(1, 2, 3, 1, 1)),
                                                    match_move(piece(3, 3, 1, 2, 3))));
    EXPECT_EQ(game.level->profile, "5f3a b");
    EXPECT_EQ(game.level->number, 49);
    const PuzzleRun run = run_of(*game.level);
    EXPECT_EQ(run.tally().misses(), 1);
    EXPECT_EQ(run.tally().hints(), 1);
    EXPECT_EQ(write_saved_game(game), level_record());
}

TEST(SavedLevel, EverySkillComesBackAsItWasWritten) {
    for (const Skill skill : kWallSkills) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Deal deal = deal_practice(skill, 7, seed);
            WallRun run(deal.level);
            play_perfectly(run);
            SavedLevel saved = saved_level_of(deal.level, deal.code);
            saved.log = run.log();
            saved.is_practice = true;
            saved.profile = "\u00e9 #%\n";
            const SavedGame game = saved_game_of(saved);
            EXPECT_EQ(read_saved_game(write_saved_game(game)), game);
        }
    }
}

TEST(SavedLevel, NoTruncationPassesForAShorterGame) {
    const std::string text = level_record();
    for (std::size_t size = 0; size + 1 < text.size(); ++size)
        EXPECT_FALSE(read_saved_game(text.substr(0, size)).has_value()) << size;
}

TEST(SavedLevel, ATrayTooBigToHintIsRefused) {
    const auto game =
        read_saved_game(contents_of(WALLFIT_SOURCE_DIR "/tests/fuzz/inputs/record/tray-too-big"));
    ASSERT_FALSE(game);
    EXPECT_EQ(game.error(), (Error{ErrorCode::TooLarge, "the level has over 20000 positions", 4}));
}

TEST(SavedLevel, NoLevelOfTheAdventureIsTooBigForARecord) {
    for (int number = 1; number <= kAdventureLevels; ++number)
        EXPECT_TRUE(check_level(adventure_level(number))) << number;
}

TEST(SavedLevel, FaultsNameTheirLine) {
    const auto line_after = [](std::string_view from, std::string_view to) {
        const auto game = read_saved_game(replaced(level_record(), from, to));
        return game ? 0 : game.error().line;
    };
    EXPECT_EQ(line_after("%20", "%2x"), 4U);
    EXPECT_EQ(line_after("level 49", "level 73"), 5U);
    EXPECT_EQ(line_after("tray 1 5 5 5 5", "tray 9 1 9 1 9"), 6U);
    EXPECT_EQ(line_after("tray 3 3 1 2 3", "tray 3 3 1 2"), 9U);
    EXPECT_EQ(line_after("try 1 at 1", "try 1 at 2"), 11U);
    EXPECT_EQ(line_after("build 2", "build 4"), 12U);
    EXPECT_EQ(line_after("build 2", "hint"), 13U);
    EXPECT_EQ(line_after("undo", "undo twice"), 13U);
    EXPECT_EQ(line_after("hint", "peek"), 14U);
}

}  // namespace
}  // namespace wallfit
