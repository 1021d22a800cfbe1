// Endless and Duel, played on screen.
#include <gmock/gmock.h>

#include <set>

#include "core/progress/csv.h"
#include "core/progress/trophies.h"
#include "core/wall/small_wall.h"
#include "game/ui/pair_looks.h"
#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using testing::HasSubstr;

struct BagGamesTest : testing::Test, Player {
    [[nodiscard]] const Profile& child() const { return game.family().current(); }
    void start(const DealOrder& order) { go(route_to(order)); }
    void finish_well(Hands hands = Hands::Clicks) {
        finish_bag_game([&](const Table& seen) { return thoughtful_move(seen, 3, random); }, hands);
    }
    void finish_by_building() {
        finish_bag_game([](const Table& seen) { return seen.moves().back(); });
    }
    [[nodiscard]] WallMove a_miss() const {
        WallMove move;
        while (as_bag_game(*puzzle().state()).after(words_of(move))->ruling != Ruling::Miss)
            ++move.position;
        return move;
    }

    Random random{1};
};

TEST(PairLooks, EachHasItsOwnNameColourAndFace) {
    std::set<std::string> marks;
    for (const PairLook& look : kPairLooks)
        marks.insert({look.name, std::to_string(look.colour.rgb), std::string(look.face)});
    EXPECT_EQ(marks.size(), 3 * kPairs.size());
}

TEST_F(BagGamesTest, BothArePlayedToTheEndByEveryKindOfHand) {
    for (const Hands hands : {Hands::Clicks, Hands::Drags, Hands::Keys, Hands::Pad}) {
        for (const ToBagGame which :
             {ToBagGame{Skill::Duel, 1}, {Skill::Duel, kAgainstFriend}, {}}) {
            go(which);
            finish_bag_game([&](const Table& seen) { return any_move(seen, random); }, hands);
            ASSERT_TRUE(is_on<BagResult>());
        }
    }
}

TEST_F(BagGamesTest, EndlessKeepsTheBestScoreAndOffersAnotherGoInOneClick) {
    start({Skill::Endless, 1, 1});
    finish_well();
    const int best = best_score(child());
    EXPECT_GT(best, 50);
    EXPECT_THAT(text(), HasSubstr("Your best ever!|" + std::to_string(best)));
    click(Control::PlayAgain);
    EXPECT_EQ(table().scores[0], 0);
    // The command line's seed is 1 too.
    EXPECT_NE(as_bag_game(*puzzle().state()).order(), order_for(Skill::Endless, 1, 1));
    finish_by_building();
    EXPECT_THAT(text(), HasSubstr("Well played!|" + std::to_string(best)));
    EXPECT_EQ(best_score(next_day().game.family().current()), best);
}

TEST_F(BagGamesTest, EquallingTheBestIsNoNewBest) {
    for (const char* verdict : {"Your best ever!", "Well played!"}) {
        random = Random(1);
        start({Skill::Endless, 1, 1});
        finish_well();
        EXPECT_THAT(text(), HasSubstr(verdict));
    }
}

TEST_F(BagGamesTest, EveryPairIsIntroducedBeforeItCanBePlayed) {
    start({Skill::Endless, 1, 1});
    std::string said;
    std::size_t newest = 0;
    finish_bag_game([&](const Table& seen) {
        said += text();
        for (const auto& piece : seen.hand) {
            newest = std::max(newest, pair_of(*piece).value());
            EXPECT_THAT(said, HasSubstr(kPairLooks.at(pair_of(*piece).value()).name));
        }
        return thoughtful_move(seen, 3, random);
    });
    EXPECT_GE(newest, 6U);
}

TEST_F(BagGamesTest, TheGentleSettingTicksJustThePiecesThatFitAndIsRemembered) {
    start({Skill::Endless, 1, 1});
    perform(table().moves().front());
    while (table().moves().front().kind != WallMove::Kind::Match) perform(table().moves().front());
    settle();
    const auto fitting = static_cast<std::size_t>(
        std::ranges::count(table().moves(), WallMove::Kind::Match, &WallMove::kind));
    ASSERT_TRUE(table().can_build());
    EXPECT_EQ(count("icons/done"), 0U);
    click(Control::Switch);
    EXPECT_EQ(count("icons/done"), fitting);
    Player later = next_day();
    later.go(ToBagGame{});
    EXPECT_EQ(later.count("icons/done"), fitting);
}

