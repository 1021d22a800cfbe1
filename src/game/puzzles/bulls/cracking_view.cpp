// Guessing at the code behind the barn doors.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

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

Speech meaning_of(Score score) {
    if (score == Score{}) return {tr("No animals: none of those digits is in the code.")};
    if (score.bulls == 0) return {tr("A cow is a right digit in the wrong place.")};
    if (score.cows == 0) return {tr("A bull is a right digit in the right place.")};
    return {tr("A bull is in its place. A cow belongs in another.")};
}

class CrackingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        const auto& sheet = as<Cracking>(now.state).sheet();
        pad_.handle_pencil(event, reply);
        if (!submits(event)) return pad_.handle(event, sheet, reply);
        const auto guess = pad_.code(sheet.shape);
        if (!guess || sheet.row_of(*guess)) return std::nullopt;
        return guess_move(*guess);
    }

    void show(const Happening& happening, const Situation& now, Reply& reply) override {
        const auto& state = as<Cracking>(now.state);
        const std::size_t before = as<Cracking>(happening.before).guesses();
        has_just_undone_ = state.guesses() < before;

        if (state.guesses() <= before) return reply.play({Sound::Tap});
        pad_.clear();
        arrival_.start(state.sheet().clues.back().score, reply);
    }

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override {
        pad_.advance(time.motion_seconds);
        if (arrival_.advance(time.motion_seconds, reply) && now.state.standing() == Standing::Won)
            reply.play({Sound::Fit});
    }

    void settle() override {
        pad_.settle();
        arrival_.finish();
    }

    [[nodiscard]] bool is_moving() const override {
        return pad_.is_moving() || arrival_.is_running();
    }

    void draw(Canvas& canvas, const Situation& now) const override {
        const auto& state = as<Cracking>(now.state);
        const Sheet& sheet = state.sheet();
        const FarmLayout layout(now.stage, sheet.shape);
        const bool is_won = state.standing() == Standing::Won;
        const auto secret = state.secret_on_show();
        const float opened = is_won && !state.is_shown() ? arrival_.sequel() : 1;
        draw_barn(canvas, layout, sheet.shape, secret, opened);
        canvas.add(Picture{square_in(loft_of(layout), is_won ? 1.2F : 0.7F),
                           is_won ? "keepsakes/bulls" : "icons/lock", palette::kGold});

        const PadHint hint = PadHint::of(sheet, now);
        pad_.draw(canvas, layout, sheet, hint);

        const auto entered = pad_.code(sheet.shape);
        const auto repeated = entered ? sheet.row_of(*entered) : std::nullopt;
        canvas.button(now.main_button, {part_target(Part::Submit), "icons/done", tr("Guess"),
                                        palette::kMatch, entered && !repeated});
        pad_.draw_pencil(canvas, now);

        const std::size_t least_starred = !is_won && state.wasted(now.moves_made) == 0 ? 1 : 0;
        ClueBoard board{.sheet = sheet,
                        .rows = std::max<std::size_t>(4, sheet.clues.size() + (is_won ? 0 : 1)),
                        .starred_rows = std::max(
                            least_starred, state.par() - std::min(state.par(), now.moves_made)),
                        .secret = opened > 0 ? secret : std::nullopt,
                        .has_rulings = hint.code.has_value(),
                        .arrival = arrival_};
        if (hint.code) board.secret = hint.code;
        if (now.hint_step == 1) board.lit = most_telling_clue(sheet);
        if (repeated) board.lit = ClueSet().set(*repeated);
        board.draw(canvas, layout);
    }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        const auto& sheet = as<Cracking>(now.state).sheet();
        if (now.state.standing() == Standing::Won)
            return {tr("All bulls! You cracked the code!"), Mood::Happy};
        if (pad_.is_marking()) return how_to_mark();
        if (const auto entered = pad_.code(sheet.shape); entered && sheet.row_of(*entered))
            return {tr("You have tried that one. Change a digit."), Mood::Thinking};
        if (now.hint_step == 1) return where_to_look(sheet);
        if (const auto hinted = code_in(now.hinted_move); hinted && now.hint_step > 1) {
            return {sheet.clues.empty() ? tr("Try {} to get a first clue.", spelled(*hinted))
                                        : tr("Try {}. It fits every clue.", spelled(*hinted)),
                    Mood::Happy};
        }
        if (has_just_undone_) return {tr("A guess that you take back still counts.")};
        if (as<Cracking>(now.state).guesses() > 0) return meaning_of(sheet.clues.back().score);
        return {tr("Which digits hide in the barn? No two are the same.")};
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        const FarmLayout layout(now.stage, as<Cracking>(now.state).sheet().shape);
        return pad_.gesture_towards(code_in(move).value_or(Code{}), layout, now);
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        const auto& state = as<Cracking>(now.state);
        Facts facts = facts_of(state.sheet());
        facts.emplace_back("Guesses", fmt::format("{} kept, {} undone, par {}", state.guesses(),
                                                  now.moves_made - state.guesses(), state.par()));
        return facts;
    }

private:
    CodePad pad_;
    Arrival arrival_;

    bool has_just_undone_ = false;
};

}  // namespace

std::unique_ptr<PuzzleView> make_cracking_view() { return std::make_unique<CrackingView>(); }

}  // namespace wallfit::bulls
