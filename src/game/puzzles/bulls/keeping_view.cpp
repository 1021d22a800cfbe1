// The owl guesses and the player scores. First the player may write the code in the barn.
#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/puzzles/bulls/positions.h"
#include "game/play/puzzle_view.h"
#include "game/play/signs.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/bulls/clue_board.h"
#include "game/puzzles/bulls/code_pad.h"
#include "game/puzzles/bulls/farm.h"
#include "game/puzzles/bulls/views.h"

namespace wallfit::bulls {
namespace {

bool has_slipped(const Keeping& state) { return state.standing() == Standing::Lost; }

void draw_ending(Canvas& canvas, const FarmLayout& layout, const Keeping& state, float share) {
    const Rect rect = square_in(layout.pad, 0.72F).moved(0, hop(share, 24));
    canvas.add(Picture{rect, has_slipped(state) ? kSlippedArt : "keepsakes/bulls"});
}

class KeepingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        const auto& sheet = as<Keeping>(now.state).sheet();
        if (is_choosing(now)) return handle_choosing(event, sheet, reply);
        for (const Part animal : {Part::Bulls, Part::Cows}) {
            if (const auto number = pressed(event, animal))
                count(animal, *number, sheet.shape, reply);
        }
        if (is_key(event, Key::Digit))
            count(typed_next_, static_cast<Digit>(std::get<KeyPress>(event).digit), sheet.shape,
                  reply);
        if (is_key(event, Key::Backspace)) {
            score_.reset();
            typed_next_ = Part::Bulls;
        }
        return submits(event) && score_ ? std::optional(reply_move(*score_)) : std::nullopt;
    }

    void show(const Happening& happening, const Situation& /*now*/, Reply& reply) override {
        *this = {};
        const auto score = score_in(happening.move);
        if (!score) return reply.play({Sound::Tap});
        arrival_.start(*score, reply);
    }

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override {
        pad_.advance(time.motion_seconds);
        if (arrival_.advance(time.motion_seconds, reply) &&
            now.state.standing() != Standing::Playing)
            reply.play({has_slipped(as<Keeping>(now.state)) ? Sound::Miss : Sound::Win});
    }

    void settle() override {
        pad_.settle();
        arrival_.finish();
    }

    [[nodiscard]] bool is_moving() const override {
        return pad_.is_moving() || arrival_.is_running();
    }

    void draw(Canvas& canvas, const Situation& now) const override {
        const auto& state = as<Keeping>(now.state);
        const Sheet& sheet = state.sheet();
        const FarmLayout layout(now.stage, sheet.shape);
        const bool is_over = state.standing() != Standing::Playing;
        const bool is_found = state.standing() == Standing::Won && !state.written();
        draw_barn(canvas, layout, sheet.shape, is_found ? state.guess() : state.written(),
                  is_found ? arrival_.sequel() : 1);
        canvas.add(Picture{square_in(loft_of(layout), 0.7F), "icons/lock", palette::kGold});

        if (is_choosing(now)) {
            pad_.draw(canvas, layout, sheet);
            canvas.button(now.main_button, {part_target(Part::Submit), "icons/lock", tr("Hide"),
                                            palette::kMatch, pad_.code(sheet.shape).has_value()});
            canvas.button(now.other_button,
                          {part_target(Part::Onward), "bulls/thought", tr("In my head")});
        } else {
            canvas.card(layout.pad);
            if (is_over) draw_ending(canvas, layout, state, arrival_.sequel());
            if (!is_over) draw_scoring(canvas, layout, now);
        }

        // The owl never needs more rows than this.
        const ClueBoard board{
            .sheet = sheet,
            .rows = std::max(sheet.shape.length + 3, sheet.clues.size()),
            .secret = is_over || state.is_shown() ? state.written() : std::nullopt,
            .has_rulings = is_over,
            .clashing = state.clash(),
            .arrival = arrival_};
        board.draw(canvas, layout);
    }

