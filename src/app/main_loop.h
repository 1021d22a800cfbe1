// The main loop, a step at a time. On a desktop, wait() and step() take turns. A browser does its
// own waiting, and calls only step().
#pragma once

#include <SDL.h>

#include <chrono>

#include "app/desktop.h"
#include "app/key_mender.h"
#include "platform/raw_keys.h"

namespace wallfit {

class MainLoop {
public:
    // Draws the first frame. The window must have a renderer.
    MainLoop(SDL_Window* window, Desktop& desktop);

    // Takes the events that have come, and draws a frame if one is needed. It never sleeps.
    void step();

    // Sleeps until the next frame is due or, while nothing moves, until there is an event.
    void wait();

private:
    using Clock = std::chrono::steady_clock;

    void take(const SDL_Event& event);
    void post_events();
    void draw_frame(float seconds);
    [[nodiscard]] bool is_idle() const;

    SDL_Window* window_;
    Desktop& desktop_;
    RawKeys raw_keys_;
    KeyMender mender_;
    Clock::time_point last_frame_;
    bool was_idle_ = false;
};

}  // namespace wallfit
