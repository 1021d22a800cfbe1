#include "cli/level_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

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

std::string json_question(const Question& question, Skill skill) {
    std::string text = R"({"pieces": )" + json_array(question.pieces, json_piece);
    if (skill != Skill::Where) text += fmt::format(R"(, "position": {})", question.position + 1);
    if (skill == Skill::FillGap) text += fmt::format(R"(, "top": {})", question.top);
    return text + "}";
}

}  // namespace

std::string json_members(const Level& level) {
    if (has_tray(level.skill)) {
        return fmt::format(R"("wall": {}, "tray": {}, "solution": {})", json_bars(level.wall),
                           json_array(level.tray, json_piece),
                           json_array(Solver(level).solution(), json_move));
    }
    const auto write = [&](const Question& asked) { return json_question(asked, level.skill); };
    return fmt::format(R"("wall": {}, "questions": {})", json_bars(level.wall),
                       json_array(level.questions, write));
}

}  // namespace wallfit::cli