    [[nodiscard]] std::size_t steps_back(const Situation& now) const override {
        return as<Keeping>(now.state).replies_in_doubt();
    }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        const auto& state = as<Keeping>(now.state);
        if (is_choosing(now)) return {tr("Choose a secret code. I will not peek!")};
        if (state.clash().any() && state.written())
            return {tr("A row with a cross is counted wrong. Go back, and count again!"),
                    Mood::Thinking};
        if (state.clash().any())
            return {tr("No code fits the marked clues. Go back, and count again!"), Mood::Thinking};
        const std::string guess = spelled(state.guess());
        if (state.standing() == Standing::Playing)
            return {tr("I guess {}. How many bulls and cows?", guess)};
        if (has_slipped(state))
            return {tr("That leads to {}, which is not your code!", guess), Mood::Thinking};
        return {trn("Your code is {1}! It took me {0} guess.",
                    "Your code is {1}! It took me {0} guesses.", state.sheet().clues.size(), guess),
                Mood::Happy};
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        const FarmLayout layout(now.stage, as<Keeping>(now.state).sheet().shape);
        if (const auto code = code_in(move)) return pad_.gesture_towards(*code, layout, now);
        if (is_choosing(now)) return click_on(now.other_button, Part::Onward);
        const Score wanted = score_in(move).value_or(Score{});
        if (score_ == wanted) return click_on(now.main_button, Part::Submit);
        if (!score_ || score_->bulls != wanted.bulls)
            return click_on(layout.count(Part::Bulls, wanted.bulls), Part::Bulls, wanted.bulls);
        return click_on(layout.count(Part::Cows, wanted.cows), Part::Cows, wanted.cows);
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        const auto& state = as<Keeping>(now.state);
        Facts facts = facts_of(state.sheet());
        facts.emplace_back(
            "The owl's guess",
            state.guess().text() +
                (state.sheet().admits(state.guess()) ? ", which fits" : ", a probe"));
        return facts;
    }

private:
    [[nodiscard]] bool is_choosing(const Situation& now) const {
        const auto& state = as<Keeping>(now.state);
        return !is_kept_in_mind_ && !state.written() && state.sheet().clues.empty();
    }

    [[nodiscard]] std::optional<std::string> handle_choosing(const Event& event, const Sheet& sheet,
                                                             Reply& reply) {
        if (pressed(event, Part::Onward) || (is_key(event, Key::Enter) && pad_.is_empty())) {
            is_kept_in_mind_ = true;
            reply.play({Sound::Tap});
        }
        const auto code = pad_.code(sheet.shape);
        return code && submits(event) ? hide_move(*code) : pad_.handle(event, sheet, reply);
    }

    // The other count gives way, so that the two never make more than the code has digits.
    void count(Part animal, std::size_t number, const Shape& shape, Reply& reply) {
        if (number > shape.length) return;
        const Score before = score_.value_or(Score{});
        const std::size_t room = shape.length - number;
        const bool is_bulls = animal == Part::Bulls;
        score_ = is_bulls ? Score{number, std::min(before.cows, room)}
                          : Score{std::min(before.bulls, room), number};
        typed_next_ = is_bulls ? Part::Cows : Part::Bulls;
        reply.play({Sound::Note, static_cast<int>(number) + (is_bulls ? 6 : 1)});
    }

    void draw_scoring(Canvas& canvas, const FarmLayout& layout, const Situation& now) const {
        const auto& state = as<Keeping>(now.state);
        const Code& guess = state.guess();
        const float shown = arrival_.sequel();
        draw_owl(canvas, layout.guesser().moved(0, hop(shown, 10)), Mood::Thinking);
        for (std::size_t place = 0; place < guess.length(); ++place) {
            draw_empty_tile(canvas, layout.slot(place));
            if (shown > 0)
                draw_tile(canvas, layout.slot(place).moved(0, hop(shown, 10)), guess.at(place));
        }
        for (std::size_t place = 0; state.is_shown() && shown > 0 && place < guess.length();
             ++place)
            draw_earning(canvas, layout.slot(place), guess, place, *state.written());
        draw_counts(canvas, layout, Part::Bulls, state.sheet().shape);
        draw_counts(canvas, layout, Part::Cows, state.sheet().shape);
        canvas.button(now.main_button, {part_target(Part::Submit), "icons/done", tr("Tell"),
                                        palette::kMatch, score_.has_value()});
    }

    void draw_counts(Canvas& canvas, const FarmLayout& layout, Part animal,
                     const Shape& shape) const {
        const bool is_bulls = animal == Part::Bulls;
        canvas.add(Picture{layout.count_picture(animal), is_bulls ? kBullArt : kCowArt});
        for (std::size_t number = 0; number <= shape.length; ++number) {
            const bool is_chosen = score_ && number == (is_bulls ? score_->bulls : score_->cows);
            const Rect face = canvas.slab(layout.count(animal, number), part_target(animal, number),
                                          is_chosen ? palette::kOnward : palette::kQuiet);
            if (is_chosen) canvas.add(Outline{face, palette::kInk, 17, 4});
            canvas.add(Text{face, std::to_string(number), 38});
        }
    }

    CodePad pad_;
    Arrival arrival_;
    std::optional<Score> score_;  // Nothing until a count is chosen, so a double click sends one.
    Part typed_next_ = Part::Bulls;
    bool is_kept_in_mind_ = false;
};

}  // namespace

std::unique_ptr<PuzzleView> make_keeping_view() { return std::make_unique<KeepingView>(); }

}  // namespace wallfit::bulls
