#include "game/maker/maker_cards.h"

#include <algorithm>
#include <cstddef>

#include "game/player/language.h"

namespace wallfit {
namespace {

// Returns the room under the heading.
Rect open_maker_card(Canvas& canvas, const std::string& title, std::string_view way_out) {
    canvas.veil();
    const Rect card = Rect::around(
        canvas.bounds().centre(), is_phone_shaped(canvas.size()) ? Size{900, 470} : Size{780, 440});
    canvas.card(card);
    Rect inside = card.inset(28, 22);
    Rect heading = inside.cut_top(64, 12);
    canvas.button(heading.cut_right(64), {{Control::Decline}, way_out, {}, palette::kOnward});
    canvas.add(Text{heading, title, 36, palette::kInk, Align::Left});
    canvas.say(title);
    return inside;
}

}  // namespace

void draw_title_card(Canvas& canvas, const TextField& field) {
    constexpr std::size_t kColumns = 10;
    Rect inside = open_maker_card(canvas, tr("Name your quest"), "icons/done");
    field.draw(canvas, inside.cut_top(84, 14), tr("Type a title"));
    for (std::size_t key = 0; key <= kTitleKeys.size(); ++key) {
        Rect rect = grid_cell(inside, kColumns, 3, key, 6);
        if (key == kTitleKeys.size()) {
            canvas.button(grid_cell(inside, kColumns, 3, 3 * kColumns - 1, 6),
                          {{Control::Digit, key}, "icons/erase", {}, palette::kNo});
        } else if (kTitleKeys[key] == ' ') {
            rect.w = 3 * rect.w + 12;
            const Rect face = canvas.slab(rect, {Control::Digit, key}, palette::kQuiet);
            canvas.add(Box{Rect::around(face.centre() + Point{0, 12}, {90, 5}), palette::kInk, 2});
        } else {
            const Rect face = canvas.slab(rect, {Control::Digit, key}, palette::kQuiet);
            canvas.add(Text{face, std::string(1, kTitleKeys[key]), 32});
        }
    }
}

void draw_sharing_card(Canvas& canvas, std::string code, bool is_copied) {
    Rect inside = open_maker_card(canvas, tr("Give it to a friend"), "icons/close");
    Rect row = inside.cut_bottom(156, 18);
    // With spaces the code breaks between its groups, and it is read just the same.
    std::ranges::replace(code, '-', ' ');
    canvas.add(Box{inside, palette::kMist, 16});
    canvas.add(Text{inside.inset(18, 8), code, 32});

    const float width = (row.w - 24) / 3;
    const std::string what = canvas.is_in_browser() ? tr("Copy the link") : tr("Copy the code");
    canvas.button(row.cut_left(width, 12), {{Control::Copy},
                                            is_copied ? "icons/done" : "icons/code",
                                            is_copied ? tr("Copied!") : what,
                                            palette::kHelp});
    canvas.button(row.cut_left(width, 12),
                  {{Control::Save}, "icons/save", tr("Save a file"), palette::kOnward});
    canvas.button(row, {{Control::Print}, "icons/printer", tr("Print"), palette::kCraft});
}

}  // namespace wallfit
