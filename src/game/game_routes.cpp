// How Game gets from one screen to the next.
#include <utility>

#include "core/overloaded.h"
#include "core/progress/trophies.h"
#include "game/game.h"
#include "game/maker/kept_puzzles.h"
#include "game/play/level_supply.h"
#include "game/play/level_title.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

ToReplay replay_of(const SavedGame& game) {
    const auto& level = game.level;
    // One case is always there, and nothing cancels, so the study cannot fail.
    auto study = study_game(level ? title_of(*level) : tr("My game"), {as_answered(game)});
    return {std::make_shared<const Study>(std::move(*study)), 0, game.moves_of_setup()};
}

std::optional<ToPlay> bookmarked_game(const Profile& child, const std::string& bookmark) {
    const auto* left = child.unfinished_game(bookmark);
    if (!left) return std::nullopt;
    auto game = read_saved_game(left->second.text);
    if (!game) return std::nullopt;
    return ToPlay{.game = std::move(*game), .id = left->first, .saves = left->second.saves};
}

template <class... Kinds>
bool leads_to(const Route& route) {
    return (std::holds_alternative<Kinds>(route) || ...);
}

bool is_for_grown_ups(const Route& route) {
    if (const auto* corner = std::get_if<ToCorner>(&route)) return corner->is_past_gate;
    if (const auto* games = std::get_if<ToMyGames>(&route)) return games->from.has_value();
    return leads_to<ToRoll, ToWorksheets, ToTasks, ToHandOut, ToChooser, ToPinEditor>(route);
}

bool is_work(const Route& route) { return leads_to<ToPlay, ToMaker, ToHomemade, ToNewTask>(route); }

// These would show a child's progress, or depend on it.
bool is_childs_menu(const Route& route) {
    if (const auto* shelf = std::get_if<ToPuzzleShelf>(&route)) return !shelf->is_from_maker;
    return leads_to<ToHome, ToMoreGames, ToMap, ToPracticeMenu, ToPractice, ToDuelMenu, ToCalendar,
                    ToTask, ToTaskPuzzle>(route);
}

}  // namespace

// Nobody plays as a child whom the game has only guessed at, unless the command line said to.
Route Game::by_way_of_choosing(Route route) {
    if (family_.is_with_grown_ups()) return route;
    if (auto* task = std::get_if<ToNewTask>(&route);
        task && !std::exchange(task->is_child_chosen, true)) {
        first_route_ = std::move(route);
        return family_.profiles().empty() && !family_.is_unknown() ? Route(ToProfileEditor{})
                                                                   : Route(ToProfiles{});
    }
    if (std::holds_alternative<ToHome>(route)) {
        if (!family_.is_sure()) return ToProfiles{};
        const bool is_new = family_.is_loaded() && family_.profiles().empty() && !last_replay_;
        return std::exchange(first_route_, std::nullopt)
            .value_or(is_new ? Route(ToWelcome{}) : route);
    }
    if (!is_work(route) || family_.is_sure() || may_guess_child_) return route;
    first_route_ = std::move(route);
    return ToProfiles{};
}

void Game::open(Route route, Reply& reply) {
    if (std::exchange(setup_.opens_file, false))
        may_guess_child_ = is_work(route) && !family_.is_unknown();
    reply.route = std::move(route);
}

void Game::open_profile_files(const ProfileFilesRead& files, Reply& reply) {
    to_import_ = to_import_ ? ProfileFilesRead{joined(*to_import_->files, *files.files)} : files;
    if (!std::holds_alternative<Corner>(screen_))
        reply.route = ToCorner{family_.is_with_grown_ups()};
}

// The grown-ups have the game from their gate until they go home from their corner. In between,
// any way to a child's menu leads back to where they were.
Route Game::hand_over(Route route) {
    const auto* corner = std::get_if<Corner>(&screen_);
    if (const auto* chooser = std::get_if<Chooser>(&screen_)) desk_ = chooser->place();
    if (corner) desk_ = corner->place();
    // The class is watching, and a pupil may be at the board.
    const auto* shown_from = std::get_if<ToChooser>(&desk_);
    if (family_.is_with_grown_ups() && shown_from &&
        shown_from->purpose == ToChooser::Purpose::Projector && is_for_grown_ups(route) &&
        !leads_to<ToChooser>(route))
        route = ToCorner{};
    const bool is_leaving = leads_to<ToCorner>(route) || (corner && leads_to<ToHome>(route));
    family_.hand_to_grown_ups(is_for_grown_ups(route) ||
                              (family_.is_with_grown_ups() && !is_leaving));
    if (!leads_to<ToCorner>(route)) to_import_.reset();
    return family_.is_with_grown_ups() && is_childs_menu(route) ? desk_ : route;
}

