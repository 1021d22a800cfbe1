#include <gmock/gmock.h>

#include <chrono>
#include <vector>

#include "core/progress/merge.h"
#include "core/school/tasks.h"
#include "tests/support/sample_profiles.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

constexpr LevelAttempt kEasy{.stars = 3};
constexpr LevelAttempt kHinted{.stars = 2, .hints = 2};
constexpr LevelAttempt kGuessed{.stars = 1, .misses = 8, .off_by_ones = 5};
constexpr LevelAttempt kLeft{.misses = 3};

ChildReport after(std::initializer_list<LevelAttempt> attempts) {
    ChildReport child;
    for (const LevelAttempt& attempt : attempts)
        child.entries.push_back({attempt, kSampleToday, attempt.stars == 0});
    return child;
}

Footing footing_after(std::initializer_list<LevelAttempt> attempts) {
    return footing_in(after(attempts), Skill::FillGap).footing;
}

TEST(Needs, AWinAfterEightGuessesLooksWorseThanOneAfterAHint) {
    EXPECT_EQ(footing_after({kEasy}), Footing::Secure);
    EXPECT_EQ(footing_after({kHinted}), Footing::Shaky);
    EXPECT_EQ(footing_after({kGuessed}), Footing::Stuck);
    for (int slips = 0; slips < 6; ++slips)
        EXPECT_EQ(going_of({.stars = 3, .misses = slips}), going_of({.stars = 1, .hints = slips}));
    EXPECT_EQ(totals_of(after({kGuessed})).easily, 0);
}

TEST(Needs, APuzzleLeftAfterWrongTriesOrALongTimeCountsAndOneJustBegunDoesNot) {
    EXPECT_EQ(footing_after({kEasy, kLeft, kEasy, kEasy}), Footing::Stuck);
    EXPECT_EQ(footing_after({{.seconds = 300}}), Footing::Stuck);
    EXPECT_EQ(footing_after({{.misses = 1, .seconds = 299}}), Footing::Untried);
}

TEST(Needs, AChildWhoHasGotOverItIsNoLongerStuck) {
    EXPECT_EQ(footing_after({kGuessed, kGuessed, kEasy}), Footing::Shaky);
    EXPECT_EQ(footing_after({kLeft, kGuessed, kEasy, kEasy, kEasy, kEasy}), Footing::Secure);
}

TEST(Needs, TheWorstComeFirstAndATroubleOfLongAgoIsNone) {
    Report report{{after({kEasy}), after({kLeft}), after({kGuessed}),
                   after({kGuessed, {.skill = Skill::Quest, .stars = 3}})}};
    report.children[3].entries[0].day -= std::chrono::weeks(5);
    std::vector<std::ptrdiff_t> order;
    for (const ChildNeeds& needs : needs_in(report))
        order.push_back(needs.child - report.children.data());
    EXPECT_THAT(order, testing::ElementsAre(2, 1, 0, 3));
    EXPECT_EQ(needs_in(report)[0].trouble->commonest, MistakeKind::OffByOne);
    EXPECT_EQ(needs_in(report)[1].trouble->commonest, MistakeKind::Other);
}

TEST(Tasks, AChildHasTheLatestOfTheirOwnAndTheGrownUpsWhateverTheClockSaid) {
    const Task first{{1}};
    const Task second{{2}};
    Profile grown_ups;
    Profile child{"a"};
    const auto give = [&](Profile& to, const Task& task, int days_ago = 0) {
        give_task(to, task, kSampleToday - std::chrono::days(days_ago), grown_ups, {&child, 1});
        return tasks_for(grown_ups, child).at(0).task;
    };
    EXPECT_EQ(give(grown_ups, first), first);
    EXPECT_EQ(give(child, second, 900), second);
    for (int again = 0; again < 3; ++again) EXPECT_EQ(give(child, first), first);
    EXPECT_EQ(give(grown_ups, Task{{3}}), Task{{3}});

    GivenTask deleted = tasks_for(grown_ups, child).at(0);
    deleted.is_put_away = true;
    keep_task(grown_ups, deleted);
    EXPECT_EQ(tasks_for(grown_ups, child).at(0).task, first);
    EXPECT_EQ(give(child, Task{{3}}), Task{{3}});
}

TEST(Tasks, WhatIsHandedInHasEveryResultButOnlyTheGamesWorthWatching) {
    Profile child{.id = "a",
                  .puzzles = {{"mine", {"211C-4C6G-V8GV"}}},
                  .bookmarks = {{"task t 1", "game-1"}}};
    for (const int level : {1, 2, 3}) apply_change(child, level_won("a", level));
    child.attempts.at("game-3").misses = 8;
    const Profile work = work_to_hand_in(child);
    EXPECT_EQ(work.attempts, child.attempts);
    EXPECT_THAT(work.games, testing::ElementsAre(testing::Key("game-1"), testing::Key("game-3")));
    EXPECT_TRUE(work.puzzles.empty());
}

TEST(Needs, ALevelThatWasLeftAndThenWonElsewhereIsNoLongerHalfDone) {
    SavedLevel level = sample_level(5);
    level.number = 30;
    Profile child{.id = "a",
                  .games = {{"left", {write_saved_game(saved_game_of(level)), {}, 1000}}},
                  .bookmarks = {{"level 30", "left"}}};
    const auto is_half_done = [&] {
        return make_report({child}, {9999, [](UnixTime) { return kSampleToday; }})
            .children[0]
            .entries.at(0)
            .is_half_done;
    };
    EXPECT_TRUE(is_half_done());
    add_attempt(child, "won", {.level = 30, .stars = 3, .saved_at = 2000});
    EXPECT_FALSE(is_half_done());
}

}  // namespace
}  // namespace wallfit
