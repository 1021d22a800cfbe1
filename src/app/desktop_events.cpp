// Desktop's input half: each SDL event goes to the game or to a panel, never to both.
#include <algorithm>
#include <utility>

#include "app/desktop.h"
#include "core/text/characters.h"
#include "game/player/language.h"
#include "platform/clipboard.h"
#include "render/keys.h"

namespace wallfit {
namespace {

constexpr float kFingertipPoints = 44;

bool means_quit(const SDL_Event& event) {
    const auto press = event.type == SDL_KEYDOWN ? key_press_for(event.key) : std::nullopt;
    const bool is_close =
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE;
    return event.type == SDL_QUIT || is_close || (press && press->ctrl && press->key == Key::Q);
}

}  // namespace

void Desktop::post(const SDL_Event& event) {
    for (Input& typed : input_method_.take(event)) events_.push_back({.input = std::move(typed)});
    if (Gamepads::is_from_controller(event)) {
        if (auto input = gamepads_.take(event)) events_.push_back({.input = std::move(input)});
        return;
    }
    is_stale_ = true;
    switch (event.type) {
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET:
            painter_.forget_textures();
            if (panels_) panels_->bridge().forget_textures();
            return;
        case SDL_MOUSEMOTION:
            // Only the last of a run of moves matters.
            if (!events_.empty() && events_.back().event.type == SDL_MOUSEMOTION)
                events_.pop_back();
            break;
        default: break;
    }
    events_.push_back({event, (SDL_GetModState() & KMOD_CTRL) != 0});
}

// ImGui needs a few frames for each event. They cost little, because none of them is painted.
void Desktop::take_events(float seconds) {
    const auto is_quit = [](const Posted& posted) { return means_quit(posted.event); };
    const bool is_quitting = std::ranges::any_of(events_, is_quit);
    // That is the system telling the program to stop, and nobody may be there to ask.
    const auto is_order = [](const Posted& posted) { return posted.event.type == SDL_QUIT; };
    wants_quit_ = wants_quit_ || std::ranges::any_of(events_, is_order);
    while (!events_.empty()) {
        const bool is_busy = bridge() != nullptr && bridge()->is_busy();
        // Moves made before a quit are played and kept, but it waits for no panel.
        if (is_busy && is_quitting) {
            events_.clear();
            ask_to_quit();
        } else if (is_busy) {
            run_panels(std::exchange(seconds, 0));
        } else {
            const Posted next = std::move(events_.front());
            events_.pop_front();
            dispatch(next);
        }
    }
    do_chores();
    collect_answers();
    // A drag may keep a panel changing for good, and what moves gets its next frame anyway.
    constexpr int kMostRounds = 12;
    for (int round = 0; round < kMostRounds; ++round) {
        run_panels(std::exchange(seconds, 0));
        if (!bridge() || !bridge()->needs_frame()) break;
        if (game_.is_moving() && !bridge()->is_busy()) break;
    }
}

void Desktop::run_panels(float seconds) {
    if (!bridge()) return;
    const PanelAnswers answers = panels_->draw(game_, layout_, picker(), seconds);
    for (const Input& input : answers.inputs) feed(input);
    if (answers.picked) files_.answer(*answers.picked);
    collect_answers();
    if (!picker()) panels_->forget_picker();
    if (answers.picked) panels_->bridge().wake();
}

void Desktop::follow_field() {
    std::optional<Rect> pixels;
    if (panel_has_keys()) {
        pixels = bridge()->caret();
    } else if (const auto field = game_.scene().field) {
        const Point corner = layout_.scene.to_pixels({field->x, field->y});
        const float scale = layout_.scene.scale;
        pixels = Rect{corner.x, corner.y, field->w * scale, field->h * scale};
    }
    if (!pixels) {
        if (input_method_.is_composing()) feed(ComposeText{});
        return input_method_.follow(std::nullopt);
    }
    input_method_.follow(Rect{pixels->x / density_, pixels->y / density_, pixels->w / density_,
                              pixels->h / density_});
}

void Desktop::dispatch(const Posted& posted) {
    const SDL_Event& event = posted.event;
    if (means_quit(event)) return ask_to_quit();
    const bool had_picker = picker() != nullptr;
    switch (event.type) {
        case SDL_MOUSEMOTION: take_motion(event.motion); break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: take_button(event); break;
        case SDL_MOUSEWHEEL: take_wheel(event, posted.ctrl); break;
        case SDL_KEYDOWN: take_key(event); break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) lose_pointer();
            break;
        case SDL_DROPBEGIN:
        case SDL_DROPFILE:
        case SDL_DROPTEXT:
        case SDL_DROPCOMPLETE: take_drop(event.drop); break;
        default:
            if (posted.input) take_input(*posted.input);
    }
    // What is typed next is meant for the picker, which has yet to be drawn.
    if (!had_picker && picker()) bridge()->stay_busy(1);
}

void Desktop::take_motion(const SDL_MouseMotionEvent& motion) {
    move_pointer(motion.x, motion.y);
    if (holder_ == Holder::Panel) return;
    const bool is_away = holder_ == Holder::Nobody && panel_has_pointer();
    feed(PointerMove{is_away ? Point{-1, -1} : layout_.scene.to_scene(pointer_)});
}

