#include "core/puzzles/ranks/dojo.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/puzzles/ranks/hand_out.h"

namespace wallfit::ranks {

Dojo::Dojo(Setup setup) : setup_(std::move(setup)) { call_group(0); }

Result<Played> Dojo::after(std::string_view move) const {
    const auto action = read_action(move);
    if (!action) return fail(ErrorCode::IllegalMove, action.error().cause);
    if (!allows(*action)) return fail(ErrorCode::IllegalMove, "that move cannot be made now");
    if (is_miss(*action)) return Played{.ruling = Ruling::Miss};
    auto next = std::make_shared<Dojo>(*this);
    next->apply(*action);
    return Played{Ruling::Stands, std::move(next)};
}

Standing Dojo::standing() const {
    const bool is_last = group_index_ + 1 == setup_.groups.size();
    return is_last && is_trained() ? Standing::Won : Standing::Playing;
}

std::optional<std::string> Dojo::best_move() const {
    if (standing() == Standing::Won) return std::nullopt;
    if (is_trained()) return write_action({Verb::Next});
    if (task() == Task::Predict) return write_action({Verb::Pay, group().coins});
    return write_action(task() == Task::Drill ? best_pick() : best_hand_out_step());
}

bool Dojo::allows(Action action) const {
    if (is_trained()) return action.verb == Verb::Next && standing() == Standing::Playing;
    const int worn = action.animal() < belts_.size() ? belts_[action.animal()] : kNoBelt;
    const bool hands_out = task() == Task::HandOut;
    switch (action.verb) {
        case Verb::Pick:
            return task() == Task::Drill && worn != kNoBelt && worn < top() &&
                   picked_from(worn) != action.animal();
        case Verb::Pay: return task() == Task::Predict && action.number <= kMostCoins;
        case Verb::Give: return hands_out && first_waiting() && in_stock(action.number) > 0;
        case Verb::Take: return hands_out && worn != kNoBelt;
        case Verb::Train: return hands_out && !first_waiting();
        case Verb::Next: break;
    }
    return false;
}

std::optional<std::size_t> Dojo::picked_from(int belt) const {
    for (const std::size_t animal : picked_) {
        if (belts_[animal] == belt) return animal;
    }
    return std::nullopt;
}

bool Dojo::awaits_pick(int belt) const {
    return belt < top() && std::ranges::count(belts_, belt) > 0 && !picked_from(belt);
}

int Dojo::in_stock(int belt) const {
    return static_cast<int>(std::ranges::count(group().stock, belt) -
                            std::ranges::count(belts_, belt));
}

std::optional<std::size_t> Dojo::first_waiting() const {
    const auto found = std::ranges::find(belts_, kNoBelt);
    if (found == belts_.end()) return std::nullopt;
    return static_cast<std::size_t>(found - belts_.begin());
}

Belts Dojo::plan() const {
    if (task() != Task::HandOut || is_trained()) return belts_;
    return nearest_hand_out(belts_, group().stock, top(), group().coins).value_or(belts_);
}

bool Dojo::is_miss(Action action) const {
    if (action.verb == Verb::Pick) return picked_from(belts_[action.animal()]).has_value();
    if (action.verb == Verb::Pay) return action.number != group().coins;
    return action.verb == Verb::Train && cost_of(belts_, top()) != group().coins;
}

Action Dojo::best_pick() const {
    const auto found = std::ranges::find_if(belts_, [&](int belt) { return awaits_pick(belt); });
    return Action::on_animal(Verb::Pick, static_cast<std::size_t>(found - belts_.begin()));
}

Action Dojo::best_hand_out_step() const {
    const Belts goal = plan();
    for (std::size_t animal = 0; animal < belts_.size(); ++animal) {
        if (belts_[animal] != kNoBelt && belts_[animal] != goal[animal])
            return Action::on_animal(Verb::Take, animal);
    }
    const auto waiting = first_waiting();
    return waiting ? Action{Verb::Give, goal[*waiting]} : Action{Verb::Train};
}

void Dojo::apply(Action action) {
    switch (action.verb) {
        case Verb::Pick: pick(action.animal()); break;
        case Verb::Give: belts_[*first_waiting()] = action.number; break;
        case Verb::Take: belts_[action.animal()] = kNoBelt; break;
        case Verb::Next: call_group(group_index_ + 1); break;
        case Verb::Pay:
        case Verb::Train:
            std::ranges::fill(belts_, top());
            spent_ = group().coins;
            break;
    }
}

// The last pick sets the drill off.
void Dojo::pick(std::size_t animal) {
    picked_.push_back(animal);
    if (std::ranges::any_of(belts_, [&](int belt) { return awaits_pick(belt); })) return;
    for (const std::size_t climber : std::exchange(picked_, {})) ++belts_[climber];
    ++spent_;
}

void Dojo::call_group(std::size_t index) {
    group_index_ = index;
    belts_ = group().belts;
    spent_ = 0;
}

}  // namespace wallfit::ranks
