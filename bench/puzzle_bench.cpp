// The small puzzles: the worst waits for a deal and for a hint, and the contest's largest inputs.
#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include <cstdint>
#include <string>
#include <vector>

#include "bench/cpu_time.h"
#include "core/puzzles/catalogue.h"
#include "core/puzzles/island/painting.h"
#include "core/random.h"
#include "tests/support/shell.h"

namespace wallfit {
namespace {

constexpr std::uint64_t kPuzzlesDealt = 500;
constexpr std::uint64_t kPuzzlesHinted = 100;
constexpr auto kLastPuzzle = std::ssize(kSmallPuzzles) - 1;

const PuzzleRules& puzzle_of(benchmark::State& state) {
    const PuzzleRules& rules = all_puzzles()[static_cast<std::size_t>(state.range(0))];
    state.SetLabel(std::string(name_of(rules.skill)));
    return rules;
}

StatePtr dealt_puzzle(const PuzzleRules& rules, std::uint64_t seed) {
    return rules.open(rules.deal(kEasiest + static_cast<int>(seed % kHardest), seed)).value();
}

void puzzle_deals(benchmark::State& state) {
    const PuzzleRules& rules = puzzle_of(state);
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state)
        times.push_back(milliseconds_of([&] { return dealt_puzzle(rules, times.size()); }));
    report_spread(state, times);
}
BENCHMARK(puzzle_deals)->DenseRange(0, kLastPuzzle)->Iterations(kPuzzlesDealt);

// Every position on the way that the hints lead.
void puzzle_hints(benchmark::State& state) {
    const PuzzleRules& rules = puzzle_of(state);
    std::vector<double> times;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        for (StatePtr now = dealt_puzzle(rules, seed++); now->standing() == Standing::Playing;) {
            std::string move;
            times.push_back(milliseconds_of([&] { return move = now->best_move().value(); }));
            now = now->after(move).value().next;
        }
    }
    report_spread(state, times);
}
BENCHMARK(puzzle_hints)->DenseRange(0, kLastPuzzle)->Iterations(kPuzzlesHinted);

std::vector<island::Stroke> allowed_strokes(const island::Map& map) {
    std::vector<island::Stroke> strokes;
    for (island::Owner owner = 0; owner < map.owners; ++owner) {
        if (map.wanted(owner) == 0) continue;
        for (const island::Square square : island::list_of(map.borders(owner) & map.bare()))
            strokes.push_back({owner, {square}});
    }
    return strokes;
}

// Island searches furthest off that way, where it must prove that there is no finish.
void puzzle_hints_for_spoilt_islands(benchmark::State& state) {
    Random random(1);
    std::vector<double> times;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto round : state) {
        for (StatePtr now = dealt_puzzle(rules_of(Skill::Island), seed++);;) {
            times.push_back(milliseconds_of([&] { return now->best_move(); }));
            const auto strokes = allowed_strokes(dynamic_cast<const island::Painting&>(*now).map());
            if (strokes.empty()) break;
            now = now->after(write_stroke(strokes[random.below(strokes.size())])).value().next;
        }
    }
    report_spread(state, times);
}
BENCHMARK(puzzle_hints_for_spoilt_islands)->Iterations(kPuzzlesDealt);

std::string largest_input(Skill skill) {
    const auto lines = [](std::string text, int count, const char* line) {
        for (int number = 0; number < count; ++number)
            text += fmt::format(fmt::runtime(line), number);
        return text;
    };
    switch (skill) {
        case Skill::Ship: return lines("100\nJack captain\n", 99, "Sailor{:04} woman\n");
        case Skill::Ranks: return lines("100 100\n", 100, "1 ");
        case Skill::Bulls: return lines("10\n7896 0 1\n8976 0 1\n8796 0 1\n", 7, "987{} 0 1\n");
        case Skill::Island: return lines("50 50 50 49 26\n200", 25, " 190");
        default: return lines("", 19, "O ");
    }
}

double milliseconds_of_children() {
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// The whole process, and the shell that starts it.
void puzzle_solvers(benchmark::State& state) {
    const Skill skill = puzzle_of(state).skill;
    const std::string command = fmt::format("{} solve {}", shell_word(WALLFIT_CLI), name_of(skill));
    std::vector<double> times;
    for ([[maybe_unused]] auto round : state) {
        const double before = milliseconds_of_children();
        const Finished run = run_shell(command, largest_input(skill));
        if (run.exit_code != 0) return state.SkipWithError(run.err.c_str());
        times.push_back(milliseconds_of_children() - before);
    }
    report_spread(state, times);
}
BENCHMARK(puzzle_solvers)->DenseRange(0, kLastPuzzle)->Iterations(kPuzzlesHinted);

}  // namespace
}  // namespace wallfit
