#include "app/main_loop.h"

#include <algorithm>
#include <utility>

#include "app/gamepads.h"
#include "platform/threads.h"

namespace wallfit {
namespace {

constexpr std::chrono::microseconds kFrameTime{16'667};
// After a stall, animation resumes rather than jumps.
constexpr std::chrono::microseconds kLongestTick{250'000};

}  // namespace

MainLoop::MainLoop(SDL_Window* window, Desktop& desktop) : window_(window), desktop_(desktop) {
    post_events();
    draw_frame(0);
    Gamepads::start_looking();
    last_frame_ = Clock::now();
    was_idle_ = is_idle();
}

void MainLoop::step() {
    post_events();
    desktop_.stop_audio_if_silent();
    if (!is_idle()) {
        const auto now = Clock::now();
        // Time spent idle is no part of the tick.
        const auto tick = std::min<Clock::duration>(now - std::exchange(last_frame_, now),
                                                    was_idle_ ? kFrameTime : kLongestTick);
        draw_frame(std::chrono::duration<float>(tick).count());
    }
    was_idle_ = is_idle();
}

void MainLoop::wait() {
    SDL_Event event;
    if (was_idle_ && SDL_WaitEventTimeout(&event, Gamepads::milliseconds_between_polls()) != 0)
        take(event);
    // Frames are paced here rather than by vsync, which not every driver gives.
    sleep_for(last_frame_ + kFrameTime - Clock::now());
}

void MainLoop::take(const SDL_Event& event) {
    if (event.type != SDL_SYSWMEVENT) return mender_.take(event);
    if (const auto key = raw_keys_.take(*event.syswm.msg)) mender_.take(*key);
}

void MainLoop::post_events() {
    Gamepads::poll();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
    for (const SDL_Event& event : mender_.finish()) desktop_.post(event);
}

void MainLoop::draw_frame(float seconds) {
    SDL_Renderer* renderer = SDL_GetRenderer(window_);
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    SDL_GetWindowSize(window_, &points, nullptr);
    desktop_.resize({real(width), real(height)}, real(width) / real(std::max(points, 1)));
    desktop_.frame(seconds);
    SDL_RenderPresent(renderer);
    if (desktop_.take_full_screen_request()) {
        const bool is_full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window_, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

bool MainLoop::is_idle() const {
    constexpr Uint32 kUnseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
    const bool is_hidden = (SDL_GetWindowFlags(window_) & kUnseen) != 0;
    return !desktop_.has_backlog() && (is_hidden || !desktop_.needs_frame());
}

}  // namespace wallfit
