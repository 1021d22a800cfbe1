#include "game/play/puzzle_board.h"

#include <algorithm>
#include <iterator>

#include "game/player/language.h"
#include "game/ui/guiding_hand.h"
#include "game/ui/viewport.h"

namespace wallfit {
namespace {

// A hint's hand touches a corner of its target, so as to hide little of it.
constexpr Point kHandOffset{20, 16};

}  // namespace

Speech PuzzleView::speech_when_lost(const Situation& now, bool /*has_hint*/) const {
    return {now.state.standing() == Standing::Playing
                ? tr("It cannot be won from here. Shall we go back?")
                : tr("Not this time. Go back, and try another way."),
            Mood::Thinking};
}

PuzzleBoard::PuzzleBoard(const SavedLevel& saved, Audience audience)
    : run_(run_of(saved)),
      world_(saved.world()),
      number_(saved.number),
      audience_(audience),
      view_(look_of(saved.skill).make_view(*run_.state())),
      staging_(view_->staging()),
      layout_(kLeastScene, staging_.plan) {
    begin_step();
    show_hint();
}

void PuzzleBoard::handle(const Event& event, Reply& reply) {
    if (view_->look_around(event) || run_.is_won()) return;
    const auto control = control_for(event);
    if (is_deliberate(event)) view_->settle();
    if ((control && press(*control, reply)) || !is_playing()) return;
    if (const auto move = view_->handle(event, situation(), reply)) attempt(*move, reply);
}

void PuzzleBoard::update(const TimeStep& time, Reply& reply) {
    layout_ = BoardLayout(time.size, staging_.plan, time.large_text);
    if (run_.is_won() && !view_->is_moving()) seconds_won_ += time.seconds;
    view_->advance(time, situation(), reply);
    if (time.skips_motion() && !staging_.reduces_own_motion && view_->is_behind()) view_->settle();
    if (const auto move = audience_ == Audience::Player ? view_->own_move() : std::nullopt)
        attempt(*move, reply);
}

void PuzzleBoard::draw(Canvas& canvas) const {
    view_->draw(canvas, situation());
    canvas.add(Clip{});
    Rect guide = layout_.tray;
    const auto button = audience_ == Audience::Player ? way_out() : std::nullopt;
    if (button && !layout_.is_hands_on) canvas.cover(layout_.tray);
    if (button && layout_.is_hands_on)
        canvas.add(Box{layout_.tray_button(0).inset(-8), palette::kWhite, 30});
    if (button) canvas.button(layout_.tray_button(0), *button);
    if (const std::size_t places = button ? 1 : view_->tray_places(situation()); places > 0)
        guide.w = layout_.tray_button(places - 1).x - 14 - guide.x;
    // Hands on, the owl has more to do than speak, and is the view's.
    if (!layout_.is_hands_on) draw_guide(canvas, guide, speech());
    const bool shows_hand = situation().hint_step > 1;
    if (const auto gesture = shows_hand ? next_gesture() : std::nullopt)
        draw_hand(canvas, gesture->at + kHandOffset, 52);
}

void PuzzleBoard::enact(const std::string& deed, Reply& reply) {
    view_->settle();
    if (deed == kUndoDeed) return undo(reply);
    if (deed != kHintDeed) return attempt(deed, reply);
    std::ignore = run_.play(deed);
    show_hint();
}

bool PuzzleBoard::has_used_its_idea() const {
    return !run_.state()->is_scored() || view_->has_used_its_idea(run_.history().cursor());
}

Speech PuzzleBoard::speech() const {
    if (!is_lost() || !run_.state()->is_scored()) return view_->speech(situation());
    return view_->speech_when_lost(situation(), run_.tally().hint_step() > 0);
}

std::optional<Gesture> PuzzleBoard::next_gesture() const {
    if (!best_move_ || view_->is_moving()) return std::nullopt;
    return view_->gesture_towards(*best_move_, situation());
}

Facts PuzzleBoard::facts() const {
    Facts facts{{"Setup", run_.log().setup}, {"Best move", best_move_.value_or("none")}};
    if (!run_.log().deeds.empty()) facts.emplace_back("Last deed", run_.log().deeds.back());
    std::ranges::move(view_->facts(situation()), std::back_inserter(facts));
    return facts;
}

Situation PuzzleBoard::situation() const {
    Rect stage = layout_.tray;
    stage.y = layout_.stage.y;
    stage.h = layout_.card.bottom() - 2 - stage.y;
    const int hint_step = best_move_ ? std::min(run_.tally().hint_step(), kHintSteps - 1) : 0;
    return {.state = *run_.state(),
            .stage = stage,
            .main_button = layout_.tray_button(0),
            .other_button = layout_.tray_button(1),
            .hint_step = hint_step,
            .hinted_move = hint_step > 0 ? std::string_view(*best_move_) : std::string_view(),
            .moves_made = run_.moves_made(),
            .misses = run_.misses(),
            .layout = layout_,
            .tally = run_.tally(),
            .world = world_,
            .number = number_,
            .is_lost = is_lost(),
            .audience = audience_};
}

// A position that still has moves takes a hint to learn that it is lost.
bool PuzzleBoard::is_lost() const {
    if (view_->is_behind()) return false;
    return run_.state()->standing() == Standing::Lost || run_.state()->is_stuck() ||
           (is_playing() && !best_move_ && run_.tally().hint_step() > 0);
}

std::optional<Button> PuzzleBoard::way_out() const {
    if (is_lost()) return Button{{Control::GoBack}, "icons/undo", tr("Go back"), palette::kOnward};
    if (run_.state()->is_scored() || is_playing() || view_->is_moving()) return std::nullopt;
    return Button{{Control::Restart}, "icons/again", tr("Again"), palette::kOnward};
}

std::optional<Control> PuzzleBoard::control_for(const Event& event) const {
    if (const auto* press = std::get_if<Press>(&event); press) return press->id.control;
    if (is_key(event, Key::H)) return Control::Hint;
    if (const auto button = way_out(); button && is_key(event, Key::Enter))
        return button->id.control;
    return std::nullopt;
}

// False for a control that is the view's own.
bool PuzzleBoard::press(Control control, Reply& reply) {
    const auto& history = run_.history();
    switch (control) {
        case Control::Hint: take_hint(reply); return true;
        case Control::Undo: undo(reply); return true;
        case Control::Redo:
            if (history.can_redo())
                attempt(std::string(history.moves()[history.cursor()].words), reply);
            return true;
        case Control::GoBack: go_back(reply); return true;
        case Control::Restart:
            while (run_.can_undo()) undo(reply);
            return true;
        default: return false;
    }
}

void PuzzleBoard::attempt(const std::string& move, Reply& reply) {
    const StatePtr before = run_.state();
    // The same mistake again is shown again, but counted once.
    const auto find_miss = [&] { return std::ranges::find(run_.misses(), move, &Miss::move); };
    const Result<Ruling> ruling =
        find_miss() != run_.misses().end() ? Ruling::Miss : run_.play(move);
    if (!ruling) return;
    if (*ruling == Ruling::Miss)
        return view_->show({*before, move, *ruling, find_miss()->kind}, situation(), reply);
    begin_step();
    view_->show({*before, move, *ruling}, situation(), reply);
}

void PuzzleBoard::undo(Reply& reply) {
    if (!run_.can_undo()) return;
    const StatePtr before = run_.state();
    const std::string undone = run_.history().played().back().words;
    std::ignore = run_.play(std::string(kUndoDeed));
    begin_step();
    view_->settle();
    view_->show({.before = *before, .undone_move = undone}, situation(), reply);
}

// How far back the game could be won is the child's to find out, unless a hint was asked for. But
// nobody is left twice in the same dead end.
void PuzzleBoard::go_back(Reply& reply) {
    auto steps = run_.tally().hint_step() > 0 || staging_.goes_back_to_hope
                     ? run_.undos_to_hope()
                     : view_->steps_back(situation());
    for (; steps > 0; --steps) undo(reply);
    while (!best_move_ && run_.can_undo() && dead_end_ && run_.history().cursor() >= *dead_end_)
        undo(reply);
    dead_end_ = best_move_ ? std::nullopt : std::optional(run_.history().cursor());
}

void PuzzleBoard::take_hint(Reply& reply) {
    if (!run_.state()->has_hints()) return;
    // Where tries are still allowed, the first hint only says that they are in vain.
    const bool shows_loss = is_lost() && (!is_playing() || run_.tally().hint_step() > 0);
    if (run_.tally().hint_step() < (shows_loss ? 1 : kHintSteps))
        std::ignore = run_.play(std::string(kHintDeed));
    if (shows_loss) return go_back(reply);
    if (best_move_ && run_.tally().hint_step() == kHintSteps)
        return attempt(std::string(*best_move_), reply);
    show_hint();
}

void PuzzleBoard::show_hint() {
    if (const Situation now = situation(); now.hint_step > 0) view_->show_hint(now);
}

void PuzzleBoard::begin_step() {
    best_move_ = is_playing() ? run_.state()->best_move() : std::nullopt;
    if (best_move_ || !run_.can_undo()) dead_end_.reset();
}

}  // namespace wallfit
