// A box is won if some bite leaves a lost one. Boxes that differ only in their first six cells
// share a 64-bit word, so one shift tries a bite on 64 of them at once.
#include "core/puzzles/sweets/strategy.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "core/random.h"

namespace wallfit::sweets {
namespace {

using Word = std::uint64_t;

constexpr Cells kBoxesInWord = 64;
constexpr Cells kWords = (kFullBox + 1) / kBoxesInWord;

constexpr Word bit_for(Cells box) { return Word{1} << (box % kBoxesInWord); }

// A bite that takes cells beyond the first six, and so leads to an earlier word.
struct FarBite {
    Cells high = 0;
    Cells low = 0;
    Word with_room = 0;  // The boxes of a word that `low` could be put back into.
};

std::vector<FarBite> far_bites() {
    std::vector<FarBite> bites;
    for (const Cells bite : all_bites()) {
        FarBite split{bite / kBoxesInWord, bite % kBoxesInWord};
        for (Cells box = 0; box < kBoxesInWord; ++box) {
            if ((box & split.low) == 0) split.with_room |= bit_for(box);
        }
        if (split.high != 0) bites.push_back(split);
    }
    return bites;
}

// For each box of a word: itself, and those of the same word that are one bite before it.
std::array<Word, kBoxesInWord> near_sources() {
    std::array<Word, kBoxesInWord> sources{};
    for (Cells box = 0; box < kBoxesInWord; ++box) {
        sources.at(box) |= bit_for(box);
        for (const Cells bite : bites_in(box)) sources.at(box ^ bite) |= bit_for(box);
    }
    return sources;
}

std::vector<Word> find_lost_boxes() {
    const std::vector<FarBite> bites = far_bites();
    const auto sources = near_sources();
    std::vector<Word> lost(kWords);
    for (Cells high = 0; high < kWords; ++high) {
        Word decided = 0;
        for (const FarBite& bite : bites) {
            if (holds(high, bite.high))
                decided |= (lost[high ^ bite.high] & bite.with_room) << bite.low;
        }
        // No bite wins the lowest box still open, as all that it leads to are decided.
        while (~decided != 0) {
            const auto box = static_cast<Cells>(std::countr_one(decided));
            lost[high] |= bit_for(box);
            decided |= sources.at(box);
        }
    }
    return lost;
}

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

bool sees_the_end(Rival rival, Cells box) {
    return rival == Rival::Perfect || count(box) <= (rival == Rival::Gentle ? 3 : 8);
}

// Those that leave the fewest winning answers: none at all, if the box can be won.
std::vector<Cells> toughest_bites(Cells box) {
    const auto answers = [&](Cells bite) { return winning_bites(box ^ bite).size(); };
    std::vector<Cells> bites = bites_in(box);
    const std::size_t fewest = answers(std::ranges::min(bites, {}, answers));
    std::erase_if(bites, [&](Cells bite) { return answers(bite) > fewest; });
    return bites;
}

}  // namespace

bool can_win(Cells box) {
    static const std::vector<Word> lost = find_lost_boxes();
    return (lost[box / kBoxesInWord] & bit_for(box)) == 0;
}

std::vector<Cells> winning_bites(Cells box) {
    std::vector<Cells> bites = bites_in(box);
    std::erase_if(bites, [&](Cells bite) { return can_win(box ^ bite); });
    return bites;
}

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

Cells computer_bite(Rival rival, Cells box, int luck) {
    const std::vector<Cells> bites = sees_the_end(rival, box) ? toughest_bites(box) : bites_in(box);
    Random random(static_cast<std::uint64_t>(luck) << kCells | box);
    return bites[random.below(bites.size())];
}

}  // namespace wallfit::sweets
