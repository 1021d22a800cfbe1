// Sweets on screen: clicks, drags and keys pick a bite, and the Eat button makes it a move.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/puzzles/sweets/box.h"
#include "core/puzzles/sweets/position.h"
#include "core/puzzles/sweets/strategy.h"
#include "core/puzzles/sweets/sweets.h"
#include "game/play/puzzle_view.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/sweets/frame.h"
#include "game/puzzles/sweets/pick.h"
#include "game/puzzles/sweets/pictures.h"
#include "game/puzzles/sweets/sweets_animation.h"
#include "game/ui/scenery.h"

namespace wallfit::sweets {
namespace {

// What the owl says. Each remark only adds words to something that is drawn.

std::string task_for_friends(const Position& position) {
    if (position.winner() == Seat::First)
        return tr("The left player ate the last sweet, and wins!");
    if (position.winner()) return tr("The right player ate the last sweet, and wins!");
    return position.turn() == Seat::First ? tr("The left player's turn. The last sweet wins.")
                                          : tr("The right player's turn. The last sweet wins.");
}

std::string task_against_computer(const Position& position) {
    if (position.winner() == Seat::First) return tr("You ate the last sweet!");
    if (position.winner()) return tr("The last sweet has gone.");
    switch (position.setup().kind) {
        case Kind::Find: return tr("Find a bite that will win you the last sweet.");
        case Kind::Mirror:
            return position.bites().empty() ? tr("One sweet has no twin. Can you find it?")
                                            : tr("Can you be the robot's mirror?");
        case Kind::Match:
        case Kind::Free: break;
    }
    return tr("Eat in a straight line. The last sweet wins!");
}

std::string why_it_wins(Reason reason) {
    switch (reason) {
        case Reason::LastSweet: return tr("One bite takes all that is left!");
        case Reason::Mirror: return tr("This leaves twins across the middle. Then copy each bite.");
        case Reason::Twins: return tr("This leaves only twins. Then copy each bite.");
        case Reason::Table: break;
    }
    return tr("Eat those with the bulb. Then you can beat any reply.");
}

Speech remark_on_task(const Position& position) {
    const bool with_friend = position.setup().rival == Rival::Friend;
    return {with_friend ? task_for_friends(position) : task_against_computer(position),
            position.standing() == Standing::Won ? Mood::Happy : Mood::Calm};
}

Speech remark_on_miss(Cells box, Cells bite, Cells answer) {
    switch (reason_for(box ^ bite, answer)) {
        case Reason::LastSweet:
            return {tr("Then the robot would eat the last sweet."), Mood::Thinking};
        case Reason::Mirror:
        case Reason::Twins:
            return {tr("Then the robot leaves twins, and copies you."), Mood::Thinking};
        case Reason::Table: break;
    }
    return {tr("Then the robot would answer like this, and win."), Mood::Thinking};
}

Speech remark_on_hint(const Position& position, Cells bite, int step) {
    if (step > 1) return {why_it_wins(reason_for(position.box(), bite)), Mood::Happy};
    return {is_echo(position, bite) ? tr("Look across the middle from the crumbs.")
                                    : tr("Look along this line."),
            Mood::Thinking};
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

// The sweet that the target stands for, if it is still in the box.
std::optional<Cell> sweet_of(TargetId id, Cells box) {
    const auto [kind, cell] = part_of<Part>(id);
    if (id.control != Control::Part || kind != Part::Sweet || cell >= kCells) return std::nullopt;
    return holds(box, only(cell)) ? std::optional(cell) : std::nullopt;
}

class SweetsView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& reply) override {
        const auto& position = as<Position>(now.state);
        const Cells picked = pick_.bite();
        std::optional<std::string> move;
        if (const auto* pressed = std::get_if<Press>(&event)) move = press(pressed->id, position);
        if (const auto* key = std::get_if<KeyPress>(&event)) move = type(*key, position);
        if (const auto* dragged = std::get_if<Drag>(&event)) drag(*dragged, now);
        if (const auto* moved = std::get_if<PointerMove>(&event))
            stir_luck(moved->point.x + moved->point.y);
        if (pick_.bite() != picked) {
            losing_bite_.reset();
            reply.play({picked != 0 && pick_.bite() == 0 ? Sound::Tap : Sound::Note,
                        2 + count(pick_.bite())});
        }
        return move;
    }

    void show(const Happening& happening, const Situation& now, Reply& reply) override {
        const auto& position = as<Position>(now.state);
        pick_ = {};
        animation_ = {};
        losing_bite_.reset();
        if (happening.ruling != Ruling::Miss) {
            animation_ = SweetsAnimation(as<Position>(happening.before), position);
            return;
        }
        const Cells bite = bite_in(happening.move);
        losing_bite_ = {bite, advice_for(position.box() ^ bite)->bite};
        losing_bite_->watch.start(LosingBite::kLength);
        reply.play({Sound::Miss});
    }

    void show_hint(const Situation& /*now*/) override { losing_bite_.reset(); }

    void advance(const TimeStep& time, const Situation& /*now*/, Reply& reply) override {
        stir_luck(time.motion_seconds * 1e5F);
        animation_.advance(time.motion_seconds, reply);
        if (losing_bite_) losing_bite_->watch.advance(time.motion_seconds);
    }

