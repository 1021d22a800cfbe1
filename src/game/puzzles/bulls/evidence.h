// What a detective's answer turns out to be, and the pictures that prove it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/puzzles/bulls/sheet.h"
#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit::bulls {

struct Evidence {
    enum class Finding { BreaksAClue, OneCode, OneHiddenCode, TwoCodes, Clash };

    // Why the answer is right, or why not. A wrong answer is never told the only code.
    [[nodiscard]] static Evidence about(std::string_view answer, const Sheet& sheet);

    // The code to hold against each clue.
    [[nodiscard]] std::optional<Code> tested() const;

    void draw(Canvas& canvas, Rect strip, const Shape& shape) const;
    [[nodiscard]] Speech speech(Mood mood) const;

    Finding finding = Finding::Clash;
    std::vector<Code> codes;
    ClueSet clash;
};

}  // namespace wallfit::bulls
