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
    std::array<Task, 2> tasks;
    int top;
    int animals;
    int spare_belts;
    bool is_subtle;  // Neither end of the line, nor of the stock, gives the answer.
};

constexpr std::array kLaterTasks{Task::Predict, Task::HandOut};
constexpr std::array<Grade, kHardest> kGrades{{
    {{Task::Drill, Task::Drill}, 4, 3, 0, false},
    {{Task::Drill, Task::Predict}, 5, 3, 0, false},
    {kLaterTasks, 5, 3, 2, false},
    {kLaterTasks, 5, 4, 3, false},
    {kLaterTasks, 6, 4, 3, false},
    {kLaterTasks, 7, 4, 5, true},
    {kLaterTasks, 6, 5, 5, true},
    {kLaterTasks, 7, 5, 5, true},
    {kLaterTasks, 7, 6, 4, true},
    {kLaterTasks, 7, 6, 5, true},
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

Candidate draw_belted_group(const Grade& grade, Random& random) {
    const Belts belts = draw_belts(grade.animals, grade.top, random);
    const int coins = cost_of(belts, grade.top);
    const bool has_queue = std::ranges::adjacent_find(belts) != belts.end();
    const bool hides_neck = coins > queue_cost(belts, grade.top, belts.front()) &&
                            coins > queue_cost(belts, grade.top, belts.back());
    return {{.belts = belts, .coins = coins}, has_queue && (hides_neck || !grade.is_subtle)};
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
                                                       : draw_belted_group(grade, random);
        if (drawn.group.coins > kMostCoins) continue;
        const bool repeats = so_far.task == Task::Predict && !so_far.groups.empty() &&
                             so_far.groups.back().coins == drawn.group.coins;
        if ((drawn.is_good && !repeats) || draws >= kFussyDraws) return std::move(drawn.group);
    }
}

std::size_t groups_for(Task task) {
    if (task == Task::Drill) return 1;
    return task == Task::HandOut ? 2 : kMostGroups;
}

Result<StatePtr> open_dojo(std::string_view text) {
    return read_setup(text).map(
        [](const Setup& setup) -> StatePtr { return std::make_shared<Dojo>(setup); });
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    Setup setup{.task = grade.tasks.at(random.below(grade.tasks.size())), .top = grade.top};
    while (setup.groups.size() < groups_for(setup.task))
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
