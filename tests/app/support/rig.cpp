#include "tests/app/support/rig.h"

#include "core/wall/piece_text.h"

namespace wallfit {
namespace {

const Options& sandboxed(const TempFolder& folder, Options& options) {
    if (options.data_folder.empty()) options.data_folder = folder / "data";
    options.mute = true;
    options.export_folder = folder / "exports";
    return options;
}

}  // namespace

Rig::Rig(Options options, float density, Host host)
    : screen(options.size.value_or(WindowSize{})),
      desktop(screen.renderer(), *Typesetter::create(), sandboxed(folder, options),
              std::move(host)),
      density_(density) {
    desktop.resize({real(screen.pixels().w), real(screen.pixels().h)}, density);
    desktop.settle();
}

void Rig::move_to(Point pixel) {
    desktop.post({.motion = {.type = SDL_MOUSEMOTION,
                             .x = static_cast<int>(pixel.x / density_),
                             .y = static_cast<int>(pixel.y / density_)}});
}

void Rig::tap(Point pixel) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        desktop.post({.button = {.type = type,
                                 .button = SDL_BUTTON_LEFT,
                                 .x = static_cast<int>(pixel.x / density_),
                                 .y = static_cast<int>(pixel.y / density_)}});
    }
}

void Rig::press(SDL_Keycode key, Uint16 modifiers) {
    desktop.post({.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

void Rig::type(std::string_view ascii) {
    for (const char letter : ascii) {
        press(letter);
        desktop.post({.text = {.type = SDL_TEXTINPUT, .text = {letter}}});
    }
}

void Rig::turn_wheel(float notches) {
    desktop.post({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
}

void Rig::drop(const std::vector<std::filesystem::path>& files) {
    desktop.post({.drop = {.type = SDL_DROPBEGIN}});
    for (const auto& file : files)
        desktop.post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}});
    desktop.post({.drop = {.type = SDL_DROPCOMPLETE}});
}

Rect Rig::pixels_of(Control control, std::size_t index) const {
    const Scene scene = desktop.game().scene();
    const Target* target = scene.find({control, index});
    if (!target) return {};
    const Viewport& view = desktop.layout().scene;
    const Point corner = view.to_pixels({target->rect.x, target->rect.y});
    return {corner.x, corner.y, target->rect.w * view.scale, target->rect.h * view.scale};
}

std::string Rig::text() const {
    std::string all;
    for (const Figure& figure : desktop.game().scene().figures) {
        if (const auto* written = std::get_if<Text>(&figure)) all += written->text + "|";
    }
    return all;
}

std::string Rig::wall() const {
    const WallBoard* board = desktop.game().board();
    return board ? spelled(board->wall().read(0, board->wall().size())) : "no wall";
}

std::string Rig::pixels() const {
    const SDL_Surface& surface = screen.pixels();
    return {static_cast<const char*>(surface.pixels),
            static_cast<std::size_t>(surface.pitch * surface.h)};
}

}  // namespace wallfit
