#include "app/gamepads.h"

#include <cstdlib>

namespace wallfit {
namespace {

constexpr int kPushed = 20'000;
constexpr int kLetGo = 10'000;

std::optional<Input> input_for_button(Uint8 button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Steer{{-1, 0}};
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Steer{{1, 0}};
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Steer{{0, -1}};
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Steer{{0, 1}};
        case SDL_CONTROLLER_BUTTON_A: return PressFocused{};
        case SDL_CONTROLLER_BUTTON_B: return KeyPress{Key::Escape};
        case SDL_CONTROLLER_BUTTON_X: return PressControl{Control::Undo};
        case SDL_CONTROLLER_BUTTON_Y: return PressControl{Control::Hint};
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return KeyPress{Key::Left};
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return KeyPress{Key::Right};
        case SDL_CONTROLLER_BUTTON_BACK: return PressControl{Control::ReadAloud};
        case SDL_CONTROLLER_BUTTON_START: return KeyPress{Key::F1};
        default: return std::nullopt;
    }
}

}  // namespace

void Gamepads::start_looking() {
    // Left to poll by itself, SDL wakes every millisecond for as long as a controller is plugged
    // in.
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

// The system queues a controller's presses, so a slow poll delays one but does not lose it.
int Gamepads::milliseconds_between_polls() {
    constexpr int kForPresses = 40;
    constexpr int kForNewControllers = 3000;
    return SDL_NumJoysticks() > 0 ? kForPresses : kForNewControllers;
}

void Gamepads::poll() { SDL_GameControllerUpdate(); }

// A controller's events come twice, the first time as a bare joystick's.
bool Gamepads::is_from_controller(const SDL_Event& event) {
    return event.type >= SDL_JOYAXISMOTION && event.type < SDL_FINGERDOWN;
}

std::optional<Input> Gamepads::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED:
            open_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(
                SDL_GameControllerOpen(event.cdevice.which));
            return std::nullopt;
        case SDL_CONTROLLERDEVICEREMOVED: open_.erase(event.cdevice.which); return std::nullopt;
        case SDL_CONTROLLERBUTTONDOWN: return input_for_button(event.cbutton.button);
        case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis);
        default: return std::nullopt;
    }
}

// One step for each push. The stick must come well back before the next, as it trembles.
std::optional<Input> Gamepads::tilt(const SDL_ControllerAxisEvent& event) {
    if (event.axis > SDL_CONTROLLER_AXIS_LEFTY) return std::nullopt;
    bool& is_tilted = is_tilted_[event.which].at(event.axis);
    const bool was_tilted = is_tilted;
    is_tilted = std::abs(event.value) > (was_tilted ? kLetGo : kPushed);
    if (was_tilted || !is_tilted) return std::nullopt;
    const float way = event.value > 0 ? 1 : -1;
    return Steer{event.axis == SDL_CONTROLLER_AXIS_LEFTX ? Point{way, 0} : Point{0, way}};
}

}  // namespace wallfit
