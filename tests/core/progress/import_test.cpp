#include "core/progress/import.h"

#include <gmock/gmock.h>

#include "core/progress/merge.h"
#include "core/progress/trophies.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Questions = std::vector<std::string>;

Profile having_won(Profile child, std::initializer_list<int> levels) {
    std::vector<Profile> one{std::move(child)};
    for (const int level : levels) apply_change(one, level_won(one[0].id, level));
    return one[0];
}

struct ImportTest : testing::Test {
    // Gives every question the same answer, and returns them as "HERE = IN FILE".
    Questions bring(std::vector<Profile> file, bool yes = false) {
        return bring_all({std::move(file)}, yes);
    }

    Questions bring_all(std::vector<std::vector<Profile>> files, bool yes = false) {
        Import import(std::move(files), here, deleted);
        Questions asked;
        while (const auto question = import.question()) {
            asked.push_back((question->here ? question->here->name : "deleted") + " = " +
                            question->in_file.name);
            import.answer(yes);
        }
        for (ProfileChange& change : std::move(import).finish().changes)
            apply_change(here, std::move(change));
        return asked;
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> found;
        found.reserve(here.size());
        for (const Profile& child : here) found.push_back(child.name);
        return found;
    }

    std::vector<Profile> here;
    std::set<std::string> deleted;
};

TEST_F(ImportTest, NewChildrenArriveWholeAndASecondImportAsksAndChangesNothing) {
    for (int time = 0; time < 2; ++time) {
        EXPECT_THAT(bring(sample_children()), IsEmpty());
        EXPECT_EQ(here, sample_children());
    }
}

TEST_F(ImportTest, PlayOnTwoComputersAddsUpWithoutAQuestion) {
    here = {having_won({.id = "a", .name = "Ana", .settings = {{"language", "en"}}}, {1, 2})};
    const Profile away{.id = "a",
                       .name = "Ana",
                       .settings = {{"language", "ko"}, {"speed", "2"}, {kTurnSetting, "9"}}};
    EXPECT_THAT(bring({having_won(away, {1, 3})}), IsEmpty());
    EXPECT_EQ(here.at(0).stars, (Stars{{1, 3}, {2, 3}, {3, 3}}));
    EXPECT_EQ(here.at(0).attempts.size(), 3U);
    EXPECT_EQ(here.at(0).settings,
              (std::map<std::string, std::string>{{"language", "en"}, {"speed", "2"}}));
}

TEST_F(ImportTest, TrophiesFromTwoComputersAddUp) {
    const Day day(std::chrono::year(2027) / 1 / 4);
    here = {{.id = "a", .settings = {{"scored 9", "1"}, {"solved 2027-01-04 1", "1"}}}};
    bring({{.id = "a", .settings = {{"scored 100", "1"}, {"solved 2027-01-04 2", "1"}}}});
    bring({{.id = "a", .settings = {{"scored 52", "1"}, {"beat owl 2", "1"}}}});
    EXPECT_EQ(best_score(here.at(0)), 100);
    EXPECT_EQ(next_daily(here.at(0), day).size, 3);
    EXPECT_TRUE(has_beaten_owl(here.at(0), 2));
}

TEST_F(ImportTest, ACorrectedNameIsAskedAboutOnceAndThenStands) {
    here = {{.id = "a", .name = "Anna", .renames = 1}};
    const Profile corrected = having_won({.id = "a", .name = "Ana", .renames = 2}, {1});
    EXPECT_EQ(Import({{corrected}}, here, {}).question()->name_if_same, "Ana");
    EXPECT_THAT(bring({corrected}, true), ElementsAre("Anna = Ana"));
    EXPECT_THAT(bring({corrected}), IsEmpty());
    EXPECT_THAT(here, ElementsAre(corrected));

    bring({{.id = "a", .name = "Anna", .renames = 1}}, true);
    EXPECT_THAT(names(), ElementsAre("Ana"));
}

TEST_F(ImportTest, RenamedCopiesOfOneFolderStayApartAndEachFindsTheirOwnAgain) {
    const auto copy = [](const char* name, std::initializer_list<int> levels) {
        return having_won({.id = "a", .name = name, .renames = 2}, levels);
    };
    here = {copy("Ana", {1, 2})};
    EXPECT_THAT(bring({copy("Ben", {1, 3})}), ElementsAre("Ana = Ben"));
    EXPECT_EQ(bring({copy("Cy", {1, 4})}).size(), 1U);
    EXPECT_THAT(bring({copy("Ben", {1, 3, 5})}), IsEmpty());
    ASSERT_THAT(names(), ElementsAre("Ana", "Ben", "Cy"));
    EXPECT_EQ(here[0], copy("Ana", {1, 2}));
    EXPECT_EQ(here[1].stars, (Stars{{1, 3}, {3, 3}, {5, 3}}));

    // The whole class goes back to Ben's computer, where he has the id that is Ana's here.
    const std::vector<Profile> whole_class = std::exchange(here, {copy("Ben", {1, 3, 5, 6})});
    EXPECT_THAT(bring(whole_class), IsEmpty());
    EXPECT_THAT(names(), ElementsAre("Ben", "Ana", "Cy"));
    EXPECT_FALSE(here[0].stars.contains(2));
}

