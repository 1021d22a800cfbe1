// Keys as the window system reports them, before SDL or an input method can lose any.
#pragma once

#include <SDL.h>

#include <optional>

namespace wallfit {

// A key going down.
struct RawKey {
    SDL_Keycode code = SDLK_UNKNOWN;  // With Shift applied: 'A', not 'a'.
    Uint16 modifiers = KMOD_NONE;
    bool is_repeat = false;
};

class RawKeys {
public:
    RawKeys();  // Under X11, asks SDL for its SDL_SYSWMEVENTs.

    // Nothing unless the message is of a key going down.
    [[nodiscard]] std::optional<RawKey> take(const SDL_SysWMmsg& message);

private:
    [[maybe_unused]] unsigned held_ = 0;
};

}  // namespace wallfit
