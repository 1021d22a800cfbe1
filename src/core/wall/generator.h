// Makes games with answers, each kind hard for a different way of solving the puzzle.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/wall/game_file.h"

namespace wallfit {

enum class Workload { Random, BuildsFirst, Low, Flat, Seams, Deep };

struct NamedWorkload {
    Workload workload;
    std::string_view name;
    std::string_view summary;
};

inline constexpr auto kWorkloads = std::to_array<NamedWorkload>({
    {Workload::Random, "random", "builds and matches mixed, with any heights"},
    {Workload::BuildsFirst, "builds-first", "all the builds before any match"},
    {Workload::Low, "low", "heights 1 and 2, so few shapes and many of each"},
    {Workload::Flat, "flat", "every bar of the same height"},
    {Workload::Seams, "seams", "hits aimed across the last hit's seam"},
    {Workload::Deep, "deep", "hits in the left half; the right half is flat"},
});

// The contest's limits.
inline constexpr std::size_t kContestCases = 25;
inline constexpr std::size_t kContestCalls = 20'000;
inline constexpr std::size_t kContestMatches = 15'000;
inline constexpr std::size_t kContestHits = 500;

struct GameRecipe {
    Workload workload = Workload::Random;
    std::size_t cases = kContestCases;
    std::size_t calls = kContestCalls;  // Builds and matches in a case; under kMaxCaseCommands.
    std::size_t hits = kContestHits;    // Matches in a case that are meant to fit.
    std::uint64_t seed = 1;
};

// A quarter of the calls build, or up to half when the hits need the bars. There are fewer hits
// than asked if the wall runs out, and more if it is so long that nearly every piece fits.
[[nodiscard]] GameFile generate_game(const GameRecipe& recipe);

}  // namespace wallfit