TEST_F(ImportTest, NamelessCopiesAreAskedAboutOnlyOnceBothHavePlayedOn) {
    here = {having_won({"a"}, {1})};
    EXPECT_THAT(bring({having_won({"a"}, {1, 2})}), IsEmpty());
    EXPECT_EQ(bring({having_won({"a"}, {1, 3})}).size(), 1U);
    EXPECT_THAT(bring({having_won({"a"}, {1, 3, 4})}), IsEmpty());
    ASSERT_EQ(here.size(), 2U);
    EXPECT_EQ(here[0].stars.size(), 2U);
    EXPECT_EQ(here[1].stars.size(), 3U);
}

TEST_F(ImportTest, GoingOnWithASharedGameIsPlayingOnToo) {
    const Profile begun{.id = "a", .games = {{"game-1", level_after(1, {{"s", 1}})}}};
    here = {having_won(begun, {3})};
    EXPECT_EQ(bring({having_won(begun, {1})}).size(), 1U);
}

TEST_F(ImportTest, ANumberThatAGrownUpTypedPartsTwoNames) {
    for (const auto& [ours, theirs] :
         {std::pair("Sam", "Sam (2)"), {"Sam (2)", "Sam"}, {"Sam (2)", "Sam (3)"}}) {
        here = {{.id = "a", .name = ours}};
        EXPECT_EQ(bring({{.id = "a", .name = theirs}}).size(), 1U) << ours;
        EXPECT_THAT(names(), ElementsAre(ours, theirs));
    }
}

TEST_F(ImportTest, ANamesakeIsAskedAboutAndTheAnswerLasts) {
    for (const bool is_same : {true, false}) {
        here = {having_won({.id = "a", .name = "Ana"}, {1})};
        EXPECT_THAT(bring({having_won({.id = "b", .name = "Ana"}, {2})}, is_same),
                    ElementsAre("Ana = Ana"));
        EXPECT_THAT(bring({having_won({.id = "b", .name = "Ana"}, {2, 3})}), IsEmpty());
        EXPECT_EQ(names(), is_same ? Questions{"Ana"} : (Questions{"Ana", "Ana (2)"}));
        EXPECT_EQ(here.back().stars.size(), is_same ? 3U : 2U);
    }
}

TEST_F(ImportTest, TwoChildrenOfOneFileNeverBecomeOne) {
    here = {{.id = "a", .name = "Ana"}};
    EXPECT_EQ(bring({{.id = "b", .name = "Ana"}, {.id = "c", .name = "Ana"}}, true).size(), 1U);
    EXPECT_THAT(names(), ElementsAre("Ana", "Ana (2)"));
}

TEST_F(ImportTest, ADeletedChildComesBackOnlyWhenAskedForUnderWhateverId) {
    deleted = fingerprints_of(having_won({"a"}, {1}));
    const Profile ana{.id = "a", .name = "Ana"};
    EXPECT_THAT(bring({ana}), ElementsAre("deleted = Ana"));
    EXPECT_THAT(bring({having_won({.id = "b", .name = "Ana"}, {1})}), ElementsAre("deleted = Ana"));
    EXPECT_THAT(here, IsEmpty());
    bring({ana}, true);
    EXPECT_THAT(bring({ana}), IsEmpty());
    EXPECT_THAT(names(), ElementsAre("Ana"));
    EXPECT_FALSE(deleted.contains(fingerprint_of(here.at(0).id)));
}

TEST_F(ImportTest, AHalfDoneGameKeepsItsThreeTriesThoughTheClockWasSetBack) {
    const auto file_of_version_1 = [](std::size_t tries, const std::string& time) {
        return read_profile_file(
                   "wallfit profiles 1\nchild a\npicture 0\ngame g half-done level%2025 at " +
                   time + "\n" + level_after(tries, {}).text + "end\n")
            .value();
    };
    bring(file_of_version_1(1, "4600"));
    bring(file_of_version_1(3, "1000"));
    bring(file_of_version_1(1, "4600"));
    EXPECT_EQ(here.at(0).games.size(), 1U);
    EXPECT_EQ(here.at(0).unfinished_game("level 25")->second.text, level_after(3, {}).text);
}

TEST_F(ImportTest, ABookmarkHereStaysUntilItsGameIsFinishedAnywhere) {
    const auto at_practice = [](const std::string& id) {
        return Profile{.id = "a",
                       .name = "Ana",
                       .games = {{id, level_after(1, {{id, 1}})}},
                       .bookmarks = {{"practice 3", id}}};
    };
    here = {at_practice("ours")};
    Profile away = at_practice("theirs");
    bring({away});
    EXPECT_EQ(here[0].unfinished_game("practice 3")->first, "ours");
    away.attempts["ours"] = {.stars = 3};
    bring({away});
    EXPECT_EQ(here[0].unfinished_game("practice 3")->first, "theirs");
}

