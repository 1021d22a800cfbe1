// Turns clicks, drags and digits into Ferry moves, and remembers what the position does not.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/puzzles/ship/crossing.h"
#include "core/puzzles/ship/queue.h"
#include "game/play/puzzle_view.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/ship/frame.h"
#include "game/puzzles/ship/harbour.h"
#include "game/ui/gesture.h"

namespace wallfit::ship {
namespace {

// A Ferry position for the debug overlay. Numbers and waves count from 1, as on the screen.

std::string numbers_and_waves(const Queue& queue, const Line& line) {
    std::string text;
    for (const Number who : line) text += fmt::format("{}:{} ", who + 1, queue[who].wave() + 1);
    text.pop_back();
    return text;
}

Facts inspect(const Crossing& crossing) {
    const Queue& queue = crossing.queue();
    Facts facts{{"Quay (number:wave)", numbers_and_waves(queue, crossing.quay())},
                {"Seats", numbers_and_waves(queue, crossing.seats())},
                {"Aboard", fmt::format("{} of {}", crossing.boarded(), queue.size())}};
    if (crossing.task() == Task::Swap) {
        facts.emplace_back("Swaps", fmt::format("{}, par {}", crossing.swaps(), crossing.par()));
        facts.emplace_back("Inversions", std::to_string(swaps_needed(queue, crossing.quay())));
    }
    for (const Number who : crossing.seats()) {
        if (!queue[who].is_hidden) continue;
        const Evidence seen = evidence_for(queue, crossing.seats(), who);
        facts.emplace_back(fmt::format("Hidden {}", animal_word(queue[who].animal)),
                           fmt::format("wave {}; seats {}-{}, drops {}", seen.earliest + 1,
                                       seen.first_seat + 1, seen.last_seat + 1, seen.drops));
    }
    return facts;
}

std::optional<Move> hinted_move(const Situation& now) {
    if (now.hint_step == 0) return std::nullopt;
    const auto move = read_move(as<Crossing>(now.state).setup(), now.hinted_move);
    return move ? std::optional(*move) : std::nullopt;
}

class FerryView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        const auto move = move_for(event, now, reply);
        if (!move) return std::nullopt;
        return write_move(as<Crossing>(now.state).setup(), *move);
    }

