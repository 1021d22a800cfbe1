#include "game/puzzles/bulls/evidence.h"

#include <algorithm>
#include <cstddef>

#include "core/puzzles/bulls/notation.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/puzzles/bulls/farm_drawing.h"

namespace wallfit::bulls {
namespace {

// The code, or shut doors for none, then a tick or a cross.
void draw_exhibit(Canvas& canvas, Rect rect, const Shape& shape, const std::optional<Code>& code,
                  bool fits) {
    const float squares = real(shape.length + 1);
    const float side = std::min(rect.h, rect.w / squares);
    Rect row = Rect::around(rect.centre(), {side * squares, side});
    for (std::size_t place = 0; place < shape.length; ++place) {
        const Rect tile = square_in(row.cut_left(side), 0.9F);
        if (code) {
            draw_tile(canvas, tile, code->at(place));
        } else {
            draw_door(canvas, tile);
        }
    }
    draw_ruling(canvas, square_in(row, 0.72F), fits);
}

}  // namespace

Evidence Evidence::about(std::string_view answer, const Sheet& sheet) {
    const auto tried = code_in(answer);
    if (tried && !sheet.admits(*tried)) return {Finding::BreaksAClue, {*tried}};
    std::vector<Code> fitting = sheet.fitting();
    switch (verdict_for(fitting.size())) {
        case Verdict::Slipped: return {Finding::Clash, {}, smallest_clash(sheet)};
        case Verdict::OneCode:
            return tried ? Evidence{Finding::OneCode, fitting} : Evidence{Finding::OneHiddenCode};
        case Verdict::NeedMore: break;
    }
    const Code first = tried.value_or(fitting.front());
    std::erase(fitting, first);
    return {Finding::TwoCodes, {first, fitting.front()}};
}

std::optional<Code> Evidence::tested() const {
    return codes.empty() ? std::nullopt : std::optional(codes.back());
}

void Evidence::draw(Canvas& canvas, Rect strip, const Shape& shape) const {
    canvas.add(Box{strip, palette::kCream, 16});
    strip = strip.inset(8, 7);
    if (finding == Finding::TwoCodes) {
        const Rect first = strip.cut_left((strip.w - strip.h) / 2);
        canvas.add(Picture{square_in(strip.cut_left(strip.h), 0.85F), kNeedMoreArt});
        draw_exhibit(canvas, first, shape, codes.front(), true);
    }
    if (finding == Finding::Clash) {
        strip = Rect::around(strip.centre(), {strip.h * real(shape.length + 2) + 12, strip.h});
        canvas.add(Picture{strip.cut_left(strip.h, 12), kSlippedArt});
    }
    draw_exhibit(canvas, strip, shape, tested(),
                 finding != Finding::BreaksAClue && finding != Finding::Clash);
}

Speech Evidence::speech(Mood mood) const {
    switch (finding) {
        case Finding::BreaksAClue:
            return {tr("{} does not fit every clue.", spelled(codes[0])), mood};
        case Finding::OneCode: return {tr("Only {} fits every clue.", spelled(codes[0])), mood};
        case Finding::OneHiddenCode: return {tr("Exactly one code fits. Can you find it?"), mood};
        case Finding::TwoCodes:
            return {tr("Both {0} and {1} fit. We need more clues.", spelled(codes[0]),
                       spelled(codes[1])),
                    mood};
        case Finding::Clash: break;
    }
    return {tr("No code fits the marked clues. Someone slipped!"), mood};
}

}  // namespace wallfit::bulls
