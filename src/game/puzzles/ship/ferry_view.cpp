#include "game/puzzles/ship/ferry_view.h"

#include <algorithm>
#include <utility>
#include <variant>

#include "game/puzzles/ship/harbour.h"
#include "game/puzzles/ship/inspector.h"
#include "game/puzzles/ship/tableau.h"

namespace wallfit::ship {
namespace {

const Crossing& as_crossing(const PuzzleState& state) {
    return dynamic_cast<const Crossing&>(state);
}

std::optional<Move> hinted_move(const Situation& now) {
    if (now.hint_step == 0) return std::nullopt;
    const auto move = read_move(as_crossing(now.state).setup(), now.hinted_move);
    return move ? std::optional(*move) : std::nullopt;
}

}  // namespace

std::optional<std::string> FerryView::handle(const Event& event, const Situation& now,
                                             Reply& reply) {
    const auto move = move_for(event, now, reply);
    if (!move) return std::nullopt;
    return write_move(as_crossing(now.state).setup(), *move);
}

void FerryView::show(const Happening& happening, const Situation& now, Reply& reply) {
    const Crossing& before = as_crossing(happening.before);
    const Crossing& after = as_crossing(now.state);
    const auto move = read_move(before.setup(), happening.move);
    if (move && happening.ruling == Ruling::Miss) {
        mistake_ = *move;
        motion_.shake(move->who);
        return reply.play({Sound::Miss});
    }
    const auto tug = tug_;
    *this = {};
    motion_.start(before, after, move ? std::optional(move->who) : std::nullopt, tug);
    if (!move) return;
    if (after.task() == Task::Swap) {
        const std::size_t gap = place_in(before.quay(), move->who);
        if (!boards_before(after.queue(), move->who, before.quay()[gap - 1])) {
            mistake_ = *move;
            return reply.play({Sound::Miss});
        }
        mended_gap_ = gap;
    }
    reply.play({Sound::Note, static_cast<int>(place_in(after.seats(), move->who)) + 1});
}

// A hint chooses its own animal, so that pressing the wave it points at is right.
void FerryView::show_hint(const Situation& now) {
    const auto hinted = hinted_move(now);
    if (hinted && as_crossing(now.state).task() == Task::Deduce) chosen_ = hinted->who;
}

void FerryView::draw(Canvas& canvas, const Situation& now) const {
    const Crossing& crossing = as_crossing(now.state);
    const Harbour harbour = Harbour(now.stage, crossing).under_way(motion_.voyage(crossing));
    draw_tableau(canvas, {crossing, motion_, harbour, advice(now), chosen_, tug_, mended_gap_});
}

std::optional<Gesture> FerryView::gesture_towards(std::string_view text,
                                                  const Situation& now) const {
    const Crossing& crossing = as_crossing(now.state);
    const Harbour harbour(now.stage, crossing);
    const Move move = read_move(crossing.setup(), text).value_or(Move{});
    const Spot spot = spot_of(crossing, move.who);
    if (crossing.task() == Task::Swap)
        return Gesture{harbour.gap_button(spot.index).centre(), Press{gap_id(spot.index)}};
    if (crossing.task() == Task::Deduce && chosen_ == move.who)
        return Gesture{harbour.wave_cell(move.wave).centre(), Press{wave_id(move.wave)}};
    // Beside the number, so that the hand hides neither that nor the ticket.
    const Rect number = harbour.badge(spot);
    return Gesture{{number.right() - 4, number.centre().y}, Press{animal_id(move.who)}};
}

Facts FerryView::facts(const Situation& now) const { return inspect(as_crossing(now.state)); }

std::optional<Move> FerryView::move_for(const Event& event, const Situation& now, Reply& reply) {
    if (const auto* drag = std::get_if<Drag>(&event); drag && drag->id.control == Control::Part)
        return on_drag(*drag, now, reply);
    if (is_key(event, Key::Digit)) return on_digit(std::get<KeyPress>(event).digit, now, reply);
    if (is_key(event, Key::Backspace)) chosen_.reset();
    if (!is_press(event, Control::Part)) return std::nullopt;
    const std::size_t part = std::get<Press>(event).id.index;
    if (part >= kFirstWavePart) return on_wave(static_cast<Wave>(part - kFirstWavePart), now);
    if (part >= kFirstGapPart) return on_gap(part - kFirstGapPart, as_crossing(now.state));
    return on_animal(part, now, reply);
}

std::optional<Move> FerryView::on_digit(int digit, const Situation& now, Reply& reply) {
    const Crossing& crossing = as_crossing(now.state);
    if (digit < 1) return std::nullopt;
    const auto who = static_cast<Number>(digit - 1);
    if (crossing.task() == Task::Swap) return on_gap(place_in(crossing.quay(), who), crossing);
    if (chosen_ && digit <= kCaptainsWave) return on_wave(digit - 1, now);
    return on_animal(who, now, reply);
}

std::optional<Move> FerryView::on_animal(Number who, const Situation& now, Reply& reply) {
    const Crossing& crossing = as_crossing(now.state);
    if (who >= crossing.queue().size()) return std::nullopt;
    if (crossing.task() == Task::Call)
        return crossing.is_aboard(who) ? std::nullopt : std::optional(Move{who});
    if (crossing.task() == Task::Deduce && !crossing.queue()[who].is_hidden) return std::nullopt;
    if (crossing.task() == Task::Swap && chosen_) {
        const auto [front, back] =
            std::minmax({place_in(crossing.quay(), who), place_in(crossing.quay(), *chosen_)});
        if (back == front + 1) return Move{crossing.quay()[back]};
    }
    chosen_ = who;
    mistake_.reset();
    reply.play({Sound::Tap});
    return std::nullopt;
}

std::optional<Move> FerryView::on_gap(std::size_t place, const Crossing& crossing) const {
    if (place == 0 || place >= crossing.quay().size() || mended_gap_ == place) return std::nullopt;
    return Move{crossing.quay()[place]};
}

std::optional<Move> FerryView::on_wave(Wave wave, const Situation& now) {
    if (chosen_) return Move{*chosen_, wave};
    const Queue& queue = as_crossing(now.state).queue();
    const auto hidden = std::ranges::find_if(queue, &Passenger::is_hidden);
    motion_.shake(static_cast<Number>(hidden - queue.begin()));
    return std::nullopt;
}

std::optional<Move> FerryView::on_drag(const Drag& drag, const Situation& now, Reply& reply) {
    const Crossing& crossing = as_crossing(now.state);
    const Number who = drag.id.index;
    tug_.reset();
    if (drag.is_click()) return on_animal(who, now, reply);
    if (!drag.has_moved) return std::nullopt;

    const float pitch = Harbour(now.stage, crossing).quay_pitch();
    const std::size_t place = place_in(crossing.quay(), who);
    const float dx = std::clamp(drag.point.x - drag.start.x, place == 0 ? 0 : -pitch,
                                place + 1 == crossing.quay().size() ? 0 : pitch);
    tug_ = Tug{who, dx};
    if (drag.phase != Drag::Phase::End) return std::nullopt;
    if (dx <= -pitch / 2) return Move{who};
    if (dx >= pitch / 2) return Move{crossing.quay()[place + 1]};
    motion_.start(crossing, crossing, std::nullopt, std::exchange(tug_, std::nullopt));
    return std::nullopt;
}

// A mistake interrupts a hint only for as long as it moves.
Advice FerryView::advice(const Situation& now) const {
    const Crossing& crossing = as_crossing(now.state);
    const auto hinted = hinted_move(now);
    if (mistake_ && (!hinted || is_moving())) return mistake_advice(crossing, *mistake_);
    if (hinted) return hint_advice(crossing, *hinted, now.hint_step);
    return task_advice(crossing, chosen_.has_value());
}

}  // namespace wallfit::ship
