// An island, the plots that it is to be shared into, and who has which squares so far.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"

namespace wallfit::island {

// Sets of squares on a small map, one bit each, in reading order.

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

// These keep the search for a hint short.
inline constexpr std::size_t kMostOwners = 6;
inline constexpr int kLargestPlot = 10;
inline constexpr int kMostLand = 32;

using Owner = std::size_t;
using Plots = std::array<Squares, kMostOwners>;

// The sizes add up to the land. Plots lie on the land and never overlap or outgrow their sizes,
// but one may be in several pieces.
struct Map {
    int columns = 0;
    int rows = 0;
    Squares land = 0;
    Squares flags = 0;  // Given at the start, and never repainted.
    std::size_t owners = 0;
    std::array<int, kMostOwners> sizes{};
    Plots plots{};
    bool shows_snake = false;

    [[nodiscard]] Squares bare() const;
    [[nodiscard]] Squares lakes() const;  // Water with land all round it.
    [[nodiscard]] std::optional<Owner> owner_of(Square square) const;

    [[nodiscard]] int wanted(Owner owner) const { return sizes[owner] - count(plots[owner]); }
    [[nodiscard]] bool is_done(Owner owner) const {
        return wanted(owner) == 0 && is_one_piece(plots[owner]);
    }
    [[nodiscard]] bool is_shared() const;
    [[nodiscard]] Squares split() const;  // The plots that are full, but in pieces.

    // A plot starts anywhere, and then grows by its edges.
    [[nodiscard]] Squares borders(Owner owner) const {
        const Squares plot = plots[owner];
        return (plot == 0 ? land : spread(plot)) & land & ~plot & ~flags;
    }

    [[nodiscard]] bool is_hemmed_in(Owner owner) const {
        return wanted(owner) > 0 && (borders(owner) & bare()) == 0;
    }

    // To nobody, it rubs the square out.
    void give(std::optional<Owner> owner, Square square);

    bool operator==(const Map&) const = default;
};

// Setups and moves as records keep them. Each has one spelling, and no other is read.

struct Stroke {
    std::optional<Owner> owner;   // Nothing rubs out.
    std::vector<Square> squares;  // At least one.
};

// "plots 3 2 map 1-- -2." Whether it can be won is not asked here.
[[nodiscard]] Result<Map> read_setup(std::string_view setup);
[[nodiscard]] std::string write_setup(const Map& map);

// "paint 2 b1 c1" or "rub b1".
[[nodiscard]] Result<Stroke> read_stroke(std::string_view move);
[[nodiscard]] std::string write_stroke(const Stroke& stroke);

// The rows alone, with every painted square as its owner's digit.
[[nodiscard]] std::string write_rows(const Map& map);

}  // namespace wallfit::island
