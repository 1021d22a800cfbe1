// The grown-ups' own settings, the projector, and a task from both ends.
#include <gmock/gmock.h>

#include <cstddef>
#include <string>
#include <vector>

#include "game/grown_ups/parts.h"
#include "game/play/level_supply.h"
#include "game/play/parts.h"
#include "game/player/language.h"
#include "tests/game/support/player.h"
#include "tests/support/quests.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct ClassroomTest : testing::Test, Player {
    ClassroomTest() {
        send(ProgressLoaded{{{.id = "a", .name = "Ana", .settings = {{"language", "ko"}}}}});
    }

    void choose(CornerPart part) { click(Control::Part, target_of(part).index); }

    void enter_corner() {
        click(Control::Corner);
        answer_sum();
        send(ReportLoaded{sample_report(0)});
    }

    void enter(const std::string& digits) {
        send(TypeText{digits});
        press(Key::Enter);
    }

    void set_pin() {
        enter_corner();
        click(Control::Settings);
        click(Control::Pin);
        for (const char* typed : {"2468", "2469", "2468", "٢٤٦٨"}) enter(typed);
        go(ToCorner{});
    }
};

TEST_F(ClassroomTest, TheCornerHasALanguageOfItsOwnFromItsGateOn) {
    click(Control::Corner);
    EXPECT_THAT(text(), HasSubstr("For a grown-up"));
    answer_sum();
    send(ReportLoaded{sample_report(0)});
    click(Control::Settings);
    click(Control::Language, 5);
    click(Control::Back);
    EXPECT_EQ(game.translations().language, "de");
    click(Control::Home);
    EXPECT_EQ(game.translations().language, "ko");
    Player later = next_day();
    later.click(Control::Corner);
    EXPECT_EQ(later.game.translations().language, "de");
}

TEST_F(ClassroomTest, WorksheetsHaveALanguageThatTheMenuDoesNotTake) {
    enter_corner();
    choose(CornerPart::Worksheets);
    click(Control::Part, WorksheetMenu::Languages);
    click(Control::PaperLanguage, 5);
    click(Control::Save);
    const auto page = worksheet::Booklet(asked<PrintWorksheet>().at(0).order).page(4);
    EXPECT_EQ(std::get<Text>(page.blocks.at(0).marks.back()).text,
              shipped_translations("de")->of("Answers"));
    EXPECT_THAT(text(), HasSubstr("Worksheets"));
}

TEST_F(ClassroomTest, APinTakesThePlaceOfEverySumAndIsNeitherShownNorStored) {
    set_pin();
    EXPECT_THAT(text(), Not(HasSubstr("×")));
    enter("2469");
    EXPECT_FALSE(game.family().is_with_grown_ups());
    send(TypeText{"2468"});
    EXPECT_THAT(text(), Not(HasSubstr("2468")));
    press(Key::Enter);
    EXPECT_TRUE(game.family().is_with_grown_ups());
    EXPECT_NE(game.family().grown_ups().settings.at("pin"), "2468");

    go(ToProfileEditor{"a"});
    click(Control::Delete);
    EXPECT_THAT(text(), Not(HasSubstr("×")));
    enter("2468");
    EXPECT_TRUE(game.family().profiles().empty());
}

TEST_F(ClassroomTest, AForgottenPinLapsesOnlyAfterTenMinutesAtTheGate) {
    set_pin();
    click(Control::Pin);
    game.set_clock(599);
    send(PointerMove{});
    EXPECT_THAT(text(), Not(HasSubstr("×")));
    go(ToCorner{});
    click(Control::Pin);
    game.set_clock(1198);
    send(PointerMove{});
    EXPECT_THAT(text(), Not(HasSubstr("×")));
    game.set_clock(1199);
    send(PointerMove{});
    answer_sum();
    EXPECT_TRUE(game.family().is_with_grown_ups());
    EXPECT_FALSE(Pin(game.family().grown_ups()).is_set());
}

TEST_F(ClassroomTest, TheProjectorPlaysALockedLevelSavesNothingAndLeadsBack) {
    enter_corner();
    choose(CornerPart::Projector);
    click(Control::World, 4);
    click(Control::Level, 2);
    win_level();
    click(Control::Next);
    EXPECT_THAT(text(), HasSubstr(adventure_level(52).quest.title));
    click(Control::Back);
    EXPECT_THAT(text(), HasSubstr("Projector · Snow"));
    EXPECT_TRUE(asked<SaveProgress>().empty());
    click(Control::Back);
    EXPECT_THAT(text(), HasSubstr("For a grown-up")) << "the class must not see who is stuck";
}

TEST_F(ClassroomTest, ACodeOpenedAtTheGateDoesNotLeadPastIt) {
    click(Control::Corner);
    send(PuzzleOpened{deal_practice(Skill::Where, 1, 1)});
    EXPECT_FALSE(game.family().is_with_grown_ups());
    click(Control::Back);
    EXPECT_TRUE(is_on<PracticeMenu>());
}

TEST_F(ClassroomTest, PiecesHaveTheirLettersOnlyWhenACodeIsOpened) {
    send(PuzzleOpened{deal_practice(Skill::Clear, 3, 1)});
    EXPECT_THAT(text(), testing::ContainsRegex("[|]A[|].*[|]B[|]"));
    go(ToPractice{Skill::Clear});
    EXPECT_THAT(text(), Not(HasSubstr("|A|")));
}

