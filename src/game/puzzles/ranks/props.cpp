#include "game/puzzles/ranks/props.h"

#include <array>
#include <string>

#include "core/puzzles/ranks/setup.h"
#include "core/puzzles/ranks/training.h"

namespace wallfit::ranks {
namespace {

struct Species {
    std::string_view face;
    Colour paws;
};

constexpr std::array<Species, 11> kSpecies{{
    {"faces/panda", {0x343D56}},
    {"faces/fox", {0xEE7A30}},
    {"faces/frog", {0x72C85A}},
    {"faces/pig", {0xF9B2C4}},
    {"faces/lion", {0xFFCD55}},
    {"faces/cat", {0xAEA8D6}},
    {"faces/monkey", {0x96603A}},
    {"faces/rabbit", {0xEEDFD3}},
    {"faces/penguin", {0x3A4A70}},
    {"faces/dog", {0xEBC08A}},
    {"faces/koala", {0x93A1B2}},
}};

Rect square_at(Point centre, float side) { return Rect::around(centre, {side, side}); }

}  // namespace

Colour belt_colour(int belt, int top) {
    constexpr std::array<Colour, kMostBelts - 1> kBelts{
        {{0xFFFFFF}, {0xFFD83D}, {0xFF9440}, {0x4FC263}, {0x4A9FF0}, {0xA877EE}}};
    return belt == top ? Colour{0x2B3147} : kBelts.at(static_cast<std::size_t>(belt - 1));
}

void draw_pupil(Canvas& canvas, Rect rect, const Pupil& pupil) {
    const Species& species = kSpecies.at(pupil.species % kSpecies.size());
    canvas.add(Picture{rect, pupil.cheers ? "ranks/suit-cheering" : "ranks/suit",
                       species.paws.faded(pupil.opacity)});
    canvas.add(Picture{square_at({rect.centre().x, rect.y + rect.w * 0.39F}, rect.w * 0.78F),
                       species.face, palette::kInk.faded(pupil.opacity)});
    if (pupil.belt == kNoBelt) return;
    draw_belt(canvas, {rect.centre().x, rect.y + rect.h * kWaist}, rect.w * kBeltWidth,
              belt_colour(pupil.belt, pupil.top).faded(pupil.opacity));
}

void draw_belt(Canvas& canvas, Point centre, float width, Colour colour) {
    canvas.add(Picture{Rect::around(centre, {width, width * 56 / 96}), "ranks/belt", colour});
}

void draw_coin(Canvas& canvas, Point centre, float side, int number, Coin coin) {
    const Rect rect = square_at(centre, side);
    if (coin == Coin::Gold || coin == Coin::Blank) {
        canvas.add(Picture{rect, "ranks/coin"});
    } else {
        const bool is_missing = coin == Coin::Missing;
        canvas.add(
            Box{rect.inset(2), is_missing ? palette::kGapFill : palette::kMist, side / 2 - 2});
        canvas.add(Outline{rect.inset(2), is_missing ? palette::kGap : palette::kSlate,
                           side / 2 - 2, 3, is_missing});
    }
    if (coin == Coin::Blank) return;
    canvas.add(Text{rect.moved(0, -1), std::to_string(number), side * 0.56F,
                    coin == Coin::Hollow ? palette::kSoftInk : palette::kInk});
}

void draw_hop(Canvas& canvas, Point centre, float width, Colour colour) {
    canvas.add(Picture{Rect::around(centre, {width, width * 40 / 64}), "ranks/hop", colour});
}

}  // namespace wallfit::ranks
