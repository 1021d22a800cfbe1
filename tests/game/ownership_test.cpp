// Two children share the game, and each has their own.
#include <gmock/gmock.h>

#include "game/grown_ups/parts.h"
#include "tests/game/support/player.h"
#include "tests/support/sample_profiles.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct OwnershipTest : testing::Test, Player {
    static constexpr std::size_t kAna = 0;
    static constexpr std::size_t kBen = 1;

    // Ben was made first. Ana has left level 14 half done.
    OwnershipTest() {
        for (const char* name : {"Ben", "Ana"}) {
            go(ToProfileEditor{});
            send(TypeText{name});
            click(Control::Done);
        }
        go(ToLevel{14});
        click(Control::Hint);
        go(ToHome{});
    }

    void become(std::size_t child) {
        go(ToProfiles{});
        click(Control::Child, child);
    }

    [[nodiscard]] ToCorner corner_at(const std::string& child) const {
        const Calendar calendar{0, [](UnixTime) { return Day(); }};
        return {.is_past_gate = true,
                .child = child,
                .report = std::make_shared<const Report>(
                    make_report(game.family().profiles(), calendar))};
    }

    [[nodiscard]] const Profile& child(std::size_t place) const {
        return game.family().profiles().at(place);
    }
};

TEST_F(OwnershipTest, AChildSeesAndGoesOnWithNothingOfAnothers) {
    open_my_games();
    click(Control::Watch);
    click(Control::CloseUp);
    go(ToMaker{});
    click(Control::Share);
    go(ToHome{});
    ASSERT_TRUE(offers(Control::Continue) && offers(Control::BackToReplay));

    become(kBen);
    EXPECT_FALSE(offers(Control::Continue) || offers(Control::BackToReplay));
    open_my_games();
    EXPECT_FALSE(offers(Control::Resume));
    go(ToPuzzleShelf{});
    EXPECT_FALSE(offers(Control::Edit));
    go(ToLevel{14});
    win_level();
    EXPECT_EQ(child(kBen).stars, (Stars{{14, 3}}));
    EXPECT_TRUE(child(kAna).stars.empty() && child(kAna).attempts.empty());
}

TEST_F(OwnershipTest, WithTwoChildrenTheGameAsksWhoIsPlayingAndGoOnSurvives) {
    Player later = next_day();
    EXPECT_THAT(later.text(), HasSubstr("Who is playing?"));
    later.press(Key::Escape);
    later.click(Control::Corner);
    later.press(Key::Escape);
    ASSERT_TRUE(later.is_on<Profiles>());
    later.click(Control::Child, kAna);
    later.click(Control::Continue);
    EXPECT_EQ(later.run().tally().hints(), 1);
    later.win_level();
    EXPECT_EQ(later.saved().at(1).games.size(), 1U);
    later.go(ToHome{});
    EXPECT_FALSE(later.offers(Control::Continue));
}

TEST_F(OwnershipTest, TheCommandLineAsksNothingFirstButHomeDoes) {
    Player later;
    later.game = Game({.first_route = ToNextLevel{}});
    later.send(ProgressLoaded{saved()});
    EXPECT_THAT(later.text(), testing::AllOf(HasSubstr("|Hello!|"), HasSubstr("|Ana|")));
    later.go(ToHome{});
    EXPECT_TRUE(later.is_on<Profiles>());
}

TEST_F(OwnershipTest, NobodyPlaysUntilTheChildrenCanBeRead) {
    Player later;
    later.game = Game({.first_route = ToLevel{14}});
    later.send(ProgressUnreadable{});
    EXPECT_THAT(later.text(), HasSubstr("I will keep looking"));
    EXPECT_FALSE(later.offers(Control::Child));
    later.send(ProgressLoaded{saved()});
    later.click(Control::Child, kAna);
    EXPECT_EQ(later.run().tally().hints(), 1);
}

