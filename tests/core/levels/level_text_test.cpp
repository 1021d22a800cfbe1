#include "core/levels/level_text.h"

#include <gmock/gmock.h>

#include "core/levels/quest.h"
#include "core/records/saved_game.h"
#include "tests/core/support/players.h"
#include "tests/core/support/texts.h"
#include "tests/support/quests.h"

namespace wallfit {
namespace {

std::string quest_record() {
    return contents_of(WALLFIT_SOURCE_DIR "/tests/data/record-2-quest.wallfit");
}

Result<Level> written_and_read(const Level& level) {
    return WallLevel::open(write_level(level)).map([](const StatePtr& state) {
        return as_wall_level(*state).level();
    });
}

TEST(QuestText, VersionTwoOpensWhole) {
    const SavedGame game = read_saved_game(quest_record()).value();
    const Level level = wall_level_of(*game.level).value();
    EXPECT_EQ(level.quest, (Quest{.goal = Goal::Free,
                                  .cages = bars_at({9}),
                                  .flowers = bars_at({8}),
                                  .builds = 1,
                                  .title = "The bait",
                                  .idea = Idea::Bait}));
    EXPECT_EQ(game.level->number, 52);
    const WallRun run(run_of(*game.level));
    EXPECT_EQ(run.tally().misses(), 1);
    EXPECT_EQ(run.tally().hints(), 1);
    EXPECT_EQ(run->wall().size(), 15U);
    EXPECT_EQ(write_saved_game(game), quest_record());
}

TEST(QuestText, NoTruncationPassesForAShorterGame) {
    const std::string text = quest_record();
    for (std::size_t size = 0; size + 1 < text.size(); ++size)
        EXPECT_FALSE(read_saved_game(text.substr(0, size)).has_value()) << size;
}

TEST(QuestText, EveryShippedQuestComesBackAsItWasWritten) {
    for (int number = 1; number <= kAdventureLevels; ++number)
        EXPECT_EQ(written_and_read(adventure_level(number)), adventure_level(number)) << number;
}

TEST(QuestText, ATitleKeepsItsOddCharacters) {
    Level level = tower_quest();
    for (const std::string& title : std::vector<std::string>{
             "100% #1", "%20", "a%20b c", " a", "a ", "a  b", "a   b", " ", "  ", "end", R"("a\b")",
             "민준의 성", "a\u00a0b", "a\u3000b", "```", repeated("é", kLongestTitle)}) {
        level.quest.title = title;
        EXPECT_EQ(written_and_read(level), level) << '[' << title << ']';
    }
}

TEST(QuestText, FaultsNameTheirLineAndCause) {
    struct Fault {
        std::string from;
        std::string to;
        std::size_t line;
        std::string cause;
    };
    for (const auto& [from, to, line, cause] : std::vector<Fault>{
             {"goal free", "goal fly", 11, "no goal 'fly'"},
             {"goal free cages 9\n", "", 11, "goal"},
             {"free cages 9", "walk", 11, "ledge"},
             {"free cages 9", "walk ledge 11", 11, "a ledge's height"},
             {"free cages 9", "shape 1 0", 11, "a height"},
             {"free cages 9", "shape" + repeated(" 1", 51), 11, "more than 50 bars"},
             {"cages 9", "cages 0", 11, "a position"},
             {"cages 9", "cages 11", 7, "off the wall"},
             {"cages 9", "cages", 7, "holds before the first move"},
             {"builds 1", "builds many", 12, "a count"},
             {"builds 1", "builds 3", 7, "more builds than pieces"},
             {"flowers 8", "flowers 51", 13, "a position"},
             {"flowers 8", "flowers 9", 7, "cannot be won"},
             {"The bait", repeated("a", kLongestTitle + 1), 14, "24 characters"},
             {"The bait", "The%0Abait", 14, "not plain"},
             {"The bait", "Jos%E9", 14, "not plain"},
             {"idea bait", "idea luck", 15, "no idea 'luck'"},
             {"level 52", "level 73", 5, "not of its world"},
         }) {
        const auto game = read_saved_game(replaced(quest_record(), from, to));
        ASSERT_FALSE(game.has_value()) << to;
        EXPECT_EQ(game.error().line, line) << to;
        EXPECT_THAT(game.error().cause, testing::HasSubstr(cause)) << to;
    }
}

}  // namespace
}  // namespace wallfit
