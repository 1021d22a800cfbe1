#include "game/grown_ups/table_view.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "game/grown_ups/parts.h"
#include "game/play/signs.h"
#include "game/player/family.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr float kHeadings = 46;
constexpr float kLowestRow = 17;
constexpr float kLeastName = 150;
constexpr float kBlocksApart = 16;
constexpr float kSmallestType = 15;

void draw_mark(Canvas& canvas, Rect square, Footing footing, bool has_tick) {
    const Colour ink = footing == Footing::Stuck ? palette::kWhite : palette::kInk;
    if (has_tick) return canvas.add(Picture{square, "icons/done", ink});
    constexpr std::array<std::string_view, 4> kMarks{"icons/pause", "icons/done", "icons/shaky",
                                                     "icons/stuck"};
    canvas.add(Picture{square, kMarks.at(static_cast<std::size_t>(footing)), ink});
}

}  // namespace

TableView::TableView(const ClassTable& table, Rect area, Size screen) : area_(area) {
    const std::size_t children = std::max<std::size_t>(table.rows.size(), 1);
    const float columns = real(std::max<std::size_t>(table.columns.size(), 1));
    const float height = area.h - kHeadings;
    const auto most_blocks =
        static_cast<std::size_t>(area.w / (kLeastName + kBlocksApart + 50 * columns));
    const auto rows_in = [&](std::size_t blocks) { return (children + blocks - 1) / blocks; };
    while (blocks_ < most_blocks && height / real(rows_in(blocks_)) < 30) ++blocks_;
    rows_ =
        std::clamp<std::size_t>(static_cast<std::size_t>(height / kLowestRow), 1, rows_in(blocks_));
    pages_ = (children + rows_ * blocks_ - 1) / (rows_ * blocks_);
    const float block = grid_cell(area, blocks_, 1, 0, kBlocksApart).w;
    const float roomy_name = std::clamp(block - 88 * columns, kLeastName, 230.0F);
    cell_ = {std::min(130.0F, (block - roomy_name) / columns),
             std::min(least_pitch(screen, 62), height / real(rows_))};
    has_buttons_ = cell_.h >= least_pitch(screen, 62);
}

void TableView::draw(Canvas& canvas, const ClassTable& table, const Report& report,
                     std::size_t page) const {
    std::size_t index = page * blocks_ * rows_;
    for (std::size_t block = 0; block < blocks_ && index < table.rows.size(); ++block) {
        Rect area = grid_cell(area_, blocks_, 1, block, kBlocksApart);
        const float names = area.w - cell_.w * real(table.columns.size());
        draw_headings(canvas, table, area.cut_top(kHeadings).moved(names, 0), block);
        for (std::size_t line = 0; line < rows_ && index < table.rows.size(); ++line, ++index) {
            const ClassTable::Row& row = table.rows[index];
            Rect strip = area.cut_top(cell_.h);
            draw_name(canvas, strip.cut_left(names), row,
                      static_cast<std::size_t>(row.needs.child - report.children.data()));
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                draw_cell(canvas, strip.cut_left(cell_.w), row.cells[column],
                          {Control::Slot, index * kCellsInRow + column});
        }
    }
}

void TableView::draw_headings(Canvas& canvas, const ClassTable& table, Rect row,
                              std::size_t block) const {
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const ClassTable::Column& column = table.columns[index];
        Rect rect = row.cut_left(cell_.w);
        canvas.add_target(rect, {Control::Skill, block * kCellsInRow + index}, Grip::Handle);
        rect = rect.inset(2);
        if (rect.w >= 80) {
            canvas.add(Text{rect, name_on_two_lines(column.label, rect.w), 17});
            continue;
        }
        const std::string start =
            rect.w >= 50 ? shortened(column.label, static_cast<int>(rect.w / 11)) : "";
        const std::string caption = table.is_of_task ? std::to_string(index + 1) : start;
        if (!caption.empty()) canvas.add(Text{rect.cut_bottom(18), caption, kSmallestType});
        canvas.add(Picture{square_in(rect, caption.empty() ? 0.85F : 1), column.emblem});
    }
}

