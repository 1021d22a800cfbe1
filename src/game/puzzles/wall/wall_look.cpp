#include "game/puzzles/wall/wall_look.h"

#include "core/levels/level_text.h"
#include "game/player/language.h"
#include "game/puzzles/wall/wall_level_view.h"

namespace wallfit {

PuzzleLook wall_look() {
    const auto make_view = [](const PuzzleState& state) -> std::unique_ptr<PuzzleView> {
        return std::make_unique<WallLevelView>(as_wall_level(state));
    };
    const auto lesson_for = [](std::string_view setup) {
        return write_level(
            wall_lesson(as_wall_level(*WallLevel::open(setup).value()).level().skill));
    };
    return {.make_view = make_view,
            .lesson_for = lesson_for,
            .keys = {{"1 … 9, 0", tr_later("Pick a piece, set a bar")},
                     {"← →, ↓", tr_later("Slide it, put it back")},
                     {"Enter, B, N", tr_later("Drop, build, no fit")}}};
}

Level wall_lesson(Skill skill) {
    const Piece valley({2, 2, 1, 1, 2});
    switch (skill) {
        case Skill::FillGap:
            return {.skill = skill, .wall = {3, 2, 1, 3, 3}, .questions = {{{Piece()}, 0, 4}}};
        case Skill::WhichPiece:
            return {.skill = skill,
                    .wall = {1, 2, 3, 3, 3},
                    .questions = {{{Piece({3, 2, 1, 1, 1}), Piece({1, 1, 1, 2, 3})}}}};
        case Skill::Where:
            return {.skill = skill,
                    .wall = {1, 2, 2, 1, 1, 3, 1, 2, 2, 1, 1, 3, 3, 3, 2},
                    .questions = {{{valley}}, {{Piece({1, 4, 1, 4, 1})}}}};
        case Skill::Clear:
            return {.skill = skill,
                    .wall = {1, 1, 2, 3, 1, 3, 2, 2, 2, 1},
                    .tray = {Piece({2, 1, 1, 2, 2}), Piece({2, 1, 3, 1, 2})}};
        case Skill::Quest:
            return {.skill = skill,
                    .wall = {1, 2, 2, 1, 3, 3, 1, 2, 2, 2},
                    .tray = {Piece({2, 3, 1, 1, 3})},
                    .quest = {.ledge = 3}};
        default: break;
    }
    return {.skill = skill,
            .wall = {3, 3, 1, 2, 1},
            .tray = {Piece({1, 2, 2, 1, 2}), Piece({1, 2, 2, 1, 3}), Piece({1, 3, 2, 1, 1})}};
}

}  // namespace wallfit
