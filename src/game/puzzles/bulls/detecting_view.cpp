// A detective's cases. An answer is chosen and then checked, so a double click cannot answer the
// next case; a solved case stays on show with its evidence until the player moves on.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/puzzles/bulls/positions.h"
#include "core/puzzles/bulls/sheet.h"
#include "game/play/puzzle_view.h"
#include "game/play/signs.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/bulls/clue_board.h"
#include "game/puzzles/bulls/code_pad.h"
#include "game/puzzles/bulls/farm.h"
#include "game/puzzles/bulls/views.h"
#include "game/ui/animation.h"
#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit::bulls {
namespace {

// What a detective's answer turns out to be, and the pictures that prove it.

// The code, or shut doors for none, then a tick or a cross.
void draw_exhibit(Canvas& canvas, Rect rect, const Shape& shape, const std::optional<Code>& code,
                  bool fits) {
    const float squares = real(shape.length + 1);
    const float side = std::min(rect.h, rect.w / squares);
    Rect row = Rect::around(rect.centre(), {side * squares, side});
    for (std::size_t place = 0; place < shape.length; ++place) {
        const Rect tile = square_in(row.cut_left(side), 0.9F);
        if (code) {
            draw_tile(canvas, tile, code->at(place));
        } else {
            draw_door(canvas, tile);
        }
    }
    draw_ruling(canvas, square_in(row, 0.72F), fits);
}

struct Evidence {
    enum class Finding { BreaksAClue, OneCode, OneHiddenCode, TwoCodes, Clash };

    // Why the answer is right, or why not. A wrong answer is never told the only code.
    [[nodiscard]] static Evidence about(std::string_view answer, const Sheet& sheet) {
        const auto tried = code_in(answer);
        if (tried && !sheet.admits(*tried)) return {Finding::BreaksAClue, {*tried}};
        std::vector<Code> fitting = sheet.fitting();
        switch (verdict_for(fitting.size())) {
            case Verdict::Slipped: return {Finding::Clash, {}, smallest_clash(sheet)};
            case Verdict::OneCode:
                return tried ? Evidence{Finding::OneCode, fitting}
                             : Evidence{Finding::OneHiddenCode};
            case Verdict::NeedMore: break;
        }
        const Code first = tried.value_or(fitting.front());
        std::erase(fitting, first);
        return {Finding::TwoCodes, {first, fitting.front()}};
    }

    // The code to hold against each clue.
    [[nodiscard]] std::optional<Code> tested() const {
        return codes.empty() ? std::nullopt : std::optional(codes.back());
    }

    void draw(Canvas& canvas, Rect strip, const Shape& shape) const {
        canvas.add(Box{strip, palette::kCream, 16});
        strip = strip.inset(8, 7);
        if (finding == Finding::TwoCodes) {
            const Rect first = strip.cut_left((strip.w - strip.h) / 2);
            canvas.add(Picture{square_in(strip.cut_left(strip.h), 0.85F), kNeedMoreArt});
            draw_exhibit(canvas, first, shape, codes.front(), true);
        }
        if (finding == Finding::Clash) {
            strip = Rect::around(strip.centre(), {strip.h * real(shape.length + 2) + 12, strip.h});
            canvas.add(Picture{strip.cut_left(strip.h, 12), kSlippedArt});
        }
        draw_exhibit(canvas, strip, shape, tested(),
                     finding != Finding::BreaksAClue && finding != Finding::Clash);
    }

    [[nodiscard]] Speech speech(Mood mood) const {
        switch (finding) {
            case Finding::BreaksAClue:
                return {tr("{} does not fit every clue.", spelled(codes[0])), mood};
            case Finding::OneCode: return {tr("Only {} fits every clue.", spelled(codes[0])), mood};
            case Finding::OneHiddenCode:
                return {tr("Exactly one code fits. Can you find it?"), mood};
            case Finding::TwoCodes:
                return {
                    tr("Both {0} and {1} fit every clue.", spelled(codes[0]), spelled(codes[1])),
                    mood};
            case Finding::Clash: break;
        }
        return {tr("No code fits the marked clues."), mood};
    }