void Game::enter(Route route, Reply& reply) {
    if (const auto* replay = std::get_if<Replay>(&screen_); replay && !family_.is_with_grown_ups())
        last_replay_ = ToReplay{replay->study(), replay->case_index(), replay->cursor()};
    route = by_way_of_choosing(hand_over(std::move(route)));
    if (std::holds_alternative<ToProfiles>(route)) may_guess_child_ = false;
    ++screens_entered_;
    pointer_.leave_screen();
    help_ = false;
    offer_.reset();
    if (notice_ && notice_->kind != Notice::Kind::Unsaved) notice_.reset();
    const Profile& child = family_.current();
    const bool can_continue = family_.is_sure() && child.unfinished_game(kGoOnBookmark) != nullptr;
    std::visit(
        Overloaded{
            [&](const ToHome&) { screen_.emplace<Home>(family_, setup_.today); },
            [&](const ToWelcome&) { screen_.emplace<Welcome>(); },
            [&](const ToMoreGames&) { screen_.emplace<MoreGames>(); },
            [&](const ToRoundSizes&) { screen_.emplace<RoundSizes>(); },
            [&](ToMyGames& games) { screen_.emplace<MyGames>(std::move(games), family_); },
            [&](const ToGameInProgress&) {
                start(bookmarked_game(child, kGoOnBookmark).value_or(ToPlay{}), reply);
            },
            [&](ToPlay& play) { start(std::move(play), reply); },
            [&](const ToReplay& replay) { screen_.emplace<Replay>(replay, can_continue); },
            [&](ToWatch& game) { watch(std::move(game), can_continue); },
            [&](const ToStudy& study) {
                ToReplay replay = replay_of(study.level.game);
                replay.from = study.level;
                screen_.emplace<Replay>(replay, can_continue);
            },
            [&](const ToNewRound& round) {
                round_size_ = round.size.value_or(round_size_);
                start({{PlayMode::Turns, deal_round(round_size_, setup_.seed + deals_++)}}, reply);
            },
            [&](ToRoundResult& result) { end_game(RoundResult(std::move(result.game)), reply); },
            [&](ToLevelResult& result) {
                if (is_bag_game(result.level.skill))
                    return end_game(BagResult(std::move(result), child), reply);
                end_game(LevelResult(std::move(result)), reply);
            },
            [&](const ToBagGame& game) {
                // The seed itself is that of the command line's game.
                resume_or_start(
                    saved_level_of(order_for(game.skill, game.difficulty, setup_.seed + ++deals_)),
                    reply);
            },
            [&](const ToDaily& daily) {
                resume_or_start(
                    saved_level_of(daily.puzzle.value_or(next_daily(child, setup_.today))), reply);
            },
            [&](const ToDuelMenu&) { screen_.emplace<DuelMenu>(child); },
            [&](ToShowMe& show) { screen_.emplace<ShowMe>(std::move(show.duel)); },
            [&](const ToCalendar& calendar) {
                screen_.emplace<DailyCalendar>(
                    std::min(calendar.day.value_or(setup_.today), setup_.today), child);
            },
            [&](const ToTrail& trail) { start_trail(trail.first_world, reply); },
            [&](const ToMap& map) { screen_.emplace<WorldMap>(map.world, child); },
            [&](const ToLevel& level) {
                start_level(level.number, skill_of(world_of(level.number)), reply);
            },
            [&](const ToNextLevel& next) {
                start_level(next_level(opening_stars(child), next.trail), skill_of(next.trail),
                            reply);
            },
            [&](const ToPractice& practice) { start_level(0, practice.skill, reply); },
            [&](const ToPracticeMenu&) { screen_.emplace<PracticeMenu>(family_); },
            [&](const ToCodeEntry& entry) { screen_.emplace<CodeEntry>(entry); },
            [&](const ToSettings&) { screen_.emplace<Settings>(); },
            [&](const ToCorner& corner) {
                screen_.emplace<Corner>(corner, family_, setup_.seed + screens_entered_);
            },
            [&](const ToRoll&) { screen_.emplace<Roll>(family_, unused_id()); },
            [&](const ToTasks&) { screen_.emplace<TaskList>(family_); },
            [&](const ToHandOut& out) {
                screen_.emplace<HandOut>(out.task, setup_.device.site, child);
            },
            [&](const ToChooser& place) {
                screen_.emplace<Chooser>(place, family_, setup_.seed + screens_entered_);
            },
            [&](const ToPinEditor&) { screen_.emplace<PinEditor>(Pin(child)); },
            [&](const ToNewTask& given) { take_task(given.task, reply); },
            [&](const ToTaskPuzzle& puzzle) { start_task_puzzle(puzzle, reply); },
            [&](const ToTask& task) {
                auto tasks = tasks_for(family_.grown_ups(), child);
                if (tasks.empty()) reply.route = ToHome{};
                if (!tasks.empty()) screen_.emplace<TaskBoard>(std::move(tasks), task.id);
            },
            [&](const ToWorksheets& sheets) {
                screen_.emplace<WorksheetMenu>(sheets, setup_.seed + deals_++, setup_.paper);
            },
            [&](const ToMaker& maker) {
                screen_.emplace<Maker>(maker, child, unused_id(), setup_.seed + screens_entered_,
                                       setup_.paper);
            },
            [&](const ToHomemade& given) {
                reply.route = take_in(given.puzzle, child, unused_id(), reply.changes);
            },
            [&](const ToPuzzleShelf& shelf) { screen_.emplace<PuzzleShelf>(shelf); },
            [&](const ToProfiles&) { screen_.emplace<Profiles>(); },
            [&](const ToProfileEditor& editor) {
                screen_.emplace<ProfileEditor>(editor.id, family_, setup_.seed + screens_entered_);
            },
        },
        route);
}

