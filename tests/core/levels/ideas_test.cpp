#include "core/levels/ideas.h"

#include <gtest/gtest.h>

#include "tests/core/support/players.h"
#include "tests/support/quests.h"

namespace wallfit {
namespace {

WinningLines lines_of(const Level& level) {
    Solver solver(level);
    return winning_lines(level, solver, solver.start());
}

struct IdeaCase {
    Idea idea;
    Level needing;
    Level not_needing;  // Though it is much like it.
};

std::vector<IdeaCase> idea_cases() {
    const Quest clear{.goal = Goal::Clear};
    const auto freeing = [](BarSet cages) { return Quest{.goal = Goal::Free, .cages = cages}; };
    const Level zip = quest_of("1231113221 21112 13331", clear);
    const Level apart = quest_of("1222131113 21112 13331", clear);
    const Level scaffold = quest_of("1121123433 13222 32444 12212", {.ledge = 5, .builds = 1});
    const Level stairs = quest_of("11211 45556 12334 22435", {.ledge = 7, .builds = 2});
    const Level twins = quest_of("12332 54456 35243 13241", {.ledge = 5, .builds = 2});
    const Level bait =
        quest_of("1233433443 11221 34434",
                 {.goal = Goal::Free, .cages = bars_at({9}), .flowers = bars_at({8}), .builds = 1});
    return {
        {Idea::Cliff, tower_quest(), bridge_quest()},
        {Idea::Turn, quest_of("1123333211 11233 33211", {.ledge = 3}), decoy_quest()},
        {Idea::Decoy, decoy_quest(), quest_of("1222123132 51515 21312", {.ledge = 2})},
        {Idea::Detour, thief_quest(), quest_of("3313321122 11311", freeing(bars_at({3})))},
        {Idea::Wait, thief_quest(), decoy_quest()},
        {Idea::NewCliff, quest_of("1211332233 21133 12211", {.ledge = 4}), tower_quest()},
        {Idea::Zip, zip, apart},
        {Idea::Chain, quest_of("213233221233133 11213 23221 11312", clear), zip},
        {Idea::Gather, quest_of("1231113221 21112 13331", freeing(bars_at({1, 10}))),
         quest_of("1231113221 21112 13331", freeing(bars_at({1, 2})))},
        {Idea::Spare, flower_quest(), quest_of("1223311233 11223 23311", {.ledge = 4})},
        {Idea::Thief, thief_quest(), zip},
        {Idea::Bridge, bridge_quest(), scaffold},
        {Idea::Stairs, stairs, bridge_quest()},
        {Idea::Swap, quest_of("1122233412 33344 11222 34122", {.ledge = 5, .builds = 1}),
         bridge_quest()},
        {Idea::Scaffold, scaffold, bridge_quest()},
        {Idea::Twins, twins, scaffold},
        {Idea::Bait, bait, scaffold},
    };
}

TEST(Ideas, EachIsFoundInASmallQuestThatNeedsItAndNotInALikeOne) {
    const std::vector<IdeaCase> cases = idea_cases();
    ASSERT_EQ(cases.size(), kIdeaNames.size());
    for (const auto& [idea, needing, not_needing] : cases) {
        SCOPED_TRACE(name_of(idea));
        EXPECT_EQ(idea_named(name_of(idea)), idea);
        EXPECT_TRUE(lines_of(needing).need(idea));
        EXPECT_GT(lines_of(not_needing).count, 0U);
        EXPECT_FALSE(lines_of(not_needing).need(idea));
    }
}

TEST(Ideas, AHintNamesTheChosenOneOnlyWhileItIsNeeded) {
    const WinningLines lines = lines_of(thief_quest());
    EXPECT_EQ(lines.leading(Idea::Wait), Idea::Wait);
    EXPECT_EQ(lines.leading(Idea::Bridge), Idea::Thief);
    WallRun run(thief_quest());
    ASSERT_EQ(run.play(match_at(1, 9)), kRight);
    EXPECT_EQ(run->idea(), std::nullopt);
}

}  // namespace
}  // namespace wallfit
