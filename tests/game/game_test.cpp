#include <gmock/gmock.h>

#include <set>

#include "core/random.h"
#include "core/wall/piece_text.h"
#include "game/player/language.h"
#include "tests/game/support/player.h"
#include "tests/support/random_gesture.h"
#include "tests/support/sample.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct GameTest : testing::Test, Player {};

TEST_F(GameTest, AButtonActsOnlyIfReleasedWhereItWasPressed) {
    drag(rect_of(Control::Adventure).centre(), rect_of(Control::Map).centre());
    EXPECT_TRUE(is_on<Home>());
}

TEST_F(GameTest, TheSecondHalfOfADoubleClickCountsOnlyOnTheSameButton) {
    const auto double_click = [&](Point point) {
        click_at(point);
        send(PointerDown{point, true});
        send(PointerUp{point});
    };
    click(Control::MoreGames);
    double_click(rect_of(Control::TurnByTurn).centre());
    EXPECT_TRUE(is_on<RoundSizes>());
    go(ToPlay{});
    double_click(rect_of(Control::Build).centre());
    EXPECT_EQ(game.board()->history().cursor(), 2U);
}

TEST_F(GameTest, HomeLeadsBackToTheReplayAtItsStep) {
    open(sample_text());
    send(replay::Seek{1, 3});
    press(Key::P);
    type("m");
    EXPECT_EQ(wall(), "3 8 9 9 9 8 9 3 3 5");
    press(Key::Escape);
    click(Control::BackToReplay);
    EXPECT_EQ(std::get<Replay>(game.screen()).case_index(), 1U);
    EXPECT_EQ(game.board()->history().cursor(), 3U);
}

TEST_F(GameTest, TheKeyboardWalksTheButtons) {
    press(Key::Right);
    EXPECT_EQ(game.focus(), TargetId{Control::Adventure});
    press(Key::Tab);
    EXPECT_EQ(game.focus(), TargetId{Control::Endless});
    for (int step = 0; step < 4; ++step) press(Key::Right);
    press(Key::Enter);
    press(Key::Right);
    EXPECT_EQ(game.focus(), TargetId{Control::Practice});
    press(Key::Down);
    EXPECT_EQ(game.focus(), (TargetId{Control::Island, static_cast<std::size_t>(World::Ferry)}));
    press(Key::Tab, true);
    press(Key::Tab, true);
    press(Key::Tab, true);
    press(Key::Enter);
    EXPECT_TRUE(is_on<FreePlay>());
    press(Key::Escape);
    EXPECT_TRUE(is_on<Home>());
}

TEST_F(GameTest, HelpKeepsInputFromTheGameBehindIt) {
    click_under_more(Control::FreePlay);
    const Point build = rect_of(Control::Build).centre();
    press(Key::F1);
    click_at(build);
    type("b");
    press(Key::Escape);
    ASSERT_TRUE(is_on<FreePlay>());
    EXPECT_EQ(wall(), "");
}

TEST_F(GameTest, OpeningAFileOrGoingHomeKeepsTheGameInProgress) {
    EXPECT_FALSE(offers(Control::Continue));
    click_under_more(Control::FreePlay);
    type("12345b");
    open(sample_text());
    click(Control::Continue);
    click(Control::Home);
    click(Control::Continue);
    type("b");
    EXPECT_THAT(wall(), testing::StartsWith("1 2 3 4 5 "));
    EXPECT_EQ(saved().at(0).games.size(), 1U);

    go(ToPlay{});
    type("b");
    EXPECT_EQ(saved().at(0).games.size(), 2U);
}

TEST_F(GameTest, ALoadCanBeCancelledAndANoticeStaysUntilSeen) {
    send(Loading{"big.txt", 0.5F});
    click(Control::CancelLoad);
    press(Key::Escape);
    EXPECT_EQ(asked<CancelLoad>().size(), 2U);
    send(LoadEnded{});
    send(Notice{"Oh dear"});
    wait(60);
    EXPECT_THAT(text(), HasSubstr("Oh dear"));
    click(Control::Dismiss);
    EXPECT_THAT(text(), Not(HasSubstr("Oh dear")));
}

TEST_F(GameTest, MyGamesPagesAndAsksBeforeDeleting) {
    for (const char* piece : {"1", "2", "3", "4", "5", "6", "7", "8", "9"}) {
        go(ToPlay{});
        type(std::string(piece) + "1111b");
    }
    const SavedWorks& games = game.family().current().games;
    open_my_games();
    click(Control::NextPage);
    const Point bin = rect_of(Control::Delete, 8).centre();
    click_at(bin);
    click_at(bin);
    EXPECT_FALSE(games.begin()->second.is_deleted());
    click(Control::Delete, 8);
    click(Control::ConfirmDelete, 8);
    EXPECT_TRUE(saved().at(0).games.begin()->second.is_deleted());
    click(Control::Resume, 2);
    EXPECT_EQ(wall(), "7 1 1 1 1");
}