    void settle() override {
        animation_ = {};
        if (losing_bite_) losing_bite_->watch.finish();
    }

    [[nodiscard]] bool is_moving() const override {
        return animation_.is_moving() || (losing_bite_ && losing_bite_->watch.is_running());
    }

    void draw(Canvas& canvas, const Situation& now) const override {
        draw_frame(canvas, frame(now), now);
    }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        const Frame shown = frame(now);
        if (const auto& miss = shown.losing_bite)
            return remark_on_miss(shown.position.box(), miss->bite, miss->answer);
        if (shown.hinted != 0) return remark_on_hint(shown.position, shown.hinted, now.hint_step);
        if (pick_.gap() != 0) return {tr("A bite cannot jump over a gap."), Mood::Thinking};
        if (animation_.twins_opacity() > 0)
            return {tr("Twins! Now you can copy each bite."), Mood::Happy};
        return remark_on_task(shown.position);
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        const Cells bite = bite_in(move);
        const Cells picked = pick_.bite();
        if (!holds(bite, picked)) return Gesture{now.other_button.centre(), Press{kPutBackButton}};
        if (bite == 0) return Gesture{now.other_button.centre(), Press{kRefillButton}};
        if (picked == bite) return Gesture{now.main_button.centre(), Press{kEatButton}};
        const Cell cell = holds(picked, only(first_of(bite))) ? last_of(bite) : first_of(bite);
        return Gesture{Layout(now.stage).centre_of(cell), Press{part_target(Part::Sweet, cell)}};
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        const auto& position = as<Position>(now.state);
        const Cells box = position.box();
        Facts facts{
            {"Box", fmt::format("{} ({:#07x})", rows_of(box), box)},
            {"Side to move", can_win(box) ? "wins" : "loses"},
            {"Legal bites", std::to_string(bites_in(box).size())},
            {"Picked", pick_.bite() == 0 ? "nothing" : write_move(Eat{pick_.bite()})},
        };
        for (const Cells bite : winning_bites(box)) {
            facts.emplace_back(write_move(Eat{bite}), fmt::format("wins; pairs of twins: {}",
                                                                  twins_in(box ^ bite).size()));
        }
        return facts;
    }

private:
    [[nodiscard]] std::optional<std::string> press(TargetId id, const Position& position) {
        if (const auto cell = sweet_of(id, position.box())) pick_.touch(*cell, position.box());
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

    [[nodiscard]] std::optional<std::string> type(const KeyPress& key, const Position& position) {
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
    void drag(const Drag& drag, const Situation& now) {
        const Cells box = as<Position>(now.state).box();
        const auto start = sweet_of(drag.id, box);
        if (!start) return;
        const Cell from = *start;
        const Cell to =
            drag.has_moved ? end_of_sweep(from, drag.point, box, Layout(now.stage)) : from;
        is_sweeping_ = drag.phase != Drag::Phase::Begin && (is_sweeping_ || to != from);
        if (is_sweeping_) {
            pick_.sweep(from, to);
        } else if (drag.phase == Drag::Phase::End) {
            pick_.touch(from, box);
        }
    }

    void stir_luck(float amount) {
        const auto pinch = static_cast<int>(std::fmod(std::abs(amount), real(kMostLuck)));
        luck_ = 1 + (luck_ + pinch) % kMostLuck;
    }

    [[nodiscard]] Frame frame(const Situation& now) const {
        return {as<Position>(now.state), pick_, animation_, losing_bite_,
                losing_bite_ ? 0 : bite_in(now.hinted_move)};
    }

    Pick pick_;
    SweetsAnimation animation_;
    std::optional<LosingBite> losing_bite_;
    bool is_sweeping_ = false;

    // No two games are played with quite the same timing and aim. Moves carry this along, so that a
    // rematch differs and its replay does not.
    int luck_ = 1;
};

// Each takes two bites, and shows that one bite can take several sweets.
std::string lesson_setup(std::string_view words) {
    const auto setup = read_setup(words);
    if (setup && setup->kind == Kind::Find) return "find .o. .... .ooo. .... ...";
    if (setup && setup->kind == Kind::Mirror) return "mirror .oo .... ..o.. .... oo.";
    return "match gentle o.. .... .ooo. .... ...";
}

SideGame game_against(Rival rival, const char* label) {
    return {label, face_of(Seat::Second, rival), write_setup(Setup{Kind::Free, rival, kFullBox})};
}

}  // namespace

PuzzleLook look() {
    return {
        .skill = Skill::Sweets,
        .make_view = make_plain<SweetsView>,
        .lesson_for = lesson_setup,
        .side_games = {game_against(Rival::Gentle, tr_later("Gentle")),
                       game_against(Rival::Clever, tr_later("Clever")),
                       game_against(Rival::Perfect, tr_later("Perfect")),
                       game_against(Rival::Friend, tr_later("A friend"))},
        .keys = {{"1–5", tr_later("Stretch, turn the bite")},
                 {"B", tr_later("Eat")},
                 {"Backspace", tr_later("Put back")},
                 {"N", tr_later("New box")}},
    };
}

}  // namespace wallfit::sweets