TEST_F(OwnershipTest, WhatIsOpenedBeforeAChildIsChosenWaitsForOneUnlessTheCommandLineNamedIt) {
    for (const bool is_named : {false, true}) {
        Player later;
        later.game = Game({.opens_file = is_named});
        later.send(ProgressLoaded{saved()});
        later.send(PuzzleOpened{deal_clear(1, 1)});
        if (!is_named) later.click(Control::Child, kBen);
        EXPECT_TRUE(later.is_on<LevelPlay>());
        EXPECT_EQ(later.game.family().current().name, is_named ? "Ana" : "Ben");
    }
    Player later = next_day();
    later.open("200 1 2 2 1 1\n");
    EXPECT_FALSE(later.offers(Control::Continue));
    later.press(Key::P);
    EXPECT_TRUE(later.is_on<Profiles>());
}

TEST(Ownership, AChildWhoseWorkStillWaitsCanBeChosenThoughNothingElseCanBeRead) {
    Player player;
    player.send(ProgressUnreadable{{{.id = "a", .name = "Ana"}}});
    player.click(Control::Child);
    EXPECT_TRUE(player.is_on<Home>());
    EXPECT_EQ(player.game.family().current().name, "Ana");
}

TEST(Ownership, ANewChildMayPlayWhileTheOthersCannotBeRead) {
    Player player;
    player.send(ProgressUnreadable{});
    player.open("200 1 2 2 1 1\n", true);
    player.click(Control::NewChild);
    player.click(Control::Done);
    EXPECT_TRUE(player.is_on<Turns>());
}

TEST_F(OwnershipTest, ThePlayersFaceIsOnEveryScreenOfPlay) {
    const std::string_view face = face_of(child(kAna));
    const SavedGame round{PlayMode::Turns};
    for (const Route& route : std::initializer_list<Route>{
             ToPlay{}, ToNewRound{}, ToRoundResult{round}, ToLevel{1}, ToLevel{97}, ToPractice{},
             ToMap{}, ToMaker{}, ToPuzzleShelf{}, ToMyGames{}, ToLevelResult{sample_level()}}) {
        go(route);
        EXPECT_GE(count(face), 1U) << game.state();
        EXPECT_THAT(text(), HasSubstr("|Ana|")) << game.state();
    }
}

TEST_F(OwnershipTest, ChangingAnotherChildNeedsTheGateWhichNamesThem) {
    go(ToProfiles{});
    click(Control::Edit, kAna);
    EXPECT_TRUE(offers(Control::Face));

    go(ToProfiles{});
    click(Control::Edit, kBen);
    EXPECT_THAT(text(), HasSubstr("change or delete Ben."));
    EXPECT_FALSE(offers(Control::Face) || offers(Control::Delete));
    send(TypeText{"ji"});
    press(Key::Enter);
    EXPECT_EQ(child(kBen).name, "Ben");
    answer_sum();
    send(TypeText{"ji"});
    press(Key::Enter);
    EXPECT_EQ(child(kBen).name, "Benji");

    Player later = next_day();
    later.click(Control::Edit, kAna);
    EXPECT_FALSE(later.offers(Control::Face));
}

TEST_F(OwnershipTest, DeletingNamesTheChildAndHandsTheGameToNobodyElse) {
    go(ToProfileEditor{child(kAna).id});
    click(Control::Delete);
    EXPECT_THAT(text(), HasSubstr("Delete Ana?"));
    answer_sum();
    press(Key::Escape);
    EXPECT_TRUE(is_on<Profiles>());
    EXPECT_EQ(saved().size(), 1U);
}

TEST_F(OwnershipTest, AChildWhomAnotherWindowDeletedStopsPlaying) {
    go(ToLevel{1});
    send(ProgressLoaded{{child(kBen)}});
    EXPECT_TRUE(is_on<Profiles>());
}

TEST_F(OwnershipTest, ChildrenAreListedAlphabeticallyWithNoStarsOnShow) {
    send(ProgressLoaded{
        {{"1", 0, "Zoe"}, {"2", 1, ""}, {"3", 2, "ben"}, {"4", 3, "Ángel", {{1, 3}}}}});
    EXPECT_THAT(text(), HasSubstr("|Ángel|ben|Zoe|"));
    EXPECT_EQ(count("star"), 0U);
}

