// The slots and digit keys on which a code is put together, and the pencil that marks digits.
// A digit's key only fills and a slot only empties, so a double click does no more than a click.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "core/puzzles/bulls/sheet.h"
#include "game/play/puzzle_view.h"
#include "game/puzzles/bulls/farm.h"
#include "game/ui/animation.h"

namespace wallfit::bulls {

// The main button, or Enter with no button in focus.
[[nodiscard]] bool submits(const Event& event);

struct PadHint {
    [[nodiscard]] static PadHint of(const Sheet& sheet, const Situation& now);

    DigitSet ruled_out;
    std::optional<Code> code;
};

class CodePad {
public:
    // Edits the code. With the pencil up, a digit makes a move that changes its mark instead.
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Sheet& sheet,
                                                    Reply& reply);
    void handle_pencil(const Event& event, Reply& reply);

    void clear() { *this = {}; }
    void advance(float seconds) { hop_.advance(seconds); }
    void settle() { hop_.finish(); }

    [[nodiscard]] bool is_moving() const { return hop_.is_running(); }
    [[nodiscard]] bool is_marking() const { return is_marking_; }
    [[nodiscard]] bool is_empty() const { return slots_ == Slots{}; }
    [[nodiscard]] std::optional<Code> code(const Shape& shape) const;  // Once every slot is full.

    void draw(Canvas& canvas, const FarmLayout& layout, const Sheet& sheet,
              const PadHint& hint = {}) const;
    void draw_pencil(Canvas& canvas, const Situation& now) const;

    // The last click is on the main button.
    [[nodiscard]] Gesture gesture_towards(const Code& code, const FarmLayout& layout,
                                          const Situation& now) const;

private:
    using Slots = std::array<std::optional<Digit>, kLongestCode>;

    void put(Digit digit, const Shape& shape, Reply& reply);
    void empty(std::size_t place, Reply& reply);
    void rub_out_last(Reply& reply);
    void draw_slot(Canvas& canvas, Rect rect, std::size_t place, bool is_next) const;

    // Where the next digit goes; nothing when the code is full.
    [[nodiscard]] std::optional<std::size_t> cursor(const Shape& shape) const;

    Slots slots_;
    std::size_t chosen_ = 0;
    std::optional<std::size_t> hopping_;  // Nothing for every place.
    Stopwatch hop_;
    bool is_marking_ = false;
};

// What a hint's first step says, of the clue it lights and the digits it rules out.
[[nodiscard]] Speech where_to_look(const Sheet& sheet);

[[nodiscard]] Speech how_to_mark();

}  // namespace wallfit::bulls
