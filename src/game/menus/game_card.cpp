#include "game/menus/game_card.h"

#include <fmt/format.h>

#include <algorithm>
#include "core/bag/bag_game.h"

#include "core/wall/wall_puzzle.h"
#include "game/play/level_title.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"

namespace wallfit {
namespace {

// Playing through a longer record would hold up the window.
constexpr std::size_t kLongestRecordShown = std::size_t{1} << 20U;

std::string caption_of(const SavedGame& game) {
    if (game.level && is_bag_game(game.level->skill)) {
        const PuzzleRun run = run_of(*game.level);
        const Table& table = as_bag_game(*run.state()).table();
        return fmt::format("{} · {}{}", title_of(*game.level), table.scores[0],
                           table.is_duel ? fmt::format(" : {}", table.scores[1]) : "");
    }
    if (game.level) return title_of(*game.level);
    if (game.mode == PlayMode::Free)
        return trn("Free play · {} move", "Free play · {} moves", game.cursor);
    return tr("Turn by turn · {} of {}", game.cursor, game.moves.size());
}

std::vector<Height> last_bars_of(const SavedGame& game) {
    constexpr std::size_t kMostBars = 25;
    WallHistory history(game.moves);
    history.seek(game.cursor);
    // A cleared wall would make a blank picture, so it is shown just before that.
    while (history.puzzle().wall().empty() && history.can_undo())
        history.seek(history.cursor() - 1);
    const Wall& wall = history.puzzle().wall();
    return wall.read(wall.size() - std::min(wall.size(), kMostBars), kMostBars);
}

}  // namespace

GameCard::GameCard(const std::string& record, const Family& family)
    : caption_(tr("A very long game")) {
    if (record.size() > kLongestRecordShown) return;
    const auto game = read_saved_game(record);
    is_readable_ = game.has_value();
    caption_ = game ? caption_of(*game) : tr("Cannot be read");
    if (!game) return;
    if (!game->level) {
        last_bars_ = last_bars_of(*game);
        is_waiting_ = game->mode == PlayMode::Turns && game->cursor < game->moves.size();
        return;
    }
    const PuzzleRun run = run_of(*game->level);
    stars_ = is_bag_game(game->level->skill) ? 0 : run.stars();
    is_waiting_ = run.state()->standing() != Standing::Won;
    // A level that is won is known by how it began.
    stage_.emplace(is_waiting_ ? *game->level : game->level->cut_to(0), family);
}

void GameCard::draw(Canvas& canvas, Rect area, const std::string& date) const {
    canvas.add(Text{area.cut_bottom(24), date, 18, palette::kSoftInk});
    canvas.add(Text{area.cut_bottom(30, 2), caption_, 21});
    if (stage_) {
        stage_->draw(canvas, area);
    } else {
        Rect sky = area;
        canvas.add(Box{sky, palette::kSkyHigh.faded(0.45F)});
        canvas.add(Box{sky.cut_bottom(10), palette::kGrass});
        draw_diagram(canvas, sky.inset(10, 4).moved(0, 4),
                     {.bars = last_bars_, .largest_cell = 22});
    }
    if (is_waiting_)
        draw_badge(canvas, {area.x + 4, area.y + 4, 40, 40}, "icons/pause", palette::kOnward.lip);
    for (int star = 0; stars_ > 0 && star < 3; ++star) {
        canvas.add(Picture{{area.x + 4 + 32 * real(star), area.y + 2, 34, 34},
                           "star",
                           star < stars_ ? palette::kGold : palette::kMist});
    }
}

}  // namespace wallfit
