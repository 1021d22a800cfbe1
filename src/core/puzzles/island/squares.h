// Sets of squares on a small map, one bit each, in reading order.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace wallfit::island {

inline constexpr int kMostColumns = 8;
inline constexpr int kMostRows = 6;

using Square = int;
using Squares = std::uint64_t;

constexpr Square square_at(int column, int row) { return row * kMostColumns + column; }
constexpr int column_of(Square square) { return square % kMostColumns; }
constexpr int row_of(Square square) { return square / kMostColumns; }

constexpr Squares only(Square square) { return Squares{1} << square; }
constexpr bool holds(Squares set, Square square) { return (set & only(square)) != 0; }
constexpr bool covers(Squares set, Squares part) { return (part & ~set) == 0; }
constexpr int count(Squares set) { return std::popcount(set); }
constexpr Square first_of(Squares set) { return std::countr_zero(set); }

// The set, and all that shares an edge with it.
constexpr Squares spread(Squares set) {
    constexpr Squares kLeftEdge = 0x0101010101010101U;
    constexpr Squares kRightEdge = kLeftEdge << (kMostColumns - 1);
    return set | set << kMostColumns | set >> kMostColumns | (set & ~kRightEdge) << 1U |
           (set & ~kLeftEdge) >> 1U;
}

// All of `within` that is joined to `from`, which is a part of it.
constexpr Squares flood(Squares from, Squares within) {
    for (Squares before = 0; before != from;) {
        before = from;
        from = spread(from) & within;
    }
    return from;
}

constexpr Squares first_piece(Squares set) { return flood(set & (~set + 1), set); }
constexpr bool is_one_piece(Squares set) { return first_piece(set) == set; }

template <class Visit>
constexpr void for_each_piece(Squares set, Visit visit) {
    while (set != 0) {
        const Squares piece = first_piece(set);
        visit(piece);
        set &= ~piece;
    }
}

inline std::vector<Square> list_of(Squares set) {
    std::vector<Square> squares;
    for (; set != 0; set &= set - 1) squares.push_back(first_of(set));
    return squares;
}

}  // namespace wallfit::island
