#include "platform/clipboard.h"

#include <SDL.h>

#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

#include "platform/x11/xlib.h"

namespace wallfit {

#ifdef SDL_VIDEO_DRIVER_X11

namespace {

// A long text comes in parts, which SDL 2 does not ask for. This is a connection of our own, so
// that its events are not SDL's.
class ClipboardReader {
public:
    explicit ClipboardReader(Display* display)
        : display_(display),
          window_(
              XLIB(XCreateSimpleWindow)(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)) {
        XLIB(XSelectInput)(display, window_, PropertyChangeMask);
    }

    // Nothing if the owner has no UTF-8 to give. Empty if it stops half way.
    std::optional<std::string> read() {
        constexpr std::size_t kMostBytes = std::size_t{257} << 20U;  // Over any reader's limit.
        XLIB(XConvertSelection)
        (display_, atom("CLIPBOARD"), atom("UTF8_STRING"), atom("WALLFIT"), window_, CurrentTime);
        if (!await(SelectionNotify)) return "";
        std::string text;
        const Atom type = take_part(text);
        if (type == None) return std::nullopt;
        for (bool has_more = type == atom("INCR"); has_more && text.size() < kMostBytes;) {
            if (!await(PropertyNotify)) return "";
            const std::size_t before = text.size();
            has_more = take_part(text) == None || text.size() > before;
        }
        return text;
    }

private:
    Atom atom(const char* name) { return XLIB(XInternAtom)(display_, name, False); }

    bool await(int type) {
        constexpr Uint64 kPatienceMs = 2000;
        const Uint64 end = SDL_GetTicks64() + kPatienceMs;
        for (XEvent event; XLIB(XCheckTypedEvent)(display_, type, &event) == False; SDL_Delay(1)) {
            SDL_PumpEvents();  // The owner may be this program.
            if (SDL_GetTicks64() > end) return false;
        }
        return true;
    }

    // Taking a part away is what asks for the next. Returns its type, or None if there is none yet.
    Atom take_part(std::string& text) {
        Atom type = None;
        int bits = 0;
        unsigned long count = 0;
        unsigned long left = 0;
        unsigned char* bytes = nullptr;
        XLIB(XGetWindowProperty)
        (display_, window_, atom("WALLFIT"), 0, std::numeric_limits<int>::max() / 4, True,
         AnyPropertyType, &type, &bits, &count, &left, &bytes);
        if (bits == 8) text.append(reinterpret_cast<const char*>(bytes), count);
        XLIB(XFree)(bytes);
        return type;
    }

    Display* display_;
    ::Window window_;
};

}  // namespace

#endif

std::string clipboard_text() {
#ifdef SDL_VIDEO_DRIVER_X11
    if (const char* driver = SDL_GetCurrentVideoDriver();
        driver && std::string_view(driver) == "x11") {
        const std::unique_ptr<Display, int (*)(Display*)> display(XLIB(XOpenDisplay)(nullptr),
                                                                  XLIB(XCloseDisplay));
        if (auto text = display ? ClipboardReader(display.get()).read() : std::nullopt)
            return *text;
    }
#endif
    return std::unique_ptr<char, void (*)(void*)>(SDL_GetClipboardText(), SDL_free).get();
}

}  // namespace wallfit
