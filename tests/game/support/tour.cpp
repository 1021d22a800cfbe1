// A walk through every screen, for the tests that must hold on all of them.
#include <set>

#include "core/puzzles/catalogue.h"
#include "game/play/level_supply.h"
#include "game/play/parts.h"
#include "tests/game/support/player.h"
#include "tests/support/quests.h"
#include "tests/support/sample_profiles.h"
#include "tests/support/sample_report.h"

namespace wallfit {
namespace {

using Look = std::function<void()>;

// Animals that only idle get fewer looks.
void watch(Player& player, const Look& look) {
    for (look(); player.game.is_moving(); look()) {
        const WallBoard* board = player.game.board();
        const bool idles = board ? !board->motion() : !player.game.puzzle_board();
        player.wait(idles ? 1.5F : 0.2F);
    }
}

GamesLoaded sample_games() {
    const SavedGame round{PlayMode::Turns, deal_round(RoundSize::Large, 1)};
    GamesLoaded listed;
    for (const std::string& record :
         {write_saved_game(round), std::string("damaged"), std::string(2'000'000, ' '),
          level_after(1, {}).text, free_play_of(3, {}).text}) {
        for (const char* copy : {"a", "b"})
            listed.games.push_back({copy + fingerprint_of(record), {record}, "2030-01-02  03:04"});
    }
    return listed;
}

void tour_menus(Player& player, const Look& look) {
    player.go(ToWelcome{});
    watch(player, look);
    player.go(ToHome{});
    watch(player, look);
    player.send(
        Notice{"That did not open. Zoë Παπ 子.txt, line 12: a height must be from 1 to 10."});
    look();
    player.send(
        Loading{"a-file-with-a-very-long-name-and-no-space-in-it-at-all-not-even-one.txt", 0.4F});
    look();
    player.send(LoadEnded{});
    player.send(QuitWouldLose{"100%"});
    look();
    player.click(Control::Dismiss);
    player.click(Control::MoreGames);
    look();
    player.click(Control::MyGames);
    player.send(GamesLoaded{});
    look();
    player.send(sample_games());
    player.click(Control::Delete);
    look();
}

void tour_worksheets(Player& player, const Look& look) {
    player.go(ToWorksheets{});
    look();
    player.go(ToWorksheets{.skill = Skill::Where, .difficulty = kHardest});
    look();
    player.click(Control::Part, WorksheetMenu::Languages);
    look();
}

void tour_free_play(Player& player, const Look& look) {
    player.go(ToPlay{});
    for (const char* move :
         {"m", "10101b", "00000b 12345b 99999b 11111b 55555b 12121b", "00000m", "19191m"}) {
        player.type(move);
        watch(player, look);
    }
    player.press(Key::F1);
    look();
}

void tour_round(Player& player, const Look& look) {
    player.go(ToHome{});
    look();
    player.click_under_more(Control::TurnByTurn);
    look();
    player.click(Control::RoundSize, 2);
    for (watch(player, look); player.is_on<Turns>(); watch(player, look)) {
        player.press(Key::Enter);
        player.press(Key::Left);
        watch(player, look);
        player.press(Key::Enter);
    }
}

// A held piece, a miss, a piece that the right takes, a lost flower, a dead end and a build.
void tour_mishaps(Player& player, const Look& look) {
    for (const Level& level : {tower_quest(), thief_quest(), flower_quest(), decoy_quest()}) {
        player.play(level);
        player.perform({WallMove::Kind::Match, 0, 0});
        watch(player, look);
    }
    player.perform({WallMove::Kind::Match, 1, 0});
    watch(player, look);
    player.play(bridge_quest());
    player.click(Control::Slot);
    watch(player, look);
    player.press(Key::Right);
    watch(player, look);
    player.press(Key::F1);
    look();
}

void tour_every_quest(Player& player, const Look& look) {
    std::set<std::optional<Idea>> hinted;
    for (int number = 1; number <= kAdventureLevels; ++number) {
        player.go(ToLevel{number});
        look();
        if (!hinted.insert(adventure_level(number).quest.idea).second) continue;
        player.click(Control::Hint);
        player.settle();
        look();
    }
}

void tour_drills(Player& player, const Look& look) {
    for (const Skill skill : kWallSkills) {
        player.play_puzzle_level(skill, kLevelsPerWorld);
        look();
        for (int hint = 0; hint < kHintSteps; ++hint) {
            player.click(Control::Hint);
            watch(player, look);
        }
    }
    player.play(wall_lesson(Skill::FillGap));
    player.click(Control::Lesson);
    watch(player, look);
    player.win_level();
    look();
}

// All four goals, and a finale won by hints and one won well.
void tour_levels(Player& player, const Look& look) {
    player.go(ToLevel{24});
    player.win_level();
    look();
    for (const int number : {1, 13, 25, 61, 48}) {
        player.go(ToLevel{number});
        for (watch(player, look); player.is_on<LevelPlay>(); watch(player, look))
            player.click(Control::Hint);
    }
    player.click(Control::Watch);
    player.press(Key::Space);
    watch(player, look);
    for (const Route& route : std::initializer_list<Route>{
             ToHome{}, ToMap{}, ToMap{World::Beach}, ToMap{World::Space}, ToPracticeMenu{},
             ToPractice{Skill::Master}, ToPractice{Skill::FillGap}, ToProfiles{}, ToSettings{},
             ToCodeEntry{}}) {
        player.go(route);
        watch(player, look);
    }
    player.send(TypeText{"NO-SUCH-CODE"});
    player.press(Key::Enter);
    look();
    player.go(ToProfileEditor{player.game.family().current().id});
    player.send(TypeText{"Zoë Παπ 子"});
    look();
    player.click(Control::Delete);
    look();
}

void tour_puzzles(Player& player, const Look& look) {
    for (const PuzzleRules& rules : all_puzzles()) {
        for (const int level : {1, 6, kLevelsPerWorld}) {
            player.play_puzzle_level(rules.skill, level);
            for (int hint = 0; hint < kHintSteps && player.is_on<LevelPlay>(); ++hint) {
                player.click(Control::Hint);
                watch(player, look);
            }
        }
        player.press(Key::F1);
        look();
        for (std::size_t game = 0; game < look_of(rules.skill).side_games.size(); ++game) {
            player.go(ToMap{kind_of(rules.skill).world});
            look();
            player.click(Control::SideGame, game);
            player.skip_lesson();
            look();
        }
    }
}

// The child only builds, so that each game is short and a duel has a slip.
void tour_bag_games(Player& player, const Look& look) {
    const auto build_and_look = [&](const Table& table) {
        look();
        return table.moves().back();
    };
    for (const ToBagGame game : {ToBagGame{}, {}, {Skill::Duel, 3}}) {
        player.go(game);
        player.perform({WallMove::Kind::Match, 0, 1});
        watch(player, look);
        player.finish_bag_game(build_and_look);
        look();
    }
    player.click(Control::Lesson);
    watch(player, look);
    player.click(Control::Back);
    player.click(Control::Watch);
    watch(player, look);
    for (const Route& route : std::initializer_list<Route>{
             ToDuelMenu{}, ToCalendar{}, ToDaily{}, ToBagGame{Skill::Duel, kAgainstFriend}}) {
        player.go(route);
        watch(player, look);
    }
    player.press(Key::F1);
    look();
}

void tour_corner(Player& player, const Look& look) {
    player.go(ToCorner{});
    look();
    player.send(TypeText{"1"});
    player.press(Key::Enter);
    look();
    player.go(ToCorner{.is_past_gate = true});
    for (const int children : {0, 31, 26, 12, 6}) {
        player.send(ReportLoaded{sample_report(children)});
        look();
    }
    player.click(Control::Child);
    for (std::size_t skill = 0; skill <= kSkillCount; ++skill) {
        player.click(Control::Skill, skill);
        player.press(Key::PageDown);
        look();
    }
    for (const MistakeKind kind : kReportedMistakes) {
        player.go(ToCorner{
            .is_past_gate = true, .child = "child-5", .mistake = kind, .report = sample_report(6)});
        look();
    }
}

void tour_import_and_games(Player& player, const Look& look) {
    Report report = *sample_report(4);
    report.has_games_of_no_owner = true;
    ToCorner corner{.is_past_gate = true, .report = std::make_shared<const Report>(report)};
    player.go(corner);
    look();
    const ChildOutline child{3, report.children[3].profile.name, 396, 1234};
    for (const auto& here : {std::optional(ChildOutline{}), std::optional<ChildOutline>()}) {
        player.send(ImportAsked{{child, here, 12, child.name, here ? 26U : 0U}});
        look();
    }
    for (const auto& [owner, control] :
         {std::pair("child-3", Control::Delete), {kNoOwner, Control::GiveAway}}) {
        corner.child = owner;
        player.go(ToMyGames{corner});
        player.send(GamesLoaded{});
        look();
        player.send(sample_games());
        player.click(control);
        look();
    }
}

// Late, since it leaves other children playing.
void tour_choosing(Player& player, const Look& look) {
    std::vector<Profile> children;
    for (int number = 0; number < 6; ++number) {
        children.push_back(sample_child(number).profile);
        children.back().settings = player.game.family().child().settings;
    }
    player.send(ProgressLoaded{children, player.game.family().grown_ups()});
    for (std::size_t child = 0; child < children.size(); ++child) {
        look();
        player.click(Control::Edit, child);
        look();
        player.answer_sum();
        player.click(Control::Delete);
        look();
        player.go(ToProfiles{});
        player.click(Control::Child, child);
        player.click_under_more(Control::FreePlay);
        look();
        player.go(ToProfiles{});
    }
}

void tour_class_list(Player& player, const Look& look) {
    const Profile playing = player.game.family().current();
    player.send(ProgressLoaded{{playing}, player.game.family().grown_ups()});
    player.go(ToRoll{});
    look();
    player.send(FileRead{"3.txt", "Zoë,Maximilian\nZoë Παπ,Maximilian 子\n"});
    look();
    std::string list = "3B\nMaximilian Ángeles Fernández de Córdoba\n";
    for (int child = 0; child < 32; ++child) list += "Zoë\n";
    for (int round = 0; round < 2; ++round) {
        player.send(TypeText{list});
        look();
        player.click(Control::Done);
    }
    for (const auto& [children, tool] : {std::pair(1U, Control::Delete), {2U, Control::Join}}) {
        for (std::size_t child = 0; child < children; ++child) player.click(Control::Child, child);
        look();
        player.click(tool);
        look();
        player.click(Control::Decline);
    }
}

void tour_task_in_play(Player& player, const Look& look, const Task& task) {
    player.go(ToNewTask{task, true});
    player.settle();
    look();
    player.click(Control::HandIn);
    look();
    player.click(Control::Decline);
    player.click(Control::Level);
    player.win_level();
    player.go(ToTask{});
    player.settle();
    look();
    player.click(Control::Home);
    look();
    player.go(route_to(deal_practice(Skill::Master, kHardest, 1)));
    look();
}

void tour_tasks(Player& player, const Look& look) {
    player.go(ToTasks{});
    look();
    player.click(Control::Edit);
    for (std::size_t shelf = 0; shelf <= Chooser::kHomemade; ++shelf) {
        player.click(Control::World, shelf);
        look();
        if (shelf < Chooser::kHomemade) player.click(Control::Level, shelf);
    }
    player.settle();
    look();
    player.go(ToChooser{.shelf = Chooser::kPractice});
    look();
    player.go(ToCorner{});
    Task task;
    for (int level = 1; level < kAllLevels; level += 11) task.puzzles.emplace_back(level);
    player.go(ToTasks{});
    player.send(PuzzleOpened{task});
    look();
    player.click(Control::Done);
    player.send(ReportLoaded{sample_report(26)});
    look();
    player.click(Control::Back);
    look();
    player.click(Control::Delete);
    look();
    tour_task_in_play(player, look, task);
}

void tour_pin(Player& player, const Look& look) {
    player.go(ToPinEditor{});
    for (const char* typed : {"1234", "4321", "1234", "1234"}) {
        look();
        player.send(TypeText{typed});
        player.press(Key::Enter);
    }
    look();
    player.go(ToCorner{});
    look();
    player.click(Control::Pin);
    look();
    player.go(ToPinEditor{});
    look();
    player.click(Control::Delete);
    look();
    player.go(ToHome{});
}

void tour_whole_class(Player& player, const Look& look) {
    for (const int count : {12, 26, 48, 70}) {
        std::vector<Profile> children;
        for (int number = 0; number < count; ++number) {
            children.push_back(sample_child(number).profile);
            children.back().settings = player.game.family().child().settings;
        }
        player.send(ProgressLoaded{children, player.game.family().grown_ups()});
        player.go(ToProfiles{});
        look();
    }
}

void tour_maker(Player& player, const Look& look) {
    const auto click_part = [&](MakerPart part, std::size_t which) {
        player.click(Control::Part, part_target(part, which).index);
        watch(player, look);
    };
    player.go(ToMaker{});
    look();
    click_part(MakerPart::Title, 0);
    player.send(TypeText{"Zoë Παπ 子"});
    for (const Control control :
         {Control::Decline, Control::Share, Control::Copy, Control::Save, Control::Dismiss,
          Control::Print, Control::Dismiss, Control::Decline}) {
        player.click(control);
        look();
    }
    for (const std::size_t goal : {1U, 2U, 3U, 0U}) click_part(MakerPart::Goal, goal);
    click_part(MakerPart::BuildsStep, 1);
    click_part(MakerPart::Tool, static_cast<std::size_t>(MakerTool::Flower));
    click_part(MakerPart::Prop, 0);
    click_part(MakerPart::Tool, static_cast<std::size_t>(MakerTool::Bricks));
    for (std::size_t index = 1; index < kMaxTrayPieces; ++index) {
        for (const Control control : {Control::Block, Control::Slot}) {
            if (!player.offers(control, index)) continue;
            player.click(control, index);
            look();
            player.click(Control::OneThatFits);
            watch(player, look);
        }
    }
    for (const Control control : {Control::MyPuzzles, Control::Delete}) {
        player.click(control);
        look();
    }
}

void tour_replay(Player& player, const Look& look) {
    player.open(
        "200 1 2 2 1 1\n200 1 2 2 1 1\n300 2 2 1 1 2 1\n300 1 1 1 1 9 1\n300 1 1 1 1 1 77\n300 2 2 "
        "1 1 2 -1\n");
    player.press(Key::F3);
    for (int step = 0; step < 6; ++step) {
        player.press(Key::Right);
        watch(player, look);
    }
    player.press(Key::F1);
    look();
    using Kind = ProgramFault::Kind;
    const Study right = *std::get<Replay>(player.game.screen()).study();
    for (const ProgramFault& fault : {ProgramFault{Kind::WrongAnswer, 99'991, 2},
                                      {Kind::WrongAnswer, {}, 0},
                                      {Kind::Crash, {}, 1},
                                      {Kind::Hang}}) {
        Study study = right;
        study.cases[0].mark(fault);
        player.send(
            FileOpened{std::make_shared<const Study>(std::move(study)), 0, fault.step.value_or(0)});
        look();
    }
}

}  // namespace

void tour_every_screen(Size size, const std::function<void(Player&)>& look,
                       const Preferences& preferences) {
    Player player(size);
    player.prefer(preferences);
    for (const auto tour :
         {tour_menus, tour_worksheets, tour_free_play, tour_round, tour_mishaps, tour_every_quest,
          tour_drills, tour_levels, tour_puzzles, tour_bag_games, tour_corner,
          tour_import_and_games, tour_maker, tour_tasks, tour_pin, tour_replay, tour_choosing,
          tour_class_list, tour_whole_class}) {
        tour(player, [&] { look(player); });
    }
}

}  // namespace wallfit
