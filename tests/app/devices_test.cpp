// Fingers and game controllers, as SDL reports them.
#include <gtest/gtest.h>

#include "tests/app/support/rig.h"

namespace wallfit {
namespace {

void push_button(Rig& rig, SDL_GameControllerButton button) {
    rig.desktop.post(
        {.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = static_cast<Uint8>(button)}});
    rig.desktop.settle();
}

TEST(Gamepad, SteersPressesUndoesAndGoesBack) {
    Rig rig({});
    for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A,
                              SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_B})
        push_button(rig, button);  // An animal, and from its first level to the map and home.
    push_button(rig, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(rig.desktop.game().focus(), TargetId{Control::Adventure});

    // A stick that trembles as it is pushed takes one step.
    for (const int tilt : {12'000, 25'000, 18'000, 30'000, 0}) {
        rig.desktop.post(
            {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .value = static_cast<Sint16>(tilt)}});
    }
    rig.desktop.settle();
    EXPECT_EQ(rig.desktop.game().focus(), TargetId{Control::Daily});
    push_button(rig, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push_button(rig, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(rig.desktop.game().state(), MoreGames::kName);

    rig.tap(Control::FreePlay);
    rig.type("b");
    push_button(rig, SDL_CONTROLLER_BUTTON_X);
    EXPECT_EQ(rig.wall(), "");
    EXPECT_TRUE(rig.desktop.game().board()->history().can_redo());
}

TEST(Gamepad, TwoControllersTakeTurnsInADuelAndNeitherDisturbsTheOthersStick) {
    Rig rig({.mode = StartMode::Duel});
    const auto push = [&](SDL_JoystickID pad, SDL_GameControllerButton button) {
        rig.desktop.post({.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN,
                                      .which = pad,
                                      .button = static_cast<Uint8>(button)}});
        rig.desktop.settle();
    };
    const auto tilt = [&](SDL_JoystickID pad, Sint16 value) {
        rig.desktop.post(
            {.caxis = {.type = SDL_CONTROLLERAXISMOTION, .which = pad, .value = value}});
        rig.desktop.settle();
    };
    const auto focus = [&] { return rig.desktop.game().focus(); };
    for (int steps = 0; steps < 20 && focus() != TargetId{Control::Slot, 0}; ++steps)
        rig.desktop.feed(KeyPress{Key::Tab});
    tilt(0, 30'000);
    tilt(1, 100);
    tilt(0, 31'000);
    EXPECT_EQ(focus(), (TargetId{Control::Slot, 1}));
    for (const SDL_JoystickID pad : {0, 1}) {
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
            push(pad, button);
    }
    EXPECT_EQ(rig.desktop.game().puzzle_board()->run().log().deeds,
              (std::vector<std::string>{"build 2", "build 2"}));
}

TEST(Touch, ATapPressesAndLeavesNothingLit) {
    Rig rig({.mode = StartMode::Free});
    const Point build = rig.pixels_of(Control::Build).centre();
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        rig.desktop.post({.button = {.type = type,
                                     .which = SDL_TOUCH_MOUSEID,
                                     .button = SDL_BUTTON_LEFT,
                                     .x = static_cast<int>(build.x),
                                     .y = static_cast<int>(build.y)}});
    }
    rig.desktop.settle();
    EXPECT_EQ(rig.wall(), "1 2 3 2 1");
    const std::string lifted = rig.pixels();
    rig.move_to(build);
    rig.desktop.settle();
    EXPECT_NE(rig.pixels(), lifted);
}

TEST(Homemade, ADroppedFileOpensAndACutCodeIsExplained) {
    Rig rig({});
    rig.drop({WALLFIT_SOURCE_DIR "/tests/data/puzzle-1.txt"});
    rig.desktop.settle();
    ASSERT_TRUE(std::holds_alternative<LevelPlay>(rig.desktop.game().screen()));
    EXPECT_EQ(rig.desktop.game().board()->wall().size(), 10U);

    rig.folder.write("code.txt", "1220-ABCD-EFGH\n");
    rig.drop({rig.folder.path() / "code.txt"});
    rig.desktop.settle();
    EXPECT_NE(rig.text().find("code.txt: the code has characters missing"), std::string::npos);
}

}  // namespace
}  // namespace wallfit
