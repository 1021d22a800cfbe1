#include "core/wall/shape_index.h"

#include <functional>
#include <span>
#include <utility>

namespace wallfit {

void ShapeIndex::drop_newest() {
    reshape(static_cast<BarId>(bars_ - 1), kNoShape);
    --bars_;
}

void ShapeIndex::reshape(BarId id, Shape shape) {
    const Shape old = std::exchange(shapes_[id], shape);
    if (old == shape) return;
    if (old != kNoShape) drop_stale_tops(old, id);
    if (shape != kNoShape) add_to_heap(id, shape);
}

void ShapeIndex::clear() {
    // A file of many short cases must not pay for the whole table with each.
    constexpr std::size_t kFewBars = kShapeCount / 16;
    if (bars_ > kFewBars) {
        std::ranges::fill(tops_, Tops{});
    } else {
        for (const Shape shape : std::span(shapes_).first(bars_)) {
            if (shape != kNoShape) tops_[shape] = {};
        }
    }
    bars_ = 0;
    for (const Shape shape : heaped_shapes_) heaps_[std::exchange(heap_numbers_[shape], 0)].clear();
    heaped_shapes_.clear();
}

std::vector<BarId> ShapeIndex::windows(Shape shape) const {
    std::vector<BarId> ids = heaps_[heap_numbers_[shape]];
    keep_live(ids, shape);
    const auto from_heap = std::ssize(ids);
    for (BarId id = tops_[shape].stack; id != kNone; id = below_[id]) {
        if (is_live(id, shape)) ids.push_back(id);
    }
    std::inplace_merge(ids.begin(), ids.begin() + from_heap, ids.end(), std::greater{});
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

bool ShapeIndex::is_consistent() const {
    std::size_t listed = 0;
    for (Shape shape = 0; shape < kShapeCount; ++shape) {
        const std::vector<BarId> ids = windows(shape);
        if (rightmost(shape).value_or(kNone) != (ids.empty() ? kNone : ids.front())) return false;
        listed += ids.size();
    }
    const auto windowless = std::ranges::count(std::span(shapes_).first(bars_), kNoShape);
    return listed + static_cast<std::size_t>(windowless) == bars_;
}

IndexStats ShapeIndex::stats() const {
    IndexStats stats;
    for (Shape shape = 0; shape < kShapeCount; ++shape) {
        std::size_t entries = heaps_[heap_numbers_[shape]].size();
        for (BarId id = tops_[shape].stack; id != kNone; id = below_[id]) ++entries;
        if (entries == 0) continue;
        stats.shapes.push_back({shape, windows(shape).size()});
        stats.stale_entries += entries - stats.shapes.back().windows;
    }
    std::ranges::stable_sort(stats.shapes, std::greater{}, &ShapeUse::windows);
    return stats;
}

std::size_t ShapeIndex::memory_bytes() const {
    std::size_t ids = below_.capacity() + 2 * tops_.capacity();
    for (const Heap& heap : heaps_) ids += heap.capacity();
    const std::size_t shapes =
        shapes_.capacity() + heap_numbers_.capacity() + heaped_shapes_.capacity();
    return ids * sizeof(BarId) + shapes * sizeof(Shape) + heaps_.capacity() * sizeof(Heap);
}

void ShapeIndex::make_room() {
    constexpr std::size_t kStep = 1024;
    shapes_.resize(bars_ + kStep);
    below_.resize(bars_ + kStep);
}

// Any other top is still live, and on a long wall a look at it would miss the cache.
void ShapeIndex::drop_stale_tops(Shape shape, BarId gone) {
    if (BarId& top = tops_[shape].stack; top == gone) {
        while (top != kNone && !is_live(top, shape)) top = below_[top];
    }
    if (tops_[shape].heap != gone) return;
    Heap& heap = heaps_[heap_numbers_[shape]];
    while (!heap.empty() && !is_live(heap.front(), shape)) {
        std::ranges::pop_heap(heap);
        heap.pop_back();
    }
    tops_[shape].heap = heap.empty() ? kNone : heap.front();
}

void ShapeIndex::add_to_heap(BarId id, Shape shape) {
    if (heap_numbers_[shape] == 0) {
        heaped_shapes_.push_back(shape);
        heap_numbers_[shape] = static_cast<std::uint16_t>(heaped_shapes_.size());
        if (heaps_.size() == heaped_shapes_.size()) heaps_.emplace_back();
    }
    Heap& heap = heaps_[heap_numbers_[shape]];
    // Sweep before growing, or scrubbing back and forth would pile up buried entries without end.
    if (heap.size() == heap.capacity()) {
        keep_live(heap, shape);
        heap.reserve(std::max<std::size_t>(4, 2 * heap.size()));
    }
    heap.push_back(id);
    std::ranges::push_heap(heap);
    tops_[shape].heap = std::max(tops_[shape].heap, id);
}

// Leaves the ids in falling order, which is also a valid heap.
void ShapeIndex::keep_live(std::vector<BarId>& ids, Shape shape) const {
    std::erase_if(ids, [&](BarId id) { return !is_live(id, shape); });
    std::ranges::sort(ids, std::greater{});
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

}  // namespace wallfit
