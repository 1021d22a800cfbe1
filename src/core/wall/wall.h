// The wall: a row of bars that finds the rightmost fit of a piece without scanning.
//
// Positions count from 0, and a fit's position is that of its leftmost bar. A move or its undo
// takes amortised O(log n). Memory follows the bars ever built, at 7 bytes each.
// Undo runs newest first. What cannot be undone returns false and changes nothing.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/wall/live_bars.h"
#include "core/wall/piece.h"
#include "core/wall/shape_index.h"

namespace wallfit {

// What a match took out: enough to put it back.
struct Removal {
    std::uint32_t position = 0;
    std::array<BarId, kPieceBars> ids{};  // For undo_match() alone.

    bool operator==(const Removal&) const = default;
};

// Where a bar came from, for inspectors.
struct BarOrigin {
    std::size_t build = 0;    // Which build made it, from 0.
    bool after_seam = false;  // Bars were removed just left of it.
};

class Wall {
public:
    [[nodiscard]] std::size_t size() const { return live_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    void build(const Piece& piece);
    bool undo_build();

    // Removes the rightmost fit. With none, nothing changes.
    std::optional<Removal> match(const Piece& piece) {
        const auto last = index_.rightmost(shape_sought_by(piece));
        return last ? std::optional(remove_window(*last)) : std::nullopt;
    }
    bool undo_match(const Removal& removal);

    // A build or a match. Only a match that fits removes anything.
    std::optional<Removal> play(const Move& move) {
        if (move.action == Action::Match) return match(move.piece);
        build(move.piece);
        return std::nullopt;
    }

    // Empties the wall and keeps its memory for the next game.
    void clear();

    // Where match() would strike.
    [[nodiscard]] std::optional<std::size_t> find(const Piece& piece) const;

    // Every position that shows the shape, rightmost first.
    [[nodiscard]] std::vector<std::size_t> positions_of(Shape shape) const;

    // A bar that is not there has height 0.
    [[nodiscard]] int height_at(std::size_t position) const;
    [[nodiscard]] Window window_at(std::size_t position) const;
    [[nodiscard]] Window removed_bars(const Removal& removal) const;
    [[nodiscard]] BarOrigin origin_of(std::size_t position) const;

    // The part of the range that lies on the wall.
    [[nodiscard]] std::vector<Height> read(std::size_t first, std::size_t count) const;

    // Checks the index against a plain scan of the bars. O(n), as is index_stats().
    [[nodiscard]] bool is_consistent() const;
    [[nodiscard]] IndexStats index_stats() const { return index_.stats(); }
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    [[nodiscard]] std::size_t bars_built() const { return builds_.size() * kPieceBars; }
    [[nodiscard]] Height height_of(BarId id) const {
        return builds_[id / kPieceBars][id % kPieceBars];
    }
    Removal remove_window(BarId last);
    void reindex(const Removal& removal, std::size_t count);
    void reload_tail();

    std::vector<Window> builds_;  // Every bar by id, removed ones too.
    LiveBars live_;
    ShapeIndex index_;
    Window tail_{};  // The last five bars, so that building looks nothing up.
};

}  // namespace wallfit
