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
constexpr LevelAttempt kHinted{.stars = 2, .hints = 1};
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
    give_task(grown_ups, first, {}, kSampleToday);
    give_task(child, second, tasks_for(grown_ups, child), kSampleToday - std::chrono::days(900));
    EXPECT_EQ(tasks_for(grown_ups, child).at(0).task, second);
    give_task(child, first, tasks_for(grown_ups, child), kSampleToday);
    EXPECT_EQ(tasks_for(grown_ups, child).at(0).task, first);
    put_task_away(grown_ups, tasks_for(grown_ups, child).at(0));
    EXPECT_THAT(tasks_of(grown_ups, {&child, 1}),
                testing::ElementsAre(testing::Field(&GivenTask::task, second)));
}

TEST(Tasks, WhatIsHandedInHasEveryResultButOnlyTheGamesWorthWatching) {
    Profile child{.id = "a",
                  .puzzles = {{"mine", {"211C-4C6G-V8GV"}}},
                  .bookmarks = {{"task t 1", "game-1"}}};
    for (const int level : {1, 2, 3})
        apply_change(child, level_won("a", level, level == 3 ? 1 : 3));
    const Profile work = work_to_hand_in(child);
    EXPECT_EQ(work.attempts, child.attempts);
    EXPECT_THAT(work.games, testing::ElementsAre(testing::Key("game-1"), testing::Key("game-3")));
    EXPECT_TRUE(work.puzzles.empty());
}

}  // namespace
}  // namespace wallfit
