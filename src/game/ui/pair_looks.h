// How each pair of named pieces looks. The faces tell them apart without colour.
#pragma once

#include <array>
#include <string_view>

#include "core/bag/named_pieces.h"
#include "game/player/language.h"
#include "game/ui/palette.h"

namespace wallfit {

struct PairLook {
    const char* name;
    Colour colour;
    std::string_view face;
};

// One for each of kPairs. None has the colour of a bar of height 1 to 4.
inline constexpr std::array<PairLook, kPairs.size()> kPairLooks{{
    {tr_later("Smiley"), {0x3FD0B4}, "pairs/smiley"},
    {tr_later("Specs"), {0x62B2F2}, "pairs/specs"},
    {tr_later("Dozy"), {0xA9D955}, "pairs/dozy"},
    {tr_later("Whiskers"), {0xF08AE0}, "pairs/whiskers"},
    {tr_later("Pirate"), {0xF2665C}, "pairs/pirate"},
    {tr_later("Cyclops"), {0x5FBF6B}, "pairs/cyclops"},
    {tr_later("Nibbles"), {0xD6A877}, "pairs/nibbles"},
    {tr_later("Shades"), {0x9FE6F5}, "pairs/shades"},
    {tr_later("Cheeky"), {0xFFD1DC}, "pairs/cheeky"},
    {tr_later("Fangs"), {0x8C95F0}, "pairs/fangs"},
    {tr_later("Robot"), {0x8494A8}, "pairs/robot"},
    {tr_later("Moustache"), {0xF4E9B8}, "pairs/moustache"},
}};

}  // namespace wallfit
