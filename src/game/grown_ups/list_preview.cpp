#include "game/grown_ups/list_preview.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/school/enrolment.h"
#include "game/grown_ups/parts.h"
#include "game/player/language.h"

namespace wallfit {

// The tools lie where a pager has its buttons, so a pager that needs them moves up.
void lay_out_name_cards(Pager& pager, Size screen, std::size_t cards) {
    constexpr std::size_t kMostOnOnePage = 30;
    if (cards > kMostOnOnePage) screen.h -= corner_tool_row(screen).h + 12;
    pager.update(screen, cards);
}

void draw_name_card(Canvas& canvas, Rect face, std::string_view picture, const std::string& name) {
    face = face.inset(8, 3);
    const float side = std::min(face.h, face.w / 4);
    canvas.add(
        Picture{Rect::around(face.cut_left(side, side / 6).centre(), {side, side}), picture});
    canvas.add(Text{face, name, std::min(28.0F, face.w / 6), palette::kInk, Align::Left});
}

ListPreview::ListPreview(ClassList list, std::span<const Profile> here)
    : list_(std::move(list)), is_enrolled_(find_enrolled(list_.names, here)) {}

std::string ListPreview::note() const {
    constexpr std::size_t kMostLinesNamed = 8;
    const std::span lines(list_.lines_passed_over);
    std::string text = tr("Only these names are kept.");
    if (std::ranges::count(is_enrolled_, true) > 0)
        text += " " + tr("Those with a tick are here already.");
    if (lines.empty()) return text;
    const auto named = lines.first(std::min(lines.size(), kMostLinesNamed));
    return text + " " +
           tr("Lines left out: {}.", fmt::format("{}{}", fmt::join(named, ", "),
                                                 named.size() < lines.size() ? ", …" : ""));
}

void ListPreview::draw(Canvas& canvas) const {
    const auto added = static_cast<std::size_t>(std::ranges::count(is_enrolled_, false));
    draw_corner_heading(canvas, {{Control::Decline}, "icons/back"}, tr("Is this your class?"),
                        note());
    for (const auto& [index, card] : pager_.cells()) {
        const Rect face = card.inset(-3, -2);
        canvas.add(Box{face, is_enrolled_[index] ? palette::kMist : palette::kWhite, 16});
        draw_name_card(canvas, face.inset(0, 3), is_enrolled_[index] ? "icons/done" : "icons/plus",
                       list_.names[index]);
    }
    pager_.draw_buttons(canvas);
    canvas.button(corner_tool_row(canvas.size()).inset(230, 0),
                  {{Control::Done},
                   "icons/done",
                   added > 0 ? trn("Add {} child", "Add {} children", added) : tr("Done"),
                   palette::kMatch});
}

}  // namespace wallfit
