#include "app/input_method.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/text/characters.h"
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

bool is_shortcut(const RawKey& key) {
    return (key.modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI)) != 0;
}

bool is_ascii_letter(SDL_Keycode code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

// Letters are what an input method is for, and Shift+Space switches it on and off.
bool may_come_back(const RawKey& key) {
    if (key.code == SDLK_SPACE) return key.modifiers == KMOD_NONE;
    return key.code != SDLK_UNKNOWN && (is_shortcut(key) || !is_ascii_letter(key.code));
}

// In Korean the key that ends a syllable also does its own work. In Japanese or Chinese it only
// chooses the word.
bool starts_with_hangul(std::string_view text) {
    const char32_t code = text.empty() ? 0 : take_character(text);
    return (code >= U'가' && code <= U'힣') || (code >= U'ㄱ' && code <= U'ㆎ');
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

void KeyMender::take(const RawKey& key) {
    taken_.push_back(key);
    awaits_report_ = true;
}

void KeyMender::take(SDL_Event event) {
    std::optional<RawKey> reported;
    if (std::exchange(awaits_report_, false) && event.type == SDL_KEYDOWN) {
        reported = taken_.back();
        taken_.pop_back();
        if (reported->code == '-' || reported->code == '+') event.key.keysym.sym = reported->code;
        if (reported->is_repeat) event.key.repeat = 1;
        if (is_composing_ && may_come_back(*reported)) overtaker_ = events_.size();
    }
    if (event.type == SDL_TEXTINPUT) {
        is_composing_ = false;
        const bool is_hangul = starts_with_hangul(static_cast<const char*>(event.text.text));
        answer_ = is_hangul ? Answer::EndedSyllable : Answer::UsedThem;
    }
    if (event.type == SDL_TEXTEDITING || event.type == SDL_TEXTEDITING_EXT) {
        const bool has_text = event.type == SDL_TEXTEDITING_EXT || event.edit.text[0] != '\0';
        if (std::exchange(is_composing_, has_text) || has_text) answer_ = Answer::UsedThem;
    }
    events_.push_back(event);
    if (reported && SDL_IsTextInputActive() == SDL_FALSE) add_text(*reported);
}

std::vector<SDL_Event> KeyMender::finish() {
    if (SDL_IsTextInputActive() == SDL_FALSE) is_composing_ = false;
    const auto overtaker = std::exchange(overtaker_, std::nullopt);
    if (overtaker && answer_ == Answer::EndedSyllable) put_last(*overtaker);
    // Answers do not name their key, so only the last key can be matched with the last answer.
    if (answer_ == Answer::EndedSyllable && !taken_.empty()) taken_ = {taken_.back()};
    if (answer_ == Answer::UsedThem || is_composing_) taken_.clear();
    for (const RawKey& key : std::exchange(taken_, {})) {
        if (!may_come_back(key)) continue;
        add_press(key);
        add_text(key);
    }
    awaits_report_ = false;
    answer_ = Answer::Nothing;
    return std::exchange(events_, {});
}

// With the text that the key typed, if any.
void KeyMender::put_last(std::size_t press) {
    const auto first = events_.begin() + static_cast<std::ptrdiff_t>(press);
    const auto answer = std::find_if(first + 1, events_.end(), [](const SDL_Event& event) {
        return event.type != SDL_TEXTINPUT ||
               starts_with_hangul(static_cast<const char*>(event.text.text));
    });
    std::rotate(first, answer, events_.end());
}

void KeyMender::add_press(const RawKey& key) {
    const SDL_Keycode code = is_ascii_letter(key.code) ? SDL_tolower(key.code) : key.code;
    events_.push_back({.key = {.type = SDL_KEYDOWN,
                               .state = SDL_PRESSED,
                               .repeat = key.is_repeat ? Uint8{1} : Uint8{0},
                               .keysym = {.sym = code, .mod = key.modifiers}}});
}

void KeyMender::add_text(const RawKey& key) {
    const bool is_printable = key.code >= ' ' && key.code <= 0xFF && key.code != SDLK_DELETE;
    if (!is_printable || is_shortcut(key)) return;
    std::string text;
    append_utf8(text, static_cast<char32_t>(key.code));
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    text.copy(static_cast<char*>(event.text.text), text.size());
    events_.push_back(event);
}

}  // namespace wallfit
