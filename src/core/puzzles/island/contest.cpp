#include "core/puzzles/island/contest.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "core/play/contest_reader.h"
#include "core/puzzles/island/snake.h"

namespace wallfit::island {
namespace {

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

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_problem(reader)).map(write_answer);
}

}  // namespace wallfit::island
