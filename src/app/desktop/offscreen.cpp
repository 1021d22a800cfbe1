#include "app/desktop/offscreen.h"

#include <SDL_image.h>

#include <utility>

#include "app/console.h"
#include "app/desktop.h"
#include "storage/outputs.h"

namespace wallfit {

Offscreen::Offscreen(WindowSize size)
    : surface_(
          SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888)),
      renderer_(SDL_CreateSoftwareRenderer(surface_.get())) {}

const SDL_Surface& Offscreen::pixels() const {
    SDL_RenderFlush(renderer_.get());
    return *surface_;
}

Result<std::string> Offscreen::png() const {
    // No PNG is larger than its pixels, a filter byte a row, and its framing.
    const SDL_Surface& picture = pixels();
    std::string bytes(
        static_cast<std::size_t>(picture.pitch + 8) * static_cast<std::size_t>(picture.h) * 2,
        '\0');
    SDL_RWops* stream = SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size()));
    const bool saved = IMG_SavePNG_RW(surface_.get(), stream, 0) == 0;
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream)));
    SDL_RWclose(stream);
    if (!saved) return fail(ErrorCode::Unavailable, SDL_GetError());
    return bytes;
}

int take_screenshot(const Options& options) {
    const WindowSize size = options.size.value_or(WindowSize{});
    const Offscreen screen(size);
    auto typesetter = Typesetter::create();
    if (!typesetter || !screen.renderer()) {
        complain("wallfit: " + (typesetter ? SDL_GetError() : typesetter.error().cause));
        return kExitFailed;
    }
    Desktop desktop(screen.renderer(), std::move(*typesetter), options);
    desktop.resize({real(size.width), real(size.height)}, 1);
    desktop.settle();

    const auto written = screen.png().and_then([&](const std::string& png) {
        return write_output(*options.screenshot, OutputKind::Screenshot, png);
    });
    if (!written) complain(describe(written.error(), options.screenshot->string()));
    // The picture then shows the problem, which is on standard error too.
    return written && !desktop.game().has_problem() ? kExitDone : kExitFailed;
}

}  // namespace wallfit
