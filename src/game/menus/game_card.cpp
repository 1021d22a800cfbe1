#include "game/menus/game_card.h"

#include <algorithm>

#include "core/wall/wall_puzzle.h"
#include "game/play/level_title.h"
#include "game/player/language.h"
#include "game/ui/bricks.h"
#include "game/ui/worlds.h"

namespace wallfit {
namespace {

// Playing through a longer record would hold up the window.
constexpr std::size_t kLongestRecordShown = std::size_t{1} << 20U;

std::string caption_of(const SavedGame& game) {
    if (game.level) return title_of(*game.level);
    if (game.mode == PlayMode::Free)
        return trn("Free play · {} move", "Free play · {} moves", game.cursor);
    return tr("Turn by turn · {} of {}", game.cursor, game.moves.size());
}

std::vector<Height> last_bars_of(const SavedGame& game) {
    constexpr std::size_t kMostBars = 25;
    WallHistory history(game.moves);
    // A level is known by the wall that it starts with.
    history.seek(game.level ? game.moves_of_setup() : game.cursor);
    // A cleared wall would make a blank picture, so it is shown just before that.
    while (history.puzzle().wall().empty() && history.can_undo())
        history.seek(history.cursor() - 1);
    const Wall& wall = history.puzzle().wall();
    return wall.read(wall.size() - std::min(wall.size(), kMostBars), kMostBars);
}

}  // namespace

GameCard::GameCard(const std::string& record) : caption_(tr("A very long game")) {
    if (record.size() > kLongestRecordShown) return;
    const auto game = read_saved_game(record);
    is_readable_ = game.has_value();
    caption_ = game ? caption_of(*game) : tr("Cannot be read");
    if (!game) return;
    if (game->level) skill_ = game->level->skill;
    last_bars_ = last_bars_of(*game);
}

void GameCard::draw(Canvas& canvas, Rect area, const std::string& date) const {
    const World& world = world_for(skill_);
    canvas.add(Text{area.cut_bottom(24), date, 18, palette::kSoftInk});
    canvas.add(Text{area.cut_bottom(30, 2), caption_, 21});
    canvas.add(Box{area, world.sky_high.faded(0.45F), 14});
    canvas.add(Box{area.cut_bottom(10).inset(6, 0), world.ground, 4});
    if (is_of_wall(skill_)) {
        draw_diagram(canvas, area.inset(10, 4).moved(0, 4),
                     {.bars = last_bars_, .largest_cell = 22});
    } else {
        canvas.add(Picture{Rect::around(area.centre(), {area.h, area.h}), world.keepsake});
    }
}

}  // namespace wallfit
