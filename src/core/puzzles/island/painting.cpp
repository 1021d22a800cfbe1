#include "core/puzzles/island/painting.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/puzzles/island/search.h"

namespace wallfit::island {
namespace {

Squares reach_over(const Map& map, Owner owner, Squares bare) {
    return reach_of(map.plots[owner], map.sizes[owner], map.plots[owner] | bare);
}

Reason reason_to_paint(const Map& map, Owner owner, Square square) {
    const Squares without = reach_over(map, owner, map.bare() & ~only(square));
    if (!covers(without, map.plots[owner])) return Reason::Joins;
    if (count(without) < map.sizes[owner]) return Reason::NeedsRoom;
    for (Owner other = 0; other < map.owners; ++other) {
        if (other != owner && holds(reach_over(map, other, map.bare()), square))
            return Reason::Fits;
    }
    return Reason::OnlyOwner;
}

// Every square that can be painted now, on the way to this finish.
std::vector<Advice> steps_towards(const Map& map, const Plots& finish) {
    std::vector<Advice> steps;
    for (Owner owner = 0; owner < map.owners; ++owner) {
        for (const Square square : list_of(finish[owner] & map.borders(owner)))
            steps.push_back({Reason::Fits, owner, square, finish[owner]});
    }
    return steps;
}

Advice along_snake(const Map& map, const Plots& finish) {
    const std::vector<Square> path = snake_of(map);
    Advice advice = std::ranges::min(steps_towards(map, finish), {}, [&](const Advice& step) {
        return std::ranges::find(path, step.square);
    });
    advice.reason = Reason::Snake;
    return advice;
}

// A forced square comes first, and then one for the owner in hand.
Advice plainest_step(const Map& map, const Plots& finish, std::optional<Owner> in_hand) {
    std::vector<Advice> steps = steps_towards(map, finish);
    for (Advice& step : steps) {
        step.reason = reason_to_paint(map, step.owner, step.square);
        if (step.reason == Reason::OnlyOwner) step.evidence = 0;
    }
    return std::ranges::min(steps, {}, [&](const Advice& step) {
        return std::pair(step.reason == Reason::Fits, step.owner != in_hand);
    });
}

Map without_squares(Map map, std::span<const Square> squares) {
    for (const Square square : squares) map.give(std::nullopt, square);
    return map;
}

Advice explain_dead_end(const Map& map, Square culprit) {
    const Owner painter = *map.owner_of(culprit);
    Squares stranded = map.bare();
    for (Owner owner = 0; owner < map.owners; ++owner) {
        const Squares reach = reach_over(map, owner, map.bare());
        const Squares plot = map.plots[owner];
        if (plot != 0 && (!covers(reach, plot) || count(reach) < map.sizes[owner]))
            return {Reason::Traps, painter, culprit, plot};
        stranded &= ~reach;
    }
    return {stranded != 0 ? Reason::Strands : Reason::Spoils, painter, culprit, stranded};
}

// Blames the first square after which there was no way to finish. Paint only ever takes ways
// away, so halving finds it.
Advice first_slip(const Map& map, std::span<const Square> painted) {
    const auto up_to = [&](const Square& last) {
        return without_squares(map, {&last + 1, painted.data() + painted.size()});
    };
    const auto slip = std::ranges::partition_point(
        painted.first(painted.size() - 1),
        [&](const Square& square) { return find_finishes(up_to(square)).found > 0; });
    return explain_dead_end(up_to(*slip), *slip);
}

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

Advice advise(const Map& map, std::span<const Square> painted) {
    if (const auto finish = share_by_snake(map)) return along_snake(map, *finish);
    const auto finish = find_finishes(map).first;
    if (!finish) return first_slip(map, painted);
    return plainest_step(map, *finish,
                         painted.empty() ? std::nullopt : map.owner_of(painted.back()));
}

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
