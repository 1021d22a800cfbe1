// How Game gets from one screen to the next.
#include <fmt/core.h>

#include <utility>

#include "core/overloaded.h"
#include "game/game.h"
#include "game/level_supply.h"
#include "game/words.h"
#include "game/worlds.h"

namespace wallfit {
namespace {

ToReplay replay_of(const SavedGame& game) {
    const auto& level = game.level;
    // One case is always there, and nothing cancels, so the study cannot fail.
    auto study = study_game(level ? title_of(*level) : tr("My game"), {as_answered(game)});
    // A level's first moves only put up the wall that it starts with.
    return {std::make_shared<const Study>(std::move(*study)), 0,
            level ? level->level.wall.size() / kPieceBars : 0};
}

}  // namespace

void Game::enter(Route route) {
    if (const auto* replay = std::get_if<Replay>(&screen_)) {
        last_replay_ = ToReplay{replay->study(), replay->case_index(), replay->cursor()};
    }
    ++screens_entered_;
    pointer_.leave_screen();
    help_ = false;
    offer_.reset();
    if (notice_ && notice_->kind != Notice::Kind::Unsaved) notice_.reset();
    const Profile& child = family_.current();
    const bool can_continue = in_progress_.has_value();
    std::visit(Overloaded{
                   [&](const ToHome&) { screen_.emplace<Home>(); },
                   [&](const ToRoundSizes&) { screen_.emplace<RoundSizes>(); },
                   [&](const ToMyGames&) { screen_.emplace<MyGames>(); },
                   [&](const ToGameInProgress&) { start(in_progress_.value_or(ToPlay{})); },
                   [&](ToPlay& play) { start(std::move(play)); },
                   [&](const ToReplay& replay) { screen_.emplace<Replay>(replay, can_continue); },
                   [&](ToWatch& game) { watch(std::move(game)); },
                   [&](const ToStudy& study) {
                       ToReplay replay = replay_of(study.level.game);
                       replay.from = study.level;
                       screen_.emplace<Replay>(replay, can_continue);
                   },
                   [&](const ToNewRound& round) {
                       round_size_ = round.size.value_or(round_size_);
                       start({{PlayMode::Turns, deal_round(round_size_, setup_.seed + deals_++)}});
                   },
                   [&](ToRoundResult& result) { end_game(RoundResult(std::move(result.game))); },
                   [&](ToLevelResult& result) { end_game(LevelResult(std::move(result))); },
                   [&](const ToTrail& trail) { start_trail(trail.first_world); },
                   [&](const ToMap& map) { screen_.emplace<WorldMap>(map.world, child); },
                   [&](const ToLevel& level) { start_level(level.number, world_of(level.number)); },
                   [&](const ToPractice& practice) { start_level(0, practice.skill); },
                   [&](const ToPracticeMenu&) { screen_.emplace<PracticeMenu>(child); },
                   [&](const ToCodeEntry& entry) { screen_.emplace<CodeEntry>(entry); },
                   [&](const ToSettings&) { screen_.emplace<Settings>(); },
                   [&](const ToCorner& corner) {
                       screen_.emplace<Corner>(corner, setup_.seed + screens_entered_);
                   },
                   [&](const ToWorksheets& sheets) {
                       screen_.emplace<WorksheetMenu>(sheets, setup_.seed + deals_++, setup_.paper);
                   },
                   [&](const ToMaker& maker) {
                       screen_.emplace<Maker>(maker, family_, setup_.seed + screens_entered_,
                                              setup_.paper);
                   },
                   [&](const ToPuzzleShelf&) { screen_.emplace<PuzzleShelf>(); },
                   [&](const ToProfiles&) { screen_.emplace<Profiles>(); },
                   [&](const ToProfileEditor& editor) {
                       screen_.emplace<ProfileEditor>(editor.id, family_,
                                                      setup_.seed + screens_entered_);
                   },
               },
               route);
}

void Game::start(ToPlay play) {
    if (!play.id.empty()) in_progress_ = play;
    game_id_ = play.id.empty() ? fmt::format("{}-{}", setup_.run_name, ++games_named_) : play.id;
    switch (play.game.mode) {
        case PlayMode::Free:
            screen_.emplace<FreePlay>(std::move(play.game), play.in_hand,
                                      setup_.seed + games_named_);
            break;
        case PlayMode::Turns: screen_.emplace<Turns>(std::move(play.game)); break;
        case PlayMode::Level:
            screen_.emplace<LevelPlay>(std::move(*play.game.level), game_id_, family_);
            break;
    }
}

// Number 0 is practice. Either resumes where the child left it half done.
void Game::start_level(int number, Skill skill) {
    const Profile& child = family_.current();
    if (const auto left = child.unfinished.find(unfinished_key(number, skill));
        left != child.unfinished.end()) {
        if (auto saved = read_saved_game(left->second.record))
            return start({std::move(*saved), left->second.game_id});
    }
    if (number > 0) return start({saved_game_of(numbered_level(number))});
    const int difficulty = difficulty_for(child.ratings.at(static_cast<std::size_t>(skill)));
    start({saved_game_of(practice_level(skill, difficulty, setup_.seed + deals_++))});
}

void Game::start_trail(Skill first_world) {
    const Profile& child = family_.current();
    const int first = first_level_of(first_world);
    const int last = is_of_wall(first_world) ? kAdventureLevels : last_level_of(first_world);
    if (child.stars.lower_bound(first) == child.stars.upper_bound(last))
        return start_level(first, first_world);
    screen_.emplace<WorldMap>(world_of(next_level(child.stars, first_world)), child);
}

void Game::watch(ToWatch watch) {
    if (watch.game.level) {
        screen_.emplace<LevelReplay>(std::move(watch));
    } else {
        screen_.emplace<Replay>(replay_of(watch.game), in_progress_.has_value());
    }
}

void Game::end_game(Screen result) {
    if (in_progress_ && in_progress_->id == game_id_) in_progress_.reset();
    screen_ = std::move(result);
}

Route Game::way_back() const {
    return std::visit(
        [](const auto& screen) -> Route {
            if constexpr (requires { screen.way_back(); }) return screen.way_back();
            return ToHome{};
        },
        screen_);
}

}  // namespace wallfit
