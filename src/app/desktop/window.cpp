#include "app/desktop/window.h"

#include <SDL.h>

#include <chrono>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "app/console.h"
#include "app/desktop.h"
#include "app/gamepads.h"
#include "app/input_method.h"
#include "platform/console.h"
#include "platform/environment.h"
#include "platform/raw_keys.h"
#include "platform/system_file.h"
#include "platform/threads.h"
#include "render/art.h"

namespace wallfit {
namespace {

// The main loop: wait() and step() take turns.

constexpr std::chrono::microseconds kFrameTime{16'667};
// After a stall, animation resumes rather than jumps.
constexpr std::chrono::microseconds kLongestTick{250'000};

class MainLoop {
public:
    // Draws the first frame. The window must have a renderer.
    MainLoop(SDL_Window* window, Desktop& desktop) : window_(window), desktop_(desktop) {
        post_events();
        draw_frame(0);
        Gamepads::start_looking();
        last_frame_ = Clock::now();
        was_idle_ = is_idle();
    }

    // Takes the events that have come, and draws a frame if one is needed. It never sleeps.
    void step() {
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

    // Sleeps until the next frame is due or, while nothing moves, until there is an event.
    void wait() {
        SDL_Event event;
        if (was_idle_ && SDL_WaitEventTimeout(&event, Gamepads::milliseconds_between_polls()) != 0)
            take(event);
        // Frames are paced here rather than by vsync, which not every driver gives.
        sleep_for(last_frame_ + kFrameTime - Clock::now());
    }

private:
    using Clock = std::chrono::steady_clock;

    void take(const SDL_Event& event) {
        if (event.type != SDL_SYSWMEVENT) return mender_.take(event);
        if (const auto key = raw_keys_.take(*event.syswm.msg)) mender_.take(*key);
    }

    void post_events() {
        Gamepads::poll();
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) take(event);
        for (const SDL_Event& event : mender_.finish()) desktop_.post(event);
    }

    void draw_frame(float seconds) {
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

    [[nodiscard]] bool is_idle() const {
        constexpr Uint32 kUnseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
        const bool is_hidden = (SDL_GetWindowFlags(window_) & kUnseen) != 0;
        return !desktop_.has_backlog() && (is_hidden || !desktop_.needs_frame());
    }

    SDL_Window* window_;
    Desktop& desktop_;
    RawKeys raw_keys_;
    KeyMender mender_;
    Clock::time_point last_frame_;
    bool was_idle_ = false;
};

struct Display {
    SdlWindow window;
    Renderer renderer;
};

// SDL's software renderer is faster and far smaller than emulated OpenGL. Only X11 is sure to show
// its pictures without OpenGL: on Wayland these hints may leave no renderer at all.
void prefer_software_renderer() {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

Result<void> start_video() {
    SDL_SetMainReady();
    const bool is_chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // The game may have a question first.
    // The game draws what is being composed, and an input method only its list of candidates.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // Sizes are in points, and drawing is sharp.
    // With no display SDL would fall back on a driver that draws where nobody can see.
    if ((is_chosen || may_have_display()) && SDL_Init(SDL_INIT_VIDEO) == 0) {
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver == "x11" && !has_graphics_hardware()) prefer_software_renderer();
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
    Desktop desktop(display->renderer.get(), std::move(*typesetter), options,
                    {.dialogs = system_file_dialogs()});
    const LastTryAtExit last_try(desktop);
    MainLoop loop(display->window.get(), desktop);
    while (!desktop.wants_quit()) {
        loop.wait();
        loop.step();
    }
    return {};
}

int give_up(const std::string& message) {
    complain(message);
    show_last_words(message);
    return kExitFailed;
}

}  // namespace

int run_window(const Options& options) {
    // A slip in the name is told at once. Faults inside the file are shown in the window.
    if (options.file) {
        std::error_code error;
        if (!std::filesystem::exists(std::filesystem::status(*options.file, error)))
            return give_up(describe(system_failure(error).value(), options.file->string()));
    }
    const auto played = play(options);
    SDL_Quit();
    return played ? kExitDone : give_up(describe(played.error(), "wallfit"));
}

}  // namespace wallfit
