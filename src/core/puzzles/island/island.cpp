#include "core/puzzles/island/island.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include "core/levels/grades.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/island/map.h"
#include "core/puzzles/island/painting.h"
#include "core/puzzles/island/search.h"
#include "core/random.h"

namespace wallfit::island {
namespace {

struct Grade {
    int columns;
    int rows;
    std::size_t owners;
    int bays;  // Squares cut from the coast.
    int lakes;
    std::size_t pairs;  // Owners with two flags; the rest have one.
    int drafts;         // The hardest is dealt. With none, the island is plain.
};

constexpr std::array<Grade, kHardest> kGrades{{
    {4, 3, 2, 0, 0, 0, 0},
    {5, 4, 4, 0, 0, 0, 0},
    {4, 4, 3, 2, 0, 0, 2},
    {5, 4, 4, 3, 0, 0, 10},
    {5, 4, 4, 1, 1, 0, 10},
    {6, 4, 4, 2, 1, 2, 10},
    {6, 5, 4, 3, 2, 3, 12},
    {6, 5, 5, 1, 2, 3, 16},
    {7, 5, 5, 3, 2, 4, 30},
    {7, 5, 6, 1, 2, 4, 80},
}};

constexpr int kSmallestPlot = 3;
constexpr std::size_t kFinishesCounted = 24;

Square any_of(Squares set, Random& random) {
    const std::vector<Square> squares = list_of(set);
    return squares[random.below(squares.size())];
}

Squares block_of(int left, int top, int right, int bottom) {
    Squares block = 0;
    for (int row = top; row < bottom; ++row) {
        for (int column = left; column < right; ++column) block |= only(square_at(column, row));
    }
    return block;
}

Map empty_map(const Grade& grade) {
    return {.columns = grade.columns, .rows = grade.rows, .owners = grade.owners};
}

Map plain_island(const Grade& grade, Random& random) {
    const int left_width = random.between(1, grade.columns - 1);
    const int short_side = random.between(2, grade.rows - 1);
    Shore shore{left_width, grade.rows, grade.columns - left_width, short_side};
    if (random.below(2) == 0) std::swap(shore.left_height, shore.right_height);

    Map map = empty_map(grade);
    for (const Spot spot : snake_through(shore)) map.land |= only(square_at(spot.column, spot.row));
    std::fill_n(map.sizes.begin(), map.owners, 2);
    for (int left = count(map.land) - 2 * static_cast<int>(map.owners); left > 0;) {
        int& size = map.sizes[random.below(map.owners)];
        if (size == kLargestPlot) continue;
        ++size;
        --left;
    }
    return map;
}

// Bays eat in from the corners. A lake keeps land on all four sides.
Squares carve_land(const Grade& grade, Random& random) {
    const Squares whole = block_of(0, 0, grade.columns, grade.rows);
    const Squares inland = block_of(1, 1, grade.columns - 1, grade.rows - 1);
    Squares land = whole;
    for (int bay = 0; bay < grade.bays; ++bay) {
        Squares corners = 0;
        for (const Square square : list_of(land & ~inland)) {
            if (count(spread(only(square)) & land) <= 3) corners |= only(square);
        }
        land &= ~only(any_of(corners, random));
    }
    for (int lake = 0; lake < grade.lakes; ++lake) {
        const Squares sites = inland & ~spread(whole & ~land);
        if (sites != 0) land &= ~only(any_of(sites, random));
    }
    return land;
}

// A plot grows from its newest square while it can. That makes it wind round its neighbours.
std::optional<Map> grow_plots(Map map, Random& random) {
    Plots tips{};
    for (std::size_t turn = 0; map.bare() != 0; ++turn) {
        if (turn > std::size_t{8} * kMostLand) return std::nullopt;
        const Owner owner = turn < map.owners ? turn : random.below(map.owners);
        const Squares ways = map.borders(owner) & map.bare();
        if (ways == 0 || map.sizes[owner] == kLargestPlot) continue;
        const Squares onward = ways & spread(tips[owner]);
        tips[owner] = only(any_of(onward != 0 ? onward : ways, random));
        map.plots[owner] |= tips[owner];
        ++map.sizes[owner];
    }
    for (Owner owner = 0; owner < map.owners; ++owner) {
        if (map.sizes[owner] < kSmallestPlot) return std::nullopt;
    }
    return map;
}

Square far_end(Squares plot, Square from, Random& random) {
    Squares near = only(from);
    while (!covers(spread(near), plot)) near = spread(near) & plot;
    return any_of(plot & ~near, random);
}

Map flagged_island(const Grade& grade, Random& random) {
    std::optional<Map> map;
    while (!map) {
        Map blank = empty_map(grade);
        blank.land = carve_land(grade, random);
        if (count(blank.land) <= kMostLand) map = grow_plots(blank, random);
    }
    for (Owner owner = 0; owner < map->owners; ++owner) {
        Squares& plot = map->plots[owner];
        const Square flag = far_end(plot, any_of(plot, random), random);
        const Square twin = owner < grade.pairs ? far_end(plot, flag, random) : flag;
        plot = only(flag) | only(twin);
        map->flags |= plot;
    }
    return *map;
}

struct Draft {
    Map map;
    Finishes finishes;
};

// Fewer ways to finish, and then more trial and error to find them.
bool is_harder(const Draft& one, const Draft& other) {
    return std::pair(one.finishes.found, other.finishes.steps) <
           std::pair(other.finishes.found, one.finishes.steps);
}

constexpr int kLongestSide = 50;
constexpr int kLetters = 26;

struct Problem {
    Shore shore;
    std::string letters;  // One for each square, owner after owner.
};

Problem take_problem(ContestReader& reader) {
    const auto side = [&](std::string_view what) { return reader.number(what, 1, kLongestSide); };
    const Shore shore{side("the left width"), side("the left height"), side("the right width"),
                      side("the right height")};
    if (shore.left_height == shore.right_height) reader.refuse("the two heights must differ");
    const int owners = reader.number("the number of owners", 1, kLetters);

    const int area = shore.left_width * shore.left_height + shore.right_width * shore.right_height;
    std::string letters;
    for (int owner = 0; owner < owners; ++owner) {
        const int share = reader.number(fmt::format("owner {}'s share", owner + 1), 1, area);
        letters.append(static_cast<std::size_t>(share), static_cast<char>('a' + owner));
    }
    if (std::cmp_not_equal(letters.size(), area)) {
        reader.refuse(fmt::format("the shares add up to {}, but the island has {} squares",
                                  letters.size(), area));
    }
    return {shore, std::move(letters)};
}

std::string write_answer(const Problem& problem) {
    const Shore& shore = problem.shore;
    const int width = shore.left_width + shore.right_width;
    const int height = std::max(shore.left_height, shore.right_height);
    std::vector<std::string> rows(static_cast<std::size_t>(height),
                                  std::string(static_cast<std::size_t>(width), '.'));
    auto letter = problem.letters.begin();
    for (const Spot spot : snake_through(shore))
        rows[static_cast<std::size_t>(spot.row)][static_cast<std::size_t>(spot.column)] = *letter++;
    std::string answer = "YES\n";
    for (const std::string& row : rows) answer.append(row).push_back('\n');
    return answer;
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    if (grade.drafts == 0) return write_setup(plain_island(grade, random));

    std::vector<Draft> drafts;
    std::generate_n(std::back_inserter(drafts), grade.drafts, [&] {
        const Map map = flagged_island(grade, random);
        return Draft{map, find_finishes(map, kFinishesCounted)};
    });
    return write_setup(std::ranges::min(drafts, is_harder).map);
}

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_problem(reader)).map(write_answer);
}

PuzzleRules rules() {
    return {.skill = Skill::Island, .solve = solve, .open = Painting::open, .deal = deal};
}

}  // namespace wallfit::island
