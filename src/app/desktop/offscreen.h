// A renderer that draws into memory, with no display.
#pragma once

#include <string>

#include "app/options.h"
#include "core/result.h"
#include "render/sdl_handles.h"

namespace wallfit {

class Offscreen {
public:
    explicit Offscreen(WindowSize size);

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }  // Null on failure.
    [[nodiscard]] const SDL_Surface& pixels() const;
    [[nodiscard]] Result<std::string> png() const;

private:
    Surface surface_;
    Renderer renderer_;
};

// `wallfit --screenshot`. Returns the exit code.
[[nodiscard]] int take_screenshot(const Options& options);

}  // namespace wallfit
