// Every child can play: by keyboard alone, and by game controller alone.
#include <gtest/gtest.h>

#include <set>

#include "tests/game/support/player.h"

namespace wallfit {
namespace {

using Names = std::set<std::pair<int, std::size_t>>;

std::pair<int, std::size_t> name_of(TargetId id) {
    return {static_cast<int>(id.control), id.index};
}

Names buttons_of(const Scene& scene) {
    Names buttons;
    for (const Target& target : scene.targets) {
        if (target.grip != Grip::Handle) buttons.insert(name_of(target.id));
    }
    return buttons;
}

Names reached_by_tab(const Scene& scene) {
    Names reached;
    Pointer pointer;
    for (std::size_t tabs = 0; tabs < scene.targets.size(); ++tabs) {
        pointer.move_focus(true, scene);
        reached.insert(name_of(pointer.attention().focused.value()));
    }
    return reached;
}

Names reached_by_pad(const Scene& scene) {
    Names reached;
    for (const Way& way : ways_from(std::nullopt, scene)) reached.insert(name_of(way.to));
    return reached;
}

TEST(EveryScreen, HasEveryButtonInReachOfKeyboardAndController) {
    std::set<Names> seen;
    tour_every_screen(kLeastScene, [&](const Player& player) {
        const Scene scene = player.game.scene();
        const Names buttons = buttons_of(scene);
        if (!seen.insert(buttons).second) return;
        SCOPED_TRACE(player.game.state() + player.text());
        ASSERT_FALSE(buttons.empty());
        EXPECT_EQ(reached_by_tab(scene), buttons);
        EXPECT_EQ(reached_by_pad(scene), buttons);
    });
    EXPECT_GT(seen.size(), 50U);
}

TEST(Focus, IsDrawnOverEverythingElse) {
    Player player;
    player.go(ToLevel{40});
    player.press(Key::Tab);
    player.press(Key::Tab);
    const Scene scene = player.game.scene();
    const Rect focused = scene.find(player.game.focus().value())->rect;
    EXPECT_EQ(std::get<Outline>(scene.figures.back()).rect, focused.inset(-6));
}

// What a pointer does by dragging, a controller does with the buttons beside it.
void do_by_pad(Player& player, const WallMove& deed) {
    if (deed.kind == WallMove::Kind::NoFit) return player.press_by_pad({Control::NoFit});
    for (std::size_t column = 0; deed.shaped && column < kPieceBars; ++column) {
        while (player.offers(Control::Shorter, column))
            player.press_by_pad({Control::Shorter, column});
        for (int length = 1; length < deed.shaped->turned()[column]; ++length)
            player.press_by_pad({Control::Taller, column});
    }
    if (player.offers(Control::Slot, deed.slot)) player.press_by_pad({Control::Slot, deed.slot});
    if (deed.kind == WallMove::Kind::Build) return player.press_by_pad({Control::Build});
    for (int steps = 0; player.run()->level().skill >= Skill::Where &&
                        player.game.board()->aimed_at() != deed.position;
         ++steps) {
        ASSERT_LT(steps, 100);
        const bool is_left = player.game.board()->aimed_at().value_or(999) > deed.position;
        player.press_by_pad({is_left ? Control::AimLeft : Control::AimRight});
    }
    player.press_by_pad({Control::Match});
}

TEST(Controller, WinsALevelOfEveryWorldForThreeStars) {
    for (const int number : {6, 18, 30, 42, 54, 66}) {
        Player player(kLeastScene);
        player.go(ToLevel{number});
        for (player.settle(); player.is_on<LevelPlay>() && !HasFailure(); player.settle())
            do_by_pad(player, player.run()->winning_move().value());
        EXPECT_EQ(player.game.family().current().stars.at(number), 3) << number;
    }
}

}  // namespace
}  // namespace wallfit
