// Opens the real window, and plays in it until the player quits.
#pragma once

#include <algorithm>

#include "app/options.h"

namespace wallfit {

// How large the window opens.

struct WindowPlace {
    WindowSize size;
    bool is_maximised = false;
};

// `room` is the screen less its panels. A frame's size is known only once the window is on show,
// so where it might not fit, the window is maximised and the window manager does the fitting.
[[nodiscard]] constexpr WindowPlace place_window(WindowSize room) {
    constexpr WindowSize kThickestFrame{16, 64};
    // X11 counts in pixels, so a 4K screen needs a larger window to look the same.
    const int scale = std::max(1, room.height / 1000);
    const WindowSize wanted{WindowSize{}.width * scale, WindowSize{}.height * scale};
    const WindowSize size{std::min(wanted.width, room.width - scale * kThickestFrame.width),
                          std::min(wanted.height, room.height - scale * kThickestFrame.height)};
    return {size, size.height < wanted.height};
}

// Returns the exit code.
[[nodiscard]] int run_window(const Options& options);

}  // namespace wallfit
