#include "core/stress/shrinker.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "core/wall/small_wall.h"

namespace wallfit::stress {
namespace {

// Ways to make a plan smaller or plainer. Each gives the plans to try, the boldest first.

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

// The plan, that case being builds of `bars` and then `rest`.
Plan opening_with(Plan plan, std::size_t index, std::span<const Height> bars,
                  std::span<const Move> rest) {
    Moves& moves = plan[index];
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

// The suspect case alone, with the case before it, and with all those before it.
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

// Without `count` cases in a row.
std::vector<Plan> without_cases(const Plan& plan, std::size_t count) {
    std::vector<Plan> plans;
    if (count >= plan.size()) return plans;
    for (std::size_t end = plan.size(); end > 0; end -= std::min(end, count)) {
        erase_run(plans.emplace_back(plan), end - std::min(end, count), std::min(end, count));
    }
    return plans;
}

// Without the matches that find no fit, all at once. The plan's last move stays.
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

// Without the last `count` moves of the last case.
std::vector<Plan> without_tail(const Plan& plan, std::size_t count) {
    if (count > plan.back().size()) return {};
    return {less_moves(plan, calls_in(plan) - count, count)};
}

// Without `count` moves in a row, counted across cases. The last case keeps its last move. In a
// long plan only a few places are tried.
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

// Without any two moves: a build and the match that removes it can only go together.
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

// A case's opening moves replaced by builds of the wall that they leave: whole, less any five bars
// in a row, or those five alone. This removes history, and bars that lie across two builds.
std::vector<Plan> with_wall_rebuilt(const Plan& plan) {
    std::vector<Plan> plans;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const std::span<const Move> moves = plan[index];
        Wall wall;
        for (std::size_t played = 1; played <= moves.size(); ++played) {
            wall.play(moves[played - 1]);
            const auto rest = moves.subspan(played);
            if (rest.empty() ? index + 1 == plan.size() : rest.front().action == Action::Build)
                continue;

            const std::vector<Height> bars = wall.read(0, wall.size());
            if (bars.size() / kPieceBars < played)
                plans.push_back(opening_with(plan, index, bars, rest));
            for (std::size_t first = 0; first + kPieceBars <= bars.size(); ++first) {
                std::vector<Height> fewer = bars;
                erase_run(fewer, first, kPieceBars);
                plans.push_back(opening_with(plan, index, fewer, rest));
                const auto alone = std::span(bars).subspan(first, kPieceBars);
                if (bars.size() > kPieceBars)
                    plans.push_back(opening_with(plan, index, alone, rest));
            }
        }
    }
    std::ranges::stable_sort(plans, {}, [](const Plan& cut) { return calls_in(cut); });
    return plans;
}

// With pieces as low as their shapes allow, or with a build made flat.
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

// Candidates share a run up to about the work that starting a slow program takes.
constexpr std::size_t kCallsInABatch = 10'000;
// Up to this size, cuts with a quadratic number of candidates are worth trying.
constexpr std::size_t kShortPlanCalls = 24;
// Beyond this one, each candidate takes a run of its own.
constexpr std::size_t kLongPlanCalls = kCallsInABatch / 2;

class Shrinker {
public:
    Shrinker(const Failure& failure, const Attempt& attempt)
        : attempt_(attempt), best_(failure), plan_(plan_of(failure.game)) {}

    Shrunk shrink() && {
        // A fault that does not even repeat would make every cut look harmless.
        if (!adopt_first(ending_at_case(plan_, best_.fault.case_index)) && !adopt(plan_)) {
            return {std::move(best_), false};
        }
        if (!is_short()) adopt_first(without_misses(plan_));
        cut_by_halves(without_cases, plan_.size());
        if (!is_short()) bisect_tail();
        while (cut_moves()) {
        }
        while (is_short() && adopt_first(with_plainer_pieces(plan_))) {
        }
        cut_by_halves(without_cases, plan_.size());
        cut_by_halves(without_tail, 1);
        return {std::move(best_), !stopped_};
    }

private:
    using Cut = std::vector<Plan> (*)(const Plan&, std::size_t count);

    [[nodiscard]] bool is_short() const { return calls_in(plan_) <= kShortPlanCalls; }

    void bisect_tail() {
        for (std::size_t count = plan_.back().size(); count > 1;) {
            count = (count + 1) / 2;
            adopt_first(without_tail(plan_, count));
        }
    }

    // Whether another round is worth its cost: this one gained a tenth.
    bool cut_moves() {
        const std::size_t before = calls_in(plan_);
        cut_by_halves(without_tail, 1);
        adopt_first(without_misses(plan_));
        // If no single move can go, the fault needs the length, as an overflowing array does.
        if (calls_in(plan_) > kLongPlanCalls && !adopt_first(without_moves(plan_, 1))) return false;
        cut_by_halves(without_moves, calls_in(plan_));
        while (is_short() &&
               (adopt_first(with_wall_rebuilt(plan_)) || adopt_first(without_pairs(plan_)))) {
        }
        return calls_in(plan_) + before / 10 < before;
    }

    // Cuts runs of half of `size` for as long as that works, then of a quarter, down to one.
    void cut_by_halves(Cut cut, std::size_t size) {
        for (std::size_t count = std::max<std::size_t>(size / 2, 1); count > 0; count /= 2) {
            while (!stopped_ && adopt_first(cut(plan_, count))) {
            }
        }
    }

    bool adopt_first(const std::vector<Plan>& candidates) {
        std::size_t width = kContestCases;
        for (std::span rest = candidates; !rest.empty() && !stopped_; rest = rest.subspan(1)) {
            if (const Plan batch = batch_from(rest, width); batch.size() > 1) {
                const auto fault = fault_on(contest_game(batch));
                rest = rest.subspan(fault ? fault->case_index : batch.size() - 1);
                if (!fault) continue;
                // Only a score is sure to name its case; otherwise close in on it.
                if (fault->kind != FaultKind::WrongAnswer) width = batch.size() / 2;
            }
            if (adopt(rest.front())) return true;
        }
        return false;
    }

    // The leading one-case candidates, as the cases of one plan.
    static Plan batch_from(std::span<const Plan> candidates, std::size_t width) {
        Plan batch;
        for (const Plan& candidate : candidates.first(std::min(width, candidates.size()))) {
            if (candidate.size() > 1 || calls_in(batch) + calls_in(candidate) > kCallsInABatch)
                break;
            batch.push_back(candidate.front());
        }
        return batch;
    }

    bool adopt(const Plan& candidate) {
        GameFile game = contest_game(candidate);
        const auto fault = fault_on(game);
        if (!fault) return false;
        plan_ = plan_of(game);
        best_ = {std::move(game), *fault};
        return true;
    }

    std::optional<Fault> fault_on(const GameFile& game) {
        const auto fault = attempt_(game);
        if (!fault) stopped_ = true;
        return fault.value_or(std::nullopt);
    }

    const Attempt& attempt_;
    Failure best_;
    Plan plan_;  // The moves of best_.
    bool stopped_ = false;
};

}  // namespace

Shrunk shrink(const Failure& failure, const Attempt& attempt) {
    return Shrinker(failure, attempt).shrink();
}

}  // namespace wallfit::stress
