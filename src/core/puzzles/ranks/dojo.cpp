#include "core/puzzles/ranks/dojo.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "core/play/word_reader.h"

namespace wallfit::ranks {
namespace {

constexpr std::array<std::string_view, 4> kTaskWords{"drill", "predict", "hand-out", "carrots"};
constexpr std::array<std::string_view, 7> kVerbWords{"pick",  "pay",  "give", "take",
                                                     "train", "next", "feed"};

bool takes_number(Verb verb) { return verb != Verb::Train && verb != Verb::Next; }

Belts take_belts(WordReader& words, int highest, int most) {
    Belts belts = words.parts('.', [&](WordReader& parts) {
        Belts read;
        while (parts.has_word()) read.push_back(parts.number("a belt", 1, highest));
        return read;
    });
    if (belts.empty() || std::ssize(belts) > most || !std::ranges::is_sorted(belts))
        words.refuse(fmt::format("expected 1 to {} belts, lowest first", most));
    return belts;
}

Group take_belted_group(WordReader& words, int top) {
    const Belts belts = take_belts(words, top, kMostAnimals);
    const int coins = words.fault() ? 0 : cost_of(belts, top);
    if (coins < 1 || coins > kMostCoins)
        words.refuse(fmt::format("a group must cost 1 to {} coins", kMostCoins));
    return {.belts = belts, .coins = coins};
}

Group take_waiting_group(WordReader& words, int top) {
    Group group = words.parts('-', [&](WordReader& parts) {
        const int animals = parts.number("a number of animals", 1, kMostAnimals);
        return Group{Belts(static_cast<std::size_t>(animals), kNoBelt),
                     take_belts(parts, top - 1, kMostStock), parts.number("coins", 1, kMostCoins)};
    });
    for (const int belt : group.stock) {
        if (std::ranges::count(group.stock, belt) > kMostAlike)
            words.refuse(fmt::format("a stock has at most {} belts alike", kMostAlike));
    }
    if (!words.fault() && !nearest_hand_out(group.belts, group.stock, top, group.coins))
        words.refuse("the hand-out cannot be won");
    return group;
}

// The purse holds just what the best use of the carrots needs.
Group take_hungry_group(WordReader& words, int top) {
    Group group = words.parts('-', [&](WordReader& parts) {
        return Group{.belts = take_belts(parts, top, kMostAnimals),
                     .carrots = parts.number("carrots", 1, kMostCarrots)};
    });
    group.coins = words.fault() ? 0 : least_cost(group.belts, top, group.carrots);
    if (group.coins < 1 || group.coins > kMostCoins)
        words.refuse(fmt::format("a group must cost 1 to {} coins", kMostCoins));
    return group;
}

Group take_group(WordReader& words, const Setup& setup) {
    if (setup.task == Task::Carrots) return take_hungry_group(words, setup.top);
    return setup.task == Task::HandOut ? take_waiting_group(words, setup.top)
                                       : take_belted_group(words, setup.top);
}

}  // namespace

Result<Setup> read_setup(std::string_view text) {
    WordReader words(text);
    Setup setup{.task = words.choice<Task>("drill, predict, hand-out or carrots", kTaskWords),
                .top = words.number("a top belt", 2, kMostBelts)};
    while (words.has_word() && setup.groups.size() < kMostGroups)
        setup.groups.push_back(take_group(words, setup));
    if (setup.groups.empty()) words.refuse("there is no group to train");
    return words.finish(setup, write_setup);
}

std::string write_setup(const Setup& setup) {
    std::string text =
        fmt::format("{} {}", kTaskWords.at(static_cast<std::size_t>(setup.task)), setup.top);
    for (const Group& group : setup.groups) {
        text += setup.task == Task::HandOut ? fmt::format(" {}-{}-{}", group.belts.size(),
                                                          write_belts(group.stock), group.coins)
                                            : fmt::format(" {}", write_belts(group.belts));
        if (setup.task == Task::Carrots) text += fmt::format("-{}", group.carrots);
    }
    return text;
}

Result<Action> read_action(std::string_view text) {
    WordReader words(text);
    Action action{words.choice<Verb>("a move", kVerbWords)};
    if (takes_number(action.verb)) action.number = words.number("a number", 1, kMostCoins);
    return words.finish(action, write_action);
}

std::string write_action(Action action) {
    const std::string_view verb = kVerbWords.at(static_cast<std::size_t>(action.verb));
    return takes_number(action.verb) ? fmt::format("{} {}", verb, action.number)
                                     : std::string(verb);
}

std::string write_belts(const Belts& belts) {
    std::string text;
    for (const int belt : belts) text += fmt::format("{}{}", text.empty() ? "" : ".", belt);
    return text;
}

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
    if (spent_ == group().coins && !is_trained()) return Standing::Lost;
    const bool is_last = group_index_ + 1 == setup_.groups.size();
    return is_last && is_trained() ? Standing::Won : Standing::Playing;
}

std::optional<std::string> Dojo::best_move() const {
    if (standing() != Standing::Playing) return std::nullopt;
    if (is_trained()) return write_action({Verb::Next});
    if (task() == Task::Carrots) {
        const auto feeding = best_feed();
        return feeding ? std::optional(write_action(*feeding)) : std::nullopt;
    }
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
        case Verb::Feed: return carrots_ > 0 && worn != kNoBelt && worn < top();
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

std::optional<Action> Dojo::best_feed() const {
    for (std::size_t animal = 0; animal < belts_.size(); ++animal) {
        Belts fed = belts_;
        if (++fed[animal] <= top() && least_cost(fed, top(), carrots_ - 1) == group().coins)
            return Action::on_animal(Verb::Feed, animal);
    }
    return std::nullopt;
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
        case Verb::Feed: feed(action.animal()); break;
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

// The last carrot sets the training off, and it goes on until the purse is empty.
void Dojo::feed(std::size_t animal) {
    ++belts_[animal];
    if (--carrots_ > 0) return;
    for (; spent_ < group().coins; ++spent_) belts_ = after_drill(belts_, top());
}

void Dojo::call_group(std::size_t index) {
    group_index_ = index;
    belts_ = group().belts;
    spent_ = 0;
    carrots_ = group().carrots;
}

}  // namespace wallfit::ranks
