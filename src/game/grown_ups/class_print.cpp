// A ClassTable on paper. It needs no colour: struggling is black, and effort is grey.
#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "game/grown_ups/class_files.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/worksheets/paper.h"

namespace wallfit {
namespace {

using worksheet::kBlack;
using worksheet::Marks;

constexpr std::size_t kChildrenOnPage = 32;

Colour grey_of(Footing footing) {
    if (footing == Footing::Stuck) return kBlack;
    return footing == Footing::Shaky ? worksheet::kWallGrey : palette::kWhite;
}

void ink_cell(Marks& marks, Rect rect, const ClassTable::Cell& cell) {
    marks.emplace_back(Box{rect.inset(1), grey_of(cell.footing), 2});
    if (cell.totals.attempts == 0) return;
    const Colour ink = cell.footing == Footing::Stuck ? palette::kWhite : kBlack;
    const std::string slips = cell.slips();
    rect = Rect::around(rect.centre(), {std::min(rect.w - 4, 40.0F), rect.h - 2});
    if (cell.has_tick)
        marks.emplace_back(
            Picture{Rect::around((slips.empty() ? rect : rect.cut_left(10)).centre(), {9, 9}),
                    "paper/tick", ink});
    if (!slips.empty() || !cell.has_tick)
        marks.emplace_back(Text{rect, slips.empty() ? "…" : slips, 9, ink});
}

void ink_key(Marks& marks, Rect row, const ClassTable& table) {
    for (const Footing footing : {Footing::Secure, Footing::Shaky, Footing::Stuck}) {
        const Rect swatch = row.cut_left(20, 5).inset(0, 2);
        marks.emplace_back(Box{swatch, grey_of(footing), 2});
        marks.emplace_back(Outline{swatch, kBlack, 2, 0.5F});
        marks.emplace_back(Text{row.cut_left(100), label_of(footing), 9, kBlack, Align::Left});
    }
    marks.emplace_back(Text{row, table.note, 9, kBlack, Align::Right});
}

void ink_rows(Marks& marks, Rect area, const ClassTable& table,
              std::span<const ClassTable::Row> rows) {
    const float width =
        std::min(70.0F, (area.w - 290) / real(std::max<std::size_t>(table.columns.size(), 1)));
    const float names = (area.w - width * real(table.columns.size())) * 0.47F;
    Rect headings = area.cut_top(34);
    headings.cut_left(names);
    for (const ClassTable::Column& column : table.columns)
        marks.emplace_back(Text{headings.cut_left(width).inset(1), column.label, 8.5F, kBlack});
    marks.emplace_back(
        Text{headings.inset(6, 1), tr("Needs help with"), 8.5F, kBlack, Align::Left});

    const float height = std::min(22.0F, area.h / real(rows.size()));
    for (const ClassTable::Row& row : rows) {
        Rect line = area.cut_top(height);
        marks.emplace_back(
            worksheet::Line{{{line.x, line.y}, {line.right(), line.y}}, 0.4F, worksheet::kFaint});
        marks.emplace_back(Text{line.cut_left(names), name_or_none(row.needs.child->profile.name),
                                10, kBlack, Align::Left});
        for (const ClassTable::Cell& cell : row.cells) ink_cell(marks, line.cut_left(width), cell);
        if (const auto& trouble = row.needs.trouble)
            marks.emplace_back(Text{
                line.inset(6, 0), label_of(trouble->skill) + " · " + commonest_mistake_in(*trouble),
                9, kBlack, Align::Left});
    }
}

}  // namespace

std::vector<worksheet::Page> pages_of(const ClassTable& table, Day today, Paper paper) {
    const Size upright = worksheet::size_of(paper);
    std::vector<worksheet::Page> pages;
    for (std::span rows(table.rows); !rows.empty();) {
        Rect area = Rect{0, 0, upright.h, upright.w}.inset(worksheet::kMargin);
        worksheet::Block block{area};
        Rect heading = area.cut_top(26);
        block.marks.emplace_back(
            Text{heading.cut_right(120), iso_date(today), 11, kBlack, Align::Right});
        block.marks.emplace_back(Text{heading, table.title, 19, kBlack, Align::Left});
        ink_key(block.marks, area.cut_bottom(15, 4), table);
        const std::size_t count = std::min(rows.size(), kChildrenOnPage);
        ink_rows(block.marks, area, table, rows.first(count));
        rows = rows.subspan(count);
        pages.push_back({{upright.h, upright.w}, {std::move(block)}});
    }
    return pages;
}

}  // namespace wallfit
