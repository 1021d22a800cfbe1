// The pieces of Endless and Duel. They come in pairs that complete each other, and are few enough
// to be known by sight.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.h"
#include "core/wall/piece.h"

namespace wallfit {

using PiecePair = std::array<Piece, 2>;

// In the order that they join the bag. Records and codes hold only a seed, so this table and Bag
// must never change.
inline constexpr auto kPairs = std::to_array<PiecePair>({
    {Piece({1, 1, 2, 2, 2}), Piece({1, 1, 1, 2, 2})},
    {Piece({1, 1, 2, 1, 1}), Piece({2, 2, 1, 2, 2})},
    {Piece({1, 2, 2, 2, 1}), Piece({2, 1, 1, 1, 2})},
    {Piece({2, 2, 2, 1, 1}), Piece({2, 2, 1, 1, 1})},
    {Piece({1, 2, 3, 2, 1}), Piece({3, 2, 1, 2, 3})},
    {Piece({1, 2, 1, 2, 1}), Piece({2, 1, 2, 1, 2})},
    {Piece({1, 1, 3, 1, 1}), Piece({3, 3, 1, 3, 3})},
    {Piece({1, 3, 3, 3, 1}), Piece({3, 1, 1, 1, 3})},
    {Piece({1, 2, 3, 4, 4}), Piece({1, 1, 2, 3, 4})},
    {Piece({1, 3, 1, 3, 1}), Piece({3, 1, 3, 1, 3})},
    {Piece({1, 2, 4, 2, 1}), Piece({4, 3, 1, 3, 4})},
    {Piece({4, 4, 4, 1, 1}), Piece({4, 4, 1, 1, 1})},
});

[[nodiscard]] std::optional<std::size_t> pair_of(const Piece& piece);

// Deals one of each piece in shuffled order, and then fills up again. So the seed alone fixes the
// sequence, whatever the players do.
class Bag {
public:
    // That of Endless gains a pair now and then, so that every game ends. A duel's stays as it is.
    Bag(std::uint64_t seed, bool is_for_duel);

    [[nodiscard]] Piece deal();

    // How many of kPairs it deals from.
    [[nodiscard]] std::size_t pairs() const { return pairs_; }

private:
    void put_in(std::size_t pair);

    Random random_;
    bool grows_;
    std::size_t pairs_;
    std::size_t dealt_ = 0;
    std::vector<Piece> left_;
};

}  // namespace wallfit
