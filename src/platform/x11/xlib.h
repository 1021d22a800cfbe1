// Xlib's functions, from the copy that SDL has loaded. Linking with it would keep the game from
// starting without it.
#pragma once

#include <SDL_syswm.h>

#ifdef SDL_VIDEO_DRIVER_X11
#include <X11/Xutil.h>

namespace wallfit {

template <class Function>
Function* xlib_function(const char* name) {
    static void* const library = SDL_LoadObject("libX11.so.6");
    return reinterpret_cast<Function*>(SDL_LoadFunction(library, name));
}

}  // namespace wallfit

#define XLIB(name) xlib_function<decltype(name)>(#name)
#endif
