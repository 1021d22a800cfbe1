// SDL's keys, read so that shortcuts work on any keyboard layout.
#pragma once

#include <SDL.h>

#include <optional>

#include "game/protocol/input.h"

namespace wallfit {

// The digit row and keypad give digits by position, since some layouts need Shift for them;
// but a plus or minus there is itself. A letter is the one printed on the key, or, where that is
// not Latin, the one at that position.
[[nodiscard]] SDL_Keycode portable_key(const SDL_Keysym& key);

[[nodiscard]] bool has_ctrl(const SDL_Keysym& key);
[[nodiscard]] bool has_shift(const SDL_Keysym& key);

// Nothing for a key that the game has no use for.
[[nodiscard]] std::optional<KeyPress> key_press_for(const SDL_KeyboardEvent& event);

}  // namespace wallfit