TEST_F(ImportTest, AnEditToAPuzzleTravelsAndAnOlderFileDoesNotUndoIt) {
    const Profile before{.id = "a", .puzzles = {{"p", {"first", {{"s", 1}}}}}};
    const Profile after{.id = "a", .puzzles = {{"p", {"edited", {{"s", 1}, {"t", 1}}}}}};
    for (const Profile& file : {before, after, before}) bring({file});
    EXPECT_THAT(here, ElementsAre(after));
}

// Each is on a computer of their own, so no two share a game.
Profile typed_as(const std::string& name, const std::string& id) {
    Profile child{.id = id, .name = name, .renames = 2};
    add_attempt(child, "game of " + id, {.level = 1, .stars = 3});
    return child;
}

TEST_F(ImportTest, WhatAChildTypedFindsTheirEntryOnTheClassListWhichKeepsItsName) {
    here = {{.id = "1", .name = "Ana García", .renames = 1},
            {.id = "2", .name = "Zoë Ito", .renames = 1}};
    Profile ana = typed_as("ana", "a");
    EXPECT_THAT(bring_all({{ana}, {typed_as("ZOE ITO", "z")}}), IsEmpty());
    add_attempt(ana, "later", {.level = 2, .stars = 3});
    EXPECT_THAT(bring({ana}), IsEmpty());
    EXPECT_THAT(names(), ElementsAre("Ana García", "Zoë Ito"));
    EXPECT_EQ(here[0].attempts.size(), 2U);
    EXPECT_EQ(here[1].attempts.size(), 1U);
}

TEST_F(ImportTest, ANameThatFitsTwoEntriesOrIsClaimedTwiceIsAskedAbout) {
    here = {{.id = "1", .name = "Ana García"},
            {.id = "2", .name = "Ana Lee"},
            {.id = "3", .name = "Ben Ray"},
            {.id = "4", .name = "Anabel"}};
    EXPECT_THAT(bring_all({{typed_as("Ana", "a")}, {typed_as("Ben", "b")}, {typed_as("Ben", "c")}}),
                ElementsAre("Ana García = Ana", "Ana Lee = Ana", "Ben Ray = Ben", "Ben Ray = Ben"));
}

TEST_F(ImportTest, OneAnswerJoinsAllNamesakesButThoseInDoubt) {
    here = {typed_as("Ana", "1"), typed_as("Ben", "2"), typed_as("Cy Li", "3"),
            typed_as("Cy Wu", "4")};
    Import import({{typed_as("Ana", "a")}, {typed_as("Cy", "c")}, {typed_as("Ben", "b")}}, here,
                  {});
    EXPECT_EQ(import.question()->namesakes_left, 2U);
    import.join_all_namesakes();
    EXPECT_EQ(import.question()->in_file.name, "Cy");
    EXPECT_EQ(import.question()->namesakes_left, 0U);
}

TEST_F(ImportTest, AChildWhoHandsInTwiceIsOneChildAndASolvedPuzzleStaysSolved) {
    const std::string bookmark = bookmark_of(TaskPlace{"t", 1});
    const Profile begun{.id = "a",
                        .name = "Ana",
                        .games = {{"first", level_after(2, {{"s", 1}})}},
                        .bookmarks = {{bookmark, "first"}}};
    Profile won{.id = "a", .name = "Ana", .bookmarks = {{bookmark, "second"}}};
    add_attempt(won, "second", {.stars = 3});
    for (const auto& files :
         {std::vector<std::vector<Profile>>{{begun}, {won}}, {{won}, {begun}}}) {
        here.clear();
        EXPECT_THAT(bring_all(files), IsEmpty());
        EXPECT_THAT(bring({begun}), IsEmpty());
        ASSERT_THAT(names(), ElementsAre("Ana"));
        EXPECT_EQ(here[0].bookmarks.at(bookmark), "second");
    }
}

TEST_F(ImportTest, AnEntryWhoseOwnFileHasComeIsNotGivenToANamesakeUnasked) {
    here = {{.id = "1", .name = "Ana García"}};
    EXPECT_THAT(bring_all({{typed_as("Ana", "a")}, {typed_as("Ana García", "1")}}),
                ElementsAre("Ana García = Ana"));
}

TEST_F(ImportTest, AMistypedNameIsAskedAboutOnceAndChangesNeitherNameNorPicture) {
    here = {{.id = "1", .picture = 30, .name = "Ana Ruiz", .renames = 1}};
    here[0].attempts = typed_as("Anna", "a").attempts;
    EXPECT_THAT(bring({typed_as("Anna", "a")}, true), ElementsAre("Ana Ruiz = Anna"));
    EXPECT_THAT(bring({typed_as("Anna", "a")}), IsEmpty());
    EXPECT_THAT(names(), ElementsAre("Ana Ruiz"));
    EXPECT_EQ(here[0].picture, 30);
    EXPECT_THAT(bring({typed_as("Ana", "a")}), ElementsAre("Ana Ruiz = Ana")) << "a copied folder";
}

}  // namespace
}  // namespace wallfit
