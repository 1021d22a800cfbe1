#include "core/puzzles/ship/ship.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "core/levels/grades.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/ship/crossing.h"
#include "core/puzzles/ship/queue.h"
#include "core/random.h"
#include "core/text/plain_text.h"
#include "core/text/scanner.h"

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

constexpr int kLargestCrew = 100;

constexpr std::array<std::pair<std::string_view, Wave>, 5> kRoleWaves{
    {{"rat", 0}, {"woman", 1}, {"child", 1}, {"man", 2}, {"captain", kCaptainsWave}}};

struct Member {
    std::string_view name;
    Wave wave = 0;
    std::size_t line = 0;
};

using Crew = std::vector<Member>;

std::optional<Wave> wave_of_role(std::string_view word) {
    for (const auto& [role, wave] : kRoleWaves) {
        if (std::ranges::equal(word, role, {}, to_lower)) return wave;
    }
    return std::nullopt;
}

Member take_member(ContestReader& reader) {
    const std::string_view name = reader.name();
    if (name.empty()) reader.refuse_word("another member of the crew", name);
    const std::string_view role = reader.word_on_line();
    const auto wave = wave_of_role(role);
    if (!wave) reader.refuse_word("rat, woman, child, man or captain after " + quote(name), role);
    return {name, wave.value_or(0), reader.line()};
}

// Nothing if the member may join.
std::optional<std::string> objection_to(const Member& member, const Crew& crew) {
    if (std::ranges::any_of(member.name, [](unsigned char c) { return c < ' '; }))
        return fmt::format("the name {} has a control character", quote(member.name));
    for (const Member& other : crew) {
        if (other.name == member.name)
            return fmt::format("the name {} is also on line {}", quote(member.name), other.line);
        if (other.wave == kCaptainsWave && member.wave == kCaptainsWave)
            return fmt::format("a second captain; the first is on line {}", other.line);
    }
    return std::nullopt;
}

Crew take_crew(ContestReader& reader) {
    Crew crew;
    for (int left = reader.number("the crew's size", 1, kLargestCrew); left > 0; --left) {
        const Member member = take_member(reader);
        if (const auto objection = objection_to(member, crew)) reader.refuse(*objection);
        crew.push_back(member);
    }
    // If more follows, it is the size that is wrong.
    if (!reader.has_word() && std::ranges::count(crew, kCaptainsWave, &Member::wave) == 0)
        reader.refuse("the crew has no captain");
    return crew;
}

std::string leaving_order(Crew crew) {
    std::ranges::stable_sort(crew, {}, &Member::wave);
    std::string names;
    for (const Member& member : crew) names.append(member.name).push_back('\n');
    return names;
}

}  // namespace

std::string deal(int difficulty, std::uint64_t seed) {
    const Grade& grade = grade_for(difficulty, kGrades);
    Random random(seed);
    Queue queue = random_queue(grade, random);
    while (!makes_the_grade(queue, grade)) queue = random_queue(grade, random);
    return write_setup({grade.task, queue});
}

Result<std::string> solve(std::string_view input) {
    ContestReader reader(input);
    return reader.finish(take_crew(reader)).map(leaving_order);
}

PuzzleRules rules() {
    return {.skill = Skill::Ship, .solve = solve, .open = Crossing::open, .deal = deal};
}

}  // namespace wallfit::ship
