// The farm: where its things stand, and how they are drawn.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/puzzles/bulls/sheet.h"
#include "game/play/parts.h"
#include "game/protocol/controls.h"
#include "game/protocol/event.h"
#include "game/protocol/geometry.h"
#include "game/ui/canvas.h"
#include "game/ui/gesture.h"

namespace wallfit::bulls {

// Where everything stands: the sheet of clues on the left, the barn over the keypad on the right.
// A slot lies right under the door of its place, so that "the same place" can be seen.

enum class Part { Key, Slot, Bulls, Cows, NeedMore, Slipped, Submit, Pencil, Onward };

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

// The things of the farm: digit tiles, the marks on them, and the barn that hides a code.

inline constexpr std::string_view kBullArt = "bulls/bull";
inline constexpr std::string_view kCowArt = "bulls/cow";
inline constexpr std::string_view kNeedMoreArt = "bulls/need-more";
inline constexpr std::string_view kSlippedArt = "bulls/slipped";

inline constexpr Colour kPasture{0xD5EFC2};

// With its digits apart, so that neither a child nor a voice reads 12 as twelve.
[[nodiscard]] std::string spelled(const Code& code);

[[nodiscard]] palette::Paint paint_for(Digit digit, Mark mark = Mark::None);

// The numeral and its mark, on the face of a tile or a key.
void draw_digit(Canvas& canvas, Rect face, Digit digit, Mark mark = Mark::None);
void draw_tile(Canvas& canvas, Rect rect, Digit digit, Mark mark = Mark::None);
void draw_empty_tile(Canvas& canvas, Rect rect);
void draw_door(Canvas& canvas, Rect rect);

// On a tile's corner, the bull or cow that this place of the guess earns, if it earns one.
void draw_earning(Canvas& canvas, Rect tile, const Code& guess, std::size_t place,
                  const Code& secret);

// With a code, the doors rise as `opened` goes from 0 to 1.
void draw_barn(Canvas& canvas, const FarmLayout& layout, const Shape& shape,
               const std::optional<Code>& code, float opened = 1);

// The round window in the barn's gable.
[[nodiscard]] Rect loft_of(const FarmLayout& layout);

}  // namespace wallfit::bulls
