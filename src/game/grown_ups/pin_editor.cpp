#include "game/grown_ups/pin_editor.h"

#include <string>
#include <utility>

#include "game/grown_ups/parts.h"
#include "game/player/language.h"

namespace wallfit {

void PinEditor::handle(const Event& event, Reply& reply) {
    field_.handle_digits(event);
    const auto finish = [&](const std::string& digits) {
        reply.changes.push_back(Pin::change_to(digits));
        reply.route = way_back();
    };
    if (is_press(event, Control::Delete)) return finish("");
    const bool is_entered = is_press(event, Control::Done) || is_key(event, Key::Enter);
    if (!is_entered || field_.text().size() < kShortestPin) return;
    const std::string typed = std::exchange(field_, TextField("", kLongestPin)).text();
    if (typed == first_) return finish(typed);
    did_differ_ = !first_.empty();
    first_ = did_differ_ ? "" : typed;
}

void PinEditor::draw(Canvas& canvas) const {
    draw_corner_backdrop(canvas);
    draw_corner_heading(canvas, {{Control::Back}, "icons/back"}, tr("PIN"),
                        tr("It takes the place of the sum, on this computer."));
    const Rect card =
        Rect::around(canvas.bounds().centre(), {11 * least_pitch(canvas.size(), 70) + 54, 420});
    canvas.card(card);
    Rect inside = card.inset(30, 24);
    const std::string start = did_differ_ ? tr("Those two differed. Type a new PIN again.")
                                          : tr("Type a new PIN of four to eight digits.");
    canvas.add(Text{inside.cut_top(70, 10), first_.empty() ? start : tr("Type it once more."), 28,
                    did_differ_ ? palette::kWarningInk : palette::kInk});
    field_.draw_hidden(canvas, inside.cut_top(80, 16).inset(220, 0));
    field_.draw_digit_keys(canvas, inside.cut_top(68, 26));
    inside = inside.inset(has_pin_ ? 80 : 240, 4);
    if (has_pin_)
        canvas.button(inside.cut_right(inside.w / 2 - 8, 16),
                      {{Control::Delete}, "icons/delete", tr("Remove the PIN"), palette::kNo});
    canvas.button(inside, {{Control::Done},
                           "icons/done",
                           tr("Done"),
                           palette::kMatch,
                           field_.text().size() >= kShortestPin});
}

}  // namespace wallfit
