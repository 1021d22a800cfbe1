// Short ways to write quests, and a few small ones whose every line of play is known.
#pragma once

#include <initializer_list>
#include <string_view>

#include "core/levels/level.h"
#include "core/wall/small_wall.h"

namespace wallfit {

// Counted from 1, as files count them.
inline BarSet bars_at(std::initializer_list<std::size_t> places) {
    BarSet bars;
    for (const std::size_t place : places) bars.set(place - 1);
    return bars;
}

// A digit is a bar. The first word is the wall, and each other a piece.
inline Level quest_of(std::string_view words, Quest quest) {
    Level level{.skill = Skill::Quest, .quest = std::move(quest)};
    std::vector<Height> bars;
    for (const char digit : words) {
        if (digit != ' ') bars.push_back(static_cast<Height>(digit - '0'));
    }
    const std::size_t wall_size = words.find(' ');
    for (std::size_t at = wall_size; at < bars.size(); at += kPieceBars)
        level.tray.emplace_back(window_in(bars, at));
    bars.resize(wall_size);
    level.wall = std::move(bars);
    return level;
}

// Its one piece fits at 2, and nowhere else.
inline Level tower_quest() { return quest_of("1213331221 31113", {.ledge = 2}); }

// Piece 1 wins at 5. Piece 0 fits at 0 and loses, though piece 1 then still fits, at 0.
inline Level decoy_quest() { return quest_of("1222123132 21112 21312", {.ledge = 2}); }

// Piece 1 wins at 3. Piece 0 fits at 0, under the flower.
inline Level flower_quest() {
    return quest_of("1223311233 11223 23311", {.ledge = 4, .flowers = bars_at({1})});
}

// Piece 0 fits at 0, under the cage, and at 6. Piece 1 takes that second fit away, at 9.
inline Level thief_quest() {
    return quest_of("331332331332112 11311 33211", {.goal = Goal::Free, .cages = bars_at({3})});
}

inline Level bridge_quest() { return quest_of("11211 12344", {.ledge = 5, .builds = 1}); }

}  // namespace wallfit
