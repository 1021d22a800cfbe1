// The text on the system's clipboard.
#pragma once

#include <string>

#include "render/sdl_handles.h"

namespace wallfit {

// SDL asks for UTF-8, but hands on whatever bytes the clipboard's owner gives.
[[nodiscard]] inline std::string clipboard_text() {
    return SdlString(SDL_GetClipboardText()).get();
}

}  // namespace wallfit
