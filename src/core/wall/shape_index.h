// For each shape, the windows that show it. A window is named by its last bar.
//
// Built windows arrive in order, so each shape chains them into a stack. Only windows made later,
// at a seam or by an undo, need a heap. An entry is live while its bar still has that shape;
// stale ones are dropped on reaching the top, so both tops are always live and rightmost() is O(1).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/wall/live_bars.h"
#include "core/wall/piece.h"

namespace wallfit {

// For a bar that ends no window: one of the first four, or a removed one.
inline constexpr Shape kNoShape = std::numeric_limits<Shape>::max();

struct ShapeUse {
    Shape shape = 0;
    std::size_t windows = 0;
};

struct IndexStats {
    std::vector<ShapeUse> shapes;  // Those in use, fullest first.
    std::size_t stale_entries = 0;
};

class ShapeIndex {
public:
    // The next bars, by the shape of the window that each one ends.
    void append(const std::array<Shape, kPieceBars>& shapes) {
        if (shapes_.size() < bars_ + shapes.size()) make_room();
        for (const Shape shape : shapes) {
            const auto id = static_cast<BarId>(bars_++);
            shapes_[id] = shape;
            below_[id] = shape == kNoShape ? kNone : std::exchange(tops_[shape].stack, id);
        }
    }

    void drop_newest();
    void reshape(BarId id, Shape shape);
    void clear();

    [[nodiscard]] Shape shape_at(BarId id) const { return shapes_[id]; }

    [[nodiscard]] std::optional<BarId> rightmost(Shape shape) const {
        const BarId id = std::max(tops_[shape].stack, tops_[shape].heap);
        return id == kNone ? std::nullopt : std::optional(id);
    }

    // Rightmost first.
    [[nodiscard]] std::vector<BarId> windows(Shape shape) const;

    // These two walk the whole index.
    [[nodiscard]] bool is_consistent() const;
    [[nodiscard]] IndexStats stats() const;

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    using Heap = std::vector<BarId>;

    static constexpr BarId kNone = 0;  // The first bar never ends a window.

    // The heap's is a copy, so that a match reads one place.
    struct Tops {
        BarId stack = kNone;
        BarId heap = kNone;
    };

    [[nodiscard]] bool is_live(BarId id, Shape shape) const {
        return id < bars_ && shapes_[id] == shape;
    }
    void make_room();
    void drop_stale_tops(Shape shape, BarId gone);
    void add_to_heap(BarId id, Shape shape);
    void keep_live(std::vector<BarId>& ids, Shape shape) const;

    // The next two run ahead of bars_, so that a build checks for room once and not ten times.
    std::size_t bars_ = 0;
    std::vector<Shape> shapes_;  // By bar.
    std::vector<BarId> below_;   // By bar: the next entry down its stack.
    std::vector<Tops> tops_ = std::vector<Tops>(kShapeCount);

    // Few shapes ever need a heap. The rest share heap 0, which stays empty.
    std::vector<std::uint16_t> heap_numbers_ = std::vector<std::uint16_t>(kShapeCount);
    std::vector<Heap> heaps_ = std::vector<Heap>(1);
    std::vector<Shape> heaped_shapes_;  // Heaps beyond theirs are empty, and keep their memory.
};

}  // namespace wallfit
