// Belts on the screen: turns clicks and digits into moves, and moves into animations.
#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/puzzles/ranks/dojo.h"
#include "core/puzzles/ranks/training.h"
#include "game/play/puzzle_view.h"
#include "game/play/signs.h"
#include "game/play/small_looks.h"
#include "game/player/language.h"
#include "game/puzzles/ranks/floor_plan.h"
#include "game/puzzles/ranks/frame.h"
#include "game/puzzles/ranks/ranks_animation.h"
#include "game/ui/scenery.h"

namespace wallfit::ranks {
namespace {

// What the owl says in Belts. The pictures say it all too.

std::string task_words(const Dojo& dojo) {
    if (dojo.task() == Task::Drill) return tr("Pick one animal from each mat to move up.");
    if (dojo.task() == Task::Predict) return tr("How many coins until everyone has a black belt?");
    if (dojo.task() == Task::Carrots)
        return tr(
            "A coin moves up one animal from each mat. The coins are too few! Who gets a carrot?");
    if (!dojo.first_waiting()) return tr("Press Train, or pick an animal to take its belt back.");
    return trn("Hand out belts so that training costs exactly {} coin.",
               "Hand out belts so that training costs exactly {} coins.", dojo.group().coins);
}

std::string miss_words(const Frame& frame) {
    const Dojo& dojo = frame.dojo;
    if (dojo.task() == Task::Drill) return tr("Only one from each mat. Try another mat!");
    const int cost = cost_of(dojo.belts(), dojo.top());
    if (dojo.task() == Task::HandOut)
        return trn("That costs {0} coin, not {1}. Take a belt back.",
                   "That costs {0} coins, not {1}. Take a belt back.", cost, frame.purse());
    return cost > frame.purse() ? tr("The coins ran out too soon. Try more.")
                                : tr("Not every coin was needed. Try fewer.");
}

std::string hint_words(const Frame& frame, Action move) {
    if (move.verb == Verb::Next) return tr("The next group is waiting.");
    if (move.verb == Verb::Pick)
        return frame.hint_step == 1 ? tr("Nobody on this mat is picked yet.")
                                    : tr("This one can move up.");
    if (move.verb == Verb::Feed && frame.hint_step > 1)
        return tr("A carrot for this one shortens the wait.");
    const auto neck = find_bottleneck(frame.dojo.plan(), frame.dojo.top());
    if (frame.hint_step == 1 || !neck)
        return tr("This queue is slowest. Count steps, then who waits.");
    if (frame.is_too_dear()) return tr("That queue costs too much. Take this belt back.");
    if (move.verb == Verb::Take) return tr("Take this belt back, to make the queue that you see.");
    if (move.verb == Verb::Give && move.number > frame.dojo.plan()[neck->leader])
        return tr("This queue sets the cost. Belt {} adds nothing to it.", move.number);
    const auto waiting = neck->followers.size();
    if (move.verb == Verb::Give)
        return tr("Steps: {0}. Waiting: {1}. So give belt {2}.", neck->steps, waiting, move.number);
    return tr("Steps: {0}. Waiting: {1}. That makes {2}.", neck->steps, waiting, neck->coins());
}

Speech remark_on(const Frame& frame) {
    if (frame.step.kind == Step::Kind::Drill) return {tr("One coin, one drill. Hi-ya!")};
    if (frame.step.kind == Step::Kind::Feed) return {tr("Yum! One step up."), Mood::Happy};
    if (frame.hinted) return {hint_words(frame, *frame.hinted), Mood::Thinking};
    if (frame.dojo.is_trained()) return {tr("Black belts for everyone!"), Mood::Happy};
    if (!frame.misses.empty()) return {miss_words(frame), Mood::Thinking};
    return {task_words(frame.dojo)};
}

std::optional<Action> action_in(std::string_view move) {
    const auto action = read_action(move);
    return action ? std::optional(*action) : std::nullopt;
}

std::optional<Action> on_last_wearer(Verb verb, const Dojo& dojo, int belt) {
    const auto wearer = last_wearer(dojo.belts(), belt);
    return wearer ? std::optional(Action::on_animal(verb, *wearer)) : std::nullopt;
}

std::optional<Action> take_last_belt(const Dojo& dojo) {
    for (std::size_t animal = dojo.belts().size(); animal-- > 0;) {
        if (dojo.belts()[animal] != kNoBelt) return Action::on_animal(Verb::Take, animal);
    }
    return std::nullopt;
}

std::optional<Action> action_for_key(const KeyPress& typed, const Dojo& dojo) {
    if (typed.ctrl) return std::nullopt;
    if (typed.key == Key::T) return Action{Verb::Train};
    if (typed.key == Key::N) return Action{Verb::Next};
    if (typed.key == Key::Backspace) return take_last_belt(dojo);
    if (typed.key != Key::Digit) return std::nullopt;
    const int number = typed.digit == 0 ? kMostCoins : typed.digit;
    if (dojo.task() == Task::Predict) return Action{Verb::Pay, number};
    if (dojo.task() == Task::Carrots) return on_last_wearer(Verb::Feed, dojo, number);
    if (dojo.task() == Task::HandOut) return Action{Verb::Give, number};
    return dojo.awaits_pick(number) ? on_last_wearer(Verb::Pick, dojo, number) : std::nullopt;
}

std::optional<Action> action_for(const Event& event, const Dojo& dojo) {
    if (const auto* typed = std::get_if<KeyPress>(&event)) return action_for_key(*typed, dojo);
    if (is_press(event, Control::Part)) return action_of(std::get<Press>(event).id);
    return std::nullopt;
}

PlaySound sound_of(Action action) {
    if (action.verb == Verb::Give) return {Sound::Note, action.number};
    return {action.verb == Verb::Pay || action.verb == Verb::Train ? Sound::Build : Sound::Tap};
}

void draw_tray(Canvas& canvas, const Frame& frame, const Situation& now) {
    const Dojo& dojo = frame.dojo;
    if (dojo.standing() == Standing::Won && !frame.is_moving) return;
    if (const std::size_t groups = dojo.setup().groups.size(); groups > 1) {
        const std::size_t done =
            dojo.group_index() + (dojo.is_trained() && !frame.is_moving ? 1 : 0);
        draw_rounds(canvas, now.other_button.inset(0, 22), "keepsakes/ranks", done, groups);
    }
    if (const Action next{Verb::Next}; frame.offers(next)) {
        canvas.button(now.main_button,
                      {target_of(next), "icons/next", tr("Next"), palette::kOnward});
    } else if (const Action train{Verb::Train}; dojo.task() == Task::HandOut) {
        canvas.button(now.main_button, {target_of(train), "ranks/gong", tr("Train"),
                                        palette::kMatch, frame.offers(train)});
    }
}

class DojoView final : public PuzzleView {
public:
    [[nodiscard]] std::optional<std::string> handle(const Event& event, const Situation& now,
                                                    Reply& /*reply*/) override {
        const auto* drag = std::get_if<Drag>(&event);
        const auto action =
            drag ? carry_carrot(*drag, now) : action_for(event, as<Dojo>(now.state));
        if (!action || !frame(now).offers(*action)) return std::nullopt;
        return write_action(*action);
    }

