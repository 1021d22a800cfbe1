#include "game/levels/code_entry.h"

#include "core/text/base32.h"

#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {
namespace {

constexpr std::size_t kRubOutKey = base32::kAlphabet.size();

// For those who have no keyboard. The digits have the first row to themselves, but for rubbing out.
void draw_code_keys(Canvas& canvas, Rect area) {
    constexpr std::size_t kColumns = 11;
    constexpr std::size_t kDigits = 10;
    const auto rect_at = [&](std::size_t place) {
        return grid_cell(area, kColumns, 3, place, 0).inset(3);
    };
    for (std::size_t key = 0; key < kRubOutKey; ++key) {
        const Rect face = canvas.slab(rect_at(key < kDigits ? key : key + 1), {Control::Digit, key},
                                      palette::kQuiet);
        canvas.add(Text{face, std::string(1, base32::kAlphabet[key]), 32});
    }
    canvas.button(rect_at(kDigits),
                  {{Control::Digit, kRubOutKey}, "icons/erase", {}, palette::kNo});
}

}  // namespace

void CodeEntry::handle(const Event& event, Reply& reply) {
    if (field_.handle(event, base32::kAlphabet)) is_wrong_ = false;
    if (is_press(event, Control::Paste)) reply.effects.emplace_back(PasteText{});
    if (!is_press(event, Control::Done) && !is_key(event, Key::Enter)) return;
    const auto puzzle = read_any_code(field_.text());
    is_wrong_ = !puzzle;
    if (!puzzle) return;
    reply.route = route_to(*puzzle);
    if (auto* task = std::get_if<ToNewTask>(&*reply.route))
        task->is_child_chosen = route_.from != ToCodeEntry::From::Welcome;
}

Route CodeEntry::way_back() const {
    switch (route_.from) {
        case ToCodeEntry::From::Shelf: return ToPuzzleShelf{};
        case ToCodeEntry::From::More: return ToMoreGames{};
        case ToCodeEntry::From::Welcome: return ToHome{};
        case ToCodeEntry::From::Practice: break;
    }
    return ToPracticeMenu{};
}

void CodeEntry::draw(Canvas& canvas) const {
    const Point centre = canvas.bounds().centre();
    draw_scenery(canvas, centre.y + 250);
    draw_heading(canvas, tr("A puzzle or a task"), WayOut::Back);
    const Rect card =
        Rect::around(centre + Point{0, -44}, {11 * least_pitch(canvas.size(), 77.5F) + 48, 420});
    canvas.card(card);
    Rect inside = card.inset(24).moved(0, -3);
    Rect row = inside.cut_top(110, 18);
    draw_code_keys(canvas, inside);
    const Rect play = row.cut_right(150, 10);
    canvas.button(row.cut_right(130, 14),
                  {{Control::Paste}, "icons/paste", tr("Paste"), palette::kQuiet});
    canvas.button(
        play, {{Control::Done}, "icons/play", tr("Play"), palette::kMatch, !field_.text().empty()});
    field_.draw(canvas, row, tr("Type the code"));
    draw_guide(canvas, {card.x + 70, card.bottom() + 20, card.w, 120},
               is_wrong_ ? Speech{tr("That code is not right. Check each letter."), Mood::Thinking}
                         : Speech{tr("Tasks, worksheets and your friends’ puzzles have codes.")});
}

}  // namespace wallfit