    void show(const Happening& happening, const Situation& now, Reply& reply) override {
        const auto& before = as<Crossing>(happening.before);
        const auto& after = as<Crossing>(now.state);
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
    void show_hint(const Situation& now) override {
        const auto hinted = hinted_move(now);
        if (hinted && as<Crossing>(now.state).task() == Task::Deduce) chosen_ = hinted->who;
    }

    void advance(const TimeStep& time, const Situation& /*now*/, Reply& /*reply*/) override {
        motion_.advance(time.motion_seconds);
    }
    void settle() override { motion_.settle(); }
    [[nodiscard]] bool is_moving() const override { return motion_.is_moving(); }

    void draw(Canvas& canvas, const Situation& now) const override {
        const auto& crossing = as<Crossing>(now.state);
        const Harbour harbour = Harbour(now.stage, crossing).under_way(motion_.voyage(crossing));
        draw_frame(canvas, {crossing, motion_, harbour, advice(now), chosen_, tug_, mended_gap_});
    }

    [[nodiscard]] std::size_t tray_places(const Situation& /*now*/) const override { return 0; }
    [[nodiscard]] Speech speech(const Situation& now) const override { return advice(now).speech; }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view text,
                                                         const Situation& now) const override {
        const auto& crossing = as<Crossing>(now.state);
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

    [[nodiscard]] Facts facts(const Situation& now) const override {
        return inspect(as<Crossing>(now.state));
    }

private:
    [[nodiscard]] std::optional<Move> move_for(const Event& event, const Situation& now,
                                               Reply& reply) {
        if (const auto* drag = std::get_if<Drag>(&event); drag && drag->id.control == Control::Part)
            return on_drag(*drag, now, reply);
        if (is_key(event, Key::Digit)) return on_digit(std::get<KeyPress>(event).digit, now, reply);
        if (is_key(event, Key::Backspace)) chosen_.reset();
        if (!is_press(event, Control::Part)) return std::nullopt;
        const auto [kind, which] = part_of<Part>(std::get<Press>(event).id);
        if (kind == Part::WaveCell) return on_wave(static_cast<Wave>(which), now);
        if (kind == Part::Gap) return on_gap(which, as<Crossing>(now.state));
        return on_animal(which, now, reply);
    }

    [[nodiscard]] std::optional<Move> on_digit(int digit, const Situation& now, Reply& reply) {
        const auto& crossing = as<Crossing>(now.state);
        if (digit < 1) return std::nullopt;
        const auto who = static_cast<Number>(digit - 1);
        if (crossing.task() == Task::Swap) return on_gap(place_in(crossing.quay(), who), crossing);
        if (chosen_ && digit <= kCaptainsWave) return on_wave(digit - 1, now);
        return on_animal(who, now, reply);
    }

    [[nodiscard]] std::optional<Move> on_animal(Number who, const Situation& now, Reply& reply) {
        const auto& crossing = as<Crossing>(now.state);
        if (who >= crossing.queue().size()) return std::nullopt;
        if (crossing.task() == Task::Call)
            return crossing.is_aboard(who) ? std::nullopt : std::optional(Move{who});
        if (crossing.task() == Task::Deduce && !crossing.queue()[who].is_hidden)
            return std::nullopt;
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

    [[nodiscard]] std::optional<Move> on_gap(std::size_t place, const Crossing& crossing) const {
        if (place == 0 || place >= crossing.quay().size() || mended_gap_ == place)
            return std::nullopt;
        return Move{crossing.quay()[place]};
    }

    [[nodiscard]] std::optional<Move> on_wave(Wave wave, const Situation& now) {
        if (chosen_) return Move{*chosen_, wave};
        const auto& queue = as<Crossing>(now.state).queue();
        const auto hidden = std::ranges::find_if(queue, &Passenger::is_hidden);
        motion_.shake(static_cast<Number>(hidden - queue.begin()));
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Move> on_drag(const Drag& drag, const Situation& now,
                                              Reply& reply) {
        const auto& crossing = as<Crossing>(now.state);
        const Number who = part_of<Part>(drag.id).which;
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
    [[nodiscard]] Advice advice(const Situation& now) const {
        const auto& crossing = as<Crossing>(now.state);
        const auto hinted = hinted_move(now);
        if (mistake_ && (!hinted || is_moving())) return mistake_advice(crossing, *mistake_);
        if (hinted) return hint_advice(crossing, *hinted, now.hint_step);
        return task_advice(crossing, chosen_.has_value());
    }

    Motion motion_;
    std::optional<Number> chosen_;

    std::optional<Tug> tug_;
    std::optional<Move> mistake_;

    // The button of the last good swap rests, so that a double click does not swap back.
    std::optional<std::size_t> mended_gap_;
};

constexpr const char* kCallLesson = "call dog.apple panda.anchor cat.cheese frog.apple";
constexpr const char* kSwapLesson = "swap fox.apple lion.anchor rabbit.cheese";
constexpr const char* kBetweenLesson =
    "deduce dog.apple panda.anchor frog.apple.hidden cat.cheese pig.apple";
constexpr const char* kDropLesson = "deduce pig.ball fox.apple.hidden koala.cheese lion.anchor";

std::string lesson_like(std::string_view text) {
    const auto setup = read_setup(text);
    if (!setup || !Crossing::open(text) || setup->task == Task::Call) return kCallLesson;
    if (setup->task == Task::Swap) return kSwapLesson;
    return needs_drops(setup->queue) ? kDropLesson : kBetweenLesson;
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Ship,
            .make_view = make_plain<FerryView>,
            .lesson_for = lesson_like,
            .keys = {{"1–9", tr_later("That animal")},
                     {"1–3", tr_later("What it brings")},
                     {"Backspace", tr_later("Let go")}}};
}

}  // namespace wallfit::ship
