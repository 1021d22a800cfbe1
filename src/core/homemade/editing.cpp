#include "core/homemade/editing.h"

#include <algorithm>
#include <vector>

#include "core/levels/quest.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

std::size_t place_of_a_match(const Homemade& puzzle) {
    const std::vector<Height> wall = puzzle.wall();
    for (const Piece& piece : puzzle.tray) {
        if (const auto fit = rightmost_fit(wall, piece)) return *fit;
    }
    return 0;
}

}  // namespace

Homemade first_quest() {
    return {{Piece({1, 2, 1, 3, 3}), Piece({1, 1, 2, 2, 2})},
            {Piece({3, 3, 1, 1, 3})},
            Quest{.goal = Goal::Walk, .ledge = 2}};
}

void choose_goal(Homemade& puzzle, Goal goal) {
    if (puzzle.quest && puzzle.quest->goal == goal) return;
    std::vector<Height> left = puzzle.wall();
    const std::size_t pieces = std::max(puzzle.tray.size(), puzzle.blocks.size());
    const Quest old = puzzle.quest.value_or(Quest{.builds = builds_needed(left.size(), pieces)});
    Quest quest{.goal = goal, .flowers = old.flowers, .builds = old.builds, .title = old.title};
    const std::size_t match = place_of_a_match(puzzle);
    erase_window(left, match);
    switch (goal) {
        case Goal::Walk: quest.ledge = left.empty() ? kMinHeight : left.back(); break;
        case Goal::Free:
            quest.cages.set(match + kPieceBars / 2);
            quest.flowers &= ~quest.cages;
            break;
        case Goal::Clear: quest.flowers.reset(); break;
        case Goal::Reshape:
            quest.shape = left;
            if (!left.empty()) break;
            quest.shape = puzzle.wall();
            insert_window(quest.shape, kPieceBars, puzzle.tray.front().bars());
            quest.builds = std::max<std::size_t>(quest.builds, 1);
    }
    puzzle.quest = quest;
    limit_builds(puzzle);
}

void remove_block(Homemade& puzzle, std::size_t block) {
    puzzle.blocks.erase(puzzle.blocks.begin() + static_cast<std::ptrdiff_t>(block));
    if (!puzzle.quest) return;
    puzzle.quest->cages = closed_up(puzzle.quest->cages, block * kPieceBars);
    puzzle.quest->flowers = closed_up(puzzle.quest->flowers, block * kPieceBars);
}

void limit_builds(Homemade& puzzle) {
    if (puzzle.quest) puzzle.quest->builds = std::min(puzzle.quest->builds, puzzle.most_builds());
}

}  // namespace wallfit
