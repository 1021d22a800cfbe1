// A shared library that is loaded on first use, so that the game's start does not pay for it. It
// is never unloaded, since libraries keep caches for the life of the process.
#pragma once

#include <SDL.h>

namespace wallfit {

class LoadedLibrary {
public:
    explicit LoadedLibrary(const char* file) : handle_(SDL_LoadObject(file)) {}

    template <class Function>
    [[nodiscard]] Function* find(const char* name) {
        void* function = handle_ ? SDL_LoadFunction(handle_, name) : nullptr;
        if (!function) is_whole_ = false;
        return reinterpret_cast<Function*>(function);
    }

    // Whether every function asked for so far was there.
    [[nodiscard]] bool is_whole() const { return is_whole_; }

private:
    void* handle_;
    bool is_whole_ = true;
};

}  // namespace wallfit
