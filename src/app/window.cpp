#include "app/window.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <utility>

#include "app/console.h"
#include "app/desktop.h"
#include "app/gamepads.h"
#include "app/key_mender.h"
#include "app/platform.h"
#include "app/window_place.h"
#include "app/x11/raw_keys.h"
#include "render/art.h"
#include "storage/system_file.h"

namespace wallfit {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::microseconds kFrameTime{16'667};
constexpr float kLongestTick = 0.25F;  // After a stall, animation resumes rather than jumps.

struct Display {
    SdlWindow window;
    Renderer renderer;
};

Result<void> start_video() {
    const bool is_chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // The game may have a question first.
    // The game draws what is being composed, and an input method only its list of candidates.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    if (!has_graphics_hardware()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    // With no display SDL would fall back on a driver that draws where nobody can see.
    if ((is_chosen || may_have_display()) && SDL_Init(SDL_INIT_VIDEO) == 0) {
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (is_chosen || (driver != "offscreen" && driver != "dummy" && driver != "evdev"))
            return {};
    }
    return fail(ErrorCode::Unavailable,
                "there is no display to open a window on; --screenshot and wallfit-cli need none");
}

WindowPlace default_place() {
    SDL_Rect room{};
    SDL_GetDisplayUsableBounds(0, &room);
    return SDL_RectEmpty(&room) == SDL_TRUE ? WindowPlace{} : place_window({room.w, room.h});
}

Result<Display> open_display(const Options& options) {
    const auto [size, is_maximised] = options.size ? WindowPlace{*options.size} : default_place();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (is_maximised) flags |= SDL_WINDOW_MAXIMIZED;
    if (options.full_screen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    Display display;
    display.window.reset(SDL_CreateWindow("Wallfit", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                          size.width, size.height, flags));
    if (display.window) display.renderer.reset(SDL_CreateRenderer(display.window.get(), -1, 0));
    if (!display.renderer) return fail(ErrorCode::Unavailable, SDL_GetError());
    SDL_SetWindowMinimumSize(display.window.get(), std::min(kSmallestWindow.width, size.width),
                             std::min(kSmallestWindow.height, size.height));
    SDL_SetWindowIcon(display.window.get(), rasterise_art("owl", 64, 64, palette::kInk).get());
    return display;
}

void draw_frame(const Display& display, Desktop& desktop, float seconds) {
    SDL_Window* window = display.window.get();
    int width = 0;
    int height = 0;
    int points = 0;
    SDL_GetRendererOutputSize(display.renderer.get(), &width, &height);
    SDL_GetWindowSize(window, &points, nullptr);
    desktop.resize({real(width), real(height)}, real(width) / real(std::max(points, 1)));
    desktop.frame(seconds);
    SDL_RenderPresent(display.renderer.get());
    if (desktop.take_full_screen_request()) {
        const bool is_full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

// SDL's events on their way to the desktop.
class EventSource {
public:
    void wait(int milliseconds) {
        if (SDL_Event event; SDL_WaitEventTimeout(&event, milliseconds) != 0) take(event);
    }

    void drain_into(Desktop& desktop) {
        Gamepads::poll();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
        for (const SDL_Event& event : mender_.finish()) desktop.post(event);
    }

private:
    void take(const SDL_Event& event) {
        if (event.type != SDL_SYSWMEVENT) return mender_.take(event);
        if (const auto key = raw_keys_.take(*event.syswm.msg)) mender_.take(*key);
    }

    RawKeys raw_keys_;
    KeyMender mender_;
};

// False if there was work to do at once.
bool sleep_while_idle(const Display& display, EventSource& events, Desktop& desktop) {
    const auto is_hidden = [&] {
        constexpr Uint32 kUnseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
        return (SDL_GetWindowFlags(display.window.get()) & kUnseen) != 0;
    };
    bool has_slept = false;
    while (!desktop.has_backlog() && (is_hidden() || !desktop.needs_frame())) {
        events.wait(Gamepads::milliseconds_between_polls());
        events.drain_into(desktop);
        has_slept = true;
    }
    return has_slept;
}

void run_loop(const Display& display, Desktop& desktop) {
    EventSource events;
    events.drain_into(desktop);
    draw_frame(display, desktop, 0);
    Gamepads::start_looking();

    auto last_frame = Clock::now();
    while (!desktop.wants_quit()) {
        // Time asleep is no part of the next tick.
        if (sleep_while_idle(display, events, desktop))
            last_frame = std::max(last_frame, Clock::now() - kFrameTime);
        // Frames are paced here rather than by vsync, which not every driver gives.
        std::this_thread::sleep_until(last_frame + kFrameTime);
        events.drain_into(desktop);
        const auto now = Clock::now();
        const float seconds =
            std::chrono::duration<float>(now - std::exchange(last_frame, now)).count();
        draw_frame(display, desktop, std::min(seconds, kLongestTick));
    }
}

// When the display is lost, X11 ends the program with exit(), which runs no local's destructor.
class LastTryAtExit {
public:
    explicit LastTryAtExit(Desktop& desktop) {
        playing() = &desktop;
        std::ignore = std::atexit([] {
            if (playing()) playing()->save_what_waits();
        });
    }
    LastTryAtExit(const LastTryAtExit&) = delete;
    LastTryAtExit& operator=(const LastTryAtExit&) = delete;
    ~LastTryAtExit() { playing() = nullptr; }

private:
    static Desktop*& playing() {
        static Desktop* desktop = nullptr;
        return desktop;
    }
};

Result<void> play(const Options& options) {
    auto typesetter = Typesetter::create();
    if (!typesetter) return tl::unexpected(typesetter.error());
    const auto display = start_video().and_then([&] { return open_display(options); });
    if (!display) return tl::unexpected(display.error());
    Desktop desktop(display->renderer.get(), std::move(*typesetter), options);
    const LastTryAtExit last_try(desktop);
    run_loop(*display, desktop);
    return {};
}

}  // namespace

int run_window(const Options& options) {
    // A slip in the name is told at once. Faults inside the file are shown in the window.
    if (options.file) {
        std::error_code error;
        if (!std::filesystem::exists(std::filesystem::status(*options.file, error))) {
            complain(describe(system_failure(error).value(), options.file->string()));
            return kExitFailed;
        }
    }
    const auto played = play(options);
    SDL_Quit();
    if (!played) complain(describe(played.error(), "wallfit"));
    return played ? kExitDone : kExitFailed;
}

}  // namespace wallfit
