#include "core/stress/shrinker.h"

#include <algorithm>
#include <span>

#include "core/stress/cuts.h"

namespace wallfit::stress {
namespace {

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
