#include "core/progress/merge.h"

#include <gmock/gmock.h>

#include "core/random.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::Key;
using testing::Pair;

struct MergeTest : testing::Test {
    void apply(ProfileChange change) {
        change.id = "a";
        apply_change(profiles, std::move(change));
    }
    [[nodiscard]] const Profile& child() const { return profiles.at(0); }

    std::vector<Profile> profiles;
};

TEST_F(MergeTest, AnUnknownChildJoinsWithTheirNameAndADeletedOneTakesNoMoreChanges) {
    apply({.picture = 2, .name = "Zoë", .stars = {{1, 3}}});
    EXPECT_EQ(child(), (Profile{"a", 2, "Zoë", {{1, 3}}}));
    apply({.is_deleted = true});
    apply({.name = "Zoë", .stars = {{2, 3}}, .renames = 5});
    EXPECT_THAT(profiles, ElementsAre(Profile{.id = "a", .is_deleted = true}));
}

TEST_F(MergeTest, ANameThatWasSetMoreOftenStands) {
    apply({.name = "Anna", .renames = 1});
    apply({.name = "Ana", .renames = 2});
    apply({.name = "Anna", .renames = 1});
    EXPECT_EQ(child().name, "Ana");
}

TEST_F(MergeTest, StarsOnlyRiseAndAGameCountsOnceWithItsBestResult) {
    for (const int stars : {0, 2, 3, 1}) apply(level_won("a", 7, stars));
    apply(level_won("a", 8, 0));
    apply(level_won("a", 0, 3));
    EXPECT_EQ(child().stars, (Stars{{7, 3}}));
    EXPECT_EQ(child().attempts.size(), 3U);
    EXPECT_EQ(child().attempts.at("game-7").stars, 3);
}

TEST_F(MergeTest, TheRatingThatRestsOnMorePuzzlesStands) {
    for (const Rating rating : {Rating{90, 1}, Rating{40, 2}, Rating{90, 1}, Rating{}})
        apply({.ratings = {{{}, rating}}});
    EXPECT_EQ(child().ratings, (std::array<Rating, kSkillCount>{{{}, {40, 2}}}));
}

TEST_F(MergeTest, ALaterVersionReplacesAnEarlierWhateverTheClocksSay) {
    const SavedWork three_tries = level_after(3, {{"monday", 1}, {"tuesday", 2}}, 1000);
    apply({.games = {{"g", three_tries}}});
    apply({.games = {{"g", level_after(1, {{"monday", 1}}, 4600)}}});
    EXPECT_THAT(child().games, ElementsAre(Pair("g", three_tries)));
}

TEST_F(MergeTest, ALevelsOwnWordsShowThatItPlaysOnFromAnother) {
    apply({.games = {{"g", level_after(1, {{"one", 1}})}}});
    apply({.games = {{"g", level_after(3, {{"two", 1}})}}});
    apply({.games = {{"g", level_after(2, {{"three", 1}})}}});
    EXPECT_THAT(child().games, ElementsAre(Pair("g", level_after(3, {{"two", 1}}))));
}

TEST_F(MergeTest, TwoLinesOfPlayAreBothKeptEachWithItsOwnAttemptAndBookmark) {
    const Piece other({5, 5, 5, 5, 5});
    apply({.games = {{"g", free_play_of(1, {{"start", 1}})}}});
    for (int move = 1; move <= 5; ++move) {
        const auto builds = static_cast<std::size_t>(move) + 1;
        apply({.games = {{"g", free_play_of(builds, {{"start", 1}, {"first", move}})}}});
        if (move > 2) continue;
        apply({.games = {{"g", free_play_of(builds, {{"start", 1}, {"second", move}}, other)}},
               .attempts = {{"g", {.stars = move}}},
               .bookmarks = {{kGoOnBookmark, "g"}}});
    }
    EXPECT_THAT(child().games,
                ElementsAre(Pair("g", free_play_of(6, {{"start", 1}, {"first", 5}})),
                            Pair("g--2", free_play_of(3, {{"start", 1}, {"second", 2}}, other))));
    EXPECT_THAT(child().attempts, ElementsAre(Pair("g--2", LevelAttempt{.stars = 2})));
    EXPECT_EQ(child().bookmarks.at(kGoOnBookmark), "g--2");
}

