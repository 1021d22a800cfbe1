#include "game/menus/gate.h"

#include <fmt/format.h>

#include "core/text/scanner.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

constexpr std::string_view kGateKeys = "0123456789";

}  // namespace

Gate::Gate(std::uint64_t seed, Control confirm) : random_(seed), confirm_(confirm) {
    set_new_sum();
}

bool Gate::handle(const Event& event) {
    if (const auto* typed = std::get_if<TypeText>(&event)) {
        std::string digits = typed->text;
        std::erase_if(digits, [](char c) { return !is_digit(c); });
        answer_.handle(TypeText{digits});
    } else {
        answer_.handle(event, kGateKeys);
    }
    if (!is_press(event, confirm_) && !is_key(event, Key::Enter)) return false;
    if (answer_.text().empty()) return false;
    if (answer_.text() == std::to_string(left_ * right_)) return true;
    // A new sum, so that trying numbers leads nowhere.
    was_wrong_ = true;
    set_new_sum();
    return false;
}

void Gate::set_new_sum() {
    left_ = random_.between(3, 8) * 10;
    left_ += random_.between(3, 9);
    right_ = random_.between(6, 9);
    answer_ = TextField("", 3);
}

void Gate::draw(Canvas& canvas, const std::string& reason, const Button& confirm,
                const Button& cancel) const {
    canvas.veil();
    const Rect card =
        Rect::around(canvas.bounds().centre(), {11 * least_pitch(canvas.size(), 70) + 54, 460});
    canvas.card(card);
    Rect inside = card.inset(30, 24);
    canvas.add(Text{inside.cut_top(56), tr("For a grown-up"), 36});
    canvas.say(tr("For a grown-up"));
    canvas.add(Text{inside.cut_top(60, 10),
                    was_wrong_ ? tr("That is not it. Here is another sum.") : reason, 22,
                    was_wrong_ ? palette::kWarningInk : palette::kSoftInk});
    Rect sum = inside.cut_top(80, 16).inset(160, 0);
    canvas.add(Text{sum.cut_left(220), fmt::format("{} × {} =", left_, right_), 42});
    answer_.draw(canvas, sum, "?");
    draw_keys(canvas, inside.cut_top(68, 26));
    inside = inside.inset(110, 4);
    canvas.button(inside.cut_left(inside.w / 2 - 8, 16), confirm);
    canvas.button(inside, cancel);
}

void Gate::draw_keys(Canvas& canvas, Rect row) const {
    for (std::size_t key = 1; key <= 10; ++key) {
        const Rect face = canvas.slab(row.cut_left(least_pitch(canvas.size(), 70) - 6, 6),
                                      {Control::Digit, key % 10}, palette::kQuiet);
        canvas.add(Text{face, std::to_string(key % 10), 32});
    }
    canvas.button(row, {{Control::Digit, kGateKeys.size()},
                        "icons/erase",
                        {},
                        palette::kQuiet,
                        !answer_.text().empty()});
}

}  // namespace wallfit
