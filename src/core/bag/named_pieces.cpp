#include "core/bag/named_pieces.h"

#include <algorithm>

namespace wallfit {
namespace {

constexpr std::size_t kPairsOfDuel = 4;
constexpr std::size_t kFirstPairsOfEndless = 3;
constexpr std::size_t kDealtPerNewPair = 16;

}  // namespace

std::optional<std::size_t> pair_of(const Piece& piece) {
    for (std::size_t pair = 0; pair < kPairs.size(); ++pair) {
        if (std::ranges::count(kPairs.at(pair), piece) > 0) return pair;
    }
    return std::nullopt;
}

Bag::Bag(std::uint64_t seed, bool is_for_duel)
    : random_(seed),
      grows_(!is_for_duel),
      pairs_(is_for_duel ? kPairsOfDuel : kFirstPairsOfEndless) {}

Piece Bag::deal() {
    if (left_.empty()) {
        for (std::size_t pair = 0; pair < pairs_; ++pair) put_in(pair);
        random_.shuffle(left_);
    }
    if (grows_ && dealt_ > 0 && dealt_ % kDealtPerNewPair == 0 && pairs_ < kPairs.size()) {
        put_in(pairs_++);
        random_.shuffle(left_);
    }
    ++dealt_;
    const Piece piece = left_.back();
    left_.pop_back();
    return piece;
}

void Bag::put_in(std::size_t pair) {
    left_.insert(left_.end(), kPairs.at(pair).begin(), kPairs.at(pair).end());
}

}  // namespace wallfit
