#include "core/puzzles/catalogue.h"

#include <algorithm>

#include "core/bag/bag_game.h"
#include "core/levels/wall_level.h"
#include "core/puzzles/bulls/bulls.h"
#include "core/puzzles/island/island.h"
#include "core/puzzles/ranks/ranks.h"
#include "core/puzzles/ship/ship.h"
#include "core/puzzles/sweets/sweets.h"
#include "core/text/field_reader.h"

namespace wallfit {

std::span<const PuzzleRules> all_puzzles() {
    static const std::vector<PuzzleRules> puzzles{ship::rules(), ranks::rules(), bulls::rules(),
                                                  island::rules(), sweets::rules()};
    return puzzles;
}

const PuzzleRules& rules_of(Skill skill) {
    static const PuzzleRules wall{.open = WallLevel::open};
    static const PuzzleRules endless = BagGame::rules(Skill::Endless);
    static const PuzzleRules duel = BagGame::rules(Skill::Duel);
    if (is_bag_game(skill)) return skill == Skill::Duel ? duel : endless;
    return is_small_puzzle(skill) ? *std::ranges::find(all_puzzles(), skill, &PuzzleRules::skill)
                                  : wall;
}

const PuzzleRules* find_puzzle(std::string_view name) {
    const auto skill = skill_named(name);
    return skill && is_small_puzzle(*skill) ? &rules_of(*skill) : nullptr;
}

Result<std::vector<std::string>> read_setups(std::string_view text) {
    FieldReader reader{Scanner(text)};
    reader.expect_line("wallfit");
    reader.expect("setups");
    std::ignore = reader.number("a version", 1, 1);
    std::vector<std::string> setups;
    while (reader.take_line("level")) setups.push_back(reader.rest_of_line());
    reader.expect_line("end");
    if (reader.fault()) return tl::unexpected(*reader.fault());
    return setups;
}

}  // namespace wallfit
