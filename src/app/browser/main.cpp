// What the page may call. It makes the Tab itself, once the fonts and the progress have come.
#include <emscripten/bind.h>

#include "app/browser/tab.h"

int main() {
    using wallfit::Tab;
    emscripten::class_<Tab>("Tab")
        .constructor<const emscripten::val&>()
        .function("resize", &Tab::resize)
        .function("step", &Tab::step)
        .function("move", &Tab::move)
        .function("press", &Tab::press)
        .function("losePointer", &Tab::lose_pointer)
        .function("turnWheel", &Tab::turn_wheel)
        .function("pressKey", &Tab::press_key)
        .function("type", &Tab::type)
        .function("compose", &Tab::compose)
        .function("paste", &Tab::paste)
        .function("drop", &Tab::drop)
        .function("takeChosenFile", &Tab::take_chosen_file)
        .function("takeFonts", &Tab::take_fonts)
        .function("takeWaitingFiles", &Tab::take_waiting_files)
        .function("tellOfStorage", &Tab::tell_of_storage)
        .function("tellOfFailed", &Tab::tell_of_failed)
        .function("stopAudioIfSilent", &Tab::stop_audio_if_silent)
        .function("contents", &Tab::contents);
}
