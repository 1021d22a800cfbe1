#include "core/puzzles/ship/dealer.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

#include "core/levels/grades.h"
#include "core/puzzles/ship/evidence.h"
#include "core/puzzles/ship/notation.h"
#include "core/random.h"

namespace wallfit::ship {
namespace {

struct Grade {
    Task task;
    std::size_t passengers;
    std::size_t least_disorder;  // In pairs the wrong way round, which is the par of a swap.
    std::size_t most_disorder;
    std::size_t hidden = 0;
    bool needs_drops = false;
};

constexpr std::array<Grade, kHardest> kGrades{{
    {Task::Call, 4, 2, 5},
    {Task::Call, 6, 5, 11},
    {Task::Call, 8, 11, 20},
    {Task::Swap, 5, 3, 5},
    {Task::Swap, 7, 7, 10},
    {Task::Swap, 9, 13, 18},
    {Task::Deduce, 7, 5, 16, 3, false},
    {Task::Deduce, 7, 5, 16, 4, true},
    {Task::Deduce, 8, 8, 22, 5, true},
    {Task::Deduce, 9, 10, 28, 7, true},
}};

Ticket random_ticket(Random& random) {
    const Ticket fruit = random.below(2) == 0 ? Ticket::Apple : Ticket::Pear;
    return std::array{Ticket::Cheese, fruit, Ticket::Ball}.at(random.below(3));
}

Queue random_queue(const Grade& grade, Random& random) {
    std::array<std::size_t, kAnimals> animals{};
    std::iota(animals.begin(), animals.end(), std::size_t{0});
    random.shuffle(animals);
    Queue queue{{animals.back(), Ticket::Anchor}};
    for (std::size_t i = 0; queue.size() < grade.passengers; ++i) {
        queue.push_back({animals.at(i), random_ticket(random), i < grade.hidden});
    }
    random.shuffle(queue);
    return queue;
}

// Every wave is there, and no single answer serves for most of the hidden tickets.
bool is_varied(const Queue& queue, const Grade& grade) {
    std::array<std::size_t, kWaves> all{};
    std::array<std::size_t, kWaves> hidden{};
    for (const Passenger& passenger : queue) {
        const auto wave = static_cast<std::size_t>(passenger.wave());
        ++all.at(wave);
        if (passenger.is_hidden) ++hidden.at(wave);
    }
    return std::ranges::min(all) > 0 && std::ranges::max(hidden) <= (grade.hidden + 1) / 2;
}

bool makes_the_grade(const Queue& queue, const Grade& grade) {
    const std::size_t disorder = swaps_needed(queue, arrival_order(queue));
    return disorder >= grade.least_disorder && disorder <= grade.most_disorder &&
           is_varied(queue, grade) && has_one_answer(queue) &&
           needs_drops(queue) == grade.needs_drops;
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    Queue queue = random_queue(grade, random);
    while (!makes_the_grade(queue, grade)) queue = random_queue(grade, random);
    return write_setup({grade.task, queue});
}

}  // namespace wallfit::ship
