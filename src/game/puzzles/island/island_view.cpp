#include "game/puzzles/island/island_view.h"

#include <fmt/format.h>

#include <cstddef>
#include <utility>
#include <variant>

#include "core/puzzles/island/notation.h"
#include "core/puzzles/island/painting.h"
#include "core/puzzles/island/search.h"
#include "core/puzzles/island/snake.h"
#include "game/play/signs.h"
#include "game/puzzles/island/land_drawing.h"
#include "game/puzzles/island/owners.h"
#include "game/puzzles/island/remarks.h"

namespace wallfit::island {
namespace {

const Painting& painting_of(const PuzzleState& state) {
    return static_cast<const Painting&>(state);
}
const Map& map_of(const Situation& now) { return painting_of(now.state).map(); }

std::optional<Advice> hint_of(const Situation& now) {
    return now.hint_step > 0 ? painting_of(now.state).advice() : std::nullopt;
}

// This owner if it wants more squares, or else the next that does.
Owner next_in_need(const Map& map, Owner from) {
    for (std::size_t step = 0; step < map.owners; ++step) {
        if (const Owner owner = (from + step) % map.owners; map.wanted(owner) > 0) return owner;
    }
    return from;
}

// A drag is never a miss: it passes over what it may not change. It must get well inside a square,
// so that a wobble along an edge paints nothing.
Stroke stroke_along(const Drag& drag, Brush brush, Map map, const Chart& chart) {
    constexpr int kSamples = 32;
    Stroke stroke{brush, {}};
    for (int sample = 0; sample <= kSamples; ++sample) {
        const Point point = lerp(drag.previous, drag.point, real(sample) / kSamples);
        for (const Square square : list_of(map.land)) {
            if (!chart.middle_of(square, 0.8F).contains(point)) continue;
            if (judge(map, brush, square) != Verdict::Allowed) continue;
            map.give(brush, square);
            stroke.squares.push_back(square);
        }
    }
    return stroke;
}

Rect rect_of_brush(Brush brush, const Situation& now) {
    return brush ? Chart(map_of(now), now.stage).card(*brush) : now.main_button;
}

}  // namespace

// A resumed game may begin with finished plots.
IslandView::IslandView(const PuzzleState& state)
    : brush_(next_in_need(painting_of(state).map(), 0)) {}

std::optional<std::string> IslandView::handle(const Event& event, const Situation& now,
                                              Reply& reply) {
    if (const auto* drag = std::get_if<Drag>(&event)) return follow(*drag, now, reply);
    if (const auto* pressed = std::get_if<Press>(&event))
        return press(pressed->id, map_of(now), reply);
    if (const auto* key = std::get_if<KeyPress>(&event)) pick_by_key(*key, map_of(now), reply);
    return std::nullopt;
}

std::optional<std::string> IslandView::press(TargetId id, const Map& map, Reply& reply) {
    if (id.index < kFirstCard) return touch(static_cast<Square>(id.index), map, reply);
    const Owner owner = id.index - kFirstCard;
    pick(owner < map.owners ? Brush(owner) : std::nullopt, reply);
    return std::nullopt;
}

// An owned square picks its owner instead of being painted, so a second click does no harm.
std::optional<std::string> IslandView::touch(Square square, const Map& map, Reply& reply) {
    const auto owner = map.owner_of(square);
    if (owner && (brush_ || holds(map.flags, square))) {
        if (map.wanted(*owner) > 0) pick(owner, reply);
        motion_.cheer(map.plots[*owner]);
        return std::nullopt;
    }
    if (judge(map, brush_, square) == Verdict::Pointless) return std::nullopt;
    return write_stroke({brush_, {square}});
}

std::optional<std::string> IslandView::follow(const Drag& drag, const Situation& now,
                                              Reply& reply) {
    const Map& map = map_of(now);
    if (drag.phase == Drag::Phase::Begin) {
        auto move = press(drag.id, map, reply);
        const bool starts_on_plot = map.owner_of(static_cast<Square>(drag.id.index)) == brush_;
        sweep_ = move || starts_on_plot ? std::optional(Sweep{brush_}) : std::nullopt;
        return move;
    }
    if (!sweep_ || !drag.has_moved) return std::nullopt;
    const Stroke stroke = stroke_along(drag, sweep_->brush, map, Chart(map, now.stage));
    if (stroke.squares.empty()) return std::nullopt;
    return write_stroke(stroke);
}

void IslandView::pick(Brush brush, Reply& reply) {
    brush_ = brush;
    mistake_.reset();
    reply.play({Sound::Tap});
}

void IslandView::pick_by_key(const KeyPress& key, const Map& map, Reply& reply) {
    const bool is_digit = key.key == Key::Digit;
    if (key.key == Key::Backspace || (is_digit && key.digit == 0)) return pick({}, reply);
    if (is_digit && std::cmp_less_equal(key.digit, map.owners))
        pick(static_cast<Owner>(key.digit - 1), reply);
}

void IslandView::show(const Happening& happening, const Situation& now, Reply& reply) {
    const Map& before = painting_of(happening.before).map();
    const Map& map = map_of(now);
    const auto stroke = read_stroke(happening.move);
    mistake_.reset();
    if (stroke && happening.ruling == Ruling::Miss) return show_miss(*stroke, map, reply);
    if (stroke && stroke->owner) return show_paint(*stroke->owner, before, map, reply);

    // Whoever has lost a square will want it back, unless the child is busy rubbing.
    reply.play({Sound::Tap});
    if (const Squares lost = map.bare() & ~before.bare(); lost != 0 && (brush_ || !stroke))
        brush_ = before.owner_of(first_of(lost));
    if (brush_) brush_ = next_in_need(map, *brush_);
}

void IslandView::show_miss(const Stroke& stroke, Map map, Reply& reply) {
    for (const Square square : stroke.squares) {
        const Verdict verdict = judge(map, stroke.owner, square);
        if (verdict != Verdict::Allowed) {
            mistake_ = {verdict, stroke.owner.value_or(0), square};
            break;
        }
        map.give(stroke.owner, square);
    }
    motion_.shake();
    reply.play({Sound::Miss});
}

void IslandView::show_paint(Owner owner, const Map& before, const Map& map, Reply& reply) {
    brush_ = next_in_need(map, owner);
    motion_.splash(map.plots[owner] & ~before.plots[owner]);
    reply.play({Sound::Note, count(map.plots[owner])});
    if (!map.is_done(owner)) return;
    motion_.cheer(map.is_shared() ? map.land : map.plots[owner]);
    reply.play({Sound::Fit});
}

void IslandView::show_hint(const Situation& now) {
    if (const auto hint = hint_of(now)) brush_ = hint->stroke().owner;
    mistake_.reset();
}

void IslandView::advance(const TimeStep& time, const Situation& now, Reply& /*reply*/) {
    const Map& map = map_of(now);
    const auto hint = hint_of(now);
    // Once a hint has called the snake, it stays for as long as it can be followed.
    const bool is_called = motion_.has_snake() || (hint && hint->reason == Reason::Snake);
    motion_.show_snake(map.shows_snake || (is_called && !map.is_shared() && share_by_snake(map)));
    motion_.advance(time.motion_seconds);
}

void IslandView::draw(Canvas& canvas, const Situation& now) const {
    const Map& map = map_of(now);
    const Chart chart(map, now.stage);
    const auto hint = hint_of(now);
    draw_land(canvas, chart, map);
    if (hint && !mistake_)
        draw_ring(canvas, rect_of_brush(hint->stroke().owner, now), 22, Tone::Hint);
    draw_brushes(canvas, chart, map, brush_, now.main_button);
    draw_plots(canvas, chart, map, motion_);
    if (motion_.has_snake()) draw_snake(canvas, chart, map, motion_.snake_share());
    draw_dwellers(canvas, chart, map, motion_);
    offer_squares(canvas, chart, map, brush_);
    if (mistake_) return mark_mistake(canvas, chart, map, *mistake_, sway(motion_.shake_share()));
    if (hint && now.hint_step == 1) return mark_whereabouts(canvas, chart, map, *hint);
    if (hint) return mark_advice(canvas, chart, map, *hint);
    if (map.split() != 0) return mark_split_plots(canvas, chart, map);
    if (brush_ && map.is_hemmed_in(*brush_))
        mark_hemmed_plot(canvas, chart, map, *brush_, now.main_button);
}

Speech IslandView::speech(const Situation& now) const {
    if (mistake_) return remark_on_miss(mistake_->verdict);
    if (const auto hint = hint_of(now)) return remark_on_hint(*hint, now.hint_step);
    return remark_on_task(map_of(now), brush_);
}

std::optional<Gesture> IslandView::gesture_towards(std::string_view move,
                                                   const Situation& now) const {
    const Stroke stroke = read_stroke(move).value();
    if (stroke.owner != brush_)
        return Gesture{rect_of_brush(stroke.owner, now).centre(),
                       Press{brush_target(stroke.owner)}};
    const Square square = stroke.squares.front();
    return Gesture{Chart(map_of(now), now.stage).centre_of(square), Press{square_target(square)}};
}

Facts IslandView::facts(const Situation& now) const {
    constexpr std::size_t kEnough = 20;
    const Map& map = map_of(now);
    const Finishes finishes = find_finishes(map, kEnough);
    Map finished = map;
    finished.plots = finishes.first.value_or(Plots{});
    return {{"Painted", write_rows(map)},
            {"Brush", brush_ ? std::to_string(*brush_ + 1) : "eraser"},
            {"Finishes", fmt::format("{}{}", finishes.found, finishes.found == kEnough ? "+" : "")},
            {"Search steps", std::to_string(finishes.steps)},
            {"First finish", finishes.first ? write_rows(finished) : "none"},
            {"Snake works", share_by_snake(map) ? "yes" : "no"}};
}

}  // namespace wallfit::island