TEST_F(OwnershipTest, AGrownUpWatchesAnyChildsGameAndLeavesNoWayBackToIt) {
    become(kBen);
    go(corner_at(child(kAna).id));
    click(Control::MyGames);
    open_my_games({corner_at(child(kAna).id)});
    EXPECT_FALSE(offers(Control::Resume));
    click(Control::Delete);
    EXPECT_THAT(text(), HasSubstr("Delete this game of Ana?"));
    click(Control::Decline);
    click(Control::Watch);
    EXPECT_THAT(text(), Not(HasSubstr("Ben")));
    effects.clear();
    click(Control::Resume);
    win_level();
    EXPECT_TRUE(asked<SaveProgress>().empty()) << "playing on is recorded for nobody";
    click(Control::Watch);
    click(Control::CloseUp);
    for (int screens = 0; screens < 6 && !is_on<Home>(); ++screens) press(Key::Escape);
    ASSERT_TRUE(is_on<Home>());
    EXPECT_FALSE(offers(Control::BackToReplay));
}

TEST_F(OwnershipTest, AGrownUpGivesAGameWithNoOwnerToAChild) {
    effects.emplace_back(
        SaveProgress{{{.id = kNoOwner, .games = {{"old", free_play_of(2, {{"s", 1}})}}}}});
    open_my_games({corner_at(kNoOwner)});
    click(Control::GiveAway);
    click(Control::Child, kBen);
    EXPECT_TRUE(saved().back().games.at("old").is_deleted());
    become(kBen);
    open_my_games();
    click(Control::Resume);
    EXPECT_EQ(game.board()->wall().size(), 10U);
}

TEST_F(OwnershipTest, AnImportsQuestionShowsBothChildren) {
    go(corner_at(""));
    const ImportAsked asked_about{{{2, "Anna", 7, 3}, ChildOutline{1, "Ana", 5, 2}, 1, "Anna"}};
    for (const TargetId answer :
         {target_of(CornerPart::No), TargetId{Control::Decline}, target_of(CornerPart::Yes)}) {
        send(asked_about);
        EXPECT_THAT(text(), testing::ContainsRegex("On this computer.*5.Ana.In the file.*7.Anna"));
        click(answer.control, answer.index);
    }
    EXPECT_THAT(asked<AnswerImport>(),
                testing::ElementsAre(testing::FieldsAre(false, false, false),
                                     testing::FieldsAre(false, false, true),
                                     testing::FieldsAre(true, false, false)));
}

TEST_F(OwnershipTest, AWinAndItsGameAreSavedAsOneBeforeAnyStarShows) {
    go(ToLevel{14});
    win_level();
    const ProfileChange last = asked<SaveProgress>().back().changes.at(0);
    EXPECT_EQ(std::vector({last.stars.size(), last.attempts.size(), last.games.size()}),
              std::vector<std::size_t>(3, 1));
    EXPECT_EQ(last.name, "Ana");
}

TEST_F(OwnershipTest, OpeningOrPlayingAPuzzleIsNoEditOfIt) {
    go(ToMaker{});
    click(Control::Play);
    const SavedWorks first = child(kAna).puzzles;
    go(ToPuzzleShelf{});
    click(Control::Edit);
    click(Control::Play);
    EXPECT_EQ(child(kAna).puzzles, first);
}

TEST_F(OwnershipTest, TheDebugOverlayShowsAnswersInAScoredLevelOnlyAfterAHint) {
    go(ToLevel{40});
    press(Key::F3);
    click(Control::Slot);
    EXPECT_FALSE(game.shows_answers());
    EXPECT_FALSE(game.board()->inspector().piece());
    click(Control::Hint);
    EXPECT_TRUE(game.shows_answers());
    perform(run()->winning_move().value());
    EXPECT_FALSE(game.shows_answers());
    go(ToPlay{});
    EXPECT_TRUE(game.shows_answers());
}

}  // namespace
}  // namespace wallfit
