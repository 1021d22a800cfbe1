#include "game/worksheets/layout.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "game/player/language.h"
#include "game/ui/worlds.h"
#include "game/worksheets/paper.h"
#include "game/worksheets/question_cards.h"
#include "game/worksheets/rule_strip.h"
#include "game/worksheets/sheet.h"
#include "game/worksheets/tray_cards.h"

namespace wallfit::worksheet {
namespace {

constexpr float kBlockGap = 8;

// A long wall turns the page on its side, to keep its bricks large enough to count or cut.
bool lies_on_side(const Sheet& sheet) {
    const Level& level = sheet.puzzles.front().level;
    if (sheet.kind == Skill::Quest)
        return std::max(level.wall.size(), level.quest.shape.size()) > 20;
    if (has_tray(sheet.kind)) return level.wall.size() > 20;
    return sheet.kind == Skill::Where && level.wall.size() > 30;
}

Block heading_block(Rect rect, const Sheet& sheet, Side side) {
    Block heading{rect};
    Marks& marks = heading.marks;
    marks.emplace_back(Picture{rect.cut_left(rect.h, 6), "paper/owl", kBlack});
    Rect right = rect.cut_right(225, 10);

    const std::string& title = sheet.puzzles.front().level.quest.title;
    marks.emplace_back(Text{rect.cut_top(28), title.empty() ? tr(task_of(sheet.kind)) : title, 22,
                            kBlack, Align::Left});
    marks.emplace_back(Text{
        rect, sheet.is_homemade ? tr("A homemade puzzle") : tr("Difficulty {}", sheet.difficulty),
        10.5F, kBlack, Align::Left});
    if (side == Side::Key) {
        const Rect label = right.cut_right(150).inset(0, 7);
        marks.emplace_back(Box{label, kBlack, label.h / 2});
        marks.emplace_back(Text{label.inset(10, 2), tr("Answers"), 17, palette::kWhite});
        return heading;
    }
    const Rect label = right.cut_bottom(14);
    marks.emplace_back(Line{{{label.x, label.y}, {label.right(), label.y}}, 0.9F});
    marks.emplace_back(Text{label, tr("Name"), 10.5F, kBlack, Align::Left});
    return heading;
}

Block footer_block(Rect rect, std::size_t number) {
    Block footer{rect};
    footer.marks.emplace_back(
        Text{rect.cut_right(40), std::to_string(number), 9, kBlack, Align::Right});
    footer.marks.emplace_back(
        Text{rect, tr("To play a puzzle, type its code into Wallfit."), 9, kBlack, Align::Left});
    return footer;
}

std::vector<Card> cards_of(Rect area, const Sheet& sheet, Side side) {
    std::vector<Card> cards;
    for (const Deal& puzzle : sheet.puzzles) {
        const Rect rect =
            grid_cell(area, sheet.grid.columns, sheet.grid.rows, cards.size(), kBlockGap);
        cards.push_back(frame_card(rect, sheet.first_number + cards.size(), puzzle.code));
    }
    if (has_tray(sheet.kind)) {
        (side == Side::Key ? ink_tray_key : ink_tray)(cards.front(), sheet.puzzles.front().level);
        return cards;
    }
    // Bricks are of one size all over a page.
    float cell = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < cards.size(); ++index)
        cell = std::min(cell, largest_cell_for(sheet.puzzles[index].level, cards[index]));
    for (std::size_t index = 0; index < cards.size(); ++index)
        ink_question(cards[index], sheet.puzzles[index].level, cell, side);
    return cards;
}

// A key page bears the number of the page that it answers.
Page page_of(const Sheet& sheet, std::size_t number, Paper paper, Side side) {
    Page page{size_of(paper)};
    if (lies_on_side(sheet)) std::swap(page.size.w, page.size.h);
    Rect area = Rect{0, 0, page.size.w, page.size.h}.inset(kMargin);
    page.blocks.push_back(heading_block(area.cut_top(44, kBlockGap), sheet, side));
    const Rect footer = area.cut_bottom(12, 4);
    if (side == Side::Puzzles) {
        const Level& level = sheet.puzzles.front().level;
        const float height = rule_strip_height(level, lies_on_side(sheet));
        page.blocks.push_back(rule_strip(area.cut_top(height, kBlockGap), level));
    }
    for (Card& card : cards_of(area, sheet, side)) page.blocks.push_back(std::move(card.block));
    page.blocks.push_back(footer_block(footer, number));
    return page;
}

}  // namespace

std::size_t Booklet::sheet_count() const {
    return order_.homemade ? 1 : static_cast<std::size_t>(std::clamp(order_.pages, 1, kMostPages));
}

bool Booklet::deal_towards(std::size_t index) {
    if (sheets_.size() <= index % sheet_count()) sheets_.push_back(dealer_.next());
    return sheets_.size() > index % sheet_count();
}

Page Booklet::page(std::size_t index) {
    while (!deal_towards(index)) {
    }
    const Translations* own = shipped_translations(order_.language);
    const BorrowedLanguage language(own ? *own : translations_in_use());
    const std::size_t sheet = index % sheet_count();
    return page_of(sheets_[sheet], sheet + 1, order_.paper,
                   index == sheet ? Side::Puzzles : Side::Key);
}

std::vector<Page> lay_out_pages(const WorksheetOrder& order) {
    Booklet booklet(order);
    std::vector<Page> pages;
    while (pages.size() < booklet.size()) pages.push_back(booklet.page(pages.size()));
    return pages;
}

}  // namespace wallfit::worksheet