    Finding finding = Finding::Clash;
    std::vector<Code> codes;
    ClueSet clash;
};

constexpr float kEvidenceHeight = 72;
constexpr float kRevealSeconds = 0.6F;

// The lesson's hand and the stars wait this long, so that a proof can be read.
constexpr float kProofSeconds = 2.5F;

struct VerdictButton {
    Part part;
    Key key;
    std::string_view move;
    std::string_view art;
    const char* label;
};

constexpr std::array<VerdictButton, 2> kVerdictButtons{{
    {Part::NeedMore, Key::M, kNeedMoreMove, kNeedMoreArt, tr_later("Many fit")},
    {Part::Slipped, Key::S, kSlippedMove, kSlippedArt, tr_later("None fits")},
}};

class DetectingView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        if (proof_) {
            if (!pressed(event, Part::Onward) && !is_key(event, Key::Enter)) return std::nullopt;
            move_on();
            reply.play({Sound::Tap});
            return std::nullopt;
        }
        const Sheet& sheet = sheet_on_show(now);
        if (submits(event)) return answer(sheet.shape);
        for (const VerdictButton& button : kVerdictButtons) {
            if (pressed(event, button.part) || is_key(event, button.key))
                choose(button.part, reply);
        }
        pad_.handle_pencil(event, reply);
        auto mark = pad_.handle(event, sheet, reply);
        if (!pad_.is_empty()) verdict_.reset();
        return mark;
    }

    void show(const Happening& happening, const Situation& /*now*/, Reply& reply) override {
        proof_.reset();
        if (happening.move.empty() || happening.ruling == Ruling::Note) {
            miss_.reset();
            return reply.play({Sound::Tap});
        }
        move_on();
        const bool is_miss = happening.ruling == Ruling::Miss;
        (is_miss ? miss_ : proof_) =
            Evidence::about(happening.move, as<Detecting>(happening.before).sheet());
        reveal_.start(is_miss ? kRevealSeconds : kProofSeconds);
        reply.play({is_miss ? Sound::Miss : Sound::Fit});
    }

    void show_hint(const Situation& /*now*/) override {
        miss_.reset();
        proof_.reset();
    }

    void advance(const TimeStep& time, const Situation& /*now*/, Reply& /*reply*/) override {
        pad_.advance(time.motion_seconds);
        reveal_.advance(time.motion_seconds);
    }

    void settle() override {
        pad_.settle();
        reveal_.finish();
    }

    [[nodiscard]] bool is_moving() const override {
        return pad_.is_moving() || reveal_.is_running();
    }

    void draw(Canvas& canvas, const Situation& now) const override {
        const Shape& shape = sheet_on_show(now).shape;
        const FarmLayout layout(now.stage, shape, true);
        const bool is_cracked = proof_ && proof_->finding == Evidence::Finding::OneCode;
        const float revealed = reveal_.share(0, kRevealSeconds);
        draw_barn(canvas, layout, shape, is_cracked ? proof_->tested() : std::nullopt, revealed);
        const auto& state = as<Detecting>(now.state);
        draw_rounds(canvas, loft_of(layout), "bulls/lens", state.solved(), state.cases().size());
        draw_clues(canvas, layout, now);
        if (!proof_) return draw_controls(canvas, layout, now);

        canvas.card(layout.pad);
        const Rect prize = square_in(layout.pad, 0.66F).moved(0, hop(revealed, 24));
        const bool is_clash = proof_->finding == Evidence::Finding::Clash;
        const std::string_view verdict = is_clash ? kSlippedArt : kNeedMoreArt;
        canvas.add(Picture{prize, is_cracked ? "keepsakes/bulls" : verdict});
        draw_ruling(canvas, Rect::around({prize.right() + 10, prize.bottom() - 10}, {72, 72}),
                    true);
        if (now.state.standing() == Standing::Playing)
            canvas.button(now.main_button,
                          {part_target(Part::Onward), "icons/next", tr("Next"), palette::kOnward});
    }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        if (pad_.is_marking()) return how_to_mark();
        if (const auto evidence = evidence_on_show(now))
            return evidence->speech(miss_ ? Mood::Thinking : Mood::Happy);
        if (now.hint_step == 0) return {tr("Does one code fit, more than one, or none?")};
        if (now.hinted_move == kSlippedMove)
            return {tr("Can all this be true at once?"), Mood::Thinking};
        return where_to_look(sheet_on_show(now));
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        if (proof_) return click_on(now.main_button, Part::Onward);
        const FarmLayout layout(now.stage, sheet_on_show(now).shape, true);
        if (const auto code = code_in(move)) return pad_.gesture_towards(*code, layout, now);
        const Part wanted = move == kSlippedMove ? Part::Slipped : Part::NeedMore;
        return verdict_ == wanted ? click_on(now.main_button, Part::Submit)
                                  : click_on(layout.verdict(wanted), wanted);
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        const auto& state = as<Detecting>(now.state);
        Facts facts = facts_of(state.sheet());
        facts.emplace_back("Solved", fmt::format("{} of {}", state.solved(), state.cases().size()));
        return facts;
    }

