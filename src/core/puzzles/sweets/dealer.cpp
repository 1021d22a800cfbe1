#include "core/puzzles/sweets/dealer.h"

#include <array>
#include <cstddef>
#include <vector>

#include "core/levels/grades.h"
#include "core/puzzles/sweets/advice.h"
#include "core/puzzles/sweets/notation.h"
#include "core/puzzles/sweets/rival.h"
#include "core/puzzles/sweets/table.h"
#include "core/random.h"

namespace wallfit::sweets {
namespace {

struct Grade {
    int sweets = 0;
    std::size_t least_bites = 0;  // To choose from.
    std::size_t most_winning = 1;
    Reason hardest_reason = Reason::Twins;
    Rival rival = Rival::Perfect;  // If it is a match.
    int mirror_pairs = 0;          // 0 where no mirror box is dealt.
};

constexpr std::array<Grade, kHardest> kGrades{{
    {3, 4, 3, Reason::Twins, Rival::Gentle},
    {4, 6, 2, Reason::Twins, Rival::Gentle},
    {5, 8, 1, Reason::Twins, Rival::Clever},
    {6, 10, 1, Reason::Twins, Rival::Clever},
    {7, 12, 1, Reason::Twins, Rival::Clever, 5},
    {8, 15, 1, Reason::Twins, Rival::Clever, 6},
    {9, 18, 1, Reason::Twins, Rival::Perfect, 7},
    {10, 21, 1, Reason::Twins, Rival::Perfect},
    {11, 25, 2, Reason::Table, Rival::Perfect},
    {12, 29, 1, Reason::Table, Rival::Perfect},
}};

Cells scatter(int sweets, Cell cells, Random& random) {
    Cells box = 0;
    while (count(box) < sweets) box |= only(random.below(cells));
    return box;
}

bool suits(const Grade& grade, Cells box) {
    const std::vector<Cells> winning = winning_bites(box);
    return !winning.empty() && winning.size() <= grade.most_winning &&
           bites_in(box).size() >= grade.least_bites &&
           advice_for(box)->reason <= grade.hardest_reason;
}

Cells mirror_box(int pairs, Random& random) {
    const Cells half = scatter(pairs, kMiddle, random);
    return half | only(kMiddle) | mirrored(half);
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    if (grade.mirror_pairs > 0 && random.below(6) == 0)
        return write_setup({Kind::Mirror, Rival::Perfect, mirror_box(grade.mirror_pairs, random)});
    Cells box = 0;
    while (!suits(grade, box)) box = scatter(grade.sweets, kCells, random);
    if (random.below(3) == 0) return write_setup({Kind::Match, grade.rival, box});
    return write_setup({Kind::Find, Rival::Perfect, box});
}

Cells deal_lopsided_box(std::uint64_t seed) {
    Random random(seed);
    Cells box = 0;
    while (!can_win(box) || box == mirrored(box))
        box = scatter(random.between(10, 16), kCells, random);
    return box;
}

}  // namespace wallfit::sweets
