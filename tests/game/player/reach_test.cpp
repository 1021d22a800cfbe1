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

}  // namespace
}  // namespace wallfit
