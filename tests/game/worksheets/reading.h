// Reads a printed page back as a person would, from its ink alone.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "core/homemade/editing.h"
#include "core/homemade/sharing.h"
#include "core/homemade/wand.h"
#include "game/worksheets/layout.h"

namespace wallfit::worksheet {

template <class Kind>
std::vector<Kind> marks_of(const Block& block) {
    std::vector<Kind> found;
    for (const Mark& mark : block.marks) {
        if (const auto* kind = std::get_if<Kind>(&mark)) found.push_back(*kind);
    }
    return found;
}

inline std::vector<std::string> words_of(const Block& block) {
    std::vector<std::string> words;
    for (const Text& text : marks_of<Text>(block)) words.push_back(text.text);
    return words;
}

// A puzzle's block opens with its number, in white, and its code.
inline std::vector<Block> cards_on(const Page& page) {
    std::vector<Block> cards;
    for (const Block& block : page.blocks) {
        if (marks_of<Text>(block).front().colour == palette::kWhite) cards.push_back(block);
    }
    return cards;
}

inline std::string code_on(const Block& card) { return words_of(card).at(1); }

inline std::vector<Box> bars_filled(const Block& card, Colour fill) {
    std::vector<Box> bars = marks_of<Box>(card);
    std::erase_if(bars, [&](const Box& box) { return box.colour != fill; });
    return bars;
}

// In bricks, which are square.
inline std::vector<Height> heights_filled(const Block& card, Colour fill) {
    std::vector<Height> heights;
    for (const Box& bar : bars_filled(card, fill))
        heights.push_back(static_cast<Height>(std::lround(bar.rect.h / bar.rect.w)));
    return heights;
}

// The largest that the puzzle maker allows.
inline WorksheetOrder largest_homemade_order() {
    Level level{.skill = Skill::Clear,
                .wall = std::vector<Height>(50, 10),
                .tray = std::vector(10, Piece({10, 10, 10, 10, 10}))};
    std::string code = "H0WM";
    while (code.size() < 90) code += "-W" + std::to_string(code.size() + 100);
    return {.homemade = level, .homemade_code = code};
}

// One of each goal, and the largest.
inline std::vector<WorksheetOrder> homemade_quest_orders() {
    std::vector<WorksheetOrder> orders;
    Random random(1);
    for (const Goal goal : {Goal::Walk, Goal::Free, Goal::Clear, Goal::Reshape}) {
        Homemade puzzle = first_quest();
        puzzle.quest = Quest{.ledge = 2, .flowers = 1, .builds = 1, .title = "My quest"};
        choose_goal(puzzle, goal);
        puzzle = mended(puzzle, random);
        orders.push_back(
            {.homemade = appraise(puzzle).level, .homemade_code = write_long_code(puzzle)});
    }
    Level& largest = *orders.emplace_back(largest_homemade_order()).homemade;
    largest.skill = Skill::Quest;
    largest.quest.goal = Goal::Clear;
    return orders;
}

// Every kind at every difficulty, on both papers by turns.
inline std::vector<WorksheetOrder> orders_of_every_kind(std::uint64_t seed) {
    std::vector<WorksheetOrder> orders;
    for (int difficulty = kEasiest; difficulty <= kHardest; ++difficulty) {
        const Paper paper = (seed + orders.size()) % 2 == 0 ? Paper::A4 : Paper::Letter;
        orders.push_back({.difficulty = difficulty, .pages = 4, .seed = seed, .paper = paper});
        for (const Skill kind : {Skill::Clear, Skill::Master, Skill::Quest})
            orders.push_back({kind, difficulty, 1, seed, paper});
    }
    return orders;
}

}  // namespace wallfit::worksheet
