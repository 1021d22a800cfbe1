// The things of the farm: digit tiles, the marks on them, and the barn that hides a code.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/puzzles/bulls/sheet.h"
#include "game/puzzles/bulls/farm_layout.h"
#include "game/ui/canvas.h"

namespace wallfit::bulls {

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
