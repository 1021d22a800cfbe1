// An island, the plots that it is to be shared into, and who has which squares so far.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/puzzles/island/squares.h"

namespace wallfit::island {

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

}  // namespace wallfit::island
