#include "game/puzzles/bulls/detecting_view.h"

#include <fmt/format.h>

#include <array>

#include "core/puzzles/bulls/detecting.h"
#include "core/puzzles/bulls/notation.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/puzzles/bulls/clue_board.h"
#include "game/puzzles/bulls/farm_drawing.h"
#include "game/puzzles/bulls/sheet_facts.h"

namespace wallfit::bulls {
namespace {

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
    {Part::NeedMore, Key::M, kNeedMoreMove, kNeedMoreArt, tr_later("Need more")},
    {Part::Slipped, Key::S, kSlippedMove, kSlippedArt, tr_later("Someone slipped")},
}};

const Detecting& as_detecting(const PuzzleState& state) {
    return dynamic_cast<const Detecting&>(state);
}

}  // namespace

std::optional<std::string> DetectingView::handle(const Event& event, const Situation& now,
                                                 Reply& reply) {
    if (proof_) {
        if (!pressed(event, Part::Onward) && !is_key(event, Key::Enter)) return std::nullopt;
        move_on();
        reply.play({Sound::Tap});
        return std::nullopt;
    }
    const Sheet& sheet = sheet_on_show(now);
    if (submits(event)) return answer(sheet.shape);
    for (const VerdictButton& button : kVerdictButtons) {
        if (pressed(event, button.part) || is_key(event, button.key)) choose(button.part, reply);
    }
    pad_.handle_pencil(event, reply);
    auto mark = pad_.handle(event, sheet, reply);
    if (!pad_.is_empty()) verdict_.reset();
    return mark;
}

void DetectingView::show(const Happening& happening, const Situation& /*now*/, Reply& reply) {
    proof_.reset();
    if (happening.move.empty() || happening.ruling == Ruling::Note) {
        miss_.reset();
        return reply.play({Sound::Tap});
    }
    move_on();
    const bool is_miss = happening.ruling == Ruling::Miss;
    (is_miss ? miss_ : proof_) =
        Evidence::about(happening.move, as_detecting(happening.before).sheet());
    reveal_.start(is_miss ? kRevealSeconds : kProofSeconds);
    reply.play({is_miss ? Sound::Miss : Sound::Fit});
}

void DetectingView::show_hint(const Situation& /*now*/) {
    miss_.reset();
    proof_.reset();
}

void DetectingView::advance(const TimeStep& time, const Situation& /*now*/, Reply& /*reply*/) {
    pad_.advance(time.motion_seconds);
    reveal_.advance(time.motion_seconds);
}

void DetectingView::settle() {
    pad_.settle();
    reveal_.finish();
}

bool DetectingView::is_moving() const { return pad_.is_moving() || reveal_.is_running(); }

void DetectingView::draw(Canvas& canvas, const Situation& now) const {
    const Shape& shape = sheet_on_show(now).shape;
    const FarmLayout layout(now.stage, shape, true);
    const bool is_cracked = proof_ && proof_->finding == Evidence::Finding::OneCode;
    const float revealed = reveal_.share(0, kRevealSeconds);
    draw_barn(canvas, layout, shape, is_cracked ? proof_->tested() : std::nullopt, revealed);
    const Detecting& state = as_detecting(now.state);
    draw_rounds(canvas, loft_of(layout), "bulls/lens", state.solved(), state.cases().size());
    draw_clues(canvas, layout, now);
    if (!proof_) return draw_controls(canvas, layout, now);

    canvas.card(layout.pad);
    const Rect prize = square_in(layout.pad, 0.66F).moved(0, hop(revealed, 24));
    const bool is_clash = proof_->finding == Evidence::Finding::Clash;
    const std::string_view verdict = is_clash ? kSlippedArt : kNeedMoreArt;
    canvas.add(Picture{prize, is_cracked ? "keepsakes/bulls" : verdict});
    draw_ruling(canvas, Rect::around({prize.right() + 10, prize.bottom() - 10}, {72, 72}), true);
    if (now.state.standing() == Standing::Playing)
        canvas.button(now.main_button,
                      {target_of(Part::Onward), "icons/next", tr("Next"), palette::kOnward});
}