    void show(const Happening& happening, const Situation& now, Reply& reply) override {
        animation_.clear();
        carrot_in_hand_.reset();
        const auto action = action_in(happening.move);
        if (action && happening.ruling == Ruling::Miss) {
            show_miss(*action, as<Dojo>(now.state), reply);
            return;
        }
        misses_.clear();
        reply.play(action ? sound_of(*action) : PlaySound{Sound::Tap});
        show_change(action, as<Dojo>(happening.before), as<Dojo>(now.state));
    }

    void advance(const TimeStep& time, const Situation& now, Reply& reply) override {
        if (!is_moving()) return;
        animation_.advance(time.motion_seconds, reply);
        if (!is_moving() && as<Dojo>(now.state).is_trained()) reply.play({Sound::Fit});
        if (!is_moving() && now.state.standing() == Standing::Lost) reply.play({Sound::Miss});
    }

    void settle() override { animation_.clear(); }
    [[nodiscard]] bool is_moving() const override { return animation_.step() != nullptr; }

    void draw(Canvas& canvas, const Situation& now) const override {
        const Frame shown = frame(now);
        draw_stairs(canvas, shown);
        draw_purse(canvas, shown);
        draw_animals(canvas, shown);
        draw_tray(canvas, shown, now);
        draw_explanation(canvas, shown);
    }

    [[nodiscard]] std::size_t tray_places(const Situation& now) const override {
        const auto& dojo = as<Dojo>(now.state);
        if (dojo.setup().groups.size() > 1) return 2;
        return dojo.task() == Task::HandOut ? 1 : 0;
    }

    // The lesson has shown the rule, and the hand would make the child's choice.
    [[nodiscard]] bool has_used_its_idea(std::size_t /*moves_standing*/) const override {
        return true;
    }

    [[nodiscard]] std::size_t steps_back(const Situation& now) const override {
        const auto& dojo = as<Dojo>(now.state);
        return static_cast<std::size_t>(dojo.group().carrots - dojo.carrots());
    }

    [[nodiscard]] Speech speech_when_lost(const Situation& now, bool has_hint) const override {
        if (now.state.standing() == Standing::Playing)
            return PuzzleView::speech_when_lost(now, has_hint);
        return {tr("The coins ran out. Go back, and feed another."), Mood::Thinking};
    }

    [[nodiscard]] Speech speech(const Situation& now) const override {
        return remark_on(frame(now));
    }

