#include "app/game_list.h"

#include <fmt/chrono.h>

#include <chrono>
#include <utility>

#include "core/wall/wall_puzzle.h"

namespace wallfit {
namespace {

constexpr std::size_t kThumbnailBars = 25;
constexpr std::size_t kFirstGamesListed = 48;

std::string date_of(std::filesystem::file_time_type written) {
    const auto moment = std::chrono::time_point_cast<std::chrono::seconds>(
        std::chrono::file_clock::to_sys(written));
    return fmt::format("{:%Y-%m-%d  %H:%M}",
                       fmt::localtime(std::chrono::system_clock::to_time_t(moment)));
}

GameSummary summarise(const ShelfEntry& entry, const Result<ShelvedGame>& shelved) {
    GameSummary summary{
        .id = entry.id, .date = date_of(entry.written), .readable = shelved.has_value()};
    if (!shelved) return summary;
    const SavedGame& game = shelved->game;
    summary.mode = game.mode;
    if (game.level) {
        summary.skill = game.level->level.skill;
        summary.level = game.level->number;
        summary.setup = game.level->puzzle.setup;
    }
    summary.played = game.cursor;
    summary.moves = game.moves.size();
    WallHistory history(game.moves);
    // A level is known by the wall that it starts with.
    history.seek(game.level ? game.level->level.wall.size() / kPieceBars : game.cursor);
    // A cleared wall would make a blank picture, so it is shown just before that.
    while (history.puzzle().wall().empty() && history.can_undo())
        history.seek(history.cursor() - 1);
    const Wall& wall = history.puzzle().wall();
    summary.last_bars =
        wall.read(wall.size() - std::min(wall.size(), kThumbnailBars), kThumbnailBars);
    return summary;
}

}  // namespace

Worker::Job list_kept_games(GameShelf shelf) {
    return [shelf = std::move(shelf)](Mailbox& mailbox) {
        GamesListed listed;
        for (const ShelfEntry& entry : shelf.list()) {
            if (listed.games.size() == kFirstGamesListed) mailbox.send(listed);
            if (mailbox.is_cancelled()) return;
            listed.games.push_back(summarise(entry, shelf.load(entry.id)));
        }
        mailbox.send(std::move(listed));
    };
}

}  // namespace wallfit