void DetectingView::draw_controls(Canvas& canvas, const FarmLayout& layout,
                                  const Situation& now) const {
    const Sheet& sheet = sheet_on_show(now);
    pad_.draw(canvas, layout, sheet, PadHint::of(sheet, now));
    for (const VerdictButton& button : kVerdictButtons) {
        const bool is_chosen = verdict_ == button.part;
        const bool is_hinted = now.hint_step > 1 && now.hinted_move == button.move;
        const palette::Paint& waiting = is_hinted ? palette::kHelp : palette::kQuiet;
        Rect face = canvas.slab(layout.verdict(button.part), target_of(button.part),
                                is_chosen ? palette::kOnward : waiting);
        if (is_chosen || is_hinted) canvas.add(Outline{face, palette::kInk, 19, 4, !is_chosen});
        face = face.inset(10, 5);
        canvas.add(Picture{face.cut_left(face.h, 4), button.art});
        canvas.add(Text{face, tr(button.label), 22});
    }
    canvas.button(now.main_button, {target_of(Part::Submit), "icons/done", tr("Check"),
                                    palette::kMatch, answer(sheet.shape).has_value()});
    pad_.draw_pencil(canvas, now);
}

void DetectingView::draw_clues(Canvas& canvas, const FarmLayout& layout,
                               const Situation& now) const {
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

Speech DetectingView::speech(const Situation& now) const {
    if (pad_.is_marking()) return how_to_mark();
    if (const auto evidence = evidence_on_show(now))
        return evidence->speech(miss_ ? Mood::Thinking : Mood::Happy);
    if (now.hint_step == 0) return {tr("Does one code fit, more than one, or none?")};
    if (now.hinted_move == kSlippedMove)
        return {tr("Can all this be true at once?"), Mood::Thinking};
    return where_to_look(sheet_on_show(now));
}

std::optional<Gesture> DetectingView::gesture_towards(std::string_view move,
                                                      const Situation& now) const {
    if (proof_) return click_on(now.main_button, Part::Onward);
    const FarmLayout layout(now.stage, sheet_on_show(now).shape, true);
    if (const auto code = code_in(move)) return pad_.gesture_towards(*code, layout, now);
    const Part wanted = move == kSlippedMove ? Part::Slipped : Part::NeedMore;
    return verdict_ == wanted ? click_on(now.main_button, Part::Submit)
                              : click_on(layout.verdict(wanted), wanted);
}

Facts DetectingView::facts(const Situation& now) const {
    const Detecting& state = as_detecting(now.state);
    Facts facts = facts_of(state.sheet());
    facts.emplace_back("Solved", fmt::format("{} of {}", state.solved(), state.cases().size()));
    return facts;
}

const Sheet& DetectingView::sheet_on_show(const Situation& now) const {
    const Detecting& state = as_detecting(now.state);
    return proof_ ? state.cases().at(state.solved() - 1) : state.sheet();
}

std::optional<Evidence> DetectingView::evidence_on_show(const Situation& now) const {
    if (proof_) return proof_;
    if (miss_ || now.hint_step < 2) return miss_;
    return Evidence::about(now.hinted_move, sheet_on_show(now));
}

std::optional<std::string> DetectingView::answer(const Shape& shape) const {
    if (verdict_) return std::string(verdict_ == Part::Slipped ? kSlippedMove : kNeedMoreMove);
    const auto code = pad_.code(shape);
    return code ? std::optional(answer_move(*code)) : std::nullopt;
}

void DetectingView::choose(Part verdict, Reply& reply) {
    pad_.clear();
    verdict_ = verdict;
    reply.play({Sound::Tap});
}

void DetectingView::move_on() {
    pad_.clear();
    verdict_.reset();
    miss_.reset();
    proof_.reset();
}

}  // namespace wallfit::bulls
