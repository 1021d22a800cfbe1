#include "game/screens/my_games.h"

#include <utility>

#include "game/boards/bricks.h"
#include "game/scenery.h"
#include "game/widgets.h"
#include "game/words.h"
#include "game/worlds.h"

namespace wallfit {
namespace {

std::string progress_of(const GameSummary& game) {
    if (!game.readable) return tr("Cannot be read");
    if (game.mode == PlayMode::Level) return title_of(game.skill, game.level, game.setup);
    if (game.mode == PlayMode::Free) {
        return trn("Free play · {} move", "Free play · {} moves", game.played);
    }
    return tr("Turn by turn · {} of {}", game.played, game.moves);
}

}  // namespace

void MyGames::handle(const Event& event, Reply& reply) {
    if (const auto* listed = std::get_if<GamesListed>(&event)) {
        games_ = listed->games;
        doomed_.reset();
    }
    if (const auto* pressed = std::get_if<Press>(&event)) press(pressed->id, reply);
    pager_.handle(event);
}

void MyGames::update(const Beat& beat, Reply& reply) {
    if (!std::exchange(has_asked_, true)) reply.effects.emplace_back(ListKeptGames{});
    pager_.update(beat.size, games_ ? games_->size() : 0);
}

void MyGames::press(TargetId id, Reply& reply) {
    doomed_.reset();
    if (!games_ || id.index >= games_->size()) return;
    const std::string& game = (*games_)[id.index].id;
    switch (id.control) {
        case Control::Resume:
            reply.effects.emplace_back(OpenKeptGame{game, Purpose::Resume});
            break;
        case Control::Watch: reply.effects.emplace_back(OpenKeptGame{game, Purpose::Watch}); break;
        case Control::Export:
            reply.effects.emplace_back(OpenKeptGame{game, Purpose::Export});
            break;
        case Control::Delete: doomed_ = id.index; break;
        case Control::ConfirmDelete: reply.effects = {DeleteKeptGame{game}, ListKeptGames{}}; break;
        default: break;
    }
}

void MyGames::draw(Canvas& canvas) const {
    const Size size = canvas.size();
    draw_scenery(canvas, size.h - 110);
    draw_heading(canvas, tr("My games"));
    if (!games_ || games_->empty()) {
        draw_guide(canvas, {size.w / 2 - 330, size.h - 226, 660, 130},
                   {games_ ? tr("Play a game, and I will keep it here for you.")
                           : tr("I am fetching your games…")});
    }
    for (const auto& [index, card] : pager_.cells()) draw_game(canvas, card, index);
    pager_.draw_buttons(canvas);
}

void MyGames::draw_game(Canvas& canvas, Rect card, std::size_t index) const {
    const GameSummary& game = (*games_)[index];
    canvas.card(card);
    Rect inside = card.inset(12, 14).moved(0, -2);
    if (doomed_ == index)
        return draw_delete_question(canvas, inside, tr("Delete this game?"), index);

    Rect row = inside.cut_bottom(58, 4);
    canvas.add(Text{inside.cut_bottom(24), game.date, 18, palette::kSoftInk});
    canvas.add(Text{inside.cut_bottom(30, 2), progress_of(game), 21});
    canvas.add(Box{inside, world_for(game.skill).sky_high.faded(0.45F), 14});
    canvas.add(Box{inside.cut_bottom(10).inset(6, 0), world_for(game.skill).ground, 4});
    if (is_of_wall(game.skill)) {
        draw_diagram(canvas, inside.inset(10, 4).moved(0, 4),
                     {.bars = game.last_bars, .largest_cell = 22});
    } else {
        canvas.add(Picture{Rect::around(inside.centre(), {inside.h, inside.h}),
                           world_for(game.skill).keepsake});
    }

    canvas.button(row.cut_left(78, 6),
                  {{Control::Resume, index}, "icons/play", {}, palette::kMatch, game.readable});
    canvas.button(row.cut_left(56, 6),
                  {{Control::Watch, index}, "icons/watch", {}, palette::kQuiet, game.readable});
    canvas.button(row.cut_left(56, 6),
                  {{Control::Export, index}, "icons/save", {}, palette::kQuiet, game.readable});
    canvas.button(row, {{Control::Delete, index}, "icons/delete", {}, palette::kQuiet});
}

}  // namespace wallfit
