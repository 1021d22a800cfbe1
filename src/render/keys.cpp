#include "render/keys.h"

#include <algorithm>
#include <array>

namespace wallfit {
namespace {

struct Binding {
    SDL_Keycode code;
    Key key;
    bool repeats = false;  // Only what steps, or steps back, may be held down.
};

constexpr std::array<Binding, 37> kBindings{{
    {SDLK_b, Key::B},
    {SDLK_c, Key::C},
    {SDLK_f, Key::F},
    {SDLK_h, Key::H},
    {SDLK_m, Key::M},
    {SDLK_n, Key::N},
    {SDLK_o, Key::O},
    {SDLK_p, Key::P},
    {SDLK_q, Key::Q},
    {SDLK_s, Key::S},
    {SDLK_t, Key::T},
    {SDLK_v, Key::V},
    {SDLK_y, Key::Y, true},
    {SDLK_z, Key::Z, true},
    {SDLK_PLUS, Key::Plus, true},
    {SDLK_EQUALS, Key::Plus, true},
    {SDLK_KP_PLUS, Key::Plus, true},
    {SDLK_MINUS, Key::Minus, true},
    {SDLK_KP_MINUS, Key::Minus, true},
    {SDLK_LEFT, Key::Left, true},
    {SDLK_RIGHT, Key::Right, true},
    {SDLK_UP, Key::Up, true},
    {SDLK_DOWN, Key::Down, true},
    {SDLK_HOME, Key::Home},
    {SDLK_END, Key::End},
    {SDLK_PAGEUP, Key::PageUp, true},
    {SDLK_PAGEDOWN, Key::PageDown, true},
    {SDLK_RETURN, Key::Enter},
    {SDLK_KP_ENTER, Key::Enter},
    {SDLK_SPACE, Key::Space},
    {SDLK_ESCAPE, Key::Escape},
    {SDLK_TAB, Key::Tab, true},
    {SDLK_BACKSPACE, Key::Backspace, true},
    {SDLK_F1, Key::F1},
    {SDLK_F3, Key::F3},
    {SDLK_F6, Key::F6},
    {SDLK_F11, Key::F11},
}};

}  // namespace

SDL_Keycode portable_key(const SDL_Keysym& key) {
    if (key.sym == SDLK_MINUS || key.sym == SDLK_PLUS) return key.sym;
    // Both runs of scancodes go 1 to 9, then 0.
    for (const int one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
        const int offset = static_cast<int>(key.scancode) - one;
        if (offset >= 0 && offset < 10) return SDLK_0 + (offset + 1) % 10;
    }
    const bool is_latin = key.sym > 0 && key.sym < 128;
    const bool is_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    if (is_latin || !is_letter_key || (key.sym & SDLK_SCANCODE_MASK) != 0) return key.sym;
    return SDLK_a + (key.scancode - SDL_SCANCODE_A);
}

bool has_ctrl(const SDL_Keysym& key) { return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0; }
bool has_shift(const SDL_Keysym& key) { return (key.mod & KMOD_SHIFT) != 0; }

std::optional<KeyPress> key_press_for(const SDL_KeyboardEvent& event) {
    // Alt belongs to the window manager.
    if ((event.keysym.mod & KMOD_LALT) != 0) return std::nullopt;
    const SDL_Keycode code = portable_key(event.keysym);
    const bool is_digit = code >= SDLK_0 && code <= SDLK_9;
    const auto found = std::ranges::find(kBindings, code, &Binding::code);
    if (!is_digit && found == kBindings.end()) return std::nullopt;
    const Binding binding = is_digit ? Binding{code, Key::Digit} : *found;
    if (event.repeat != 0 && !binding.repeats) return std::nullopt;
    return KeyPress{binding.key, is_digit ? code - SDLK_0 : 0, has_ctrl(event.keysym),
                    has_shift(event.keysym)};
}

}  // namespace wallfit
