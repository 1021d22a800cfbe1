#include "platform/raw_keys.h"

#include <string_view>
#include <utility>

#include "platform/x11/xlib.h"

namespace wallfit {

#ifdef SDL_VIDEO_DRIVER_X11

namespace {

// The numbers are the keysyms of the X protocol.
SDL_Keycode code_of(KeySym symbol) {
    constexpr KeySym kKeypad = 0xFF80;  // Added to the character.
    if (symbol <= 0xFF) return static_cast<SDL_Keycode>(symbol);
    if (symbol >= kKeypad + '*' && symbol <= kKeypad + '9')
        return static_cast<SDL_Keycode>(symbol - kKeypad);
    switch (symbol) {
        case 0xFF08: return SDLK_BACKSPACE;
        case 0xFE20:  // With Shift.
        case 0xFF09: return SDLK_TAB;
        case kKeypad + '\r':
        case 0xFF0D: return SDLK_RETURN;
        case 0xFF1B: return SDLK_ESCAPE;
        case 0xFF50: return SDLK_HOME;
        case 0xFF51: return SDLK_LEFT;
        case 0xFF52: return SDLK_UP;
        case 0xFF53: return SDLK_RIGHT;
        case 0xFF54: return SDLK_DOWN;
        case 0xFF57: return SDLK_END;
        case 0xFFBE: return SDLK_F1;
        case 0xFFC0: return SDLK_F3;
        case 0xFFC3: return SDLK_F6;
        case 0xFFC8: return SDLK_F11;
        case 0xFFFF: return SDLK_DELETE;
        default: return SDLK_UNKNOWN;
    }
}

Uint16 modifiers_of(unsigned state) {
    const auto when = [&](unsigned mask, SDL_Keymod key) {
        return (state & mask) != 0 ? key : KMOD_NONE;
    };
    return static_cast<Uint16>(when(ShiftMask, KMOD_LSHIFT) | when(ControlMask, KMOD_LCTRL) |
                               when(Mod1Mask, KMOD_LALT) | when(Mod4Mask, KMOD_LGUI));
}

}  // namespace

RawKeys::RawKeys() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11")
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
}

std::optional<RawKey> RawKeys::take(const SDL_SysWMmsg& message) {
    XEvent event = message.msg.x11.event;
    if (event.type == FocusOut || (event.type == KeyRelease && event.xkey.keycode == held_))
        held_ = 0;
    // What dead keys compose comes as a key with no number.
    if (event.type != KeyPress || event.xkey.keycode == 0) return std::nullopt;
    KeySym symbol = NoSymbol;
    static const auto look_up = XLIB(XLookupString);
    if (look_up) look_up(&event.xkey, nullptr, 0, &symbol, nullptr);
    return RawKey{code_of(symbol), modifiers_of(event.xkey.state),
                  std::exchange(held_, event.xkey.keycode) == event.xkey.keycode};
}

#else

RawKeys::RawKeys() = default;
std::optional<RawKey> RawKeys::take(const SDL_SysWMmsg& /*message*/) { return std::nullopt; }

#endif

}  // namespace wallfit
