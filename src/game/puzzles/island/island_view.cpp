// Painting the island: a brush in hand, and clicks, drags and keys that use it.
#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "core/puzzles/island/map.h"
#include "core/puzzles/island/painting.h"
#include "core/puzzles/island/search.h"
#include "game/play/puzzle_view.h"
#include "game/play/signs.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/island/chart.h"
#include "game/puzzles/island/drawing.h"
#include "game/ui/scenery.h"

namespace wallfit::island {
namespace {

// What the owl says on the island.

std::string why(Reason reason) {
    switch (reason) {
        case Reason::Snake: return tr("Paint along the snake. It keeps every plot in one piece.");
        case Reason::OnlyOwner: return tr("No other animal can reach this square.");
        case Reason::Joins: return tr("This plot can only join up through this square.");
        case Reason::NeedsRoom: return tr("Without this square, the plot has too little room.");
        case Reason::Fits: return tr("This shape leaves room for everyone else.");
        case Reason::Strands: return tr("Erase this. It leaves land that nobody can have.");
        case Reason::Traps: return tr("Erase this. The marked plot cannot be finished.");
        case Reason::Spoils: break;
    }
    return tr("Erase this. With it, the other plots cannot all fit.");
}

Speech remark_on_task(const Map& map, Brush in_hand) {
    if (map.is_shared()) return {tr("Everyone has a home!"), Mood::Happy};
    if (map.split() != 0)
        return {tr("A plot is in pieces. Erase some, and join it up."), Mood::Thinking};
    if (!in_hand) return {tr("Pick the squares to erase.")};
    if (map.is_hemmed_in(*in_hand))
        return {tr("This animal has no room to grow. Erase some squares."), Mood::Thinking};
    if (map.shows_snake) return {tr("Follow the snake, one animal after another.")};
    if (map.flags == 0) return {tr("Paint each animal's squares, all in one piece.")};
    return {tr("Give each animal one plot, with its flags in it.")};
}

Speech remark_on_miss(Verdict verdict) {
    return {verdict == Verdict::Full ? tr("This animal has enough. Pick another one.")
                                     : tr("A new square must touch a side of its plot."),
            Mood::Thinking};
}

Speech remark_on_hint(const Advice& advice, int hint_step) {
    if (hint_step > 1) return {why(advice.reason), Mood::Thinking};
    if (advice.rubs()) return {tr("One square in the ring is in the way."), Mood::Thinking};
    return {advice.reason == Reason::Snake ? tr("The snake visits every square. Follow it!")
                                           : tr("Which square in the ring does this animal need?"),
            Mood::Thinking};
}

const Map& map_of(const Situation& now) { return as<Painting>(now.state).map(); }

std::optional<Advice> hint_of(const Situation& now) {
    return now.hint_step > 0 ? as<Painting>(now.state).advice() : std::nullopt;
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

class IslandView final : public PuzzleView {
public:
    // A resumed game may begin with finished plots.
    explicit IslandView(const PuzzleState& state)
        : brush_(next_in_need(as<Painting>(state).map(), 0)) {}

    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        if (const auto* drag = std::get_if<Drag>(&event)) return follow(*drag, now, reply);
        if (const auto* pressed = std::get_if<Press>(&event))
            return press(pressed->id, map_of(now), reply);
        if (const auto* key = std::get_if<KeyPress>(&event)) pick_by_key(*key, map_of(now), reply);
        return std::nullopt;
    }

    void show(const Happening& happening, const Situation& now, Reply& reply) override {
        const auto& before = as<Painting>(happening.before).map();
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

    void show_hint(const Situation& now) override {
        if (const auto hint = hint_of(now)) brush_ = hint->stroke().owner;
        mistake_.reset();
    }

    void advance(const TimeStep& time, const Situation& now, Reply& /*reply*/) override {
        const Map& map = map_of(now);
        const auto hint = hint_of(now);
        // Once a hint has called the snake, it stays for as long as it can be followed.
        const bool is_called = motion_.has_snake() || (hint && hint->reason == Reason::Snake);
        motion_.show_snake(map.shows_snake ||
                           (is_called && !map.is_shared() && share_by_snake(map)));
        motion_.advance(time.motion_seconds);
    }

    void settle() override { motion_.settle(); }
    [[nodiscard]] bool is_moving() const override { return motion_.is_moving(); }

    void draw(Canvas& canvas, const Situation& now) const override {
        const Map& map = map_of(now);
        const Chart chart(map, now.stage);
        const auto hint = hint_of(now);
        draw_land(canvas, chart, map);
        if (hint && !mistake_)
            draw_ring(canvas, rect_of_brush(hint->stroke().owner, now), 22, Tone::Hint);
        draw_brushes(canvas, chart, map, brush_, now.main_button);
        draw_plots(canvas, chart, map, motion_);
        if (motion_.has_snake()) draw_snake(canvas, chart, map, motion_.snake_share());
        draw_animals(canvas, chart, map, motion_);
        offer_squares(canvas, chart, map, brush_);
        if (mistake_)
            return mark_mistake(canvas, chart, map, *mistake_, sway(motion_.shake_share()));
        if (hint && now.hint_step == 1) return mark_whereabouts(canvas, chart, map, *hint);
        if (hint) return mark_advice(canvas, chart, map, *hint);
        if (map.split() != 0) return mark_split_plots(canvas, chart, map);
        if (brush_ && map.is_hemmed_in(*brush_))
            mark_hemmed_plot(canvas, chart, map, *brush_, now.main_button);
    }

    [[nodiscard]] std::size_t tray_places(const Situation& /*now*/) const override { return 1; }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        if (mistake_) return remark_on_miss(mistake_->verdict);
        if (const auto hint = hint_of(now)) return remark_on_hint(*hint, now.hint_step);
        return remark_on_task(map_of(now), brush_);
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        const Stroke stroke = read_stroke(move).value();
        if (stroke.owner != brush_)
            return Gesture{rect_of_brush(stroke.owner, now).centre(),
                           Press{brush_target(stroke.owner)}};
        const Square square = stroke.squares.front();
        return Gesture{Chart(map_of(now), now.stage).centre_of(square),
                       Press{square_target(square)}};
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        constexpr std::size_t kEnough = 20;
        const Map& map = map_of(now);
        const Finishes finishes = find_finishes(map, kEnough);
        Map finished = map;
        finished.plots = finishes.first.value_or(Plots{});
        return {
            {"Painted", write_rows(map)},
            {"Brush", brush_ ? std::to_string(*brush_ + 1) : "eraser"},
            {"Finishes", fmt::format("{}{}", finishes.found, finishes.found == kEnough ? "+" : "")},
            {"Search steps", std::to_string(finishes.steps)},
            {"First finish", finishes.first ? write_rows(finished) : "none"},
            {"Snake works", share_by_snake(map) ? "yes" : "no"}};
    }

private:
    // A drag keeps its brush, so that one which runs on does not start the next plot.
    struct Sweep {
        Brush brush;
    };

    [[nodiscard]] std::optional<std::string> press(TargetId id, const Map& map, Reply& reply) {
        const auto [kind, which] = part_of<Part>(id);
        if (kind == Part::Land) return touch(static_cast<Square>(which), map, reply);
        pick(kind == Part::Card ? Brush(which) : std::nullopt, reply);
        return std::nullopt;
    }

    // An owned square picks its owner instead of being painted, so a second click does no harm.
    [[nodiscard]] std::optional<std::string> touch(Square square, const Map& map, Reply& reply) {
        const auto owner = map.owner_of(square);
        if (owner && (brush_ || holds(map.flags, square))) {
            if (map.wanted(*owner) > 0) pick(owner, reply);
            motion_.cheer(map.plots[*owner]);
            return std::nullopt;
        }
        if (judge(map, brush_, square) == Verdict::Pointless) return std::nullopt;
        return write_stroke({brush_, {square}});
    }

    [[nodiscard]] std::optional<std::string> follow(const Drag& drag, const Situation& now,
                                                    Reply& reply) {
        const Map& map = map_of(now);
        if (drag.phase == Drag::Phase::Begin) {
            auto move = press(drag.id, map, reply);
            const auto start = static_cast<Square>(part_of<Part>(drag.id).which);
            const bool starts_on_plot = map.owner_of(start) == brush_;
            sweep_ = move || starts_on_plot ? std::optional(Sweep{brush_}) : std::nullopt;
            return move;
        }
        if (!sweep_ || !drag.has_moved) return std::nullopt;
        const Stroke stroke = stroke_along(drag, sweep_->brush, map, Chart(map, now.stage));
        if (stroke.squares.empty()) return std::nullopt;
        return write_stroke(stroke);
    }

    void pick(Brush brush, Reply& reply) {
        brush_ = brush;
        mistake_.reset();
        reply.play({Sound::Tap});
    }

    void pick_by_key(const KeyPress& key, const Map& map, Reply& reply) {
        const bool is_digit = key.key == Key::Digit;
        if (key.key == Key::Backspace || (is_digit && key.digit == 0)) return pick({}, reply);
        if (is_digit && std::cmp_less_equal(key.digit, map.owners))
            pick(static_cast<Owner>(key.digit - 1), reply);
    }

    void show_miss(const Stroke& stroke, Map map, Reply& reply) {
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

    void show_paint(Owner owner, const Map& before, const Map& map, Reply& reply) {
        brush_ = next_in_need(map, owner);
        motion_.splash(map.plots[owner] & ~before.plots[owner]);
        reply.play({Sound::Note, count(map.plots[owner])});
        if (!map.is_done(owner)) return;
        motion_.cheer(map.is_shared() ? map.land : map.plots[owner]);
        reply.play({Sound::Fit});
    }

    Brush brush_;
    std::optional<Sweep> sweep_;
    std::optional<Mistake> mistake_;
    Motion motion_;
};

std::unique_ptr<PuzzleView> make_island_view(const PuzzleState& state) {
    return std::make_unique<IslandView>(state);
}

// One each for plain islands, for flags to join, for lakes, and for single flags.
std::string island_lesson(std::string_view setup) {
    const Map map = read_setup(setup).value_or(Map{});
    if (map.flags == 0) return "snake plots 3 2 2 map --- --- -..";
    if (std::cmp_greater(count(map.flags), map.owners)) return "plots 3 5 map 1-1 --- 2.2";
    if (map.lakes() != 0) return "plots 5 3 map --1 -.2 ---";
    return "plots 4 2 map -1- --2";
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Island,
            .make_view = make_island_view,
            .lesson_for = island_lesson,
            .keys = {{"1–6", tr_later("Pick an animal")},
                     {"0", tr_later("Pick the eraser")},
                     {"← ↑ ↓ →", tr_later("Go to a square")},
                     {"Enter", tr_later("Paint it")}}};
}

}  // namespace wallfit::island