    [[nodiscard]] std::optional<Gesture> gesture_towards(std::string_view move,
                                                         const Situation& now) const override {
        const Action action = action_in(move).value_or(Action{});
        return Gesture{FloorPlan(now).target(action).centre(), Press{target_of(action)}};
    }

    [[nodiscard]] Facts facts(const Situation& now) const override {
        const auto& dojo = as<Dojo>(now.state);
        Facts facts{
            {"Group", fmt::format("{} of {}", dojo.group_index() + 1, dojo.setup().groups.size())},
            {"Belts", write_belts(dojo.belts())},
            {"Coins spent", fmt::format("{} of {}", dojo.spent(), dojo.group().coins)},
            {"Cost to go", std::to_string(cost_of(dojo.belts(), dojo.top()))},
        };
        if (const auto neck = find_bottleneck(dojo.belts(), dojo.top())) {
            facts.emplace_back("Bottleneck", fmt::format("belt {}: steps {}, waiting {}",
                                                         dojo.belts()[neck->leader], neck->steps,
                                                         neck->followers.size()));
        }
        if (dojo.task() == Task::HandOut) {
            facts.emplace_back("Stock", write_belts(dojo.group().stock));
            facts.emplace_back("Nearest win", write_belts(dojo.plan()));
        }
        return facts;
    }

private:
    [[nodiscard]] Frame frame(const Situation& now) const {
        const auto& dojo = as<Dojo>(now.state);
        const bool is_lost = dojo.standing() == Standing::Lost;
        const Step rest{is_lost ? Step::Kind::Verdict : Step::Kind::Walk, dojo.belts(),
                        dojo.belts(), dojo.spent()};
        return {.dojo = dojo,
                .plan = FloorPlan(now),
                .step = is_moving() ? *animation_.step() : rest,
                .progress = animation_.progress(),
                .is_moving = is_moving(),
                .misses = misses_,
                .hint_step = now.hint_step,
                .hinted = now.hint_step > 0 ? action_in(now.hinted_move) : std::nullopt,
                .carrot_in_hand = carrot_in_hand_};
    }

    // It goes to the animal that it is dropped on.
    std::optional<Action> carry_carrot(const Drag& drag, const Situation& now) {
        const bool is_dropped = drag.phase == Drag::Phase::End;
        carrot_in_hand_ = is_dropped ? std::nullopt : std::optional(drag.point);
        for (std::size_t animal = 0; is_dropped && animal < as<Dojo>(now.state).belts().size();
             ++animal) {
            const Action feed = Action::on_animal(Verb::Feed, animal);
            if (FloorPlan(now).target(feed).contains(drag.point)) return feed;
        }
        return std::nullopt;
    }

    void show_miss(Action action, const Dojo& dojo, Reply& reply) {
        misses_.push_back(action);
        if (action.verb == Verb::Pick) {
            reply.play({Sound::Miss});
            return;
        }
        reply.play(sound_of(action));
        animation_.add_failed_training(
            dojo.belts(), dojo.top(),
            action.verb == Verb::Pay ? action.number : dojo.group().coins);
    }

    void show_change(std::optional<Action> action, const Dojo& before, const Dojo& dojo) {
        if (before.group_index() != dojo.group_index()) {
            animation_.add({Step::Kind::Enter, dojo.belts(), dojo.belts(), dojo.spent()});
        } else if (action && action->verb == Verb::Feed) {
            Belts fed = before.belts();
            ++fed[action->animal()];
            animation_.add({Step::Kind::Feed, before.belts(), fed, 0, 1});
            animation_.add_training(fed, dojo.top(), dojo.spent());
        } else if (action && dojo.is_trained() && dojo.task() != Task::Drill) {
            animation_.add_training(before.belts(), dojo.top(), dojo.spent());
        } else if (dojo.spent() > before.spent()) {
            animation_.add(
                {Step::Kind::Drill, before.belts(), dojo.belts(), before.spent(), 0.85F});
        } else if (before.belts() != dojo.belts()) {
            animation_.add({Step::Kind::Walk, before.belts(), dojo.belts(), dojo.spent()});
        }
    }

    RanksAnimation animation_;
    std::vector<Action> misses_;
    std::optional<Point> carrot_in_hand_;
};

std::string lesson_like(std::string_view text) {
    const Task task = read_setup(text).value_or(Setup{}).task;
    if (task == Task::Carrots) return "carrots 3 1.1.1-1";
    if (task == Task::Drill) return "drill 3 1.1";
    return task == Task::Predict ? "predict 3 1.1" : "hand-out 3 2-1.1.2-3";
}

}  // namespace

PuzzleLook look() {
    return {.skill = Skill::Ranks,
            .make_view = make_plain<DojoView>,
            .lesson_for = lesson_like,
            .keys = {{"1–6", tr_later("That mat or belt")},
                     {"Backspace", tr_later("Take a belt back")},
                     {"T", tr_later("Train")},
                     {"N", tr_later("Next group")}}};
}

}  // namespace wallfit::ranks
