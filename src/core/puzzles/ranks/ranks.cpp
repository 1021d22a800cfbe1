#include "core/puzzles/ranks/ranks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "core/levels/grades.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/training.h"
#include "core/random.h"

namespace wallfit::ranks {
namespace {

struct Grade {
    int top;
    int animals;
    int carrots;
    double most_luck;  // None is the very chance of a group, so rounding cannot change a deal.
    int spare_belts;   // Of a hand-out; 0 where none is dealt.
    bool is_subtle;    // Neither end of the stock gives the answer.
};

constexpr std::array<Grade, kHardest> kGrades{{
    {5, 3, 1, 0.701, 0, false},
    {6, 3, 1, 0.701, 0, false},
    {6, 4, 1, 0.501, 0, false},
    {6, 5, 1, 0.401, 3, false},
    {6, 4, 2, 0.401, 3, false},
    {7, 4, 2, 0.301, 5, true},
    {6, 5, 2, 0.271, 5, true},
    {7, 5, 2, 0.201, 5, true},
    {7, 6, 2, 0.151, 4, true},
    {7, 6, 3, 0.101, 5, true},
}};

// One hand-out in so many may win, at most.
constexpr int kHandOutOdds = 5;

// After so many draws any playable group will do, so that a deal always ends.
constexpr int kFussyDraws = 400;

struct Candidate {
    Group group;
    bool is_good = false;
};

Belts draw_belts(int count, int top, Random& random) {
    Belts box;
    for (int belt = 1; belt < top; ++belt) box.insert(box.end(), kMostAlike, belt);
    random.shuffle(box);
    box.resize(static_cast<std::size_t>(count));
    std::ranges::sort(box);
    return box;
}

// That carrots given at random are given well.
double chance_of_luck(const Belts& belts, int top, int carrots, int coins) {
    if (carrots == 0) return cost_of(belts, top) <= coins ? 1 : 0;
    double sum = 0;
    int choices = 0;
    for (std::size_t animal = 0; animal < belts.size(); ++animal) {
        Belts fed = belts;
        if (++fed[animal] > top) continue;
        sum += chance_of_luck(fed, top, carrots - 1, coins);
        ++choices;
    }
    return choices == 0 ? 1 : sum / choices;
}

Candidate draw_hungry_group(const Grade& grade, Random& random) {
    const Belts belts = draw_belts(grade.animals, grade.top, random);
    const int coins = least_cost(belts, grade.top, grade.carrots);
    return {{.belts = belts, .coins = coins, .carrots = grade.carrots},
            chance_of_luck(belts, grade.top, grade.carrots, coins) < grade.most_luck};
}

Candidate draw_waiting_group(const Grade& grade, Random& random) {
    const auto animals = static_cast<std::size_t>(grade.animals);
    const Belts stock = draw_belts(grade.animals + grade.spare_belts, grade.top, random);
    std::vector<int> costs;
    for (const Belts& chosen : all_hand_outs(stock, animals))
        costs.push_back(cost_of(chosen, grade.top));
    const int coins = costs[random.below(costs.size())];
    const auto [least, most] = std::ranges::minmax(costs);
    const bool is_rare = std::ranges::count(costs, coins) * kHandOutOdds <= std::ssize(costs);
    const bool is_between = least < coins && coins < most;
    return {{Belts(animals, kNoBelt), stock, coins}, is_rare && (is_between || !grade.is_subtle)};
}

Group deal_group(const Grade& grade, const Setup& so_far, Random& random) {
    for (int draws = 0;; ++draws) {
        Candidate drawn = so_far.task == Task::HandOut ? draw_waiting_group(grade, random)
                                                       : draw_hungry_group(grade, random);
        if (drawn.group.coins > kMostCoins) continue;
        const bool repeats = !so_far.groups.empty() && so_far.task == Task::Carrots &&
                             so_far.groups.back().belts == drawn.group.belts;
        if ((drawn.is_good && !repeats) || draws >= kFussyDraws) return std::move(drawn.group);
    }
}

Result<StatePtr> open_dojo(std::string_view text) {
    return read_setup(text).map(
        [](const Setup& setup) -> StatePtr { return std::make_shared<Dojo>(setup); });
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    const bool hands_out = grade.spare_belts > 0 && random.below(3) == 0;
    Setup setup{.task = hands_out ? Task::HandOut : Task::Carrots, .top = grade.top};
    while (setup.groups.size() < (hands_out ? 2 : kMostGroups))
        setup.groups.push_back(deal_group(grade, setup, random));
    return write_setup(setup);
}

Result<std::string> solve(std::string_view input) {
    constexpr int kContestLimit = 100;
    ContestReader reader(input);
    const int count = reader.number("a head count", 1, kContestLimit);
    const int top = reader.number("a top rank", 1, kContestLimit);
    Belts ranks;
    for (int place = 1; place <= count; ++place) {
        const int rank = reader.number(fmt::format("rank {} of {},", place, count), 1, top);
        if (!ranks.empty() && rank < ranks.back())
            reader.refuse(
                fmt::format("ranks must be sorted, but {} follows {}", rank, ranks.back()));
        ranks.push_back(rank);
    }
    return reader.finish(ranks).map(
        [&](const Belts& sorted) { return fmt::format("{}\n", cost_of(sorted, top)); });
}

PuzzleRules rules() {
    return {.skill = Skill::Ranks, .solve = solve, .open = open_dojo, .deal = deal};
}

}  // namespace wallfit::ranks
