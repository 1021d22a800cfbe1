#include "core/puzzles/sweets/rival.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/puzzles/sweets/table.h"
#include "core/random.h"

namespace wallfit::sweets {
namespace {

bool sees_the_end(Rival rival, Cells box) {
    return rival == Rival::Perfect || count(box) <= (rival == Rival::Gentle ? 3 : 8);
}

// Those that leave the fewest winning answers: none at all, if the box can be won.
std::vector<Cells> toughest_bites(Cells box) {
    const auto answers = [&](Cells bite) { return winning_bites(box ^ bite).size(); };
    std::vector<Cells> bites = bites_in(box);
    const std::size_t fewest = answers(std::ranges::min(bites, {}, answers));
    std::erase_if(bites, [&](Cells bite) { return answers(bite) > fewest; });
    return bites;
}

}  // namespace

Cells computer_bite(Rival rival, Cells box, int luck) {
    const std::vector<Cells> bites = sees_the_end(rival, box) ? toughest_bites(box) : bites_in(box);
    Random random(static_cast<std::uint64_t>(luck) << kCells | box);
    return bites[random.below(bites.size())];
}

}  // namespace wallfit::sweets