TEST_F(ClassroomTest, ATaskIsChosenAcrossShelvesAndWaitsOnTheHomeScreen) {
    enter_corner();
    choose(CornerPart::Tasks);
    click(Control::Edit);
    for (const std::size_t level : {4U, 1U, 2U, 4U}) click(Control::Level, level);
    click(Control::World, Chooser::kHomemade);
    click(Control::Maker);
    click(Control::Part, part_target(MakerPart::BuildsStep, 1).index);
    click(Control::Home);
    click(Control::Level);
    click(Control::World, Chooser::kPractice);
    click(Control::Level, 3);
    click(Control::Level, 3);
    click(Control::Done);
    click(Control::Copy);
    const Task task = read_task_code(asked<CopyCode>().at(0).code).value();
    ASSERT_EQ(task.puzzles.size(), 5U);
    EXPECT_EQ(task.puzzles[0], TaskPuzzle(2));
    EXPECT_TRUE(std::holds_alternative<Homemade>(task.puzzles[2]));
    EXPECT_NE(task.puzzles[3], task.puzzles[4]);
    EXPECT_TRUE(game.family().child().puzzles.empty());

    effects.emplace_back(SaveProgress{game.family().profiles()});
    Player later = next_day();
    later.click(Control::Task);
    later.click(Control::Level, 1);
    later.win_level();
    later.click(Control::Next);
    EXPECT_EQ(wall_level_of({Skill::Quest, later.puzzle().log()})->wall,
              std::get<Homemade>(task.puzzles[2]).wall());
}

TEST_F(ClassroomTest, ASecondGoAtASolvedPuzzleDoesNotHideHowTheFirstWent) {
    go(ToNewTask{{{2}}, true});
    click(Control::Level);
    click(Control::Hint);
    win_level();
    click(Control::PlayAgain);
    win_level();
    const GivenTask given = tasks_for({}, game.family().child()).at(0);
    EXPECT_EQ(stars_in(game.family().child(), given.place_of(0)), 2);
    click(Control::Next);
    EXPECT_TRUE(is_on<TaskBoard>());
}

TEST_F(ClassroomTest, ALinkToATaskAsksWhoIsPlayingEvenOnAComputerWithOneChild) {
    send(PuzzleOpened{Task{{1}}});
    ASSERT_TRUE(is_on<Profiles>());
    click(Control::NewChild);
    click(Control::Done);
    ASSERT_TRUE(is_on<TaskBoard>());
    click(Control::HandIn);
    EXPECT_TRUE(asked<HandIn>().empty()) << "it has no name";
    enter("Ben");
    EXPECT_EQ(game.family().find(asked<HandIn>().at(0).child)->name, "Ben");
    EXPECT_TRUE(tasks_for({}, *game.family().find("a")).empty());
}

TEST_F(ClassroomTest, FortyEightChildrenShareOnePageWithAFaceEachAndNoStars) {
    std::vector<Profile> children;
    children.reserve(kPictureCount);
    for (int child = 0; child < 48; ++child)
        children.push_back({std::to_string(child), child, "", {{1, 3}}});
    send(Resize{kLeastScene});
    send(ProgressLoaded{children});
    go(ToProfiles{});
    for (const Profile& child : children) EXPECT_EQ(count(face_of(child)), 1U) << child.id;
    EXPECT_EQ(count("star"), 0U);
}

TEST_F(ClassroomTest, APinThatAnotherWindowHasSetIsAskedForAtOnce) {
    click(Control::Corner);
    EXPECT_EQ(asked<LoadProgress>().size(), 1U);
    send(ProgressLoaded{game.family().profiles(), Pin::change_to("123456")});
    EXPECT_THAT(text(), Not(HasSubstr("×")));
    enter("123456");
    EXPECT_TRUE(game.family().is_with_grown_ups());
}

TEST_F(ClassroomTest, EachDeadEndInAQuestIsAWrongTryThoughItCostsNoStar) {
    play(decoy_quest());
    for (int again = 0; again < 4; ++again) {
        perform({WallMove::Kind::Match, 0, 0});
        settle();
        ASSERT_GT(puzzle().undos_to_hope(), 0U);
        click(Control::Undo);
    }
    win_level();
    const LevelAttempt attempt = game.family().child().attempts.begin()->second;
    EXPECT_EQ(attempt.stars, 3);
    EXPECT_EQ(attempt.misses, 4);
    EXPECT_EQ(going_of(attempt), Going::Struggled);
}

TEST_F(ClassroomTest, FiveMinutesOfLookingWithNoMoveAreKept) {
    go(ToLevel{2});
    for (int minute = 1; minute <= 5; ++minute) {
        EXPECT_TRUE(game.family().child().games.empty());
        game.set_clock(60 * minute);
        send(PointerMove{});
    }
    const Report report =
        make_report(game.family().profiles(), {0, [](UnixTime) { return kSampleToday; }});
    EXPECT_TRUE(needs_in(report).at(0).trouble);
}

}  // namespace
}  // namespace wallfit
