#include "game/puzzles/sweets/sweets_view.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <variant>

#include "core/puzzles/sweets/advice.h"
#include "core/puzzles/sweets/dealer.h"
#include "core/puzzles/sweets/notation.h"
#include "core/puzzles/sweets/table.h"
#include "game/player/language.h"
#include "game/puzzles/sweets/layout.h"
#include "game/puzzles/sweets/remarks.h"

namespace wallfit::sweets {
namespace {

const Position& as_position(const PuzzleState& state) {
    return static_cast<const Position&>(state);
}

// 0 for a move that eats nothing.
Cells bite_in(std::string_view words) {
    const auto move = read_move(words);
    const Eat* eat = move ? std::get_if<Eat>(&*move) : nullptr;
    return eat ? eat->bite : 0;
}

// Of the sweets that a bite from this one can end on, the nearest to the pointer.
Cell end_of_sweep(Cell from, Point pointer, Cells box, const Layout& layout) {
    Pick start;
    start.touch(from, box);
    return std::ranges::min(each_of(start.within_reach(box) | only(from)), {},
                            [&](Cell cell) { return distance(layout.centre_of(cell), pointer); });
}

bool is_sweet(TargetId id, Cells box) {
    return id.control == Control::Part && id.index < kCells && holds(box, only(id.index));
}

}  // namespace

std::optional<std::string> SweetsView::handle(const Event& event, const Situation& now,
                                              Reply& reply) {
    const Position& position = as_position(now.state);
    const Cells picked = pick_.bite();
    std::optional<std::string> move;
    if (const auto* pressed = std::get_if<Press>(&event)) move = press(pressed->id, position);
    if (const auto* key = std::get_if<KeyPress>(&event)) move = type(*key, position);
    if (const auto* dragged = std::get_if<Drag>(&event)) drag(*dragged, now);
    if (const auto* moved = std::get_if<PointerMove>(&event))
        stir_luck(moved->point.x + moved->point.y);
    if (pick_.bite() != picked) {
        refutation_.reset();
        reply.play(
            {picked != 0 && pick_.bite() == 0 ? Sound::Tap : Sound::Note, 2 + count(pick_.bite())});
    }
    return move;
}

void SweetsView::show(const Happening& happening, const Situation& now, Reply& reply) {
    const Position& position = as_position(now.state);
    pick_ = {};
    animation_ = {};
    refutation_.reset();
    if (happening.ruling != Ruling::Miss) {
        animation_ = SweetsAnimation(as_position(happening.before), position);
        return;
    }
    const Cells bite = bite_in(happening.move);
    refutation_ = {bite, advice_for(position.box() ^ bite)->bite};
    refutation_->watch.start(Refutation::kLength);
    reply.play({Sound::Miss});
}

void SweetsView::advance(const TimeStep& time, const Situation& /*now*/, Reply& reply) {
    stir_luck(time.motion_seconds * 1e5F);
    animation_.advance(time.motion_seconds, reply);
    if (refutation_) refutation_->watch.advance(time.motion_seconds);
}

void SweetsView::settle() {
    animation_ = {};
    if (refutation_) refutation_->watch.finish();
}

bool SweetsView::is_moving() const {
    return animation_.is_moving() || (refutation_ && refutation_->watch.is_running());
}

void SweetsView::draw(Canvas& canvas, const Situation& now) const {
    draw_tableau(canvas, tableau(now), now);
}

Speech SweetsView::speech(const Situation& now) const {
    const Tableau shown = tableau(now);
    if (const auto& miss = shown.refutation)
        return remark_on_miss(shown.position.box(), miss->bite, miss->answer);
    if (shown.hinted != 0) return remark_on_hint(shown.position, shown.hinted, now.hint_step);
    if (pick_.gap() != 0) return {tr("A bite cannot jump over a gap."), Mood::Thinking};
    if (animation_.twins_opacity() > 0)
        return {tr("Twins! Now you can copy each bite."), Mood::Happy};
    return remark_on_task(shown.position);
}

std::optional<Gesture> SweetsView::gesture_towards(std::string_view move,
                                                   const Situation& now) const {
    const Cells bite = bite_in(move);
    const Cells picked = pick_.bite();
    if (!holds(bite, picked)) return Gesture{now.other_button.centre(), Press{kPutBackButton}};
    if (bite == 0) return Gesture{now.other_button.centre(), Press{kRefillButton}};
    if (picked == bite) return Gesture{now.main_button.centre(), Press{kEatButton}};
    const Cell cell = holds(picked, only(first_of(bite))) ? last_of(bite) : first_of(bite);
    return Gesture{Layout(now.stage).centre_of(cell), Press{{Control::Part, cell}}};
}

Facts SweetsView::facts(const Situation& now) const {
    const Position& position = as_position(now.state);
    const Cells box = position.box();
    Facts facts{
        {"Box", fmt::format("{} ({:#07x})", rows_of(box), box)},
        {"Side to move", can_win(box) ? "wins" : "loses"},
        {"Legal bites", std::to_string(bites_in(box).size())},
        {"Picked", pick_.bite() == 0 ? "nothing" : write_move(Eat{pick_.bite()})},
    };
    for (const Cells bite : winning_bites(box)) {
        facts.emplace_back(write_move(Eat{bite}),
                           fmt::format("wins; pairs of twins: {}", twins_in(box ^ bite).size()));
    }
    return facts;
}

std::optional<std::string> SweetsView::press(TargetId id, const Position& position) {
    if (is_sweet(id, position.box())) pick_.touch(id.index, position.box());
    if (id == kPutBackButton) pick_ = {};
    if (id == kRefillButton && position.can_refill()) {
        stir_luck(1);
        return write_move(Refill{deal_lopsided_box(static_cast<std::uint64_t>(luck_))});
    }
    if (id != kEatButton || pick_.bite() == 0) return std::nullopt;
    const Setup& setup = position.setup();
    const bool has_luck = setup.kind == Kind::Free && setup.rival != Rival::Friend;
    return write_move(Eat{pick_.bite(), has_luck ? luck_ : 0});
}

std::optional<std::string> SweetsView::type(const KeyPress& key, const Position& position) {
    switch (key.key) {
        case Key::Digit: pick_.turn(key.digit, position.box()); return std::nullopt;
        case Key::B:
        case Key::Enter:
        case Key::Space: return press(kEatButton, position);
        case Key::Backspace: return press(kPutBackButton, position);
        case Key::N: return press(kRefillButton, position);
        default: return std::nullopt;
    }
}

// A drag that never reaches another sweet is a click, however shaky.
void SweetsView::drag(const Drag& drag, const Situation& now) {
    const Cells box = as_position(now.state).box();
    if (!is_sweet(drag.id, box)) return;
    const Cell from = drag.id.index;
    const Cell to = drag.has_moved ? end_of_sweep(from, drag.point, box, Layout(now.stage)) : from;
    is_sweeping_ = drag.phase != Drag::Phase::Begin && (is_sweeping_ || to != from);
    if (is_sweeping_) {
        pick_.sweep(from, to);
    } else if (drag.phase == Drag::Phase::End) {
        pick_.touch(from, box);
    }
}

void SweetsView::stir_luck(float amount) {
    const auto pinch = static_cast<int>(std::fmod(std::abs(amount), real(kMostLuck)));
    luck_ = 1 + (luck_ + pinch) % kMostLuck;
}

Tableau SweetsView::tableau(const Situation& now) const {
    return {as_position(now.state), pick_, animation_, refutation_,
            refutation_ ? 0 : bite_in(now.hinted_move)};
}

}  // namespace wallfit::sweets
