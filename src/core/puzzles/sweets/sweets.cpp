#include "core/puzzles/sweets/sweets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/levels/grades.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/sweets/position.h"
#include "core/puzzles/sweets/strategy.h"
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

// A row with a slip in it is still mostly marks, or the zeros that pass for them.
bool is_title_above_drawing(std::span<const std::string_view> words) {
    std::string line;
    for (const std::string_view word : words) line += word;
    const auto is_mark = [](char c) { return to_lower(c) == 'o' || c == '0' || c == '.'; };
    return 2 * std::ranges::count_if(line, is_mark) <= std::ssize(line);
}

// Copies of the contest's tests differ in their spacing, so only the order of the marks counts.
Cells take_drawing(ContestReader& reader) {
    std::string marks;
    while (reader.has_word()) {
        const std::string_view word = reader.word();
        if (word.find_first_not_of("Oo.") != std::string_view::npos)
            reader.refuse_word("the letter O or a dot", word);
        marks += word;
        if (marks.size() > kCells) reader.refuse("there are more than the box's 19 cells");
    }
    if (marks.size() < kCells)
        reader.refuse(fmt::format("the box ends after {} of its 19 cells", marks.size()));
    Cells box = 0;
    for (Cell cell = 0; cell < kCells && cell < marks.size(); ++cell) {
        if (marks[cell] != '.') box |= only(cell);
    }
    if (box == 0) reader.refuse("the box must hold a sweet");
    return box;
}

Result<StatePtr> open_setup(std::string_view text) {
    return read_setup(text).map(
        [](const Setup& setup) -> StatePtr { return std::make_shared<Position>(setup); });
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
    // In a larger box, nobody sees why a bite loses without playing on.
    constexpr int kMostSweetsJudged = 5;
    return write_setup(
        {grade.sweets > kMostSweetsJudged ? Kind::Match : Kind::Find, Rival::Perfect, box});
}

Cells deal_lopsided_box(std::uint64_t seed) {
    Random random(seed);
    Cells box = 0;
    while (!can_win(box) || box == mirrored(box))
        box = scatter(random.between(10, 16), kCells, random);
    return box;
}

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input, is_title_above_drawing);
    return reader.finish(take_drawing(reader)).map([](Cells box) {
        return std::string(can_win(box) ? "Karlsson\n" : "Lillebror\n");
    });
}

PuzzleRules rules() {
    return {.skill = Skill::Sweets, .solve = solve, .open = open_setup, .deal = deal};
}

}  // namespace wallfit::sweets