private:
    [[nodiscard]] const Sheet& sheet_on_show(const Situation& now) const {
        const auto& state = as<Detecting>(now.state);
        return proof_ ? state.cases().at(state.solved() - 1) : state.sheet();
    }

    [[nodiscard]] std::optional<Evidence> evidence_on_show(const Situation& now) const {
        if (proof_) return proof_;
        if (miss_ || now.hint_step < 2) return miss_;
        return Evidence::about(now.hinted_move, sheet_on_show(now));
    }

    [[nodiscard]] std::optional<std::string> answer(const Shape& shape) const {
        if (verdict_) return std::string(verdict_ == Part::Slipped ? kSlippedMove : kNeedMoreMove);
        const auto code = pad_.code(shape);
        return code ? std::optional(answer_move(*code)) : std::nullopt;
    }

    void choose(Part verdict, Reply& reply) {
        pad_.clear();
        verdict_ = verdict;
        reply.play({Sound::Tap});
    }

    void move_on() {
        pad_.clear();
        verdict_.reset();
        miss_.reset();
        proof_.reset();
    }

    void draw_controls(Canvas& canvas, const FarmLayout& layout, const Situation& now) const {
        const Sheet& sheet = sheet_on_show(now);
        pad_.draw(canvas, layout, sheet, PadHint::of(sheet, now));
        for (const VerdictButton& button : kVerdictButtons) {
            const bool is_chosen = verdict_ == button.part;
            const bool is_hinted = now.hint_step > 1 && now.hinted_move == button.move;
            const palette::Paint& waiting = is_hinted ? palette::kHelp : palette::kQuiet;
            Rect face = canvas.slab(layout.verdict(button.part), part_target(button.part),
                                    is_chosen ? palette::kOnward : waiting);
            if (is_chosen || is_hinted) canvas.add(Outline{face, palette::kInk, 19, 4, !is_chosen});
            face = face.inset(10, 5);
            canvas.add(Picture{face.cut_left(face.h, 4), button.art});
            canvas.add(Text{face, tr(button.label), 22});
        }
        canvas.button(now.main_button, {part_target(Part::Submit), "icons/done", tr("Check"),
                                        palette::kMatch, answer(sheet.shape).has_value()});
        pad_.draw_pencil(canvas, now);
    }

    void draw_clues(Canvas& canvas, const FarmLayout& layout, const Situation& now) const {
        const Sheet& sheet = sheet_on_show(now);
        const auto evidence = evidence_on_show(now);
        ClueBoard board{.sheet = sheet, .footer = kEvidenceHeight + 6, .has_rulings = true};
        if (evidence) {
            board.secret = evidence->tested();
            board.clashing = evidence->clash;
        } else if (now.hint_step == 1) {
            const ClueSet clash = smallest_clash(sheet);
            board.lit = clash.any() ? clash : most_telling_clue(sheet);
        }
        board.draw(canvas, layout);
        if (!evidence) return;
        const Rect strip = layout.sheet.inset(12, 16).cut_bottom(kEvidenceHeight);
        evidence->draw(canvas, strip.moved(0, hop(reveal_.share(0, 0.3F), 12)), sheet.shape);
    }

    CodePad pad_;
    std::optional<Part> verdict_;
    std::optional<Evidence> miss_;
    std::optional<Evidence> proof_;  // Of the case just solved, while that is on show.

    Stopwatch reveal_;
};

}  // namespace

std::unique_ptr<PuzzleView> make_detecting_view() { return std::make_unique<DetectingView>(); }

}  // namespace wallfit::bulls
