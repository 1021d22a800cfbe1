// Records of the small puzzles as version 1 wrote them. These files must always open.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <string>

#include "core/puzzles/catalogue.h"
#include "core/records/saved_game.h"
#include "tests/support/temp_folder.h"

namespace wallfit {
namespace {

std::string record_of(Skill skill) {
    return contents_of(
        fmt::format(WALLFIT_SOURCE_DIR "/tests/data/record-1-{}.wallfit", name_of(skill)));
}

TEST(PuzzleRecord, VersionTwoOfBeltsPlaysToItsWin) {
    const std::string text = contents_of(WALLFIT_SOURCE_DIR "/tests/data/record-2-ranks.wallfit");
    const SavedGame game = read_saved_game(text).value();
    EXPECT_EQ(run_of(*game.level).stars(), 2);
    EXPECT_EQ(write_saved_game(game), text);
}

TEST(PuzzleRecord, VersionOneOfEachPuzzlePlaysToItsWin) {
    using enum DeedMark;
    const std::map<Skill, std::vector<DeedMark>> stories{
        {Skill::Ship, {Move, Undo, Hint, Move, Move}},
        {Skill::Ranks, {Miss, Hint, Move, Undo, Move, Move, Move}},
        {Skill::Bulls, {Move, Move, Undo, Hint, Move}},
        {Skill::Island, {Miss, Move, Undo, Hint, Move, Move, Move, Move}},
        {Skill::Sweets, {Miss, Hint, Move, Undo, Move, Move}},
    };
    for (const PuzzleRules& rules : all_puzzles()) {
        SCOPED_TRACE(name_of(rules.skill));
        const auto game = read_saved_game(record_of(rules.skill));
        ASSERT_TRUE(game) << describe(game.error(), "record");
        const PuzzleRun run = run_of(*game->level);
        EXPECT_TRUE(
            std::ranges::equal(run.story(), stories.at(rules.skill), {}, &DeedResult::mark));
        EXPECT_TRUE(run.is_won());
        EXPECT_EQ(write_saved_game(*game), record_of(rules.skill));
    }
}

TEST(PuzzleRecord, ADamagedSetupOrDeedIsRefusedWithItsLine) {
    for (const PuzzleRules& rules : all_puzzles()) {
        for (const auto& [keyword, line] : {std::pair{"\nsetup ", 7U}, {"\ndo ", 8U}}) {
            std::string record = record_of(rules.skill);
            record.insert(record.find(keyword) + std::string(keyword).size(), "x");
            const auto game = read_saved_game(record);
            ASSERT_FALSE(game) << record;
            EXPECT_EQ(game.error().line, line) << record;
        }
    }
}

}  // namespace
}  // namespace wallfit
