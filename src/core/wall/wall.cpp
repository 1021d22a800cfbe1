#include "core/wall/wall.h"

#include <algorithm>
#include <functional>

namespace wallfit {
namespace {

// How far a window reaches left of its last bar.
constexpr std::size_t kReach = kPieceBars - 1;

constexpr Window slid(const Window& bars, Height next) {
    return {bars[1], bars[2], bars[3], bars[4], next};
}

constexpr Shape shape_ending_at(std::size_t position, const Window& bars) {
    return position < kReach ? kNoShape : shape_of(bars);
}

// Calls visit(position, id) for the part of the range that lies on the wall.
template <class Visit>
void walk(const LiveBars& live, std::size_t first, std::size_t count, Visit visit) {
    if (first >= live.size() || count == 0) return;
    const std::size_t last = first + std::min(count, live.size() - first) - 1;
    BarId id = live.id_at(first);
    for (std::size_t position = first; position < last; ++position) {
        visit(position, id);
        id = live.after(id);
    }
    visit(last, id);
}

}  // namespace

void Wall::build(const Piece& piece) {
    const auto [a, b, c, d, e] = tail_;
    const auto [f, g, h, i, j] = piece.bars();
    std::array shapes{shape_of(b, c, d, e, f), shape_of(c, d, e, f, g), shape_of(d, e, f, g, h),
                      shape_of(e, f, g, h, i), shape_of(f, g, h, i, j)};
    if (empty()) std::fill_n(shapes.begin(), kReach, kNoShape);
    index_.append(shapes);
    builds_.push_back(piece.bars());
    tail_ = piece.bars();
    live_.append(kPieceBars);
}

bool Wall::undo_build() {
    if (empty() || live_.id_at(size() - kPieceBars) != bars_built() - kPieceBars) return false;
    for (std::size_t i = 0; i < kPieceBars; ++i) index_.drop_newest();
    builds_.pop_back();
    live_.drop_newest(kPieceBars);
    reload_tail();
    return true;
}

Removal Wall::remove_window(BarId last) {
    Removal removal{.position = static_cast<std::uint32_t>(live_.position_of(last) - kReach)};
    removal.ids.back() = last;
    for (std::size_t i = kReach; i > 0; --i) removal.ids[i - 1] = live_.before(removal.ids[i]);
    live_.remove(removal.ids);
    for (const BarId id : removal.ids) index_.reshape(id, kNoShape);
    reindex(removal, kReach);
    return removal;
}

bool Wall::undo_match(const Removal& removal) {
    const auto& ids = removal.ids;
    const auto is_removed = [&](BarId id) { return id < bars_built() && !live_.contains(id); };
    if (!std::ranges::all_of(ids, is_removed) ||
        std::ranges::adjacent_find(ids, std::greater_equal{}) != ids.end() ||
        live_.position_of(ids.front()) != removal.position ||
        live_.position_of(ids.back()) != removal.position)
        return false;
    live_.restore(ids);
    reindex(removal, kPieceBars + kReach);
    return true;
}

void Wall::clear() {
    builds_.clear();
    live_.clear();
    index_.clear();
}

std::optional<std::size_t> Wall::find(const Piece& piece) const {
    const auto last = index_.rightmost(shape_sought_by(piece));
    if (!last) return std::nullopt;
    return live_.position_of(*last) - kReach;
}

std::vector<std::size_t> Wall::positions_of(Shape shape) const {
    std::vector<std::size_t> positions;
    if (shape >= kShapeCount) return positions;
    for (const BarId last : index_.windows(shape)) {
        positions.push_back(live_.position_of(last) - kReach);
    }
    return positions;
}

int Wall::height_at(std::size_t position) const {
    return position < size() ? height_of(live_.id_at(position)) : 0;
}

Window Wall::window_at(std::size_t position) const {
    Window bars{};
    walk(live_, position, kPieceBars,
         [&](std::size_t at, BarId id) { bars[at - position] = height_of(id); });
    return bars;
}

Window Wall::removed_bars(const Removal& removal) const {
    Window bars{};
    std::ranges::transform(removal.ids, bars.begin(),
                           [&](BarId id) { return id < bars_built() ? height_of(id) : Height{0}; });
    return bars;
}

BarOrigin Wall::origin_of(std::size_t position) const {
    if (position >= size()) return {};
    const BarId id = live_.id_at(position);
    return {.build = id / kPieceBars, .after_seam = position > 0 && !live_.contains(id - 1)};
}

std::vector<Height> Wall::read(std::size_t first, std::size_t count) const {
    std::vector<Height> bars;
    bars.reserve(std::min(count, size()));
    walk(live_, first, count, [&](std::size_t, BarId id) { bars.push_back(height_of(id)); });
    return bars;
}

bool Wall::is_consistent() const {
    std::size_t position = 0;
    Window window{};
    for (BarId id = 0; id < bars_built(); ++id) {
        Shape expected = kNoShape;
        if (live_.contains(id)) {
            window = slid(window, height_of(id));
            expected = shape_ending_at(position++, window);
        }
        if (index_.shape_at(id) != expected) return false;
    }
    return position == size() && (empty() || window == tail_) && live_.is_consistent() &&
           index_.is_consistent();
}

std::size_t Wall::memory_bytes() const {
    return builds_.capacity() * sizeof(Window) + live_.memory_bytes() + index_.memory_bytes();
}

// Renews the windows that end in `count` bars from the removal's position, after the bars before
// them have changed. Walking out from the removal's ids spares a search by position.
void Wall::reindex(const Removal& removal, std::size_t count) {
    const std::size_t first = removal.position;
    const std::size_t end = std::min(first + count, size());
    const std::size_t lead_in = std::min(first, kReach);
    if (end == size()) reload_tail();
    if (end == first) return;

    BarId id = first == 0 ? live_.id_at(0) : removal.ids.front();
    for (std::size_t step = 0; step < lead_in; ++step) id = live_.before(id);
    Window window{};
    for (std::size_t position = first - lead_in; position < end; ++position) {
        window = slid(window, height_of(id));
        if (position >= first) index_.reshape(id, shape_ending_at(position, window));
        if (position + 1 < end) id = live_.after(id);
    }
}

void Wall::reload_tail() {
    if (!empty()) tail_ = window_at(size() - kPieceBars);
}

}  // namespace wallfit
