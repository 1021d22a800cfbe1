// Game controllers: whichever are plugged in steer the focus and press its button.
#pragma once

#include <SDL.h>

#include <array>
#include <map>
#include <memory>
#include <optional>

#include "game/protocol/input.h"
#include "render/sdl_handles.h"

namespace wallfit {

class Gamepads {
public:
    // Looking for controllers is slow, so it waits until the first frame is on show.
    static void start_looking();

    // Controllers cannot wake a sleeping loop. It must call poll() this often, and before a frame.
    [[nodiscard]] static int milliseconds_between_polls();
    static void poll();

    [[nodiscard]] static bool is_from_controller(const SDL_Event& event);

    // Most events mean nothing, such as a stick's trembling.
    [[nodiscard]] std::optional<Input> take(const SDL_Event& event);

private:
    [[nodiscard]] std::optional<Input> tilt(const SDL_ControllerAxisEvent& event);

    std::map<SDL_JoystickID,
             std::unique_ptr<SDL_GameController, SdlDeleter<SDL_GameControllerClose>>>
        open_;
    std::map<SDL_JoystickID, std::array<bool, 2>> is_tilted_;  // Each left stick: across, and down.
};

}  // namespace wallfit
