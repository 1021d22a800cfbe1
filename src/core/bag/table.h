// The rules of Endless and Duel, on all that the players can see. The bag is not here, so nothing
// that is given a Table can peek.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/levels/wall_move.h"
#include "core/wall/piece.h"

namespace wallfit {

inline constexpr std::size_t kHandPieces = 3;
inline constexpr std::size_t kComingPieces = 2;
inline constexpr std::size_t kTableBars = 20;
inline constexpr int kRectanglesToWin = 5;

struct Table {
    bool is_duel = false;
    std::array<Height, kTableBars> bars{};
    std::size_t size = 0;

    // Each is empty only in a look ahead, where the piece is not known yet.
    std::array<std::optional<Piece>, kHandPieces> hand;
    std::array<std::optional<Piece>, kComingPieces> coming;

    std::array<int, 2> scores{};  // Endless: the first alone. Duel: each player's rectangles.
    std::size_t mover = 0;
    int run = 0;           // Matches since the last build.
    std::size_t seam = 0;  // The last match left one before this bar; 0 if it left none.

    [[nodiscard]] std::span<const Height> wall() const { return std::span(bars).first(size); }
    [[nodiscard]] std::optional<std::size_t> fit_of(std::size_t slot) const;
    [[nodiscard]] bool is_full() const { return size == kTableBars; }
    [[nodiscard]] bool can_build() const { return is_duel || !is_full(); }
    [[nodiscard]] bool crosses_seam(std::size_t position) const {
        return !is_duel && position < seam && seam < position + kPieceBars;
    }

    // The matches, then the builds. There are none once the game is over.
    [[nodiscard]] std::vector<WallMove> moves() const;

    // The move must be one of those. Its slot takes the next piece, and `dealt` joins the queue.
    [[nodiscard]] Table after(const WallMove& move, std::optional<Piece> dealt = {}) const;

    // In a duel, a full wall first loses its leftmost five bars.
    void build(const Piece& piece);

    bool operator==(const Table&) const = default;
};

}  // namespace wallfit
