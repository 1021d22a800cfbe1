// A ClassTable on the screen: as large as its children leave room for, and in pages beyond that.
#pragma once

#include <cstddef>

#include "game/grown_ups/class_table.h"
#include "game/ui/canvas.h"

namespace wallfit {

class TableView {
public:
    // A cell is Control::Slot, with the index row * kCellsInRow + column. A name is Control::Child,
    // with the child's place in the report. In a class they are too low to be buttons, and are
    // handles.
    static constexpr std::size_t kCellsInRow = 16;

    TableView() = default;
    TableView(const ClassTable& table, Rect area, Size screen);

    [[nodiscard]] std::size_t pages() const { return pages_; }
    [[nodiscard]] bool has_buttons() const { return has_buttons_; }

    void draw(Canvas& canvas, const ClassTable& table, const Report& report,
              std::size_t page) const;

private:
    void draw_headings(Canvas& canvas, const ClassTable& table, Rect row, std::size_t block) const;
    void draw_name(Canvas& canvas, Rect rect, const ClassTable::Row& row, std::size_t child) const;
    static void draw_cell(Canvas& canvas, Rect rect, const ClassTable::Cell& cell, TargetId id);

    Rect area_;
    std::size_t blocks_ = 1;  // Side by side.
    std::size_t rows_ = 1;    // In each.
    std::size_t pages_ = 1;
    Size cell_;
    bool has_buttons_ = false;
};

// What the colours and numbers mean, or else the name of the column that is pointed at.
void draw_table_key(Canvas& canvas, Rect rect, const ClassTable& table);

}  // namespace wallfit
