#include "core/puzzles/ranks/contest.h"

#include <fmt/format.h>

#include "core/play/contest_reader.h"
#include "core/puzzles/ranks/training.h"

namespace wallfit::ranks {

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

}  // namespace wallfit::ranks
