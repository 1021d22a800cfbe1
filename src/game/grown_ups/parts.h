// The words and small figures that the corner's pages share.
#pragma once

#include <optional>
#include <string>

#include "core/progress/suggestion.h"
#include "core/school/needs.h"
#include "game/play/level_title.h"
#include "game/ui/canvas.h"

namespace wallfit {

// Indexes of Control::Part.
enum class CornerPart : std::size_t {
    Spreadsheet,
    Import,
    Worksheets,
    Roll,
    PreviousChild,
    NextChild,
    Yes,
    No,
    YesToAll,
    Tasks,
    Projector,
    HandOut,
    EachChild,
    MoreStuck,
    FirstMistakeKind
};

constexpr TargetId target_of(CornerPart part) {
    return {Control::Part, static_cast<std::size_t>(part)};
}
constexpr TargetId target_of(MistakeKind kind) {
    return {Control::Part,
            target_of(CornerPart::FirstMistakeKind).index + static_cast<std::size_t>(kind)};
}

[[nodiscard]] std::string label_of(MistakeKind kind);
[[nodiscard]] std::string label_of(Footing footing);
[[nodiscard]] Colour colour_of(Footing footing);
[[nodiscard]] std::string sentence_of(const Suggestion& suggestion);

[[nodiscard]] Rect corner_tool_row(Size screen);  // Along the bottom.

void draw_corner_backdrop(Canvas& canvas);
void draw_corner_heading(Canvas& canvas, const Button& way_out, const std::string& title,
                         const std::string& note);

// "9 / 12" over a bar: the attempts solved easily, out of all. The bar shows how the rest went too.
void draw_share(Canvas& canvas, Rect rect, const Totals& totals);

}  // namespace wallfit