TEST_F(BagGamesTest, AimingAtAFitFurtherLeftShowsTheRightmostBeforeTheDrop) {
    start({Skill::Endless, 1, 1});
    int warnings = 0;
    finish_bag_game([&](const Table& seen) {
        const WallMove move = thoughtful_move(seen, 3, random);
        click(Control::Slot, move.slot);
        const auto fits = fits_in(seen.wall(), *seen.hand.at(move.slot));
        for (const std::size_t fit : fits) {
            send(PointerMove{middle_of_window(fit)});
            const bool warns = text().find("stop at the first fit") != std::string::npos;
            EXPECT_EQ(warns, fit != fits.back());
            warnings += warns ? 1 : 0;
        }
        press(Key::Down);
        return move;
    });
    EXPECT_GT(warnings, 0);
}

TEST_F(BagGamesTest, NeitherHintsNorUndoCanPeekIntoTheBag) {
    go(ToBagGame{});
    perform(table().moves().back());
    for (int hint = 0; hint < kHintSteps; ++hint) press(Key::H);
    press_ctrl(Key::Z);
    EXPECT_EQ(puzzle().log().deeds.size(), 1U);
}

TEST_F(BagGamesTest, AGameResumesAfterARestartAndAFriendsCodeDoesNotOustIt) {
    go(ToBagGame{});
    perform(table().moves().back());
    const PuzzleLog own = puzzle().log();
    start({Skill::Endless, 1, 77});
    finish_by_building();
    Player later = next_day();
    later.go(ToBagGame{});
    EXPECT_EQ(later.puzzle().log(), own);
}

TEST_F(BagGamesTest, TheOwlTakesItsTimeCannotBeHurriedAndMovesOnAfterARestart) {
    go(ToBagGame{Skill::Duel, 4});
    perform({WallMove::Kind::Build, 0});
    for (int tap = 0; tap < 10; ++tap, wait(0.1F)) type("1b");
    EXPECT_EQ(puzzle().moves_made(), 1U);
    Player later = next_day();
    later.go(ToBagGame{Skill::Duel, 4});
    later.settle();
    settle();
    EXPECT_GT(puzzle().moves_made(), 1U);
    EXPECT_EQ(later.puzzle().log(), puzzle().log());
}

TEST_F(BagGamesTest, AFriendsWrongTryIsShownButIsNotInTheChildsRecord) {
    go(ToBagGame{Skill::Duel, kAgainstFriend});
    perform(a_miss());
    perform({WallMove::Kind::Build, 0});
    settle();
    perform(a_miss());
    EXPECT_GT(most_until_rest("gap"), 0U);
    EXPECT_EQ(puzzle().tally().misses(), 1);
}

TEST_F(BagGamesTest, ABeatenOwlBearsACupAndALostDuelShowsABetterMove) {
    go(ToBagGame{Skill::Duel, 1});
    finish_well();
    EXPECT_THAT(text(), HasSubstr("You beat the owl!"));
    click(Control::Back);
    EXPECT_EQ(count("bag/cup"), 1U);

    click(Control::Level, 4);
    finish_by_building();
    EXPECT_FALSE(has_beaten_owl(child(), 4));
    click(Control::Lesson);
    const auto saves = asked<SaveProgress>().size();
    EXPECT_THAT(text(), HasSubstr("This move helped the other player."));
    settle();
    EXPECT_THAT(text(), HasSubstr("This was better."));
    EXPECT_EQ(asked<SaveProgress>().size(), saves);
    click(Control::Back);
    EXPECT_TRUE(is_on<BagResult>());
}

TEST_F(BagGamesTest, AGameReplaysUnderTheOverlayAndExportsAsAGameFile) {
    for (const ToBagGame which : {ToBagGame{}, {Skill::Duel, 2}}) {
        go(which);
        finish_well();
        const SavedGame kept = asked<RecordGame>().back().game;
        EXPECT_EQ(moves_of(read_game(write_for_sharing(kept)).game.cases.at(0).commands),
                  kept.moves);
        click(Control::Watch);
        press(Key::Space);
        settle();
        EXPECT_EQ(puzzle().log(), kept.level->log);
        EXPECT_FALSE(offers(Control::Resume));
        click(Control::CloseUp);
        EXPECT_TRUE(is_on<Replay>());
    }
}

TEST_F(BagGamesTest, TheReportHasThemApartFromThePuzzles) {
    go(ToBagGame{});
    finish_well();
    go(ToBagGame{Skill::Duel, 4});
    finish_by_building();
    const Report report = make_report(saved(), {0, [](UnixTime) { return Day{}; }});
    EXPECT_EQ(totals_of(report.children.at(0)).attempts, 0);
    EXPECT_THAT(write_csv(report), HasSubstr(",endless,endless,1,1,"));
    EXPECT_THAT(write_csv(report), HasSubstr("\"," + std::to_string(best_score(child())) + "\r\n"));
    EXPECT_THAT(write_csv(report), HasSubstr(",duel,duel,1,0,"));
}

}  // namespace
}  // namespace wallfit
