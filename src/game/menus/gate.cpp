#include "game/menus/gate.h"

#include <fmt/format.h>

#include "game/player/language.h"

namespace wallfit {
namespace {

// Too long for a child to sit out unnoticed, and short enough to save a lesson.
constexpr double kSecondsUntilPinLapses = 600;

}  // namespace

Gate::Gate(std::uint64_t seed, Control confirm, Pin pin)
    : random_(seed), confirm_(confirm), pin_(std::move(pin)) {
    set_new_sum();
}

bool Gate::handle(const Event& event, Reply& reply) {
    answer_.handle_digits(event);
    if (is_press(event, Control::Pin))
        std::tie(is_pin_forgotten_, was_wrong_) = std::pair(true, false);
    if (!is_press(event, confirm_) && !is_key(event, Key::Enter)) return false;
    const std::string answer = answer_.text();
    if (answer.empty()) return false;
    if (asks_for_pin() ? pin_.is(answer) : answer == std::to_string(left_ * right_)) {
        if (has_pin_lapsed_) reply.changes.push_back(Pin::change_to(""));
        return true;
    }
    // A new sum, so that trying numbers leads nowhere.
    was_wrong_ = true;
    set_new_sum();
    return false;
}

void Gate::update(double clock, const Pin& pin) {
    if (std::exchange(pin_, pin).is_set() != pin.is_set()) set_new_sum();
    if (!is_pin_forgotten_ || has_pin_lapsed_) return;
    forgotten_at_ = forgotten_at_.value_or(clock);
    has_pin_lapsed_ = clock - *forgotten_at_ >= kSecondsUntilPinLapses;
    if (!has_pin_lapsed_) return;
    was_wrong_ = false;
    set_new_sum();
}

std::string Gate::advice(const std::string& reason) const {
    if (!asks_for_pin()) return was_wrong_ ? tr("That is not it. Here is another sum.") : reason;
    if (was_wrong_) return tr("That is not the PIN.");
    if (is_pin_forgotten_)
        return tr(
            "Leave this screen open for ten minutes, then touch it. A sum will let you in, and the "
            "PIN is removed.");
    return confirm_ == Control::ConfirmDelete ? reason : tr("Type the PIN.");
}

void Gate::set_new_sum() {
    left_ = random_.between(3, 8) * 10;
    left_ += random_.between(3, 9);
    right_ = random_.between(6, 9);
    answer_ = TextField("", asks_for_pin() ? kLongestPin : 3);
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
    canvas.add(Text{inside.cut_top(60, 10), advice(reason), 22,
                    was_wrong_ ? palette::kWarningInk : palette::kSoftInk});
    Rect sum = inside.cut_top(80, 16).inset(asks_for_pin() ? 110 : 160, 0);
    if (asks_for_pin()) {
        canvas.button(
            sum.cut_right(240, 16).inset(0, 6),
            {{Control::Pin}, "icons/help", tr("Forgotten?"), palette::kQuiet, !is_pin_forgotten_});
        answer_.draw_hidden(canvas, sum);
    } else {
        canvas.add(Text{sum.cut_left(220), fmt::format("{} × {} =", left_, right_), 42});
        answer_.draw(canvas, sum, "?");
    }
    answer_.draw_digit_keys(canvas, inside.cut_top(68, 26));
    inside = inside.inset(110, 4);
    canvas.button(inside.cut_left(inside.w / 2 - 8, 16), confirm);
    canvas.button(inside, cancel);
}

}  // namespace wallfit
