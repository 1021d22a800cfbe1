// Keys as X11 tells them. This has a folder, and so a unit, of its own, because X11's headers
// make macros of plain words such as KeyPress.
#pragma once

#include <SDL.h>

#include <optional>

#include "app/key_mender.h"

namespace wallfit {

class RawKeys {
public:
    RawKeys();  // Under X11, asks SDL for its SDL_SYSWMEVENTs.

    // Nothing unless the message is of a key going down.
    [[nodiscard]] std::optional<RawKey> take(const SDL_SysWMmsg& message);

private:
    unsigned held_ = 0;
};

}  // namespace wallfit
