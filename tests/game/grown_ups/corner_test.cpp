#include <gmock/gmock.h>

#include "game/grown_ups/parts.h"
#include "tests/game/support/player.h"
#include "tests/support/sample_profiles.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

using testing::HasSubstr;
using testing::Not;

struct CornerTest : testing::Test, Player {
    CornerTest() : Player(kLeastScene) { click(Control::Corner); }

    [[nodiscard]] std::string product() const {
        const std::string shown = text();
        const std::size_t times = shown.find(" × ");
        return std::to_string(std::stoi(shown.substr(times - 2)) *
                              std::stoi(shown.substr(times + 4)));
    }

    void enter_with(std::shared_ptr<const Report> report) {
        send(TypeText{product()});
        press(Key::Enter);
        send(ReportLoaded{std::move(report)});
    }

    void choose(TargetId id) { click(id.control, id.index); }
    void choose_skill(Skill skill) { click(Control::Skill, static_cast<std::size_t>(skill) + 1); }

    void press_by_controller(TargetId id) {
        for (int steps = 0; game.focus() != id; ++steps) {
            ASSERT_LT(steps, 40);
            const Point from = game.focus()
                                   ? rect_of(game.focus()->control, game.focus()->index).centre()
                                   : Point{};
            const Point way = rect_of(id.control, id.index).centre() - from;
            send(Steer{std::abs(way.y) > 20 ? Point{0, std::copysign(1.0F, way.y)}
                                            : Point{std::copysign(1.0F, way.x), 0}});
        }
        send(PressFocused{});
    }
};

TEST_F(CornerTest, AWrongAnswerGetsAnotherSumAndShowsNothing) {
    const std::string first = product();
    send(TypeText{"12"});
    click(Control::Done);
    EXPECT_THAT(text(), HasSubstr("another sum"));
    EXPECT_NE(product(), first);
    send(ReportLoaded{sample_report(6)});
    EXPECT_THAT(text(), Not(HasSubstr("Ana")));
    EXPECT_TRUE(asked<LoadReport>().empty());
    press(Key::Escape);
    EXPECT_TRUE(is_on<Home>());
}

TEST_F(CornerTest, TheGateOpensByMouseOrKeysOrControllerAloneAndShutsBehind) {
    const std::array<std::function<void(TargetId)>, 3> ways{
        [&](TargetId id) { choose(id); }, [&](TargetId id) { press_by_keys(id); },
        [&](TargetId id) { press_by_controller(id); }};
    for (const auto& push : ways) {
        effects.clear();
        push({Control::Digit, 0});
        push({Control::Digit, 10});  // Erases it.
        for (const char digit : product())
            push({Control::Digit, static_cast<std::size_t>(digit - '0')});
        push({Control::Done});
        EXPECT_EQ(asked<LoadReport>().size(), 1U);
        click(Control::Home);
        click(Control::Corner);
    }
}

TEST_F(CornerTest, AClassSharesAPageAndALargerOneComesBackToItsPage) {
    enter_with(sample_report(26));
    for (std::size_t child = 0; child < 26; ++child) EXPECT_TRUE(offers(Control::Child, child));
    EXPECT_FALSE(offers(Control::NextPage));
    send(ReportLoaded{sample_report(40)});
    click(Control::NextPage);
    click(Control::Child, 37);
    click(Control::Back);
    EXPECT_TRUE(offers(Control::Child, 37));
    EXPECT_EQ(asked<LoadReport>().size(), 1U);
}

TEST_F(CornerTest, AStuckChildComesFirstAndTheirCommonestMistakeIsOneClickFromItsMoment) {
    const Profile stored = sample_children()[0];
    const LevelAttempt guessed{.skill = Skill::Where, .stars = 1, .misses = 8, .mirror_images = 6};
    const LevelAttempt hinted{.skill = Skill::Where, .stars = 2, .hints = 1};
    enter_with(std::make_shared<const Report>(
        Report{{{{.id = "a", .name = "Ana"}, {{hinted, kSampleToday}}},
                {{.id = "z", .name = "Zoe"}, {{guessed, kSampleToday, false, "game-2"}}}}}));
    EXPECT_THAT(text(), HasSubstr("|Zoe|Where?|Mirror image × 6|"));
    EXPECT_THAT(text(), HasSubstr("|Zoe|8|Ana|0+1|"));
    EXPECT_FALSE(offers(Control::Watch, 1));
    click(Control::Watch);
    EXPECT_EQ(asked<LoadGames>().at(0).child, "z");
    send(GamesLoaded{{{"game-2", stored.games.at("game-2")}}});
    settle();
    EXPECT_THAT(text(), HasSubstr("Turning swaps left and right"));
}

