// The system's text input. It is on only while there is a field to type in, because an input
// method, such as Korean or Japanese needs, takes the keys for itself.
#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <vector>

#include "game/protocol/input.h"

namespace wallfit {

class InputMethod {
public:
    InputMethod();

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

}  // namespace wallfit
