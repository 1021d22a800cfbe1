// How a Player places pieces on the wall.
#include <gtest/gtest.h>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

// The gap must be as its question left it.
void fill_gap(Player& player, const Piece& shaped, Hands hands) {
    const Window wanted = shaped.turned();
    Window hanging = player.run()->pieces().front().turned();
    for (std::size_t column = 0; hanging != wanted; ++column) {
        Height& length = hanging.at(column);
        if (hands == Hands::Keys) {
            length = wanted.at(column);
            player.send(KeyPress{Key::Digit, length % 10});
        }
        while (length != wanted.at(column)) {
            const Rect rect = player.rect_of(Control::Bars, column);
            const bool is_short = length < wanted.at(column);
            if (hands == Hands::Pad) {
                player.press_by_pad({Control::Taller, column});
                length = static_cast<Height>(is_short ? length + 1 : 1);
            } else {
                player.click_at({rect.centre().x, is_short ? rect.bottom() - 5 : rect.y + 5});
                length = static_cast<Height>(length + (is_short ? 1 : -1));
            }
        }
    }
}

// From the far left, since only the picture tells where the piece starts. One place past the last
// fit is where it is built.
void slide_and_drop(Player& player, const WallMove& deed, Hands hands) {
    const bool is_pad = hands == Hands::Pad;
    const std::size_t bars = player.game.board()->wall().size();
    if (is_pad) player.press_by_pad({Control::Slot, deed.slot});
    if (!is_pad) player.send(KeyPress{Key::Digit, static_cast<int>(deed.slot + 1) % 10});
    for (std::size_t step = 0; step < bars; ++step)
        player.send(is_pad ? Input(Steer{{-1, 0}}) : KeyPress{Key::Left});
    const std::size_t place = deed.kind == WallMove::Kind::Build ? bars : deed.position;
    for (std::size_t step = 0; step < place; ++step)
        player.send(is_pad ? Input(Steer{{1, 0}}) : KeyPress{Key::Right});
    player.send(is_pad ? Input(PressFocused{}) : KeyPress{Key::Enter});
}

void scroll_to(Player& player, std::size_t position) {
    const WallView view = player.game.board()->view();
    for (int pages = 0; !view.shows(position); ++pages) {
        ASSERT_LT(pages, 100) << "bar " << position << " never comes into view";
        const bool is_left = player.middle_of_window(position).x < view.camera.stage().centre().x;
        player.press(is_left ? Key::PageUp : Key::PageDown);
        player.settle();
    }
}

}  // namespace

void Player::perform(const WallMove& deed, Hands hands) {
    settle();
    if (deed.kind == WallMove::Kind::NoFit) {
        if (hands == Hands::Pad) return press_by_pad({Control::NoFit});
        return hands == Hands::Keys ? press(Key::N) : click(Control::NoFit);
    }
    if (deed.shaped) return fill_gap(*this, *deed.shaped, hands);
    if (hands == Hands::Keys || hands == Hands::Pad) return slide_and_drop(*this, deed, hands);
    const std::size_t place =
        deed.kind == WallMove::Kind::Build ? game.board()->wall().size() : deed.position;
    scroll_to(*this, place);
    if (hands == Hands::Drags)
        return drag(rect_of(Control::Slot, deed.slot).centre(), middle_of_window(place));
    click(Control::Slot, deed.slot);
    click_at(middle_of_window(place));
}

void Player::answer(Answer guess) {
    if (guess == kNoFit) return perform({WallMove::Kind::NoFit});
    perform({WallMove::Kind::Match, 0, static_cast<std::size_t>(guess - 1)});
}

void Player::make_winning_move(Hands hands) {
    const std::size_t steps = run()->steps_done();
    perform(run()->winning_move().value(), hands);
    ASSERT_TRUE(!is_on<LevelPlay>() || run()->steps_done() == steps + 1) << puzzle().log().setup;
}

void Player::win_level(Hands hands) {
    for (settle(); is_on<LevelPlay>() && !testing::Test::HasFailure(); settle())
        make_winning_move(hands);
}

void Player::finish_bag_game(const std::function<WallMove(const Table&)>& choose, Hands hands) {
    for (settle(); is_on<LevelPlay>() && !testing::Test::HasFailure(); settle()) {
        const std::size_t moves = puzzle().moves_made();
        perform(choose(table()), hands);
        ASSERT_EQ(puzzle().moves_made(), moves + 1) << puzzle().log().setup;
    }
}

void Player::finish_round(const std::function<Answer(Answer)>& guess) {
    for (settle(); is_on<Turns>() && !testing::Test::HasFailure(); settle()) {
        const std::size_t cursor = game.board()->history().cursor();
        const auto fit = game.board()->wall().find(game.board()->next_move()->piece);
        answer(guess(fit ? static_cast<Answer>(*fit) + 1 : kNoFit));
        ASSERT_EQ(game.board()->history().cursor(), cursor + 1);
    }
}

}  // namespace wallfit