TEST_F(CornerTest, ASkillShowsItsOwnFiguresAndStaysChosenForTheNextChild) {
    enter_with(sample_report(6));
    click(Control::Child, 2);
    EXPECT_THAT(text(), HasSubstr("|144|Attempts|50%|Solved easily|156 + 72|Wrong tries + hints|3 "
                                  "h 48 min|Time played|"));
    EXPECT_THAT(text(), HasSubstr("Practise “Fill the gap”: pieces are often mixed up"));
    choose_skill(Skill::Where);
    EXPECT_THAT(text(),
                HasSubstr("|12|Attempts|50%|Solved easily|18 + 6|Wrong tries + hints|19 min|"));
    EXPECT_THAT(text(), HasSubstr("|12|Mirror image|0|Off by one|0|Not the rightmost|6|Other"));
    choose(target_of(CornerPart::NextChild));
    EXPECT_THAT(text(), HasSubstr("|0|Mirror image|12|Off by one|"));
    choose_skill(Skill::Bulls);
    EXPECT_THAT(text(), HasSubstr("|6|Wrong tries|"));
}

TEST_F(CornerTest, ThePlotGoesBackAsFarAsTheFirstAttempt) {
    enter_with(sample_report(6));
    click(Control::Child, 1);
    EXPECT_THAT(text(), HasSubstr("|2030-02-25|7|3|"));
    EXPECT_FALSE(offers(Control::ScrollRight));
    click(Control::ScrollLeft);
    EXPECT_THAT(text(), HasSubstr("|2029-10-22|3|7|"));
    EXPECT_FALSE(offers(Control::ScrollLeft));
}

TEST_F(CornerTest, AMistakeOpensAtItsMomentAndBackReturnsToThePlace) {
    const Profile stored = sample_children()[0];
    const GamesLoaded games{{{"game-2", stored.games.at("game-2")}}};
    ChildReport child{stored};
    child.entries.assign(12, {stored.attempts.at("game-2"), kSampleToday, false, "game-2"});
    child.entries.back().game_id = "deleted";
    enter_with(std::make_shared<const Report>(Report{{child}, kSampleToday}));
    click(Control::Child);
    choose_skill(Skill::Where);
    const std::string child_page = text();
    choose(target_of(MistakeKind::MirrorImage));
    EXPECT_EQ(asked<LoadGames>().at(0).child, "b7");
    send(games);
    EXPECT_FALSE(offers(Control::Watch, 0));
    EXPECT_THAT(text(), HasSubstr("This game is not on this computer."));
    click(Control::NextPage);
    const std::string mistakes_page = text();

    click(Control::Watch, 17);
    EXPECT_EQ(std::get<LevelReplay>(game.screen()).cursor(), 5U);
    settle();
    EXPECT_THAT(text(), HasSubstr("Turning swaps left and right"));
    click(Control::Back);
    EXPECT_EQ(text(), mistakes_page);
    press(Key::Escape);
    EXPECT_EQ(text(), child_page);
}

TEST_F(CornerTest, WorksheetsAreOfTheChosenSkillOrElseTheSuggestedOne) {
    const auto order_for = [](std::optional<Skill> skill) {
        ChildReport child{{.id = "a"},
                          {{{.skill = Skill::Clear, .difficulty = 7}},
                           {{.skill = Skill::Where, .difficulty = 3, .stars = 3}},
                           {{.skill = Skill::Ship}}}};
        const Family family("run");
        Corner corner({.is_past_gate = true,
                       .child = "a",
                       .skill = skill,
                       .report = std::make_shared<const Report>(Report{{child}})},
                      family, 1);
        Reply reply;
        corner.handle(Press{target_of(CornerPart::Worksheets)}, reply);
        const auto route = std::get<ToWorksheets>(*reply.route);
        EXPECT_EQ(route.from.child, "a");
        return std::pair(*route.skill, route.difficulty);
    };
    EXPECT_EQ(order_for({}), std::pair(Skill::Clear, 6));
    EXPECT_EQ(order_for(Skill::Ship), std::pair(Skill::Clear, 6));
    EXPECT_EQ(order_for(Skill::Where), std::pair(Skill::Where, 4));
}

TEST_F(CornerTest, TheToolsSaveTheReportAndExportEveryChildOrOne) {
    enter_with(sample_report(6));
    choose(target_of(CornerPart::Spreadsheet));
    EXPECT_EQ(asked<SaveSpreadsheet>().at(0).name, "wallfit-report-2030-03-06.xlsx");
    EXPECT_EQ(asked<SaveSpreadsheet>().at(0).spreadsheet.tabs.at(0).rows.size(), 6U);
    click(Control::Export);
    click(Control::Child, 4);
    click(Control::Export);
    EXPECT_THAT(asked<ExportProfiles>(),
                testing::ElementsAre(testing::Field(&ExportProfiles::child, std::nullopt),
                                     testing::Field(&ExportProfiles::child, "child-4")));
}

TEST_F(CornerTest, AForgivenLeftFitHidesNoOtherMistake) {
    Level level = *wall_level_of(sample_level());
    level.forgives_left_fit = true;
    go(ToPlay{saved_game_of(saved_level_of(level))});
    for (const std::size_t position : {0U, 20U, 5U}) perform({WallMove::Kind::Match, 0, position});
    const LevelAttempt attempt = saved().at(0).attempts.begin()->second;
    EXPECT_EQ(mistakes_in(attempt, MistakeKind::NotRightmost), 1);
    EXPECT_EQ(mistakes_in(attempt, MistakeKind::Other), 1);
}

}  // namespace
}  // namespace wallfit
