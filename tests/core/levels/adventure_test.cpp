#include "core/levels/adventure.h"

#include <gmock/gmock.h>

#include <regex>
#include <set>

#include "core/levels/dealer.h"
#include "core/levels/ideas.h"
#include "core/levels/level_text.h"
#include "core/levels/quest.h"
#include "core/levels/solver.h"
#include "tests/core/support/players.h"
#include "tests/core/support/texts.h"

namespace wallfit {
namespace {

using testing::ElementsAre;

// Of the plays of these levels.
double share_guessed_well(const std::vector<Level>& levels) {
    constexpr int kPlays = 20;
    Random random(1);
    int successes = 0;
    for (const Level& level : levels) {
        const WallRun start(level);
        for (int play = 0; play < kPlays; ++play)
            successes += attempt_of(won_by_guessing(start, random)).is_success() ? 1 : 0;
    }
    return successes / (kPlays * static_cast<double>(levels.size()));
}

std::vector<Level> levels_of(std::size_t world) {
    std::vector<Level> levels;
    levels.reserve(kLevelsPerWorld);
    for (int place = 0; place < kLevelsPerWorld; ++place)
        levels.push_back(adventure_level(first_level_of(static_cast<World>(world)) + place));
    return levels;
}

std::vector<int> open_levels(const Stars& stars) {
    std::vector<int> open;
    for (int number = 0; number <= kAdventureLevels; ++number) {
        if (is_open(stars, number) && !stars.contains(number)) open.push_back(number);
    }
    return open;
}

TEST(Adventure, EveryLevelIsWonWithThreeStars) {
    for (int number = 1; number <= kAdventureLevels; ++number) {
        WallRun run(adventure_level(number));
        play_perfectly(run);
        EXPECT_EQ(run.stars(), 3) << number;
    }
}

TEST(Adventure, EveryLevelIsASmallQuestWithANameOfItsOwn) {
    std::set<std::string> names;
    for (int number = 1; number <= kAdventureLevels; ++number) {
        SCOPED_TRACE(number);
        const Level& level = adventure_level(number);
        EXPECT_EQ(level.skill, Skill::Quest);
        EXPECT_LE(level.wall.size(), 25U);
        EXPECT_LE(level.tray.size(), 7U);
        EXPECT_TRUE(names.insert(level.quest.title).second);
        // `wallfit-cli levels` prints it in JSON as it is.
        EXPECT_TRUE(std::regex_match(level.quest.title, std::regex(R"([^"\\[:cntrl:]]+)")));
    }
}

TEST(Adventure, EveryLevelNeedsItsIdeaAndEveryIdeaAndGoalAppears) {
    std::set<std::string_view> ideas;
    std::set<Goal> goals;
    for (int number = 1; number <= kAdventureLevels; ++number) {
        const Level& level = adventure_level(number);
        Solver solver(level);
        const WinningLines lines = winning_lines(level, solver, solver.start());
        EXPECT_TRUE(lines.need(level.quest.idea.value())) << number;
        EXPECT_LT(lines.count, WinningLines::kMostCounted) << number;
        ideas.insert(name_of(*level.quest.idea));
        goals.insert(level.quest.goal);
    }
    EXPECT_THAT(ideas, testing::IsSupersetOf({"turn", "zip", "new-cliff", "thief", "bait", "bridge",
                                              "scaffold", "twins", "wait"}));
    EXPECT_EQ(goals.size(), kGoalNames.size());
}

TEST(Adventure, BeginsWithFiveBarsAndOnePieceAndHasALosingMoveByLevelFour) {
    EXPECT_EQ(adventure_level(1).wall.size(), kPieceBars);
    EXPECT_EQ(adventure_level(1).tray.size(), 1U);
    EXPECT_TRUE(std::ranges::any_of(std::array{1, 2, 3, 4}, [](int number) {
        Solver solver(adventure_level(number));
        return solver.eager_chance(solver.start()) < kCertain;
    }));
}

TEST(Adventure, TheRandomPlayersMedianChanceFallsFromWorldToWorld) {
    double before = 1;
    for (std::size_t world = 0; world < kAdventureWorlds; ++world) {
        std::vector<double> chances;
        for (const Level& level : levels_of(world)) {
            Solver solver(level);
            chances.push_back(solver.random_chance(solver.start()));
        }
        std::ranges::sort(chances);
        const double median = (chances[kLevelsPerWorld / 2 - 1] + chances[kLevelsPerWorld / 2]) / 2;
        EXPECT_LT(median, std::exchange(before, median)) << world;
        RecordProperty("median-" + std::to_string(world + 1), std::to_string(median));
    }
    EXPECT_LE(before, 0.05);
}

TEST(Adventure, ARandomDropperRarelySucceeds) {
    for (std::size_t world = 0; world < kAdventureWorlds; ++world) {
        const double share = share_guessed_well(levels_of(world));
        EXPECT_LT(share, 0.25) << world;
        RecordProperty("world-" + std::to_string(world + 1), std::to_string(share));
    }
}

TEST(Practice, ARandomDropperRarelySucceeds) {
    for (const Skill skill : std::span(kWallSkills).subspan(1)) {  // A gap takes no drops.
        std::vector<Level> levels;
        for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty)
            levels.push_back(deal_practice(skill, difficulty, 1).level);
        const double share = share_guessed_well(levels);
        EXPECT_LT(share, 0.25) << name_of(skill);
        RecordProperty(std::string(name_of(skill)), std::to_string(share));
    }
}

TEST(Adventure, WhoeverMashesTheBulbGetsOneStarAndNoSuccess) {
    for (int number = 1; number <= kAdventureLevels; ++number) {
        WallRun run(adventure_level(number));
        while (!run.is_won()) {
            for (int hint = 0; hint < kHintSteps; ++hint) ASSERT_TRUE(run.play("hint"));
            ASSERT_EQ(run.play(run->winning_move().value()), kRight);
        }
        EXPECT_EQ(run.stars(), 1) << number;
        EXPECT_FALSE(attempt_of(run).is_success()) << number;
    }
}

TEST(Adventure, ItsFileIsInCleanFormWithTitlesAsTheyRead) {
    std::string text = "wallfit levels 2\n";
    for (int number = 1; number <= kAdventureLevels; ++number) {
        Level level = adventure_level(number);
        const std::string title = std::exchange(level.quest.title, "TITLE");
        text += "\nlevel " + std::to_string(number) + "\n" +
                replaced(write_level(level), "TITLE", title);
    }
    EXPECT_EQ(adventure_text(), text + "\nend\n");
}

TEST(Adventure, FaultsInItsFileNameTheirLine) {
    const auto error_after = [](std::string_view from, std::string_view to) {
        const auto levels = read_levels(replaced(adventure_text(), from, to));
        return levels ? Error{} : levels.error();
    };
    EXPECT_EQ(error_after("levels 2", "levels 3").code, ErrorCode::TooNew);
    EXPECT_EQ(error_after("level 1\n", "level 2\n").line, 3U);
    EXPECT_EQ(error_after("skill quest", "skill guest").line, 4U);
    EXPECT_EQ(error_after("\nwall ", "\nwall 11 ").line, 5U);
    EXPECT_EQ(error_after("\nend", "").cause, "the text is cut short");
}

TEST(Adventure, OpensTheNextTwoLevelsAndTheirWorldsLast) {
    EXPECT_THAT(open_levels({}), ElementsAre(1, 2, 12));
    EXPECT_THAT(open_levels({{2, 1}}), ElementsAre(1, 3, 12));
    EXPECT_THAT(open_levels({{1, 3}, {12, 1}}),
                ElementsAre(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 24));
    EXPECT_EQ(next_level({{12, 1}}), 13);
    EXPECT_EQ(next_level({{1, 1}, {72, 1}}), 2);
}

TEST(Adventure, EachSmallPuzzleIsATrailOfItsOwn) {
    const int ferry = first_level_of(World::Ferry);
    const int belts = first_level_of(World::Belts);
    EXPECT_TRUE(is_open({}, ferry) && is_open({}, belts) && is_open({}, belts + 1));
    EXPECT_FALSE(is_open({{ferry, 3}}, belts + 2) || is_open({}, kAllLevels + 1));
    EXPECT_EQ(next_level({{ferry, 3}}, World::Ferry), ferry + 1);
    EXPECT_EQ(next_level({{ferry, 3}}), 1);
}

TEST(Adventure, TwoLevelsStayOpenInWhateverOrderTheyAreWon) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Stars stars;
        for (int left = kAdventureLevels; left > 0; --left) {
            const std::vector<int> open = open_levels(stars);
            ASSERT_GE(std::ssize(open), std::min(left, 2));
            ASSERT_THAT(open, testing::Contains(next_level(stars)));
            stars[open[random.below(open.size())]] = 1;
        }
        EXPECT_EQ(next_level(stars), kAdventureLevels);
    }
}

}  // namespace
}  // namespace wallfit
