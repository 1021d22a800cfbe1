#include "app/window.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "app/console.h"
#include "app/desktop.h"
#include "app/main_loop.h"
#include "app/window_place.h"
#include "platform/display.h"
#include "platform/system_file.h"
#include "render/art.h"

namespace wallfit {
namespace {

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
    const bool is_chosen = SDL_getenv("SDL_VIDEODRIVER") != nullptr;
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // The game may have a question first.
    // The game draws what is being composed, and an input method only its list of candidates.
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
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
    Desktop desktop(display->renderer.get(), std::move(*typesetter), options);
    const LastTryAtExit last_try(desktop);
    MainLoop loop(display->window.get(), desktop);
    while (!desktop.wants_quit()) {
        loop.wait();
        loop.step();
    }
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
