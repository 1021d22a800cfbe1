// A controller must not keep the game awake. SDL's virtual one stands in for the hardware.
#include <gtest/gtest.h>

#include "app/gamepads.h"
#include "tests/app/support/rig.h"

namespace wallfit {
namespace {

class PluggedIn : public testing::Test {
public:
    void SetUp() override {
        Gamepads::start_looking();
        lone_interval = Gamepads::milliseconds_between_polls();
        device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
        stick = SDL_JoystickOpen(device);
        ASSERT_NE(stick, nullptr) << SDL_GetError();
        static_cast<void>(wakes_game());
    }

    void TearDown() override {
        SDL_JoystickClose(stick);
        SDL_JoystickDetachVirtual(device);
        static_cast<void>(wakes_game());
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    [[nodiscard]] bool wakes_game() {
        Gamepads::poll();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) rig.desktop.post(event);
        const bool woke = rig.desktop.needs_frame();
        rig.desktop.settle();
        return woke;
    }

    [[nodiscard]] bool tilt_wakes_game(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(stick, axis, value);
        return wakes_game();
    }

    Rig rig{{}};
    int lone_interval = 0;
    int device = -1;
    SDL_Joystick* stick = nullptr;
};

TEST_F(PluggedIn, IsPolledByTheLoopAloneAndOnlyThenOften) {
    EXPECT_LT(Gamepads::milliseconds_between_polls(), lone_interval);

    // If SDL read the press by itself, its wait would be one that polls every millisecond.
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    SDL_PumpEvents();
    EXPECT_FALSE(SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN));
    Gamepads::poll();
    EXPECT_TRUE(SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN));
}

TEST_F(PluggedIn, ATremblingStickDrawsNoFrameButEveryPushDoes) {
    for (int push = 0; push < 2; ++push) {
        EXPECT_FALSE(tilt_wakes_game(SDL_CONTROLLER_AXIS_LEFTX, 3000));
        EXPECT_FALSE(tilt_wakes_game(SDL_CONTROLLER_AXIS_LEFTX, -3000));
        const std::string before = rig.pixels();
        EXPECT_TRUE(tilt_wakes_game(SDL_CONTROLLER_AXIS_LEFTY, 30'000));
        EXPECT_TRUE(rig.pixels() != before) << "the focus has not moved";
        EXPECT_FALSE(tilt_wakes_game(SDL_CONTROLLER_AXIS_LEFTY, 28'000));
        EXPECT_FALSE(tilt_wakes_game(SDL_CONTROLLER_AXIS_LEFTY, 0));
    }
    EXPECT_FALSE(tilt_wakes_game(SDL_CONTROLLER_AXIS_RIGHTX, 30'000));
}

}  // namespace
}  // namespace wallfit
