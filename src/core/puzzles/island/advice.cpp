#include "core/puzzles/island/advice.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "core/puzzles/island/search.h"
#include "core/puzzles/island/snake.h"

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

}  // namespace

Advice advise(const Map& map, std::span<const Square> painted) {
    if (const auto finish = share_by_snake(map)) return along_snake(map, *finish);
    const auto finish = find_finishes(map).first;
    if (!finish) return first_slip(map, painted);
    return plainest_step(map, *finish,
                         painted.empty() ? std::nullopt : map.owner_of(painted.back()));
}

}  // namespace wallfit::island
