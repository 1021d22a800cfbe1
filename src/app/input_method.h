// The system's text input. It is on only while there is a field to type in, because an input
// method, such as Korean or Japanese needs, takes the keys for itself.
#pragma once

#include <SDL.h>

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/protocol/input.h"
#include "platform/raw_keys.h"

namespace wallfit {

class InputMethod {
public:
    InputMethod();

    [[nodiscard]] std::optional<Rect> field() const { return field_; }
    [[nodiscard]] bool is_composing() const { return !composition_.empty(); }

    // `field` is in points. With none, text input stops and what was being composed is dropped.
    void follow(std::optional<Rect> field);

    // What the event types or composes. A click, or a key such as Enter, first commits the
    // composition, so these inputs come before the event's own effect.
    [[nodiscard]] std::vector<Input> take(const SDL_Event& event);

private:
    [[nodiscard]] std::vector<Input> type(std::string text);
    [[nodiscard]] std::vector<Input> compose(std::string text);
    [[nodiscard]] std::vector<Input> commit();
    void stop();

    std::optional<Rect> field_;
    std::string composition_;
    // IBus answers a reset by committing, which SDL reports only once text input is on again.
    std::string echo_;
};

// Puts back what SDL 2 loses of a key, from the window system's own account of it:
// - ibus-hangul takes every key, and sends back those that it has no use for, such as Enter. SDL
//   does not listen for them.
// - A key that an input method lets pass overtakes the syllable that it ends.
// - A key pressed just before a field appears gives no text, because text input is still off.
// - The digit row is reported as digits, even where a key says "-", as on a French keyboard.
class KeyMender {
public:
    void take(const RawKey& key);
    void take(SDL_Event event);

    // Call it once SDL's queue is empty, since an input method's answers come last.
    [[nodiscard]] std::vector<SDL_Event> finish();

private:
    void put_last(std::size_t press);
    void add_press(const RawKey& key);
    void add_text(const RawKey& key);

    std::vector<SDL_Event> events_;
    std::vector<RawKey> taken_;  // By the input method, unless SDL reports the last one next.
    std::optional<std::size_t> overtaker_;  // In events_: a press while something was composed.
    bool awaits_report_ = false;
    bool is_composing_ = false;

    // What the input method has done with the keys of this batch.
    enum class Answer { Nothing, UsedThem, EndedSyllable } answer_ = Answer::Nothing;
};

}  // namespace wallfit
