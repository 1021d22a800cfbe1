// Where a screen can send the player, with all that the next screen needs.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "core/codes/any_code.h"
#include "core/progress/saved_work.h"
#include "core/records/saved_game.h"
#include "core/wall/round.h"
#include "core/wall/study.h"

namespace wallfit {

struct Report;

struct ToHome {};
struct ToWelcome {};
struct ToMoreGames {};
struct ToRoundSizes {};
struct ToGameInProgress {};
struct ToNewRound {
    std::optional<RoundSize> size;  // Nothing: as last time.
};
struct ToPlay {
    SavedGame game;
    std::string id;  // Empty for a game not kept before.
    std::optional<Piece> in_hand;
    SaveCounts saves;  // Of the version that is resumed.
};
struct ToRoundResult {
    SavedGame game;
};

// The grown-ups' corner. What it leads to comes back to the same place, past the gate.
struct ToCorner {
    bool is_past_gate = false;
    std::string child;
    std::optional<Skill> skill;
    std::string task;      // The code of the one whose results are on show, if any.
    std::size_t page = 0;  // Of the list of children.
    std::optional<MistakeKind> mistake;
    std::size_t mistake_page = 0;
    std::shared_ptr<const Report> report;  // Null: load it.
};
struct ToRoll {};
struct ToTasks {};
struct ToHandOut {
    Task task;
};
struct ToChooser {
    enum class Purpose { Projector, Task };

    Purpose purpose = Purpose::Projector;
    std::size_t shelf = 0;  // A world, practice or homemade puzzles.
    int difficulty = 3;
};
struct ToPinEditor {};
struct ToMyGames {
    std::optional<ToCorner> from;  // A grown-up sees the games of its child, or those of no owner.
};
struct ToWorksheets {
    ToCorner from;
    std::optional<Skill> skill;
    int difficulty = kEasiest;
};
struct ToLevelResult {
    SavedLevel level;
    int stars = 1;
    bool earns_keepsake = false;
    int best_score_before = 0;  // In Endless.
};
struct ToWatch {
    SavedGame game;
    std::size_t cursor = 0;  // Of a level: the deeds done.
    std::variant<ToMyGames, ToCorner, ToLevelResult> from;
};
struct ToStudy {
    ToWatch level;  // Of the wall.
};
struct ToReplay {
    std::shared_ptr<const Study> study;
    std::size_t case_index = 0;
    std::size_t cursor = 0;
    std::optional<ToWatch> from;  // The level of which this is a closer look.
};

// The map, or for a child new to this trail its first level.
struct ToTrail {
    World first_world = World::Meadow;
};
struct ToMap {
    World world = World::Meadow;
};
struct ToLevel {
    int number = 1;
};
struct ToNextLevel {
    World trail = World::Meadow;
};
struct ToPracticeMenu {};
struct ToPractice {
    Skill skill = Skill::Quest;
};
// Each of these two goes on with one that was left half done.
struct ToBagGame {
    Skill skill = Skill::Endless;
    int difficulty = kEasiest;
};
struct ToDaily {
    std::optional<DailyPuzzle> puzzle;  // Nothing: today's smallest that is left.
};
struct ToDuelMenu {};
struct ToShowMe {
    ToLevelResult duel;
};
struct ToCalendar {
    std::optional<Day> day;  // Nothing: today.
};
struct ToCodeEntry {
    enum class From { Practice, Shelf, More, Welcome };

    From from = From::Practice;
};
struct ToMaker {
    std::optional<Homemade> given;  // Nothing: the one last worked on.
    bool is_new = false;
};
// Keeps it on the shelf, and plays it. One that cannot be won opens in the maker.
struct ToHomemade {
    Homemade puzzle;
};
struct ToPuzzleShelf {
    bool is_from_maker = false;
};
// A child's task.
struct ToTask {
    std::string id;  // Empty for the latest.
};
struct ToNewTask {
    Task task;
    bool is_child_chosen = false;  // A link may be opened on a computer that a class shares.
};
struct ToTaskPuzzle {
    TaskPlace place;
    bool skips_the_won = false;
};
struct ToSettings {};
struct ToProfiles {};
struct ToProfileEditor {
    std::string id;  // Empty for a new child.
};

using Route =
    std::variant<ToHome, ToWelcome, ToMoreGames, ToRoundSizes, ToMyGames, ToGameInProgress,
                 ToNewRound, ToPlay, ToRoundResult, ToReplay, ToWatch, ToStudy, ToTrail, ToMap,
                 ToLevel, ToNextLevel, ToPracticeMenu, ToPractice, ToCodeEntry, ToLevelResult,
                 ToProfiles, ToProfileEditor, ToSettings, ToCorner, ToRoll, ToWorksheets, ToMaker,
                 ToHomemade, ToPuzzleShelf, ToBagGame, ToDaily, ToDuelMenu, ToShowMe, ToCalendar,
                 ToTasks, ToHandOut, ToChooser, ToPinEditor, ToTask, ToNewTask, ToTaskPuzzle>;

[[nodiscard]] Route route_to(const SharedPuzzle& puzzle);

// A dealt puzzle is copied there. One of questions, which the maker cannot hold, is played.
[[nodiscard]] Route route_to_maker_with(const SharedPuzzle& puzzle);

// Levels with a number are offered by a map, as is every level of a small puzzle.
[[nodiscard]] bool is_on_a_map(const SavedLevel& saved);
[[nodiscard]] Route route_to_menu_of(const SavedLevel& saved);
[[nodiscard]] std::string_view icon_of_menu(const SavedLevel& saved);

}  // namespace wallfit