void Game::start(ToPlay play, Reply& reply) {
    sitting_ = Sitting(unused_id(), play.id, play.saves);
    if (!play.id.empty()) bookmark_game({write_saved_game(play.game), play.saves}, reply);
    switch (play.game.mode) {
        case PlayMode::Free:
            screen_.emplace<FreePlay>(std::move(play.game), play.in_hand, setup_.seed + ids_made_);
            break;
        case PlayMode::Turns: screen_.emplace<Turns>(std::move(play.game)); break;
        case PlayMode::Level:
            screen_.emplace<LevelPlay>(std::move(*play.game.level), sitting_.id(),
                                       family_.current());
            break;
    }
}

// Number 0 is practice. Either resumes where the child left it half done.
void Game::start_level(int number, Skill skill, Reply& reply) {
    const Profile& child = family_.current();
    if (auto left = bookmarked_game(child, bookmark_of_level(number, skill)))
        return start(std::move(*left), reply);
    if (number > 0) return start({saved_game_of(numbered_level(number))}, reply);
    const int difficulty = difficulty_for(child.ratings.at(static_cast<std::size_t>(skill)));
    start({saved_game_of(practice_level(skill, difficulty, setup_.seed + deals_++))}, reply);
}

void Game::resume_or_start(SavedLevel level, Reply& reply) {
    auto left = bookmarked_game(family_.current(), bookmark_of(level).value());
    start(left ? std::move(*left) : ToPlay{saved_game_of(std::move(level))}, reply);
}

void Game::start_trail(World first_world, Reply& reply) {
    const Profile& child = family_.current();
    const std::vector<int> trail = levels_on_trail(first_world);
    if (std::ranges::none_of(trail, [&](int number) { return child.stars.contains(number); }))
        return start_level(trail.front(), skill_of(first_world), reply);
    screen_.emplace<WorldMap>(world_of(next_level(child.stars, first_world)), child);
}

void Game::watch(ToWatch watch, bool can_continue) {
    if (watch.game.level) {
        screen_.emplace<LevelReplay>(std::move(watch));
    } else {
        screen_.emplace<Replay>(replay_of(watch.game), can_continue);
    }
}

void Game::end_game(AnyScreen result, Reply& reply) {
    const auto* left = family_.current().unfinished_game(kGoOnBookmark);
    if (left && left->first == sitting_.id()) {
        reply.changes.push_back(family_.current().change());
        reply.changes.back().bookmarks[kGoOnBookmark].clear();
    }
    screen_ = std::move(result);
}

}  // namespace wallfit
