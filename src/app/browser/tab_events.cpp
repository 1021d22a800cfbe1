// Tab's input half: the page's events, as SDL would tell them on a desktop.
#include "app/browser/tab.h"

namespace wallfit {

void Tab::move(int x, int y) {
    desktop_->post({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void Tab::press(bool is_down, int x, int y, int clicks, bool is_touch) {
    desktop_->post({.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                               .which = is_touch ? SDL_TOUCH_MOUSEID : 0,
                               .button = SDL_BUTTON_LEFT,
                               .clicks = static_cast<Uint8>(clicks),
                               .x = x,
                               .y = y}});
}

void Tab::lose_pointer() {
    desktop_->post({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

void Tab::turn_wheel(float across, float down, bool zooms) {
    SDL_SetModState(zooms ? KMOD_LCTRL : KMOD_NONE);
    desktop_->post({.wheel = {.type = SDL_MOUSEWHEEL, .preciseX = across, .preciseY = -down}});
}

void Tab::press_key(const std::string& key, const std::string& place, bool ctrl, bool shift,
                    bool repeats) {
    const auto modifiers =
        static_cast<Uint16>((ctrl ? KMOD_LCTRL : KMOD_NONE) | (shift ? KMOD_LSHIFT : KMOD_NONE));
    desktop_->post({.key = {.type = SDL_KEYDOWN,
                            .repeat = repeats ? Uint8{1} : Uint8{0},
                            .keysym = {.scancode = SDL_GetScancodeFromName(place.c_str()),
                                       .sym = SDL_GetKeyFromName(key.c_str()),
                                       .mod = modifiers}}});
}

void Tab::type(const std::string& text) { desktop_->post(TypeText{text}); }

void Tab::compose(const std::string& text) { desktop_->post(ComposeText{text}); }

// The clipboard can be read only now, so the game takes it at once.
void Tab::paste(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
    press_key("V", "V", true, false, false);
    draw(0);
    SDL_SetClipboardText("");
}

void Tab::drop(const emscripten::val& paths) {
    desktop_->post({.drop = {.type = SDL_DROPBEGIN}});
    for (const std::string& path : emscripten::vecFromJSArray<std::string>(paths))
        desktop_->post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
    desktop_->post({.drop = {.type = SDL_DROPCOMPLETE}});
}

}  // namespace wallfit
