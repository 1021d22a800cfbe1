#include "game/puzzles/puzzle_board.h"

#include <algorithm>
#include <iterator>

#include "core/puzzles/catalogue.h"
#include "game/boards/guiding_hand.h"
#include "game/viewport.h"
#include "game/words.h"

namespace wallfit {
namespace {

constexpr BoardPlan kPuzzlePlan{.title_width = 340, .tools = 5};

// A puzzle won stays on show this long before its stars come.
constexpr float kSecondsToAdmire = 0.7F;

// A hint's hand touches a corner of its target, so as to hide little of it.
constexpr Point kHandOffset{20, 16};

bool is_deliberate(const Event& event) {
    const auto* drag = std::get_if<Drag>(&event);
    return drag ? drag->phase == Drag::Phase::Begin
                : std::holds_alternative<Press>(event) || std::holds_alternative<KeyPress>(event);
}

}  // namespace

PuzzleBoard::PuzzleBoard(Skill skill, const PuzzleLog& log)
    : run_(PuzzleRun::open(*find_puzzle(skill), log).value()),
      view_(look_of(skill).make_view(*run_.state())),
      layout_(kLeastScene, kPuzzlePlan) {
    begin_step();
    show_hint();
}

void PuzzleBoard::handle(const Event& event, Reply& reply) {
    if (run_.is_won()) return;
    const auto control = control_for(event);
    if (is_deliberate(event)) view_->settle();
    if (control) return press(*control, reply);
    if (!is_playing()) return;
    if (const auto move = view_->handle(event, situation(), reply)) attempt(*move, reply);
}

void PuzzleBoard::update(const Beat& beat, Reply& reply) {
    layout_ = BoardLayout(beat.size, kPuzzlePlan);
    if (run_.is_won() && !view_->is_moving()) seconds_won_ += beat.seconds;
    view_->advance(beat.motion_seconds, situation(), reply);
    if (beat.skips_motion()) view_->settle();
}

void PuzzleBoard::draw(Canvas& canvas) const {
    view_->draw(canvas, situation());
    canvas.add(Clip{});
    Rect guide = layout_.tray;
    const auto button = way_out();
    if (button) {
        canvas.cover(layout_.tray);
        canvas.button(layout_.tray_button(0), *button);
    }
    if (const std::size_t places = button ? 1 : view_->tray_places(situation()); places > 0)
        guide.w = layout_.tray_button(places - 1).x - 14 - guide.x;
    draw_guide(canvas, guide, speech());
    if (const auto gesture = situation().hint_step > 1 ? next_gesture() : std::nullopt)
        draw_hand(canvas, gesture->at + kHandOffset, 52);
}

void PuzzleBoard::enact(const SavedLevel& record, std::size_t deed, Reply& reply) {
    const std::string& done = record.puzzle.deeds.at(deed);
    view_->settle();
    if (done == kUndoDeed) return undo(reply);
    if (done != kHintDeed) return attempt(done, reply);
    std::ignore = run_.play(done);
    show_hint();
}

Scorecard PuzzleBoard::scorecard() const {
    return {.stars = run_.stars(),
            .tally = run_.tally(),
            .deeds = run_.log().deeds.size(),
            .steps_done = run_.history().cursor(),
            .has_undo = true,
            .can_undo = run_.can_undo(),
            .is_scored = run_.state()->is_scored(),
            .has_used_its_idea = run_.history().can_undo() || !run_.state()->is_scored()};
}

Speech PuzzleBoard::speech() const {
    if (!is_lost() || !run_.state()->is_scored()) return view_->speech(situation());
    return {is_playing() ? tr("It cannot be won from here. Shall we go back?")
                         : tr("Not this time. Go back, and try another way."),
            Mood::Thinking};
}

bool PuzzleBoard::is_moving() const {
    return view_->is_moving() || (run_.is_won() && seconds_won_ < kSecondsToAdmire);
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
            .moves_made = run_.moves_made()};
}

// A position that still has moves takes a hint to learn that it is lost.
bool PuzzleBoard::is_lost() const {
    if (view_->is_moving()) return false;
    return run_.state()->standing() == Standing::Lost ||
           (is_playing() && !best_move_ && run_.tally().hint_step() > 0);
}

std::optional<Button> PuzzleBoard::way_out() const {
    if (is_lost()) return Button{{Control::GoBack}, "icons/undo", tr("Go back"), palette::kOnward};
    if (run_.state()->is_scored() || is_playing() || view_->is_moving()) return std::nullopt;
    return Button{{Control::Restart}, "icons/again", tr("Again"), palette::kOnward};
}

std::optional<Control> PuzzleBoard::control_for(const Event& event) const {
    if (const auto* press = std::get_if<Press>(&event); press && press->id.control != Control::Part)
        return press->id.control;
    if (is_key(event, Key::H)) return Control::Hint;
    if (const auto button = way_out(); button && is_key(event, Key::Enter))
        return button->id.control;
    return std::nullopt;
}

void PuzzleBoard::press(Control control, Reply& reply) {
    switch (control) {
        case Control::Hint: return take_hint(reply);
        case Control::Undo: return undo(reply);
        case Control::Redo:
            if (!undone_.empty()) attempt(std::string(undone_.back()), reply);
            return;
        case Control::GoBack: return go_back(reply);
        case Control::Restart:
            while (run_.can_undo()) undo(reply);
            return;
        default: return;
    }
}

void PuzzleBoard::attempt(const std::string& move, Reply& reply) {
    const StatePtr before = run_.state();
    // The same mistake again is shown again, but counted once.
    const bool is_repeated = std::ranges::find(misses_, move) != misses_.end();
    const Result<Ruling> ruling = is_repeated ? Ruling::Miss : run_.play(move);
    if (!ruling) return;
    if (*ruling == Ruling::Miss) {
        if (!is_repeated) misses_.push_back(move);
    } else {
        const bool is_redo = !undone_.empty() && undone_.back() == move;
        undone_.resize(is_redo ? undone_.size() - 1 : 0);
        begin_step();
    }
    view_->show({*before, move, *ruling}, situation(), reply);
}

void PuzzleBoard::undo(Reply& reply) {
    if (!run_.can_undo()) return;
    const StatePtr before = run_.state();
    undone_.push_back(run_.history().played().back());
    std::ignore = run_.play(std::string(kUndoDeed));
    begin_step();
    view_->settle();
    view_->show({*before}, situation(), reply);
}

// How far back the game could be won is the child's to find out, unless a hint was asked for. But
// nobody is left twice in the same dead end.
void PuzzleBoard::go_back(Reply& reply) {
    auto steps =
        run_.tally().hint_step() > 0 ? run_.undos_to_hope() : view_->steps_back(situation());
    for (; steps > 0; --steps) undo(reply);
    while (!best_move_ && run_.can_undo() && dead_end_ && run_.history().cursor() >= *dead_end_)
        undo(reply);
    dead_end_ = best_move_ ? std::nullopt : std::optional(run_.history().cursor());
}

void PuzzleBoard::take_hint(Reply& reply) {
    if (!run_.state()->is_scored()) return;
    const bool shows_loss = is_lost();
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
    misses_.clear();
    best_move_ = is_playing() ? run_.state()->best_move() : std::nullopt;
}

}  // namespace wallfit