TEST_F(MergeTest, RivalsThatTwoComputersNumberedTheOtherWayRoundAreNotDoubled) {
    const SavedWork one{"one", {{"here", 1}}};
    const SavedWork other{"other", {{"there", 1}}};
    apply({.puzzles = {{"p", one}, {"p--2", other}}});
    apply({.puzzles = {{"p", {"other, edited", {{"there", 2}}}}, {"p--2", one}}});
    EXPECT_THAT(child().puzzles, ElementsAre(Pair("p", one), Key("p--2")));
    EXPECT_EQ(child().puzzles.at("p--2").text, "other, edited");
}

TEST_F(MergeTest, AnOlderVersionDoesNotBringBackWhatWasDeletedButLaterPlayIsKept) {
    const SavedWork game = free_play_of(1, {{"start", 1}});
    apply({.games = {{"g", game.deleted()}}, .bookmarks = {{kGoOnBookmark, "g"}}});
    apply({.games = {{"g", game}}});
    EXPECT_THAT(child().games, ElementsAre(Pair("g", game.deleted())));
    EXPECT_EQ(child().unfinished_game(kGoOnBookmark), nullptr);
    apply({.games = {{"g", free_play_of(2, {{"start", 2}})}}});
    EXPECT_FALSE(child().games.at("g--2").is_deleted());
}

TEST_F(MergeTest, AWonLevelIsNeverHalfDoneAgain) {
    const ProfileChange half_done{.games = {{"g", level_after(1, {{"s", 1}})}},
                                  .bookmarks = {{"level 1", "g"}}};
    apply(half_done);
    ASSERT_NE(child().unfinished_game("level 1"), nullptr);
    apply({.games = {{"g", level_after(7, {{"s", 7}})}}, .attempts = {{"g", {.stars = 1}}}});
    apply(half_done);
    EXPECT_EQ(child().unfinished_game("level 1"), nullptr);
}

// Three computers edit one puzzle and swap files at random.
TEST(Merge, NoEditIsLostAndSwappingFilesLeavesEveryComputerWithTheSame) {
    const auto texts_of = [](const std::vector<Profile>& computer) {
        std::multiset<std::string> texts;
        for (const auto& [id, work] : computer[0].puzzles) texts.insert(work.text);
        return texts;
    };
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        std::vector computers(
            3, std::vector<Profile>{{.id = "a", .puzzles = {{"p", {"/", {{"0", 1}}}}}}});
        for (int step = 1; step <= 30; ++step) {
            auto& computer = computers[random.below(3)];
            if (random.below(2) == 0) apply_change(computer, computers[random.below(3)][0]);
            const SavedWorks& puzzles = computer[0].puzzles;
            auto [id, work] =
                *std::next(puzzles.begin(), static_cast<int>(random.below(puzzles.size())));
            work.text += std::to_string(step) + "/";
            work.saves[std::to_string(step)] = 1;
            apply_change(computer, {.id = "a", .puzzles = {{id, work}}});
        }
        for (const std::size_t to : {0U, 1U, 2U}) {
            for (const std::size_t from : {0U, 1U, 2U})
                apply_change(computers[to], computers[from][0]);
        }
        ASSERT_EQ(texts_of(computers[1]), texts_of(computers[0])) << seed;
        ASSERT_EQ(texts_of(computers[2]), texts_of(computers[0])) << seed;
        for (int step = 1; step <= 30; ++step)
            ASSERT_THAT(texts_of(computers[0]),
                        testing::Contains(testing::HasSubstr("/" + std::to_string(step) + "/")))
                << seed;
    }
}

}  // namespace
}  // namespace wallfit
