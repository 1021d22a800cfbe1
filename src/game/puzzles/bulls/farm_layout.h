// Where everything stands: the sheet of clues on the left, the barn over the keypad on the right.
// A slot lies right under the door of its place, so that "the same place" can be seen.
#pragma once

#include <cstddef>
#include <optional>

#include "core/puzzles/bulls/code.h"
#include "game/protocol/controls.h"
#include "game/protocol/event.h"
#include "game/protocol/geometry.h"
#include "game/ui/gesture.h"

namespace wallfit::bulls {

enum class Part { Key, Slot, Bulls, Cows, NeedMore, Slipped, Submit, Pencil, Onward };

[[nodiscard]] TargetId target_of(Part part, std::size_t which = 0);

// Which one of these parts the event presses, if any.
[[nodiscard]] std::optional<std::size_t> pressed(const Event& event, Part part);

[[nodiscard]] Gesture click_on(Rect rect, Part part, std::size_t which = 0);

class FarmLayout {
public:
    FarmLayout(Rect stage, const Shape& shape, bool has_verdicts = false);

    [[nodiscard]] Rect door(std::size_t place) const;
    [[nodiscard]] Rect slot(std::size_t place) const;
    [[nodiscard]] Rect guesser() const;  // In front of the first slot.
    [[nodiscard]] Rect key(Digit digit) const;
    [[nodiscard]] Rect verdict(Part part) const;

    // In place of the keys: a row for Part::Bulls and one for Part::Cows, each after its picture.
    [[nodiscard]] Rect count_picture(Part part) const;
    [[nodiscard]] Rect count(Part part, std::size_t number) const;

    Rect sheet;
    Rect barn;
    Rect pad;

private:
    [[nodiscard]] Rect count_cell(Part part, std::size_t column) const;

    Shape shape_;
    Rect slots_;
    Rect keys_;
    Rect verdicts_;
};

}  // namespace wallfit::bulls
