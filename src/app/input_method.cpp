#include "app/input_method.h"

#include <utility>

#include "render/keys.h"
#include "render/sdl_handles.h"

namespace wallfit {
namespace {

bool ends_composition(const SDL_Event& event) {
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONDOWN) return true;
    const auto press = event.type == SDL_KEYDOWN ? key_press_for(event.key) : std::nullopt;
    return press && (press->ctrl || press->key == Key::Enter || press->key == Key::Tab ||
                     press->key == Key::F1);
}

}  // namespace

// SDL starts text input by itself, except where there is a keyboard on the screen.
InputMethod::InputMethod() {
    if (SDL_IsTextInputActive() == SDL_TRUE) SDL_StopTextInput();
}

void InputMethod::follow(std::optional<Rect> field) {
    const std::optional<Rect> before = std::exchange(field_, field);
    if (field == before) return;
    if (!field) return stop();
    const SDL_Rect place{static_cast<int>(field->x), static_cast<int>(field->y),
                         static_cast<int>(field->w), static_cast<int>(field->h)};
    SDL_SetTextInputRect(&place);
    if (!before) SDL_StartTextInput();
}

std::vector<Input> InputMethod::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_TEXTINPUT: return type(static_cast<const char*>(event.text.text));
        case SDL_TEXTEDITING: return compose(static_cast<const char*>(event.edit.text));
        case SDL_TEXTEDITING_EXT: return compose(SdlString(event.editExt.text).get());
        default: break;
    }
    if (composition_.empty() || !ends_composition(event)) return {};
    return commit();
}

std::vector<Input> InputMethod::type(std::string text) {
    // Keys typed just ahead of a field are no business of the input method.
    if (!field_) return {TypeText{std::move(text)}};
    // A long commit comes in pieces.
    if (echo_.starts_with(text)) {
        echo_.erase(0, text.size());
        return {};
    }
    echo_.clear();
    if (std::exchange(composition_, {}).empty()) return {TypeText{std::move(text)}};
    return {ComposeText{}, TypeText{std::move(text)}};
}

std::vector<Input> InputMethod::compose(std::string text) {
    if (text == composition_) return {};
    if (!text.empty()) echo_.clear();
    composition_ = std::move(text);
    return {ComposeText{composition_}};
}

// SDL 2 cannot ask for a commit, and can reset the input method only by stopping it.
std::vector<Input> InputMethod::commit() {
    stop();
    if (field_) SDL_StartTextInput();
    return {ComposeText{}, TypeText{echo_}};
}

void InputMethod::stop() {
    if (!composition_.empty()) echo_ = std::exchange(composition_, {});
    SDL_StopTextInput();
}

}  // namespace wallfit
