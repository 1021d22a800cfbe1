// One line of typed text, in any script. It is always UTF-8, with no control characters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "game/protocol/event.h"
#include "game/ui/canvas.h"

namespace wallfit {

class TextField {
public:
    TextField(std::string_view text, std::size_t most_characters) : most_(most_characters) {
        append(text);
    }

    // Returns false for an event that is not typing.
    bool handle(const Event& event);

    // As handle(), with keys on the screen too: Control::Digit and a place in `keys`. The place
    // just past the last rubs out.
    bool handle(const Event& event, std::string_view keys);

    // The same for digits alone.
    bool handle_digits(const Event& event);

    void draw(Canvas& canvas, Rect rect, const std::string& prompt) const;
    void draw_hidden(Canvas& canvas, Rect rect) const;  // A dot for each character.
    void draw_digit_keys(Canvas& canvas, Rect row) const;

    [[nodiscard]] std::string text() const;  // Without spaces at its ends.

private:
    void append(std::string_view typed);

    std::u32string text_;
    std::size_t most_;
};

}  // namespace wallfit
