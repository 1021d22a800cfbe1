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
    int spare_belts;  // Of a hand-out; 0 where none is dealt.
    bool is_subtle;   // Neither end of the line, nor of the stock, gives the answer.
};

constexpr std::array<Grade, kHardest> kGrades{{
    {4, 3, 1, 0, false},
    {5, 3, 1, 0, false},
    {5, 4, 1, 0, false},
    {6, 4, 1, 3, false},
    {5, 4, 2, 3, false},
    {7, 4, 2, 5, true},
    {6, 5, 2, 5, true},
    {7, 5, 2, 5, true},
    {7, 6, 2, 4, true},
    {7, 6, 3, 5, true},
}};

constexpr std::size_t kGroupsDealt = 2;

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

// What training costs if every carrot goes to the hindmost animal, or to the foremost.
int cost_by_habit(Belts belts, const Grade& grade, bool feeds_hindmost) {
    for (int carrot = 0; carrot < grade.carrots; ++carrot) {
        std::erase(belts, grade.top);
        if (belts.empty()) break;
        ++*(feeds_hindmost ? std::ranges::min_element(belts) : std::ranges::max_element(belts));
    }
    return cost_of(belts, grade.top);
}

Candidate draw_hungry_group(const Grade& grade, Random& random) {
    const Belts belts = draw_belts(grade.animals, grade.top, random);
    const int coins = least_cost(belts, grade.top, grade.carrots);
    const bool fails_hindmost = cost_by_habit(belts, grade, true) > coins;
    const bool fails_foremost = cost_by_habit(belts, grade, false) > coins;
    return {{.belts = belts, .coins = coins, .carrots = grade.carrots},
            grade.is_subtle ? fails_hindmost && fails_foremost : fails_hindmost || fails_foremost};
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
    while (setup.groups.size() < kGroupsDealt)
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
