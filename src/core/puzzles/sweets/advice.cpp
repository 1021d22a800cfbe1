#include "core/puzzles/sweets/advice.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/puzzles/sweets/table.h"

namespace wallfit::sweets {
namespace {

// A pairing turns bites into bites exactly when it keeps the length of the bite between any two
// sweets, so that is all that the search compares.
class TwinSearch {
public:
    explicit TwinSearch(Cells box) {
        for (const Cells bite : bites_in(box)) {
            length_.at(first_of(bite)).at(last_of(bite)) = count(bite);
            length_.at(last_of(bite)).at(first_of(bite)) = count(bite);
        }
    }

    bool pair_up(Cells single) {
        if (single == 0) return true;
        const Cell one = first_of(single);
        std::vector<Cell> others = each_of(single ^ only(one));
        // The twin across the middle is the easiest to see.
        std::ranges::stable_partition(others, [&](Cell other) { return other == opposite(one); });
        return std::ranges::any_of(others, [&](Cell other) {
            if (!could_be_twins(one, other)) return false;
            pairs_.push_back(only(one) | only(other));
            if (pair_up(single ^ pairs_.back())) return true;
            pairs_.pop_back();
            return false;
        });
    }

    [[nodiscard]] const std::vector<Cells>& pairs() const { return pairs_; }

private:
    [[nodiscard]] bool could_be_twins(Cell one, Cell other) const {
        const auto& from_one = length_.at(one);
        const auto& from_other = length_.at(other);
        return from_one.at(other) == 0 && std::ranges::all_of(pairs_, [&](Cells pair) {
                   return from_one.at(first_of(pair)) == from_other.at(last_of(pair)) &&
                          from_one.at(last_of(pair)) == from_other.at(first_of(pair));
               });
    }

    std::array<std::array<int, kCells>, kCells> length_{};  // 0 where no bite joins the two.
    std::vector<Cells> pairs_;
};

}  // namespace

std::vector<Cells> twins_in(Cells box) {
    if (count(box) % 2 != 0) return {};
    TwinSearch search(box);
    return search.pair_up(box) ? search.pairs() : std::vector<Cells>{};
}

Reason reason_for(Cells box, Cells winning_bite) {
    const Cells left = box ^ winning_bite;
    if (left == 0) return Reason::LastSweet;
    if (left == mirrored(left) && !holds(left, only(kMiddle))) return Reason::Mirror;
    return twins_in(left).empty() ? Reason::Table : Reason::Twins;
}

std::optional<Advice> advice_for(Cells box) {
    std::optional<Advice> best;
    for (const Cells bite : winning_bites(box)) {
        const Reason reason = reason_for(box, bite);
        if (!best || reason < best->reason) best = {bite, reason};
    }
    return best;
}

std::optional<Exchange> example_in(Cells lost_box) {
    for (const Cells bite : bites_in(lost_box)) {
        const auto answer = advice_for(lost_box ^ bite);
        if (answer && answer->reason != Reason::Table) return Exchange{bite, answer->bite};
    }
    return std::nullopt;
}

Cells line_through(Cells box, Cells bite) {
    return std::ranges::max(all_bites(), {}, [&](Cells run) {
        return holds(run, bite) ? std::pair(count(run & box), count(run)) : std::pair(0, 0);
    });
}

}  // namespace wallfit::sweets
