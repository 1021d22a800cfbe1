// A box is won if some bite leaves a lost one. Boxes that differ only in their first six cells
// share a 64-bit word, so one shift tries a bite on 64 of them at once.
#include "core/puzzles/sweets/table.h"

#include <array>
#include <bit>
#include <cstdint>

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

}  // namespace wallfit::sweets
