// Which puzzles go on which page. The paper plays no part, so A4 and Letter hold the same ones.
#pragma once

#include <cstddef>
#include <set>
#include <utility>
#include <vector>

#include "core/levels/dealer.h"
#include "core/random.h"
#include "game/protocol/worksheet_order.h"

namespace wallfit::worksheet {

inline constexpr int kMostPages = 100;

// An order that names no kind takes them in turn, a page of each.
inline constexpr int kKindsInTurn = 4;

constexpr int usual_pages(std::optional<Skill> kind) { return kind ? 1 : kKindsInTurn; }

struct Grid {
    std::size_t columns = 1;
    std::size_t rows = 1;
};

// Each question of a level is asked of the wall that the last answer left, which on paper would
// give that answer away. So a sheet prints only the first question of each deal.
struct Sheet {
    Skill kind = Skill::FillGap;
    int difficulty = kEasiest;
    bool is_homemade = false;
    std::size_t first_number = 1;  // Puzzles are numbered through the whole worksheet.
    Grid grid;
    std::vector<Deal> puzzles;
};

// Asking for more pages changes none of the earlier ones.
class SheetDealer {
public:
    explicit SheetDealer(const WorksheetOrder& order) : order_(order), seeds_(order.seed) {}

    [[nodiscard]] Sheet next();

private:
    [[nodiscard]] Deal fresh_deal_for(const Sheet& sheet);

    WorksheetOrder order_;
    Random seeds_;
    std::set<std::pair<Skill, std::vector<Height>>> seen_;
    int sheets_dealt_ = 0;
    std::size_t puzzles_dealt_ = 0;
};

}  // namespace wallfit::worksheet