TEST_F(GameTest, TheLogHoldsTheLatestTransitions) {
    click_under_more(Control::FreePlay);
    type("b");
    settle();
    std::string log;
    for (const Transition& step : game.transitions())
        log += std::string(step.cause) + ": " + step.state + "; ";
    EXPECT_EQ(log,
              "tick: free play / waiting; tick: free play / land; key: free play / carry; "
              "click: free play / waiting; click: more games; start: home; ");
}

void expect_large_and_on_screen(const Target& target, Size size) {
    if (target.grip == Grip::Handle) return;
    EXPECT_GE(std::min(target.rect.w, target.rect.h), kLeastTarget)
        << static_cast<int>(target.id.control);
    EXPECT_TRUE((Rect{0, 0, size.w, size.h}.contains(target.rect.centre())));
}

TEST(EveryScreen, HasLargeButtonsAndDoesNotChangeAtRest) {
    for (const Size size : {kLeastScene, Size{1280, 720}, Size{960, 1371}}) {
        std::set<std::size_t> screens;
        tour_every_screen(size, [&](Player& player) {
            SCOPED_TRACE(player.game.state());
            screens.insert(player.game.screen().index());
            const Scene scene = player.game.scene();
            for (const Target& target : scene.targets) expect_large_and_on_screen(target, size);
            if (player.game.is_moving()) return;
            player.wait(1);
            EXPECT_TRUE(player.game.scene().figures == scene.figures);
        });
        EXPECT_EQ(screens.size(), std::variant_size_v<AnyScreen>);
    }
}

TEST(Monkey, FindsNoDeadEndAndNeverBreaksTheWall) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Player player({real(random.between(960, 1400)), 720}, seed);
        if (seed % 6 == 0) player.click_under_more(Control::FreePlay);
        if (seed % 6 == 1 || seed % 6 == 2) player.open(sample_text(), seed % 6 == 1);
        if (seed % 6 == 3 || seed % 6 == 4) player.go(ToLevel{random.between(1, kAllLevels)});
        if (seed % 12 == 5)
            player.go(seed % 24 == 5 ? ToBagGame{}
                                     : ToBagGame{Skill::Duel, random.between(1, kAgainstFriend)});
        for (int input = 0; input < 200; ++input) {
            ASSERT_FALSE(player.game.scene().targets.empty()) << seed;
            for (const Input& part : random_gesture(player.game.scene(), random)) player.send(part);
        }
        player.settle();
        ASSERT_TRUE(!player.game.board() || player.game.board()->wall().is_consistent()) << seed;
        if (player.is_on<LevelPlay>() && player.game.board()) {
            const auto* bag = dynamic_cast<const BagGame*>(player.puzzle().state().get());
            ASSERT_EQ(player.wall(), spelled(bag ? bag->table().wall() : player.run()->wall()))
                << seed;
        }
        for (const RecordGame& kept : player.asked<RecordGame>()) {
            ASSERT_TRUE(read_saved_game(write_saved_game(kept.game)) == kept.game) << seed;
        }
    }
}

TEST_F(GameTest, ADoubleClickOnSkipGivesUpOnePuzzle) {
    go(ToPractice{Skill::Clear});
    const Point skip = rect_of(Control::Skip).centre();
    click_at(skip);
    send(PointerDown{skip, true});
    send(PointerUp{skip});
    EXPECT_EQ(game.family().current().ratings.at(static_cast<std::size_t>(Skill::Clear)).puzzles,
              1);
}

TEST_F(GameTest, ATouchpadTurnsAPageForEachWholeNotch) {
    go(ToMyGames{});
    send(GamesLoaded{std::vector<ListedGame>(40)});
    for (int part = 0; part < 5; ++part) send(Wheel{{}, 0.25F});
    EXPECT_THAT(text(), HasSubstr("2 / 5"));
}

TEST(Language, TheOneAlreadyStoredCanOverruleTheCommandLine) {
    Player player;
    player.game =
        Game({.translations = std::make_shared<Translations>(*shipped_translations("fr"))});
    player.send(ProgressLoaded{{{.id = "child", .settings = {{"language", "en"}}}}});
    player.go(ToSettings{});
    EXPECT_THAT(player.text(), Not(HasSubstr("Settings")));
    player.click(Control::Language, 0);
    EXPECT_THAT(player.text(), HasSubstr("Settings"));
}

}  // namespace
}  // namespace wallfit
