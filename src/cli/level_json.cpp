#include "cli/level_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "core/levels/quest.h"
#include "core/levels/solver.h"

namespace wallfit::cli {
namespace {

template <class Items, class Write>
std::string json_array(const Items& items, Write write) {
    std::string text;
    for (const auto& item : items) text.append(text.empty() ? "" : ",").append(write(item));
    return "[" + text + "]";
}

std::string json_bars(std::span<const Height> bars) {
    return fmt::format("[{}]", fmt::join(bars, ","));
}

std::string json_piece(const Piece& piece) { return json_bars(piece.bars()); }

std::string json_move(const WallMove& move) {
    return fmt::format(R"({{"piece": {}, "move": "{}"}})", move.slot,
                       move.kind == WallMove::Kind::Build ? "build" : "match");
}

std::string json_places(BarSet bars) {
    return fmt::format("[{}]", fmt::join(places_in(bars), ","));
}

}  // namespace

std::string json_members(const Quest& quest) {
    std::string text =
        fmt::format(R"("goal": "{}")", kGoalNames.at(static_cast<std::size_t>(quest.goal)));
    if (quest.goal == Goal::Walk) text += fmt::format(R"(, "ledge": {})", quest.ledge);
    if (quest.goal == Goal::Free) text += R"(, "cages": )" + json_places(quest.cages);
    if (quest.goal == Goal::Reshape) text += R"(, "shape": )" + json_bars(quest.shape);
    if (quest.flowers.any()) text += R"(, "flowers": )" + json_places(quest.flowers);
    return text + fmt::format(R"(, "builds": {})", quest.builds);
}

std::string json_members(const Level& level) {
    return fmt::format(R"("wall": {}, "tray": {}, "solution": {})", json_bars(level.wall),
                       json_array(level.tray, json_piece),
                       json_array(Solver(level).solution(), json_move));
}

}  // namespace wallfit::cli
