#include "core/puzzles/island/painting.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "core/puzzles/island/notation.h"
#include "core/puzzles/island/search.h"
#include "core/puzzles/island/snake.h"

namespace wallfit::island {
namespace {

// A plot with no flag may lie anywhere, which makes the search far longer.
bool is_quick_to_search(const Map& map) {
    constexpr int kMostPlainLand = 20;
    constexpr std::size_t kMostPlainOwners = 5;
    if (!snake_of(map).empty())
        return count(map.land) <= kMostPlainLand && map.owners <= kMostPlainOwners;
    return std::ranges::none_of(std::span(map.plots).first(map.owners),
                                [](Squares flags) { return flags == 0; });
}

}  // namespace

Verdict judge(const Map& map, std::optional<Owner> owner, Square square) {
    if (!holds(map.land & ~map.flags, square) || map.owner_of(square) == owner)
        return Verdict::Pointless;
    if (!owner) return Verdict::Allowed;
    if (*owner >= map.owners) return Verdict::Pointless;
    if (map.wanted(*owner) == 0) return Verdict::Full;
    return holds(map.borders(*owner), square) ? Verdict::Allowed : Verdict::Apart;
}

Result<StatePtr> Painting::open(std::string_view setup) {
    const auto map = read_setup(setup);
    if (!map) return tl::unexpected(map.error());
    if (map->shows_snake && snake_of(*map).empty())
        return fail(ErrorCode::Malformed, "only a plain island has a snake");
    if (!is_quick_to_search(*map))
        return fail(ErrorCode::TooLarge, "the island is not small and plain, so all need flags");
    if (find_finishes(*map).found == 0)
        return fail(ErrorCode::Malformed, "the island cannot be shared into these plots");
    auto start = std::make_shared<Painting>();
    start->map_ = *map;
    return start;
}

Result<Played> Painting::after(std::string_view move) const {
    const auto stroke = read_stroke(move);
    if (!stroke) return tl::unexpected(stroke.error());
    auto next = std::make_shared<Painting>(*this);
    next->advice_.reset();
    for (const Square square : stroke->squares) {
        const Verdict verdict = judge(next->map_, stroke->owner, square);
        if (verdict == Verdict::Pointless)
            return fail(ErrorCode::IllegalMove, "that square cannot be changed so");
        if (verdict != Verdict::Allowed) return Played{Ruling::Miss, nullptr};
        next->map_.give(stroke->owner, square);
        std::erase(next->painted_, square);
        if (stroke->owner) next->painted_.push_back(square);
    }
    return Played{Ruling::Stands, std::move(next)};
}

Standing Painting::standing() const { return map_.is_shared() ? Standing::Won : Standing::Playing; }

std::optional<std::string> Painting::best_move() const {
    if (!advice()) return std::nullopt;
    return write_stroke(advice()->stroke());
}

// Three stars leave room to rub out half the island and paint it again.
int Painting::most_stars(std::size_t moves_made) const {
    const auto squares = static_cast<std::size_t>(count(map_.land & ~map_.flags));
    if (moves_made <= 2 * squares) return 3;
    return moves_made <= 4 * squares ? 2 : 1;
}

const std::optional<Advice>& Painting::advice() const {
    if (!advice_ && !map_.is_shared()) advice_ = advise(map_, painted_);
    return advice_;
}

}  // namespace wallfit::island
