#include "game/puzzles/ranks/dojo_view.h"

#include <fmt/format.h>

#include <cstddef>
#include <variant>

#include "core/puzzles/ranks/training.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/puzzles/ranks/floor_plan.h"
#include "game/puzzles/ranks/purse_picture.h"
#include "game/puzzles/ranks/reasons.h"
#include "game/puzzles/ranks/remarks.h"
#include "game/puzzles/ranks/stairs_picture.h"

namespace wallfit::ranks {
namespace {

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

void draw_tray(Canvas& canvas, const Tableau& tableau, const Situation& now) {
    const Dojo& dojo = tableau.dojo;
    if (dojo.standing() == Standing::Won && !tableau.is_moving) return;
    if (const std::size_t groups = dojo.setup().groups.size(); groups > 1) {
        const std::size_t done =
            dojo.group_index() + (dojo.is_trained() && !tableau.is_moving ? 1 : 0);
        draw_rounds(canvas, now.other_button.inset(0, 22), "keepsakes/ranks", done, groups);
    }
    if (const Action next{Verb::Next}; tableau.offers(next)) {
        canvas.button(now.main_button,
                      {target_of(next), "icons/next", tr("Next"), palette::kOnward});
    } else if (const Action train{Verb::Train}; dojo.task() == Task::HandOut) {
        canvas.button(now.main_button, {target_of(train), "ranks/gong", tr("Train"),
                                        palette::kMatch, tableau.offers(train)});
    }
}

}  // namespace

std::optional<std::string> DojoView::handle(const Event& event, const Situation& now,
                                            Reply& /*reply*/) {
    const auto action = action_for(event, dojo_of(now.state));
    if (!action || !tableau(now).offers(*action)) return std::nullopt;
    return write_action(*action);
}

void DojoView::show(const Happening& happening, const Situation& now, Reply& reply) {
    animation_.clear();
    const auto action = action_in(happening.move);
    if (action && happening.ruling == Ruling::Miss) {
        show_miss(*action, dojo_of(now.state), reply);
        return;
    }
    misses_.clear();
    reply.play(action ? sound_of(*action) : PlaySound{Sound::Tap});
    show_change(action, dojo_of(happening.before), dojo_of(now.state));
}

void DojoView::show_miss(Action action, const Dojo& dojo, Reply& reply) {
    misses_.push_back(action);
    if (action.verb == Verb::Pick) {
        reply.play({Sound::Miss});
        return;
    }
    reply.play(sound_of(action));
    animation_.add_failed_training(dojo.belts(), dojo.top(),
                                   action.verb == Verb::Pay ? action.number : dojo.group().coins);
}

void DojoView::show_change(std::optional<Action> action, const Dojo& before, const Dojo& dojo) {
    if (before.group_index() != dojo.group_index()) {
        animation_.add({Step::Kind::Enter, dojo.belts(), dojo.belts(), dojo.spent()});
    } else if (action && dojo.is_trained() && dojo.task() != Task::Drill) {
        animation_.add_training(before.belts(), dojo.top(), dojo.spent());
    } else if (dojo.spent() > before.spent()) {
        animation_.add({Step::Kind::Drill, before.belts(), dojo.belts(), before.spent(), 0.85F});
    } else if (before.belts() != dojo.belts()) {
        animation_.add({Step::Kind::Walk, before.belts(), dojo.belts(), dojo.spent()});
    }
}

void DojoView::advance(const TimeStep& time, const Situation& now, Reply& reply) {
    if (!is_moving()) return;
    animation_.advance(time.motion_seconds, reply);
    if (!is_moving() && dojo_of(now.state).is_trained()) reply.play({Sound::Fit});
}

void DojoView::draw(Canvas& canvas, const Situation& now) const {
    const Tableau shown = tableau(now);
    draw_stairs(canvas, shown);
    draw_purse(canvas, shown);
    draw_animals(canvas, shown);
    draw_tray(canvas, shown, now);
    draw_reasons(canvas, shown);
}

std::size_t DojoView::tray_places(const Situation& now) const {
    const Dojo& dojo = dojo_of(now.state);
    if (dojo.setup().groups.size() > 1) return 2;
    return dojo.task() == Task::HandOut ? 1 : 0;
}

Speech DojoView::speech(const Situation& now) const { return remark_on(tableau(now)); }

std::optional<Gesture> DojoView::gesture_towards(std::string_view move,
                                                 const Situation& now) const {
    const Action action = action_in(move).value_or(Action{});
    return Gesture{FloorPlan(now).target(action).centre(), Press{target_of(action)}};
}

Facts DojoView::facts(const Situation& now) const {
    const Dojo& dojo = dojo_of(now.state);
    Facts facts{
        {"Group", fmt::format("{} of {}", dojo.group_index() + 1, dojo.setup().groups.size())},
        {"Belts", write_belts(dojo.belts())},
        {"Coins spent", fmt::format("{} of {}", dojo.spent(), dojo.group().coins)},
        {"Cost to go", std::to_string(cost_of(dojo.belts(), dojo.top()))},
    };
    if (const auto neck = find_bottleneck(dojo.belts(), dojo.top())) {
        facts.emplace_back("Bottleneck",
                           fmt::format("belt {}: steps {}, waiting {}", dojo.belts()[neck->leader],
                                       neck->steps, neck->followers.size()));
    }
    if (dojo.task() == Task::HandOut) {
        facts.emplace_back("Stock", write_belts(dojo.group().stock));
        facts.emplace_back("Nearest win", write_belts(dojo.plan()));
    }
    return facts;
}

Tableau DojoView::tableau(const Situation& now) const {
    const Dojo& dojo = dojo_of(now.state);
    const Step rest{Step::Kind::Walk, dojo.belts(), dojo.belts(), dojo.spent()};
    return {.dojo = dojo,
            .plan = FloorPlan(now),
            .step = is_moving() ? *animation_.step() : rest,
            .progress = animation_.progress(),
            .is_moving = is_moving(),
            .misses = misses_,
            .hint_step = now.hint_step,
            .hinted = now.hint_step > 0 ? action_in(now.hinted_move) : std::nullopt};
}

}  // namespace wallfit::ranks
