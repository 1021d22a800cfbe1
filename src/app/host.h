// What the system round the window does for the game. Each part may be missing.
#pragma once

#include <functional>
#include <string>

#include "game/protocol/effect.h"
#include "platform/file_dialogs.h"
#include "storage/progress_store.h"

namespace wallfit {

struct Host {
    FileDialogs dialogs;  // Without them, the game has a file picker of its own.

    // The rest is a browser's.
    std::string site;                               // The address that links start with.
    std::function<void(const SaveFile&)> download;  // Takes the place of every save.
    std::function<void()> ask_to_paste;  // What it gets comes as a paste by the keyboard would.
    ProgressStore::Listener keep;        // The data folder does not outlast the page.

    // Whether some text lacks a font that is on its way.
    std::function<bool()> awaits_font;
};

}  // namespace wallfit
