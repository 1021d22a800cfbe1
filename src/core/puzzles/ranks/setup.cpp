#include "core/puzzles/ranks/setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/play/word_reader.h"
#include "core/puzzles/ranks/hand_out.h"

namespace wallfit::ranks {
namespace {

constexpr std::array<std::string_view, 3> kTaskWords{"drill", "predict", "hand-out"};
constexpr std::array<std::string_view, 6> kVerbWords{"pick", "pay",   "give",
                                                     "take", "train", "next"};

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

}  // namespace

Result<Setup> read_setup(std::string_view text) {
    WordReader words(text);
    Setup setup{.task = words.choice<Task>("drill, predict or hand-out", kTaskWords),
                .top = words.number("a top belt", 2, kMostBelts)};
    while (words.has_word() && setup.groups.size() < kMostGroups) {
        setup.groups.push_back(setup.task == Task::HandOut ? take_waiting_group(words, setup.top)
                                                           : take_belted_group(words, setup.top));
    }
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

}  // namespace wallfit::ranks