void Desktop::take_button(const SDL_Event& event) {
    if (event.button.button != SDL_BUTTON_LEFT) return;
    const bool is_down = event.type == SDL_MOUSEBUTTONDOWN;
    const Holder holder = std::exchange(holder_, Holder::Nobody);
    move_pointer(event.button.x, event.button.y);
    if (is_down && panels_) panels_->give_keys_back();
    if (is_down) holder_ = panel_has_pointer() ? Holder::Panel : Holder::Game;
    const Holder owner = is_down ? holder_ : holder;
    // A release always reaches the panels, which may have closed since the press.
    if (owner == Holder::Panel && panels_) return panels_->bridge().take(event);
    if (owner != Holder::Game) return;

    if (is_down && bridge()) bridge()->stop_typing();
    const Point point = layout_.scene.to_scene(pointer_);
    const bool is_touch = event.button.which == SDL_TOUCH_MOUSEID;
    const float fingertip = is_touch ? kFingertipPoints * density_ / layout_.scene.scale : 0;
    feed(is_down ? Input(PointerDown{point, event.button.clicks == 2, fingertip})
                 : Input(PointerUp{point}));
    // A lifted finger hovers over nothing.
    if (!is_down && is_touch) feed(PointerMove{{-1, -1}});
}

void Desktop::lose_pointer() {
    const Holder holder = std::exchange(holder_, Holder::Nobody);
    pointer_ = {-1, -1};
    if (holder == Holder::Panel && panels_) panels_->bridge().let_go();
    feed(PointerLost{});
}

void Desktop::take_wheel(const SDL_Event& event, bool zooms) {
    if (panel_has_pointer()) return bridge()->take(event);
    const SDL_MouseWheelEvent& wheel = event.wheel;
    const float notches = zooms ? wheel.preciseY : wheel.preciseX - wheel.preciseY;
    feed(Wheel{layout_.scene.to_scene(pointer_), notches, zooms});
}

void Desktop::take_key(const SDL_Event& event) {
    const auto press = key_press_for(event.key);
    const bool is_global =
        press && (press->key == Key::F11 || (press->key == Key::F3 && !picker()));
    const bool leaves_field = press && press->key == Key::F6 && !picker();
    if (leaves_field && bridge()) bridge()->stop_typing();
    if (panel_has_keys() && !is_global && !leaves_field) return bridge()->take(event);
    if (press && bridge() && !picker() && panels_->take_key(*press, event, layout_)) return;
    if (press) feed(*press);
}

void Desktop::take_input(const Input& input) {
    const auto* typed = std::get_if<TypeText>(&input);
    const auto* composed = std::get_if<ComposeText>(&input);
    if (!typed && !composed) return take_controller(input);
    if (!panel_has_keys()) return feed(input);
    if (typed) bridge()->type(typed->text);
    if (composed) bridge()->compose(composed->text);
}

// A controller cannot steer the file picker, but it can save under the name offered, or close it.
void Desktop::take_controller(const Input& input) {
    if (!picker()) return feed(input);
    const auto* key = std::get_if<KeyPress>(&input);
    if (key && key->key == Key::Escape) return files_.answer({});
    if (picker()->saving && std::holds_alternative<PressFocused>(input))
        files_.answer({picker()->name});
}

void Desktop::take_drop(const SDL_DropEvent& drop) {
    const SdlString text(drop.file);
    // Some systems send a drop with no begin and complete around it.
    const bool is_alone = drop.type != SDL_DROPBEGIN && !dropped_;
    if (drop.type == SDL_DROPBEGIN || is_alone) dropped_.emplace();
    if (drop.type == SDL_DROPFILE) dropped_->files.emplace_back(text.get());
    if (drop.type == SDL_DROPTEXT) {
        // X11 sends text a line at a time.
        if (!dropped_->text.empty()) dropped_->text += '\n';
        dropped_->text += text.get();
    }
    if (drop.type == SDL_DROPCOMPLETE || is_alone) open_dropped();
}

void Desktop::open_dropped() {
    auto [files, text] = *std::exchange(dropped_, std::nullopt);
    if (!files.empty()) return files_.open_dropped(files, game_.takes_drops());
    if (text.empty()) return;
    game_.takes_drops() ? feed(TypeText{std::move(text)}) : files_.open_text(std::move(text));
}

Input Desktop::pasted_text() {
    std::string text = clipboard_text();
    if (is_utf8(text)) return TypeText{std::move(text)};
    return Notice{tr("What was copied is not UTF-8 text. Please type it instead.")};
}

bool Desktop::panel_has_pointer() const {
    if (!bridge()) return false;
    return picker() != nullptr || bridge()->has_popup() || !layout_.scene.pixels.contains(pointer_);
}

bool Desktop::panel_has_keys() const {
    return picker() != nullptr ||
           (bridge() != nullptr && (bridge()->is_typing() || bridge()->has_popup()));
}

void Desktop::move_pointer(int x, int y) {
    pointer_ = {real(x) * density_, real(y) * density_};
    if (bridge() && holder_ != Holder::Game) bridge()->point_at(pointer_);
}

}  // namespace wallfit