void TableView::draw_name(Canvas& canvas, Rect rect, const ClassTable::Row& row,
                          std::size_t child) const {
    const TargetId id{Control::Child, child};
    if (has_buttons_) {
        rect = canvas.slab(rect.inset(2), id, palette::kQuiet).inset(6, 2);
    } else {
        canvas.add_target(rect, id, Grip::Handle);
        if (canvas.is_considering(id)) canvas.add(Box{rect, palette::kQuiet.hovered, 5});
    }
    const Profile& profile = row.needs.child->profile;
    canvas.add(Picture{square_in(rect.cut_left(std::min(rect.h, 44.0F), 6)), face_of(profile)});
    const std::string name = name_or_none(profile.name);
    const auto letters = static_cast<int>(rect.w / (0.62F * kSmallestType));
    canvas.add(Text{
        rect,
        rect.h >= 2.3F * kSmallestType ? name_on_two_lines(name, rect.w) : shortened(name, letters),
        std::clamp(rect.h * 0.62F, kSmallestType, has_buttons_ ? 24.0F : 18.0F),
        row.needs.trouble ? colour_of(Footing::Stuck) : palette::kInk, Align::Left});
}

void TableView::draw_cell(Canvas& canvas, Rect rect, const ClassTable::Cell& cell, TargetId id) {
    if (cell.totals.attempts > 0) canvas.add_target(rect, id, Grip::Handle);
    Rect face = rect.inset(1.5F, rect.h < 24 ? 0.6F : 1.5F);
    canvas.add(Box{face, colour_of(cell.footing), 5});
    if (canvas.is_considering(id)) canvas.add(Outline{rect, palette::kInk, 6, 2});
    if (cell.totals.attempts == 0) return;

    std::string slips = cell.slips();
    const float fitting = (face.w - 5) / (1 + 0.62F * real(slips.size()));
    const float size = std::clamp(std::min(rect.h * 0.6F, fitting), kSmallestType, 22.0F);
    const float side = std::min(face.h - 2, size);
    const auto width_of_slips = [&] { return 0.62F * size * real(slips.size()); };
    if (width_of_slips() > face.w)
        slips =
            std::to_string(std::min<std::int64_t>(cell.totals.wrong_tries + cell.totals.hints, 99));
    const bool has_mark = side + width_of_slips() + 2 <= face.w;
    face = Rect::around(face.centre(), {has_mark ? side + width_of_slips() : face.w, rect.h});
    if (has_mark)
        draw_mark(canvas, Rect::around(face.cut_left(side).centre(), {side, side}), cell.footing,
                  cell.has_tick);
    if (!slips.empty())
        canvas.add(Text{face.inset(-3, 0), slips, size,
                        cell.footing == Footing::Stuck ? palette::kWhite : palette::kInk});
}

void draw_table_key(Canvas& canvas, Rect rect, const ClassTable& table) {
    for (const Target& target : canvas.targets()) {
        if (target.id.control != Control::Skill || !canvas.is_considering(target.id)) continue;
        return canvas.add(
            Text{rect, table.columns.at(target.id.index % TableView::kCellsInRow).label, 24});
    }
    canvas.add(Text{rect.cut_bottom(rect.h / 2), table.note, 16, palette::kSoftInk, Align::Left});
    const float width = std::min(rect.w / 3, 200.0F);
    for (const Footing footing : {Footing::Secure, Footing::Shaky, Footing::Stuck}) {
        Rect part = rect.cut_left(width);
        const Rect swatch = part.cut_left(30, 6).inset(0, 1);
        canvas.add(Box{swatch, colour_of(footing), 5});
        if (!table.is_of_task) draw_mark(canvas, square_in(swatch, 0.85F), footing, false);
        canvas.add(Text{part, label_of(footing), 16, palette::kInk, Align::Left});
    }
}

}  // namespace wallfit
