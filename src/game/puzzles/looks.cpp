#include <algorithm>

#include "game/play/puzzle_view.h"
#include "game/play/small_looks.h"
#include "game/puzzles/bag/bag_view.h"
#include "game/puzzles/wall/wall_look.h"

namespace wallfit {

const PuzzleLook& look_of(Skill skill) {
    static const std::vector<PuzzleLook> looks{ship::look(), ranks::look(), bulls::look(),
                                               island::look(), sweets::look()};
    static const PuzzleLook wall = wall_look();
    static const PuzzleLook bag = bag_look();
    if (is_bag_game(skill)) return bag;
    return is_small_puzzle(skill) ? *std::ranges::find(looks, skill, &PuzzleLook::skill) : wall;
}

std::optional<std::size_t> side_game_of(Skill skill, std::string_view setup) {
    const std::vector<SideGame>& games = look_of(skill).side_games;
    const auto found = std::ranges::find(games, setup, &SideGame::setup);
    if (found == games.end()) return std::nullopt;
    return static_cast<std::size_t>(found - games.begin());
}

}  // namespace wallfit
