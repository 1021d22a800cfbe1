// The words and small figures that the corner's pages share.
#pragma once

#include <optional>
#include <string>

#include "core/progress/suggestion.h"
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
    FirstMistakeKind
};

constexpr TargetId target_of(CornerPart part) {
    return {Control::Part, static_cast<std::size_t>(part)};
}
constexpr TargetId target_of(MistakeKind kind) {
    return {Control::Part,
            target_of(CornerPart::FirstMistakeKind).index + static_cast<std::size_t>(kind)};
}

[[nodiscard]] std::string label_of(std::optional<Skill> skill);
[[nodiscard]] std::string label_of(MistakeKind kind);
[[nodiscard]] std::string sentence_of(const Suggestion& suggestion);

[[nodiscard]] Rect corner_tool_row(Size screen);  // Along the bottom.

void draw_corner_backdrop(Canvas& canvas);
void draw_corner_heading(Canvas& canvas, const Button& way_out, const std::string& title,
                         const std::string& note);

// "9 / 12" beside a bar: the attempts solved without hints, out of all.
void draw_share(Canvas& canvas, Rect rect, const Totals& totals);

}  // namespace wallfit
