#include "core/stress/cuts.h"

#include <algorithm>
#include <span>

#include "core/wall/small_wall.h"

namespace wallfit::stress {
namespace {

// One call of without_moves() offers about this many moves in all, but never too few places.
constexpr std::size_t kMovesOffered = 30'000;
constexpr std::size_t kFewestPlaces = 2;
// A plan cut into this many runs or fewer has them all tried, however long it is.
constexpr std::size_t kCoarseRuns = 5;

template <class T>
void erase_run(std::vector<T>& items, std::size_t first, std::size_t count) {
    const auto begin = items.begin() + static_cast<std::ptrdiff_t>(first);
    items.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
}

Plan less_moves(Plan plan, std::size_t first, std::size_t count) {
    for (Moves& moves : plan) {
        const std::size_t skipped = std::min(first, moves.size());
        const std::size_t taken = std::min(count, moves.size() - skipped);
        erase_run(moves, skipped, taken);
        first -= skipped;
        count -= taken;
    }
    return plan;
}

// The plan, its last case being builds of `bars` and then `rest`.
Plan opening_with(Plan plan, std::span<const Height> bars, std::span<const Move> rest) {
    Moves& moves = plan.back();
    moves = builds_of(bars);
    moves.insert(moves.end(), rest.begin(), rest.end());
    return plan;
}

Piece lowered(const Piece& piece) {
    Window bars = piece.bars();
    const int spare = std::ranges::min(bars) - kMinHeight;
    for (Height& bar : bars) bar = static_cast<Height>(bar - spare);
    return Piece(bars);
}

Plan with_all_lowered(Plan plan, Action action) {
    for (Moves& moves : plan) {
        for (Move& move : moves) {
            if (move.action == action) move.piece = lowered(move.piece);
        }
    }
    return plan;
}

}  // namespace

std::vector<Plan> ending_at_case(const Plan& plan, std::size_t suspect) {
    std::vector<Plan> plans;
    std::size_t previous = 0;
    for (const std::size_t count : {std::size_t{1}, std::size_t{2}, suspect + 1}) {
        if (count <= previous || count > suspect + 1 || count >= plan.size()) continue;
        const auto cases = std::span(plan).first(suspect + 1).last(count);
        plans.emplace_back(cases.begin(), cases.end());
        previous = count;
    }
    return plans;
}

std::vector<Plan> without_cases(const Plan& plan, std::size_t count) {
    std::vector<Plan> plans;
    if (count >= plan.size()) return plans;
    for (std::size_t end = plan.size(); end > 0; end -= std::min(end, count)) {
        erase_run(plans.emplace_back(plan), end - std::min(end, count), std::min(end, count));
    }
    return plans;
}

std::vector<Plan> without_misses(const Plan& plan) {
    const GameFile game = contest_game(plan);
    Plan cut;
    for (const GameCase& game_case : game.cases) {
        Moves& moves = cut.emplace_back();
        for (const Command& command : game_case.commands) {
            const bool last =
                &game_case == &game.cases.back() && &command == &game_case.commands.back();
            if (last || command.answer != kNoFit) moves.push_back(command.move);
        }
    }
    if (cut == plan) return {};
    return {std::move(cut)};
}

std::vector<Plan> without_tail(const Plan& plan, std::size_t count) {
    if (count > plan.back().size()) return {};
    return {less_moves(plan, calls_in(plan) - count, count)};
}

std::vector<Plan> without_moves(const Plan& plan, std::size_t count) {
    const std::size_t calls = calls_in(plan);
    std::vector<Plan> plans;
    const std::size_t removable = plan.back().empty() ? calls : calls - 1;
    if (count > removable) return plans;
    const std::size_t runs = (removable + count - 1) / count;
    const std::size_t places =
        runs <= kCoarseRuns ? runs : std::clamp(kMovesOffered / calls, kFewestPlaces, runs);
    const std::size_t latest = removable - count;
    for (std::size_t place = 0; place < places; ++place) {
        const std::size_t first = latest - latest * place / std::max<std::size_t>(places - 1, 1);
        plans.push_back(less_moves(plan, first, count));
    }
    return plans;
}

std::vector<Plan> without_pairs(const Plan& plan) {
    std::vector<Plan> plans;
    for (std::size_t second = 1; second < calls_in(plan); ++second) {
        const Plan cut = less_moves(plan, second, 1);
        for (std::size_t first = 0; first < second; ++first) {
            plans.push_back(less_moves(cut, first, 1));
        }
    }
    return plans;
}

std::vector<Plan> with_wall_rebuilt(const Plan& plan) {
    const std::span<const Move> moves = plan.back();
    std::vector<Plan> plans;
    Wall wall;
    for (std::size_t played = 1; played < moves.size(); ++played) {
        wall.play(moves[played - 1]);
        if (moves[played].action == Action::Build) continue;

        const std::vector<Height> bars = wall.read(0, wall.size());
        const auto rest = moves.subspan(played);
        if (bars.size() / kPieceBars < played) plans.push_back(opening_with(plan, bars, rest));
        for (std::size_t first = 0; first + kPieceBars <= bars.size(); ++first) {
            std::vector<Height> fewer = bars;
            erase_run(fewer, first, kPieceBars);
            plans.push_back(opening_with(plan, fewer, rest));
        }
    }
    std::ranges::stable_sort(plans, {}, [](const Plan& cut) { return calls_in(cut); });
    return plans;
}

std::vector<Plan> with_plainer_pieces(const Plan& plan) {
    std::vector<Plan> plans{with_all_lowered(plan, Action::Match),
                            with_all_lowered(plan, Action::Build)};
    for (std::size_t i = 0; i < plan.size(); ++i) {
        for (std::size_t step = 0; step < plan[i].size(); ++step) {
            if (plan[i][step].action == Action::Build) plans.emplace_back(plan)[i][step].piece = {};
        }
    }
    std::erase(plans, plan);
    return plans;
}

}  // namespace wallfit::stress
