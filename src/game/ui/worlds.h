// The six worlds and the five islands: what each is called, how it looks, and what it teaches.
#pragma once

#include <array>
#include <string_view>

#include "core/levels/adventure.h"
#include "game/player/language.h"
#include "game/ui/palette.h"

namespace wallfit {

struct World {
    const char* name;
    const char* skill;
    std::string_view land;
    std::string_view sky_prop;
    std::string_view keepsake;
    const char* finding;  // Of the keepsake.
    Colour sky_high;
    Colour sky_low;
    Colour ground;
};

inline constexpr std::array<World, kSkillCount> kWorlds{{
    {tr_later("Meadow"), tr_later("Fill the gap"), "hills", "cloud", "keepsakes/meadow",
     tr_later("You found a butterfly to keep!"), palette::kSkyHigh, palette::kSkyLow,
     palette::kGrass},
    {tr_later("Beach"),
     tr_later("Which piece?"),
     "scenery/beach-land",
     "scenery/beach-sky",
     "keepsakes/beach",
     tr_later("You found a pearl to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0xF2D492}},
    {tr_later("Forest"),
     tr_later("Where?"),
     "scenery/forest-land",
     "scenery/forest-sky",
     "keepsakes/forest",
     tr_later("You found a golden acorn to keep!"),
     {0xA9DCC8},
     {0xFFF1CF},
     {0xC9A86A}},
    {tr_later("Desert"),
     tr_later("Clear the wall"),
     "scenery/desert-land",
     "scenery/desert-sky",
     "keepsakes/desert",
     tr_later("You found a treasure to keep!"),
     {0xFFC9A0},
     {0xFFF2D2},
     {0xE9B872}},
    {tr_later("Snow"),
     tr_later("Build first"),
     "scenery/snow-land",
     "scenery/snow-sky",
     "keepsakes/snow",
     tr_later("You found a snow globe to keep!"),
     {0xAFC8F5},
     {0xF1F6FF},
     {0xDCE9F7}},
    {tr_later("Space"),
     tr_later("Master"),
     "scenery/space-land",
     "scenery/space-sky",
     "keepsakes/space",
     tr_later("You found a rocket to keep!"),
     {0xA99BE8},
     {0xF6DDF0},
     {0xB9B0D6}},
    {tr_later("Ferry"),
     tr_later("Who boards next?"),
     "scenery/beach-land",
     "scenery/beach-sky",
     "keepsakes/ship",
     tr_later("You found a little ferry to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0xF2D492}},
    {tr_later("Belts"),
     tr_later("What will training cost?"),
     "scenery/forest-land",
     "scenery/forest-sky",
     "keepsakes/ranks",
     tr_later("You found a black belt to keep!"),
     {0xA9DCC8},
     {0xFFF1CF},
     {0xC9A86A}},
    {tr_later("Bulls and Cows"), tr_later("Crack the code"), "hills", "cloud", "keepsakes/bulls",
     tr_later("You found a calf to keep!"), palette::kSkyHigh, palette::kSkyLow, palette::kGrass},
    {tr_later("Island"),
     tr_later("Share the land"),
     "scenery/beach-land",
     "cloud",
     "keepsakes/island",
     tr_later("You found a treasure map to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0x8FD3EE}},
    {tr_later("Sweets"),
     tr_later("Take the last one"),
     "scenery/snow-land",
     "cloud",
     "keepsakes/sweets",
     tr_later("You found a box of sweets to keep!"),
     {0xF9C4DD},
     {0xFFF3F8},
     {0xF3E3F4}},
}};

constexpr const World& world_for(Skill skill) {
    return kWorlds.at(static_cast<std::size_t>(skill));
}

}  // namespace wallfit
