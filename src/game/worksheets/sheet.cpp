#include "game/worksheets/sheet.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/wall/small_wall.h"

namespace wallfit::worksheet {
namespace {

// Harder puzzles are taller or longer, so fewer share a page.
Grid grid_for(Skill kind, int difficulty) {
    switch (kind) {
        case Skill::FillGap:
            if (difficulty <= 3) return {3, 3};
            return {2, difficulty <= 6 ? 3U : 2U};
        case Skill::WhichPiece: return {1, difficulty <= 7 ? 4U : 3U};
        case Skill::Where: return {1, difficulty <= 6 ? 4U : 3U};
        default: return {};
    }
}

// Two puzzles about the same bars look like a repeat, whatever their pieces.
std::vector<Height> bars_shown(const Level& level) {
    if (level.skill > Skill::WhichPiece) return level.wall;
    const Window window = window_in(level.wall, level.questions.front().position);
    return {window.begin(), window.end()};
}

}  // namespace

Sheet SheetDealer::next() {
    if (order_.homemade) {
        return {.kind = order_.homemade->skill == Skill::Quest ? Skill::Quest : Skill::Clear,
                .is_homemade = true,
                .puzzles = {{*order_.homemade, order_.homemade_code}}};
    }
    const int difficulty = std::clamp(order_.difficulty, kEasiest, kHardest);
    const Skill kind = order_.kind.value_or(static_cast<Skill>(sheets_dealt_++ % kKindsInTurn));
    Sheet sheet{.kind = kind,
                .difficulty = difficulty,
                .first_number = puzzles_dealt_ + 1,
                .grid = grid_for(kind, difficulty)};
    while (sheet.puzzles.size() < sheet.grid.columns * sheet.grid.rows)
        sheet.puzzles.push_back(fresh_deal_for(sheet));
    puzzles_dealt_ += sheet.puzzles.size();
    return sheet;
}

// The easiest kinds have only a few dozen puzzles. Once those run out they come round again, though
// never twice on a page.
Deal SheetDealer::fresh_deal_for(const Sheet& sheet) {
    constexpr int kPatience = 40;
    for (int tries = 0;; ++tries) {
        Deal deal = !order_.kind && has_tray(sheet.kind)
                        ? deal_clear(sheet.difficulty, seeds_.next())
                        : deal_practice(sheet.kind, sheet.difficulty, seeds_.next());
        const std::vector<Height> bars = bars_shown(deal.level);
        const bool is_on_page = std::ranges::any_of(
            sheet.puzzles, [&](const Deal& other) { return bars_shown(other.level) == bars; });
        const bool is_new = seen_.emplace(sheet.kind, bars).second;
        if (is_new || (tries >= kPatience && !is_on_page)) return deal;
    }
}

}  // namespace wallfit::worksheet
