// A whole worksheet: its pages of puzzles, then a key page for each.
#pragma once

#include <cstddef>
#include <vector>

#include "game/protocol/worksheet_order.h"
#include "game/worksheets/page.h"
#include "game/worksheets/sheet.h"

namespace wallfit::worksheet {

// It deals only as far as it is asked to, so that a window can go on drawing.
class Booklet {
public:
    explicit Booklet(const WorksheetOrder& order) : order_(order), dealer_(order) {}

    [[nodiscard]] std::size_t size() const { return 2 * sheet_count(); }

    // Deals one more sheet if that page needs it. Returns whether the page is ready.
    [[nodiscard]] bool deal_towards(std::size_t index);

    [[nodiscard]] Page page(std::size_t index);

private:
    [[nodiscard]] std::size_t sheet_count() const;

    WorksheetOrder order_;
    SheetDealer dealer_;
    std::vector<Sheet> sheets_;
};

[[nodiscard]] std::vector<Page> lay_out_pages(const WorksheetOrder& order);

}  // namespace wallfit::worksheet
