// The six worlds and the five islands: what each is called and how it looks; and what each kind of
// level asks.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "core/levels/adventure.h"
#include "game/player/language.h"
#include "game/ui/palette.h"

namespace wallfit {

struct WorldLook {
    const char* name;
    std::string_view land;
    std::string_view sky_prop;
    std::string_view keepsake;
    const char* finding;  // Of the keepsake.
    Colour sky_high;
    Colour sky_low;
    Colour ground;

    // The adventure's alone.
    Colour earth;
    std::array<std::string_view, 2> creature;  // At rest, and poked.
};

inline constexpr std::array<WorldLook, kWorldCount> kWorlds{{
    {tr_later("Meadow"),
     "hills",
     "cloud",
     "keepsakes/meadow",
     tr_later("You found a butterfly to keep!"),
     palette::kSkyHigh,
     palette::kSkyLow,
     palette::kGrass,
     {0xA9805A},
     {"creatures/meadow", "creatures/meadow-poked"}},
    {tr_later("Beach"),
     "scenery/beach-land",
     "scenery/beach-sky",
     "keepsakes/beach",
     tr_later("You found a pearl to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0xF2D492},
     {0xB5A08C},
     {"creatures/beach", "creatures/beach-poked"}},
    {tr_later("Forest"),
     "scenery/forest-land",
     "scenery/forest-sky",
     "keepsakes/forest",
     tr_later("You found a golden acorn to keep!"),
     {0xA9DCC8},
     {0xFFF1CF},
     {0xC9A86A},
     {0x86644A},
     {"creatures/forest", "creatures/forest-poked"}},
    {tr_later("Desert"),
     "scenery/desert-land",
     "scenery/desert-sky",
     "keepsakes/desert",
     tr_later("You found a treasure to keep!"),
     {0xFFC9A0},
     {0xFFF2D2},
     {0xE9B872},
     {0xB9714E},
     {"creatures/desert", "creatures/desert-poked"}},
    {tr_later("Snow"),
     "scenery/snow-land",
     "scenery/snow-sky",
     "keepsakes/snow",
     tr_later("You found a snow globe to keep!"),
     {0xAFC8F5},
     {0xF1F6FF},
     {0xDCE9F7},
     {0x7F97BD},
     {"creatures/snow", "creatures/snow-poked"}},
    {tr_later("Space"),
     "scenery/space-land",
     "scenery/space-sky",
     "keepsakes/space",
     tr_later("You found a rocket to keep!"),
     {0xA99BE8},
     {0xF6DDF0},
     {0xB9B0D6},
     {0x776CA6},
     {"creatures/space", "creatures/space-poked"}},
    {tr_later("Ferry"),
     "scenery/beach-land",
     "scenery/beach-sky",
     "keepsakes/ship",
     tr_later("You found a little ferry to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0xF2D492}},
    {tr_later("Belts"),
     "scenery/forest-land",
     "scenery/forest-sky",
     "keepsakes/ranks",
     tr_later("You found a black belt to keep!"),
     {0xA9DCC8},
     {0xFFF1CF},
     {0xC9A86A}},
    {tr_later("Bulls and Cows"), "hills", "cloud", "keepsakes/bulls",
     tr_later("You found a calf to keep!"), palette::kSkyHigh, palette::kSkyLow, palette::kGrass},
    {tr_later("Island"),
     "scenery/beach-land",
     "cloud",
     "keepsakes/island",
     tr_later("You found a treasure map to keep!"),
     {0x7FD6F2},
     {0xFFF3D6},
     {0x8FD3EE}},
    {tr_later("Sweets"),
     "scenery/snow-land",
     "cloud",
     "keepsakes/sweets",
     tr_later("You found a box of sweets to keep!"),
     {0xF9C4DD},
     {0xFFF3F8},
     {0xF3E3F4}},
}};

constexpr const WorldLook& look_of(World world) {
    return kWorlds.at(static_cast<std::size_t>(world));
}

// In English, for tr().
constexpr const char* task_of(Skill skill) {
    constexpr std::array<const char*, kSkillCount> kTasks{tr_later("Fill the gap"),
                                                          tr_later("Which piece?"),
                                                          tr_later("Where?"),
                                                          tr_later("Clear the wall"),
                                                          tr_later("Build first"),
                                                          tr_later("Master"),
                                                          tr_later("Who boards next?"),
                                                          tr_later("What will training cost?"),
                                                          tr_later("Crack the code"),
                                                          tr_later("Share the land"),
                                                          tr_later("Take the last one"),
                                                          tr_later("Quests"),
                                                          tr_later("Endless"),
                                                          tr_later("Duel"),
                                                          tr_later("Daily puzzle")};
    return kTasks.at(static_cast<std::size_t>(skill));
}

constexpr std::string_view emblem_of(Skill skill) {
    switch (skill) {
        case Skill::Quest: return "quest/heart";
        case Skill::Endless: return "bag/endless";
        case Skill::Duel: return "bag/duel";
        case Skill::Daily: return "bag/calendar";
        default: return look_of(kind_of(skill).world).keepsake;
    }
}

}  // namespace wallfit
