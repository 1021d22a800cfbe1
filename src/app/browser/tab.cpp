#include "app/browser/tab.h"

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/progress/profile_file.h"
#include "game/player/language.h"
#include "platform/browser/page.h"
#include "platform/clipboard.h"

namespace wallfit {
namespace {

using emscripten::val;

// It is valid only until the call that it is passed to returns.
val bytes_of(const std::string& text) {
    return val(emscripten::typed_memory_view(text.size(),
                                             reinterpret_cast<const std::uint8_t*>(text.data())));
}

std::variant<Options, Farewell> options_from(const std::vector<std::string>& flags) {
    std::vector<const char*> arguments{"wallfit"};
    for (const std::string& flag : flags) arguments.push_back(flag.c_str());
    return parse_options(arguments);
}

val object_for(Rect rect) {
    val object = val::object();
    object.set("x", rect.x);
    object.set("y", rect.y);
    object.set("width", rect.w);
    object.set("height", rect.h);
    return object;
}

// The page hands on the pointer and the keys itself, so SDL's account of them is left out.
int wake_if_wanted(void* /*unused*/, SDL_Event* event) {
    if (event->type == SDL_WINDOWEVENT) return 1;  // The renderer follows the size by these.
    if (event->type != SDL_USEREVENT && !Gamepads::is_from_controller(*event)) return 0;
    page().call<void>("wake");
    return 1;
}

}  // namespace

Tab::Tab(const val& flags) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");  // It never has the focus.
    if (!page()["hasGraphicsCard"].as<bool>()) SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        window_.reset(SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_SHOWN));
    if (window_) renderer_.reset(SDL_CreateRenderer(window_.get(), -1, 0));
    if (!renderer_) throw std::runtime_error(SDL_GetError());
    SDL_SetWindowTitle(window_.get(), "Wallfit");
    SDL_SetEventFilter(wake_if_wanted, nullptr);
    Gamepads::start_looking();

    // A link that is cut short or mistyped still opens the game.
    const auto asked = options_from(emscripten::vecFromJSArray<std::string>(flags));
    const auto* refusal = std::get_if<Farewell>(&asked);
    desktop_.emplace(renderer_.get(), Typesetter::create().value(),
                     std::get<Options>(refusal ? options_from({}) : asked), host());
    if (!refusal) return;
    // Asked again, now that the game has a language to give the cause in.
    const std::string cause =
        std::get<Farewell>(options_from(emscripten::vecFromJSArray<std::string>(flags))).cause;
    desktop_->feed(Notice{tr("That link did not work: {}.", cause)});
}

Host Tab::host() {
    const auto ask_for_file = [this](const auto& /*folder*/, auto take) {
        take_file_ = std::move(take);
        page().call<void>("askForFile");
    };
    return {.dialogs = {.ask_for_file = ask_for_file},
            .site = page()["site"].as<std::string>(),
            .download =
                [](const SaveFile& file) {
                    page().call<void>(file.place == SavePlace::Printer ? "print" : "download",
                                      file.name, bytes_of(file.bytes));
                },
            .ask_to_paste = [] { page().call<void>("askToPaste"); },
            .keep =
                [](std::span<const ProfileChange> changes) {
                    page().call<void>("keep", bytes_of(write_profile_file(changes)),
                                      std::ranges::any_of(changes, &ProfileChange::is_deleted));
                },
            .awaits_font = [] { return page().call<bool>("awaitsFont"); }};
}

void Tab::resize(int width, int height, float density) {
    density_ = density;
    SDL_SetWindowSize(window_.get(), width, height);
    desktop_->resize({real(width), real(height)}, density);
    desktop_->post({.type = SDL_WINDOWEVENT});  // A canvas is wiped even if its size stays.
}

void Tab::draw(float seconds) {
    desktop_->frame(seconds);
    SDL_RenderPresent(renderer_.get());
    page().call<void>("drawn", outline());
}

bool Tab::step(float seconds) {
    Gamepads::poll();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) desktop_->post(event);
    if (desktop_->needs_frame()) draw(seconds);
    // SDL's clipboard is only a variable here.
    if (SDL_HasClipboardText() == SDL_TRUE) page().call<void>("copy", clipboard_text());
    SDL_SetClipboardText("");
    if (desktop_->take_full_screen_request()) page().call<void>("toggleFullScreen");
    return desktop_->needs_frame() || SDL_NumJoysticks() > 0;
}

void Tab::take_chosen_file(const std::string& path) {
    take_file_(path);
    desktop_->post({.type = SDL_USEREVENT});
}

void Tab::tell_of_storage(const std::string& state) {
    Notice notice{tr("Everything is saved."), Notice::Kind::Done};
    if (state != "saved") notice.kind = Notice::Kind::Unsaved;
    if (state == "full")
        notice.text =
            tr("Progress is not saved yet, because this browser’s storage is full. "
               "Wallfit will keep trying.");
    if (state == "refused")
        notice.text =
            tr("This browser does not let Wallfit save. Progress is lost when the page "
               "closes, unless a grown-up exports it.");
    if (state == "unprotected")
        notice = {
            tr("This browser may clear saved progress to make room. To keep it safe, install "
               "Wallfit as an app, or export it now and then.")};
    desktop_->feed(notice);
}

void Tab::tell_of_failed(const std::string& task) {
    desktop_->feed(Notice{task == "clipboard"
                              ? tr("This browser does not let Wallfit use the clipboard.")
                              : tr("That file could not be read, or is too large.")});
}

val Tab::outline() const {
    const Game& game = desktop_->game();
    const auto field = desktop_->field();
    val facts = val::object();
    facts.set("field", field ? object_for(*field) : val::null());
    facts.set("canGoBack", desktop_->picker() != nullptr || game.can_go_back());
    facts.set("isForGrownUps", game.family().is_with_grown_ups());
    facts.set("spoken", game.scene().spoken);
    facts.set("language", game.translations().language);
    return facts;
}

val Tab::contents() const {
    const Scene scene = desktop_->game().scene();
    val texts = val::array();
    for (const Figure& figure : scene.figures) {
        if (const auto* text = std::get_if<Text>(&figure)) texts.call<void>("push", text->text);
    }
    val targets = val::array();
    for (const Target& target : scene.targets) {
        val entry = on_page(target.rect);
        entry.set("control", static_cast<int>(target.id.control));
        entry.set("index", target.id.index);
        targets.call<void>("push", entry);
    }
    val facts = val::object();
    facts.set("state", desktop_->game().state());
    facts.set("texts", texts);
    facts.set("targets", targets);
    return facts;
}

val Tab::on_page(Rect in_scene) const {
    const Viewport& view = desktop_->layout().scene;
    const Point corner = view.to_pixels({in_scene.x, in_scene.y});
    const float scale = view.scale / density_;
    return object_for(
        {corner.x / density_, corner.y / density_, in_scene.w * scale, in_scene.h * scale});
}

}  // namespace wallfit
